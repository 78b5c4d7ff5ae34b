// Tells what the user has done by hand to a generated layer, and which gaps that leaves. The layer's
// checksum says which colliders we left there, if we can find a list that fits: its objects, what the
// editor remembers, or the plan.
import { CHECKSUM, isGenerated, readOrigin } from "../config/bookkeeping.ts";
import { toleranceOn } from "../geometry/box2d.ts";
import { stackedTrapezoids } from "../geometry/convex.ts";
import { boxesOf, isInside, reducedBy, slabsWithout } from "../geometry/cut.ts";
import { boundsOfCollider, boundsOfPoints, pathOfFigure, touching } from "../geometry/figures.ts";
import { outline, slabsOfUnion, traceLoops } from "../geometry/union.ts";
import type { Slab } from "../geometry/union.ts";
import { outlines } from "../mesh/meshers.ts";
import type { Collider } from "../model/collider.ts";
import {
  growBox,
  isLoop,
  isRectilinear,
  pathFigure,
  rectangleFigure,
  signedArea,
  squaredDistance,
} from "../model/geometry.ts";
import type { Figure, Point, Ring } from "../model/geometry.ts";
import { flatMap, groupBy } from "../model/lists.ts";
import { ownText } from "../model/map.ts";
import type { LayerInfo, MapView, ObjectInfo, Snapshot } from "../model/map.ts";
import { property } from "../model/property.ts";
import { REPLACES, roleOf, ROUNDING } from "../plan/gaps.ts";
import { methodFor } from "../plan/groups.ts";
import { plan, planLevel } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { DEFAULTS } from "../settings/settings.ts";
import {
  checksumOf,
  hasSameFigure,
  isSameCollider,
  materialText,
  moveBetween,
  pairUp,
  unpaired,
  without,
} from "./checksum.ts";
import { moveAll, movedWithMap } from "./map-moves.ts";
import { readOldFormat } from "./migrate.ts";

/** The name that makes an object the user's, where they have given it none. */
export const BY_HAND = "by hand";

interface HandEdits {
  gaps: Collider[];
  /** Solid that the user added to an outline by dragging its corners outwards. */
  additions: Collider[];
  /** These stay as they are. Every other object is ours to keep or remove. */
  users: ObjectInfo[];
  /** These may be the user's, or left over from a merge. */
  doubtful: ObjectInfo[];
  /** A collider was moved, reshaped or deleted, and not merely given a name or a property. */
  hasMoves: boolean;
}

const NO_EDITS = { doubtful: [], gaps: [], additions: [], hasMoves: false };
/** In colliders, for each map. */
const MOST_REMEMBERED = 500_000;

export function findEdits(planned: Plan, objects: ObjectInfo[]): HandEdits {
  const { map } = planned;
  const { layer, discards, stored } = planned.config;
  if (!layer) return { ...NO_EDITS, users: [] };
  const isReferredTo = groupBy(map.readReferences(), (id) => id);
  const users: ObjectInfo[] = [];
  const nameless = objects.filter((object) => {
    const { id, name, figure } = object;
    const isUsers = discards
      ? name !== "" && name !== BY_HAND
      : name !== "" || figure.shape === "other";
    if (!isUsers && !isReferredTo[id]) return true;
    users.push(object);
    return false;
  });

  if (discards) {
    // A named object stays. If it lies exactly on a collider of its role, it needs a gap, or there
    // would be two. An outline is left doubled, since its gap would take the whole island.
    const { colliders } = planLevel(map, planned.config, { ...planned.level, gaps: [] });
    const role = ({ material }: Collider): string =>
      roleOf({ ...material, className: "" }, DEFAULTS);
    const partners = pairUp(colliders, users, (a, b) => hasSameFigure(a, b) && role(a) === role(b));
    const staying = colliders.filter((_, i) => partners[i] < 0);
    const taken = colliders.filter((_, i) => partners[i] >= 0);
    const isArea = ({ figure }: Collider): boolean => figure.shape !== "polyline";
    return { ...NO_EDITS, users, gaps: gapsFor(planned, taken.filter(isArea), staying) };
  }
  if (checksumOf(nameless) === ownText(layer, CHECKSUM)) return { ...NO_EDITS, users };

  // An object that is just what the tiles ask for is ours, whoever put it there.
  const unplanned = unpaired(nameless, planned.colliders);
  const written = lastWritten(planned, layer, nameless);
  if (!written) return { ...NO_EDITS, users, doubtful: withoutDoubles(unplanned, nameless) };

  const isUnplanned = groupBy(unplanned, ({ index }) => index);
  const strangers = unpaired(nameless, written).filter(({ index }) => isUnplanned[index]);
  const changed = withoutDoubles(strangers, nameless);
  const vacated = unpaired(written, nameless);
  const staying = without(nameless, strangers);
  const hasOutlines = methodFor(map.grid, (stored ?? planned).settings) === "outline";
  const isOutline = ({ figure }: Collider): boolean => hasOutlines && isLoop(figure);
  const loops = { written: written.filter(isOutline), edited: vacated.filter(isOutline) };
  const { additions, claimed, ...ofLoops } = editsToLoops(planned, loops, changed, staying);
  const areas = vacated.filter((each) => !isOutline(each)).concat(ofLoops.vacated);
  const gaps = gapsFor(planned, areas, staying);
  const hasMoves = pairUp(vacated, users.concat(changed), hasSameFigure).includes(-1);
  return { gaps, additions, users: users.concat(claimed), doubtful: [], hasMoves };
}

