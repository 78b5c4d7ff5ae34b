// One mesher for each value of the `merge` setting.
import { canBeChain, stripAround, withFourPoints } from "../geometry/box2d.ts";
import type { Tolerance } from "../geometry/box2d.ts";
import { seamlessPieces } from "../geometry/convex.ts";
import { cornersOf, outline } from "../geometry/union.ts";
import { weld } from "../geometry/weld.ts";
import {
  bend,
  moveFigure,
  movePoints,
  pathFigure,
  rectangleFigure,
  reversed,
  samePoint,
  squaredDistance,
} from "../model/geometry.ts";
import type { Figure, PlacedFreeform, Point, Ring, Solid } from "../model/geometry.ts";
import { checkLimit } from "../model/limits.ts";
import { dictionary, flatMap, groupBy, sumOf } from "../model/lists.ts";
import { mergeRectangles, RECTANGLE_METHODS, SMOOTH_FACES } from "./rectangles.ts";

interface MeshOptions {
  smooth: (typeof SMOOTH_FACES)[number];
  tolerance: Tolerance;
}

/** Gives figures that cover the solid: exactly, but for detail finer than the tolerance. */
type Mesher = (solid: Solid, options: MeshOptions) => Figure[];

export const MERGE_METHODS = [...RECTANGLE_METHODS, "outline", "convex"] as const;

export const MESHERS: Record<(typeof MERGE_METHODS)[number], Mesher> = {
  fewest: rectanglesBy("fewest"),
  rows: rectanglesBy("rows"),
  walls: rectanglesBy("walls"),
  outline: fromLoops(outlines),
  convex: fromLoops(seamlessPieces),
};

function rectanglesBy(method: (typeof RECTANGLE_METHODS)[number]): Mesher {
  return ({ region, freeforms }, { smooth, tolerance }) =>
    mergeRectangles(region, method, smooth)
      .map(rectangleFigure)
      .concat(onTheirOwn(freeforms, tolerance));
}

/** For the methods that start from the boundary of all that can be united. */
function fromLoops(figuresOf: (loops: Ring[], tolerance: Tolerance) => Figure[]): Mesher {
  return (solid, { tolerance }) => {
    const others = solid.freeforms.filter(({ freeform }) => freeform.loops.length === 0);
    return figuresOf(loopsAround(solid), tolerance).concat(onTheirOwn(others, tolerance));
  };
}

/** Without its lines and its round shapes. */
export function loopsAround({ region, freeforms }: Solid): Ring[] {
  const rings = flatMap(freeforms, ({ freeform, x, y }) =>
    freeform.loops.map((loop) => movePoints(loop, x, y)),
  );
  const loops = outline(region, rings);
  const corners = sumOf(loops, ({ length }) => length);
  checkLimit("corners", corners);
  return loops;
}

/** Each loop is welded by itself, since a chain does not mind another that comes close. */
export function outlines(given: Ring[], tolerance: Tolerance): Figure[] {
  const welded = flatMap(given, (loop) => {
    const { loops, slivers } = weld([loop], tolerance.edge);
    if (loops[0] === loop) return loops;
    const strips = slivers.map((sliver) => stripAround(sliver, tolerance));
    return loops.concat(strips).map(cornersOf);
  });
  return welded.filter((loop) => canBeChain(loop, tolerance)).map(loopFigure);
}

function loopFigure(loop: Ring): Figure {
  return pathFigure("polyline", withFourPoints(loop).concat(loop[0]));
}

/** Writes each shape once, however many layers have it there, and joins the lines. */
function onTheirOwn(freeforms: PlacedFreeform[], { edge }: Tolerance): Figure[] {
  const figures: Figure[] = [];
  const lines: Point[][] = [];
  const byPlace = dictionary<Figure[]>();
  freeforms.forEach(({ freeform, x, y }) =>
    freeform.figures.forEach((each) => {
      const figure = moveFigure(each, x, y);
      const here = (byPlace[`${figure.x},${figure.y}`] ??= []);
      if (here.some((other) => JSON.stringify(other) === JSON.stringify(figure))) return;
      here.push(figure);
      if (figure.shape === "polyline") lines.push(movePoints(figure.points, figure.x, figure.y));
      else figures.push(figure);
    }),
  );
  return figures.concat(joinLines(lines, edge).map(lineFigure));
}

function lineFigure(line: Point[]): Figure {
  const isClosed = line.length > 3 && samePoint(line[0], line[line.length - 1]);
  return isClosed ? loopFigure(line.slice(0, -1)) : pathFigure("polyline", line);
}

interface Polyline {
  points: Point[];
  isUsed: boolean;
}

/** Less of a `bend` than this is rounding. */
const STRAIGHT = 1e-3;

/**
 * Joins the open lines of tile shapes. It keeps each stretch once, and joins lines wherever just two
 * ends meet. A joined line runs the way of its first part. No stretch is shorter than `shortest`.
 */
function joinLines(lines: Point[][], shortest: number): Point[][] {
  const parts = withoutRepeats(lines).map((points): Polyline => ({ points, isUsed: false }));
  const ends = flatMap(parts, (part) =>
    [part.points[0], lastOf(part.points)].map((at) => ({ part, at })),
  );
  const endsAt = groupBy(ends, ({ at }) => keyOf(at));

  const extend = (line: Point[]): Point[] => {
    for (;;) {
      const meeting = endsAt[keyOf(lastOf(line))] ?? [];
      const next = meeting.length === 2 && meeting.find(({ part }) => !part.isUsed)?.part;
      if (!next) return line;
      next.isUsed = true;
      const { points } = next;
      append(line, samePoint(points[0], lastOf(line)) ? points : reversed(points));
    }
  };
  return flatMap(parts, (part) => {
    if (part.isUsed) return [];
    part.isUsed = true;
    const line = extend(extend(part.points).reverse()).reverse();
    return [withoutSpecks(line, shortest)].filter((points) => points.length > 1);
  });
}

/** A line that shares a stretch with an earlier one falls apart there. */
function withoutRepeats(lines: Point[][]): Point[][] {
  const firstLine = dictionary<number>();
  const parts: Point[][] = [];
  lines.forEach((line, index) => {
    let part: Point[] | undefined;
    line.slice(1).forEach((end, i) => {
      const key = [keyOf(line[i]), keyOf(end)].sort().join(" ");
      if ((firstLine[key] ??= index) !== index) part = undefined;
      else if (part) part.push(end);
      else parts.push((part = [line[i], end]));
    });
  });
  return parts;
}

function append(line: Point[], more: Point[]): void {
  if (Math.abs(bend(line[line.length - 2], more[0], more[1])) < STRAIGHT) line.pop();
  more.slice(1).forEach((point) => line.push(point));
}

/** The two ends stay, since other lines may meet them. */
function withoutSpecks(line: Point[], shortest: number): Point[] {
  const isApart = (a: Point, b: Point): boolean => squaredDistance(a, b) >= shortest * shortest;
  const kept = [line[0]];
  line.slice(1, -1).forEach((point) => isApart(lastOf(kept), point) && kept.push(point));
  while (kept.length > 0 && !isApart(lastOf(kept), lastOf(line))) kept.pop();
  return kept.concat(lastOf(line));
}

function lastOf(points: Point[]): Point {
  return points[points.length - 1];
}

function keyOf({ x, y }: Point): string {
  return `${x},${y}`;
}
