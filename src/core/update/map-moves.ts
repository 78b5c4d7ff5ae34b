// Resize Map and Offset Map move the objects along with the tiles, which is no edit by hand. Tiled
// does not say by how much, so we take the move that leaves the least for the user to have done.
import { boundsOfFigure } from "../geometry/figures.ts";
import { cellSize } from "../geometry/grid.ts";
import { areaOf, intersect, moveRegion, regionOf, subtract, unite } from "../geometry/region.ts";
import type { Collider } from "../model/collider.ts";
import { moveFigure } from "../model/geometry.ts";
import type { Figure, Point, Region, Size } from "../model/geometry.ts";
import { flatMap, groupBy } from "../model/lists.ts";
import type { MapView, Snapshot } from "../model/map.ts";
import { asSaved, pairUp, unpaired } from "./checksum.ts";

interface MapNow {
  map: MapView;
  /** The objects that may be ours. */
  objects: readonly Collider[];
  planned: readonly Collider[];
  /** The layer follows the map's edges, as a border does. Those stay when the tiles move. */
  hasFrame: boolean;
}

interface Move extends Point {
  /** The axes, as in "xy", along which what leaves the map on one side comes back on the other. */
  wraps?: string;
}

/** So many colliders suggest moves, and so many of those are tried. */
const SAMPLE = 12;
const NO_MOVE: Move = { x: 0, y: 0 };
/** A crop can take all colliders off the map. */
const OFF_THE_MAP: Move = { x: 1e5, y: 1e5 };

/** Where those colliders are now, if the user has left them alone. */
export function movedWithMap(before: Snapshot, now: MapNow): Collider[] {
  const { colliders, size = now.map.size } = before;
  const { map, objects, planned, hasFrame } = now;
  const growth = { x: map.size.width - size.width, y: map.size.height - size.height };
  const isResized = growth.x !== 0 || growth.y !== 0;
  if (!isResized && 2 * unpaired(objects, colliders).length <= objects.length) return colliders;

  const cell = cellSize(map.grid);
  const extent = { width: map.size.width * cell.width, height: map.size.height * cell.height };
  const inMap = (region: Region, { width, height } = map.size): Region => {
    const box = { left: 0, top: 0, right: width * cell.width, bottom: height * cell.height };
    return map.isInfinite ? region : intersect(region, regionOf([box]));
  };
  const then = inMap(coverOf(colliders), size);
  const [present, painted] = [coverOf(objects), inMap(coverOf(planned))];

  // Both in square pixels: what the user must have painted or erased, and edited by hand.
  const painting = (move: Move): number => {
    const turns = (axis: string, length: number): number[] =>
      move.wraps?.includes(axis) ? [-length, 0, length] : [0];
    const copies = flatMap(turns("x", extent.width), (x) =>
      turns("y", extent.height).map((y) => moveRegion(then, move.x + x, move.y + y)),
    );
    return areaOfDifference(inMap(unite(copies)), painted);
  };
  const editing = (move: Move): number => {
    const moved = moveAll(colliders, move, extent);
    const cover = coverOf(moved);
    const deleted = areaOf(subtract(intersect(cover, painted), present));
    const drawn = areaOf(subtract(present, cover));
    const changed = unpaired(objects, moved).length * cell.width * cell.height;
    // Drawing a collider is far rarer than painting, or than losing one to a crop.
    return deleted + 4 * drawn + changed;
  };

  const likely = likelyMoves(colliders, now);
  const ways = map.isInfinite ? [""] : ["", "xy", "x", "y"];
  const moves = isResized
    ? (growth.x < 0 || growth.y < 0 ? [OFF_THE_MAP] : []).concat(likely, {
        x: growth.x * cell.width,
        y: growth.y * cell.height,
      })
    : flatMap(ways, (wraps) => likely.map((move) => ({ ...move, wraps })));
  // Nobody drags a whole border or walkable area, so if all of one has moved, the map has.
  const hasMovedAll = (move: Move): boolean =>
    unpaired(objects, moveAll(colliders, move, extent)).length === 0;
  const certain = hasFrame && !isResized && objects.length > 1 && moves.find(hasMovedAll);
  if (certain) return moveAll(colliders, certain, extent);

  const costs = [NO_MOVE, ...moves].map((move) => ({
    move,
    tiles: painting(move),
    edits: editing(move),
  }));
  // With the size unchanged, the tiles and the objects must both speak for a move.
  const best = costs
    .filter(({ tiles, edits }) => isResized || (tiles < costs[0].tiles && edits < costs[0].edits))
    .reduce((a, b) => (b.tiles + b.edits < a.tiles + a.edits ? b : a), costs[0]);
  const moved = moveAll(colliders, best.move, extent);
  // A crop removes the objects that it leaves outside the map, which is no edit either.
  const partners = pairUp(moved, objects);
  return moved.filter(
    (each, i) => !isResized || partners[i] >= 0 || inMap(coverOf([each])).length > 0,
  );
}