/** An exact double of another object, as a merge leaves it, holds no work of the user's. */
function withoutDoubles(some: ObjectInfo[], all: ObjectInfo[]): ObjectInfo[] {
  const others = without(all, some);
  const byId = groupBy(some, ({ id }) => id);
  const isRepeated = (object: ObjectInfo): boolean =>
    byId[object.id]?.find((each) => isSameCollider(each, object)) !== object;
  return unpaired(some, others).filter((object) => !isRepeated(object));
}

/** The colliders that we left on the layer, where the map has moved them since. Nothing if unknown. */
function lastWritten(planned: Plan, layer: LayerInfo, objects: Collider[]): Collider[] | undefined {
  const { map } = planned;
  const checksum = ownText(layer, CHECKSUM);
  // A copy that was not refreshed yet still names its original.
  const writer = readOrigin(layer)?.layer ?? layer.id;
  const { walkable, border } = planned.settings;
  const now = { map, objects, planned: planned.colliders, hasFrame: walkable || border !== "" };
  const known =
    checksum === undefined
      ? readOldFormat(map, layer, planned.colliders.concat(objects))
      : map.memory
          ?.filter((each) => each.checksum === checksum && (each.layer ?? writer) === writer)
          .pop();
  if (known) return movedWithMap(known, now);

  const fits = (colliders: Collider[]): Collider[] | undefined => {
    const move = moveBetween(checksum ?? "", checksumOf(colliders));
    if (!move) return undefined;
    // The checksum says where the colliders were. These are the same ones in another place, and that
    // is no change only if the whole map has moved there.
    const before = { colliders: moveAll(colliders, { x: -move.x, y: -move.y }) };
    return unpaired(movedWithMap(before, now), colliders).length === 0 ? colliders : undefined;
  };
  // The run may change the layer's set-up, and the checksum is that of the old one.
  const { stored } = planned.config;
  const earlierPlan = (): Collider[] =>
    stored?.lost.sources.length === 0 ? plan(map, stored).colliders : [];
  return fits(planned.colliders) ?? fits(objects) ?? fits(earlierPlan());
}

/** Keeps the colliders by their checksum, so that after any Undo the layer leads to the right ones. */
export function remember({ memory, size }: MapView, latest: Snapshot): void {
  if (!memory) return;
  const { layer, checksum } = latest;
  const others = memory.filter((each) => each.checksum !== checksum || each.layer !== layer);
  const all = others.concat({ ...latest, size });
  let total = 0;
  const recent = all
    .reverse()
    .filter((each) => (total += each.colliders.length) <= MOST_REMEMBERED);
  memory.splice(0, memory.length, ...recent.reverse());
}

/** For a map that was just opened: remembers the layers that are as we left them. */
export function rememberLayers(map: MapView): void {
  map.layers.filter(isGenerated).forEach((layer) => {
    const colliders = map.readObjects(layer).filter(({ name }) => name === "");
    const checksum = checksumOf(colliders);
    const isAsLeft = checksum === ownText(layer, CHECKSUM);
    if (isAsLeft) remember(map, { layer: layer.id, colliders, checksum });
  });
}

/** What the user has done to the loops of `outline`. `changed` and `staying` are the nameless objects. */
function editsToLoops(
  { level }: Plan,
  loops: { written: Collider[]; edited: Collider[] },
  changed: ObjectInfo[],
  staying: ObjectInfo[],
): { vacated: Collider[]; additions: Collider[]; claimed: ObjectInfo[] } {
  const [vacated, additions]: Collider[][] = [[], []];
  let claimed = changed;
  // A loop has no area of its own: an island is what lies between its outer loop and its holes.
  islandsOf(loops.edited.length > 0 ? loops.written : []).forEach((island) => {
    const add = (list: Collider[], figures: Figure[]): void =>
      figures.forEach((figure) => list.push({ figure, material: island[0].material }));
    const edited = island.filter((loop) => loops.edited.includes(loop));
    const reshaped = flatMap(edited, (loop) =>
      claimed.filter((each) => isReshaped(loop, each)).slice(0, 1),
    );
    if (reshaped.length < edited.length) {
      // A loop was deleted, moved or taken over. The others cannot be made without it.
      add(vacated, figuresOf(slabsOfUnion(island.map(ringOfLoop))));
      claimed = claimed.concat(without(staying, unpaired(staying, island)));
    } else if (edited.length > 0) {
      // Only the difference is the user's, so that the rest of the island still follows its tiles.
      const now = island.filter((loop) => !edited.includes(loop)).concat(reshaped);
      const [before, after] = [island, now].map((some) => outline([], some.map(ringOfLoop)));
      add(vacated, figuresOf(slabsWithout(before, after)));
      add(additions, outlines(traceLoops(slabsWithout(after, before)), toleranceOn(level.grid)));
      claimed = without(claimed, reshaped);
    }
  });
  return { vacated, additions, claimed };
}

