// One mesher for each value of the `merge` setting.
import { dictionary, flatMap } from "../base/lists.ts";
import {
  moveFigure,
  movePoints,
  pathFigure,
  rectangleFigure,
  samePoint,
} from "../model/geometry.ts";
import type { Figure, Point, Ring } from "../model/geometry.ts";
import type { PlacedFreeform, Solid } from "../model/solid.ts";
import { seamlessPieces } from "../shapes/convex.ts";
import { cornersOf } from "../shapes/corners.ts";
import { outline } from "../shapes/outline.ts";
import { canBeChain, stripAround, withFourPoints } from "../shapes/sturdy.ts";
import type { Tolerance } from "../shapes/sturdy.ts";
import { weld } from "../shapes/weld.ts";
import { joinLines } from "./lines.ts";
import { mergeRectangles, RECTANGLE_METHODS, SMOOTH_FACES } from "./rectangles.ts";

export interface MeshOptions {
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
  return ({ region, freeforms }, { tolerance }) => {
    const rings = flatMap(freeforms, ({ freeform, x, y }) =>
      freeform.loops.map((loop) => movePoints(loop, x, y)),
    );
    const others = freeforms.filter(({ freeform }) => freeform.loops.length === 0);
    return figuresOf(outline(region, rings), tolerance).concat(onTheirOwn(others, tolerance));
  };
}

/** Each loop is welded by itself, since a chain does not mind another that comes close. */
function outlines(given: Ring[], tolerance: Tolerance): Figure[] {
  const sturdy = flatMap(given, (loop) => {
    const { loops, hairs } = weld([loop], tolerance.edge);
    if (loops[0] === loop) return loops;
    const strips = hairs.map((hair) => stripAround(hair, tolerance));
    return loops.concat(strips).map(cornersOf);
  });
  return sturdy.filter((loop) => canBeChain(loop, tolerance)).map(loopFigure);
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
  const isLoop = line.length > 3 && samePoint(line[0], line[line.length - 1]);
  return isLoop ? loopFigure(line.slice(0, -1)) : pathFigure("polyline", line);
}