/** The moves by whole cells that most often take an old collider to a present one of its shape. */
function likelyMoves(old: Collider[], { map, objects, planned }: MapNow): Move[] {
  const step = "stagger" in map.grid ? { width: 1, height: 1 } : cellSize(map.grid);
  const shapeOf = ({ figure: { shape, width, height, points } }: Collider): string =>
    [shape, asSaved(width), asSaved(height), points.length].join();
  const byShape = groupBy(old, shapeOf);
  const sampleOf = (all: readonly Collider[]): Collider[] =>
    all.filter((_, i) => i % Math.ceil(all.length / SAMPLE) === 0);
  const moveOf = (from: Figure, to: Figure): Move => ({
    x: Math.round((to.x - from.x) / step.width) * step.width,
    y: Math.round((to.y - from.y) / step.height) * step.height,
  });

  const moves = flatMap(sampleOf(objects).concat(sampleOf(planned)), (now) =>
    (byShape[shapeOf(now)] ?? []).map(({ figure }) => moveOf(figure, now.figure)),
  );
  // If painting has changed every shape, the first collider may still start where it did.
  if (old.length > 0 && planned.length > 0) moves.push(moveOf(old[0].figure, planned[0].figure));
  const votes = Object.values(groupBy(moves, ({ x, y }) => `${x},${y}`)) as Move[][];
  const length = ([{ x, y }]: Move[]): number => Math.abs(x) + Math.abs(y);
  return votes
    .sort(
      (a, b) => b.length - a.length || length(a) - length(b) || a[0].x - b[0].x || a[0].y - b[0].y,
    )
    .slice(0, SAMPLE)
    .map(([move]) => move);
}

/** Tiled wraps an object by its centre. */
export function moveAll(colliders: Collider[], move: Move, extent?: Size): Collider[] {
  const along = (axis: keyof Point, centre: number, length = 0): number =>
    move[axis] -
    (move.wraps?.includes(axis) ? length * Math.floor((centre + move[axis]) / length) : 0);
  return colliders.map(({ figure, material }) => {
    const dx = along("x", figure.x + figure.width / 2, extent?.width);
    const dy = along("y", figure.y + figure.height / 2, extent?.height);
    return { figure: moveFigure(figure, dx, dy), material };
  });
}

/** Roughly what they cover. A level line gets a thickness. */
export function coverOf(colliders: readonly Collider[]): Region {
  const boxes = colliders.map(({ figure }) => {
    const { left, top, right, bottom } = boundsOfFigure(figure);
    return { left, top, right: Math.max(right, left + 1), bottom: Math.max(bottom, top + 1) };
  });
  return regionOf(boxes);
}

export function areaOfDifference(a: Region, b: Region): number {
  return areaOf(subtract(a, b)) + areaOf(subtract(b, a));
}