/**
 * Where colliders of one role overlap, as crossing walls do, what another one still covers is no gap.
 * A gap names its role where others must stay: under a collider of another role, and among sensors.
 */
function gapsFor({ config }: Plan, vacated: Collider[], staying: Collider[]): Collider[] {
  if (vacated.length === 0) return [];
  const { settings } = config.stored ?? config;
  const insides = vacated.map((each) => growBox(boundsOfCollider(each), -ROUNDING));
  const near = touching(insides, staying.map(boundsOfCollider));
  const gaps = vacated.map(({ figure, material }, i) => {
    const role = roleOf(material, settings);
    const others = near[i].map((k) => staying[k]);
    const alike = others.filter((other) => roleOf(other.material, settings) === role);
    const isNamed = settings.sensor || alike.length < others.length;
    const properties = isNamed ? [property(REPLACES, role)] : [];
    const parts = figure.shape === "polyline" ? openLines(figure) : uncovered(figure, alike);
    return parts.map((part) => ({ figure: part, material: { className: "", properties } }));
  });
  return flatMap(gaps, (parts) => parts);
}

function uncovered(area: Figure, others: Collider[]): Figure[] {
  const holes = flatMap(others, ({ figure }) =>
    figure.shape === "polyline" ? [] : [pathOfFigure(figure)],
  );
  const rest = reducedBy([pathOfFigure(area)], holes);
  return rest ? figuresOf(rest) : [area];
}

/** On a cut layer, a line that ends where it began would take out all that it encloses. */
function openLines(line: Figure): Figure[] {
  if (!isLoop(line)) return [line];
  const points = pathOfFigure(line);
  return [points.slice(0, 2), points.slice(1)].map((part) => pathFigure("polyline", part));
}

/** Rectangles where they will do. A polygon can have no hole, so an area with one is cut up. */
function figuresOf(slabs: Slab[]): Figure[] {
  const loops = traceLoops(slabs);
  if (loops.every(isRectilinear)) return boxesOf(slabs).map(rectangleFigure);
  const rings = loops.every((loop) => signedArea(loop) > 0) ? loops : stackedTrapezoids(slabs);
  return rings.map((ring) => pathFigure("polygon", ring));
}

function ringOfLoop({ figure }: Collider): Ring {
  return pathOfFigure(figure).slice(0, -1);
}

/** Whether it is that loop with some corners moved, added or removed. */
function isReshaped(loop: Collider, object: ObjectInfo): boolean {
  if (!isLoop(object.figure) || materialText(object.material) !== materialText(loop.material)) {
    return false;
  }
  const [old, now] = [loop, object].map(ringOfLoop);
  const corners = groupBy(old, ({ x, y }) => `${x},${y}`);
  const kept = now.filter(({ x, y }) => corners[`${x},${y}`]);
  return 2 * kept.length >= old.length && signedArea(old) * signedArea(now) > 0;
}

/** A loop belongs to the smallest outer loop, of its material, around the solid on its right. */
function islandsOf(loops: Collider[]): Collider[][] {
  const rings = loops.map(ringOfLoop);
  const areas = rings.map(signedArea);
  const inSolid = rings.map(([from, to]): Point => {
    const share = 0.02 / Math.sqrt(squaredDistance(from, to));
    return {
      x: (from.x + to.x) / 2 - (to.y - from.y) * share,
      y: (from.y + to.y) / 2 + (to.x - from.x) * share,
    };
  });
  const places = inSolid.map((point) => boundsOfPoints([point]));
  const around = touching(places, rings.map(boundsOfPoints));
  const outerLoopOf = (i: number): number =>
    around[i]
      .filter((k) => materialText(loops[k].material) === materialText(loops[i].material))
      .filter((k) => areas[k] > 0 && isInside(inSolid[i], [rings[k]]))
      .sort((a, b) => areas[a] - areas[b] || a - b)[0] ?? i;
  const islands = groupBy(loops, (_, i) => (areas[i] > 0 ? i : outerLoopOf(i)));
  return Object.values(islands) as Collider[][];
}
