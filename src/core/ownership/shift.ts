// Resize Map and Offset Map move the objects along with the tiles, which is no edit by hand. Tiled
// does not say by how much, so this works it out from where the objects and the tiles are now.
import { dictionary, flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { commonBox, moveBox, tidy } from "../model/geometry.ts";
import type { Box, Figure, Point, Region, Size } from "../model/geometry.ts";
import { subtract } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { regionOf } from "../region/region.ts";
import { boundsOfFigure } from "../shapes/bounds.ts";
import { figureOfKey, ROUNDING, shapeKey } from "./keys.ts";
import type { Entry } from "./entries.ts";
import type { LayerState } from "./state.ts";

const NO_SHIFT: Point = { x: 0, y: 0 };

/** Without ids to pair them, only this many figures are compared with each other. */
const SAMPLE = 16;
const MAX_CANDIDATES = 24;

/** How far the map's contents have moved since the ledger was written. Several, if it cannot be told. */
export function findShifts(planned: Collider[], state: LayerState): Point[] {
  const { ledger, mapSize, step } = state;
  const before = ledger.origin?.size ?? mapSize;
  const growth = { x: mapSize.width - before.width, y: mapSize.height - before.height };
  const isResized = isMove(growth);
  if (ledger.entries.length + ledger.holes.length === 0) return [NO_SHIFT];
  if (!isResized && hasUnmovedObject(state)) return [NO_SHIFT];

  const measure = misfitMeasure(planned, state);
  const misfit = (shift: Point): number => measure(shift).area;
  const best = (shifts: Point[]): Point[] => {
    const least = Math.min(...shifts.map(misfit));
    return shifts.filter((shift) => misfit(shift) === least);
  };
  const fitsGrowth = ({ x, y }: Point): boolean => isWithin(x, growth.x) && isWithin(y, growth.y);
  const votes = byFrequency(objectShifts(state), step);
  if (votes.length > 0) {
    const most = votes[0].length;
    const [likeliest] = best(votes.filter(({ length }) => length === most).map(([shift]) => shift));
    const isExplained = isResized && (most > 1 || fitsGrowth(likeliest));
    if (isExplained && (misfit(likeliest) === 0 || misfit(NO_SHIFT) > 0)) return [likeliest];
    return best([NO_SHIFT, likeliest]).slice(0, 1);
  }

  // No object is as we left it, so only the tiles can tell, and painting blurs what they say.
  const corners = [growth].concat(cornerShifts(planned, state));
  const byTiles = byFrequency(corners.filter(isMove), step).map(([shift]) => shift);
  const explained = [NO_SHIFT].concat(byTiles.filter(fitsGrowth));
  const exact = explained.concat(byTiles).find((shift) => misfit(shift) === 0);
  if (!exact) return best(explained);
  // With the size unchanged, the user may as well have painted the same shape elsewhere.
  return isResized ? [exact] : [exact, NO_SHIFT];
}

/** Whether the planned colliders cover much the same area as those in the ledger. */
export function resembles(planned: Collider[], state: LayerState): boolean {
  const { area, total } = misfitMeasure(planned, state)(findShifts(planned, state)[0]);
  return 3 * area < total;
}

export function isMove({ x, y }: Point): boolean {
  return x !== 0 || y !== 0;
}

/** The move that turns one figure into the other, if they have the same shape. */
export function shiftBetween(from: Figure, to: Figure): Point | undefined {
  if (shapeKey(from) !== shapeKey(to)) return undefined;
  return { x: tidy(to.x - from.x), y: tidy(to.y - from.y) };
}

function hasUnmovedObject({ objects, keys, ledger }: LayerState): boolean {
  const isListed = (i: number): boolean =>
    ledger.entries.some(({ id, key }) => id === objects[i].id && key === keys[i]);
  return objects.slice(0, SAMPLE).some((_, i) => isListed(i));
}

function objectShifts({ objects, ledger, cell }: LayerState): Point[] {
  const byId = groupBy(objects, ({ id }) => id);
  const figureOf = ({ key }: Entry): Figure => figureOfKey(key, cell);
  const listed = ledger.entries.filter(({ id }) => byId[id]);
  // In a copy the ids are new, but the order is the same.
  const pairs =
    listed.length > 0
      ? listed
          .slice(0, SAMPLE * SAMPLE)
          .map((entry) => [figureOf(entry), byId[entry.id]?.[0].figure])
      : flatMap(ledger.entries.slice(0, SAMPLE).map(figureOf), (from) =>
          objects.slice(0, SAMPLE).map(({ figure }) => [from, figure]),
        );
  return flatMap(pairs, ([from, to]) => {
    const shift = from && to && shiftBetween(from, to);
    // TMX may have rounded either figure.
    return shift ? [{ x: roundedIfNear(shift.x), y: roundedIfNear(shift.y) }] : [];
  });
}

function roundedIfNear(value: number): number {
  return Math.abs(value - Math.round(value)) < ROUNDING ? Math.round(value) : value;
}

function cornerShifts(planned: Collider[], state: LayerState): Point[] {
  const now = planned.slice(0, 2 * SAMPLE).map(({ figure }) => boundsOfFigure(figure));
  return flatMap(coveredBefore(state).slice(0, SAMPLE), (from) =>
    flatMap(now, (to) => [
      { x: tidy(to.left - from.left), y: tidy(to.top - from.top) },
      { x: tidy(to.right - from.right), y: tidy(to.bottom - from.bottom) },
    ]),
  );
}

/** The shifts by whole steps, in groups of equal ones: the most frequent first, and then the shortest. */
function byFrequency(shifts: Point[], step: Size): Point[][] {
  const whole = shifts.filter(({ x, y }) => x % step.width === 0 && y % step.height === 0);
  const groups = Object.values(groupBy(whole, ({ x, y }) => `${x},${y}`)) as Point[][];
  const length = ([{ x, y }]: Point[]): number => Math.abs(x) + Math.abs(y);
  return groups
    .sort(
      (a, b) => b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
    )
    .slice(0, MAX_CANDIDATES);
}

function coveredBefore({ ledger, cell }: LayerState): Box[] {
  const ours = ledger.entries.filter(({ status }) => status === "ours").map(({ key }) => key);
  return ledger.holes.concat(ours).map((key) => boundsOfFigure(figureOfKey(key, cell)));
}

/** For a shift: the area in the map on which the ledger and the plan differ, and that of both. */
function misfitMeasure(
  planned: Collider[],
  state: LayerState,
): (shift: Point) => { area: number; total: number } {
  const { width, height } = state.mapSize;
  const inMap = (boxes: Box[], { x, y }: Point): Region => {
    const moved = boxes.map((box) => moveBox(box, x, y));
    const kept = state.isInfinite
      ? moved
      : moved.map((box) => commonBox(box, { left: 0, top: 0, right: width, bottom: height }));
    return regionOf(kept.filter(({ left, top, right, bottom }) => left < right && top < bottom));
  };
  const before = coveredBefore(state);
  const now = inMap(
    planned.map(({ figure }) => boundsOfFigure(figure)),
    NO_SHIFT,
  );
  const known = dictionary<{ area: number; total: number }>();
  const measure = (shift: Point): { area: number; total: number } => {
    const old = inMap(before, shift);
    const lost = areaOf(subtract(old, now));
    return { area: lost + areaOf(subtract(now, old)), total: lost + areaOf(now) };
  };
  return (shift) => (known[`${shift.x},${shift.y}`] ??= measure(shift));
}

function isWithin(shift: number, growth: number): boolean {
  return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
}
