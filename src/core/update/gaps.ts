// Turns edits by hand into gaps: the areas that our colliders covered, and must now leave to the user.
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
import type { ObjectInfo } from "../model/map.ts";
import { property } from "../model/property.ts";
import { REPLACES, roleOf, ROUNDING } from "../plan/gaps.ts";
import { methodFor } from "../plan/groups.ts";
import type { Plan } from "../plan/plan.ts";
import { materialText, unpaired, without } from "./checksum.ts";

export interface Vacancies {
  gaps: Collider[];
  /** Solid that the user added to an outline by dragging its corners outwards. */
  additions: Collider[];
}

interface Difference {
  /** All that we left on the layer. */
  written: Collider[];
  /** Those of them that are gone or changed. */
  vacated: Collider[];
  /** The nameless objects that are not as we wrote them. */
  changed: ObjectInfo[];
  /** The other nameless objects. */
  staying: ObjectInfo[];
}

/** `claimed` are the nameless objects that are the user's from now on. */
export function vacanciesOf(
  plan: Plan,
  { written, vacated, changed, staying }: Difference,
): Vacancies & { claimed: ObjectInfo[] } {
  const { level, config } = plan;
  const hasOutlines = methodFor(level.grid, (config.stored ?? config).settings) === "outline";
  const isOutline = ({ figure }: Collider): boolean => hasOutlines && isLoop(figure);
  const areas = vacated.filter((each) => !isOutline(each));
  const ofIslands: Collider[] = [];
  const additions: Collider[] = [];
  let claimed = changed;

  // A loop has no area of its own: an island is what lies between its outer loop and its holes.
  const edited = vacated.filter(isOutline);
  islandsOf(edited.length > 0 ? written.filter(isOutline) : []).forEach((island) => {
    const withMaterial = (figure: Figure): Collider => ({ figure, material: island[0].material });
    const loops = island.filter((loop) => edited.includes(loop));
    const reshaped = flatMap(loops, (loop) =>
      claimed.filter((each) => isReshaped(loop, each)).slice(0, 1),
    );
    if (reshaped.length < loops.length) {
      // A loop was deleted, moved or taken over. The others cannot be made without it.
      ofIslands.push(...figuresOf(slabsOfUnion(island.map(ringOfLoop))).map(withMaterial));
      claimed = claimed.concat(without(staying, unpaired(staying, island)));
    } else if (loops.length > 0) {
      // Only the difference is the user's, so that the rest of the island still follows its tiles.
      const now = island.filter((loop) => !loops.includes(loop)).concat(reshaped);
      const [before, after] = [island, now].map((some) => outline([], some.map(ringOfLoop)));
      ofIslands.push(...figuresOf(slabsWithout(before, after)).map(withMaterial));
      const gained = outlines(traceLoops(slabsWithout(after, before)), toleranceOn(level.grid));
      additions.push(...gained.map(withMaterial));
      claimed = without(claimed, reshaped);
    }
  });
  return { gaps: gapsFor(plan, areas.concat(ofIslands), staying), additions, claimed };
}

/**
 * Where colliders of one role overlap, as crossing walls do, what another one still covers is no gap.
 * A gap names its role where others must stay: under a collider of another role, and among sensors.
 */
export function gapsFor({ config }: Plan, vacated: Collider[], staying: Collider[]): Collider[] {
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
