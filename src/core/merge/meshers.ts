// One mesher for each value of the `merge` setting.
import { flatMap } from "../base/lists.ts";
import { moveFigure, movePoints, pathFigure, rectangleFigure } from "../model/geometry.ts";
import type { Figure } from "../model/geometry.ts";
import type { PlacedFreeform, Solid } from "../model/solid.ts";
import { outline } from "../shapes/outline.ts";
import { mergeRectangles, RECTANGLE_METHODS, SMOOTH_FACES } from "./rectangles.ts";

export interface MeshOptions {
  smooth: (typeof SMOOTH_FACES)[number];
}

/** Gives figures that cover exactly the solid. */
type Mesher = (solid: Solid, options: MeshOptions) => Figure[];

export const MERGE_METHODS = [...RECTANGLE_METHODS, "outline"] as const;

export const MESHERS: Record<(typeof MERGE_METHODS)[number], Mesher> = {
  fewest: rectanglesBy("fewest"),
  rows: rectanglesBy("rows"),
  walls: rectanglesBy("walls"),
  outline: outlines,
};

function rectanglesBy(method: (typeof RECTANGLE_METHODS)[number]): Mesher {
  return ({ region, freeforms }, { smooth }) =>
    mergeRectangles(region, method, smooth).map(rectangleFigure).concat(onTheirOwn(freeforms));
}

function outlines({ region, freeforms }: Solid): Figure[] {
  const rings = flatMap(freeforms, ({ freeform, x, y }) =>
    freeform.loops.map((loop) => movePoints(loop, x, y)),
  );
  return outline(region, rings)
    .map((loop) => pathFigure("polyline", loop.concat(loop[0])))
    .concat(onTheirOwn(freeforms.filter(({ freeform }) => freeform.loops.length === 0)));
}

function onTheirOwn(freeforms: PlacedFreeform[]): Figure[] {
  return flatMap(freeforms, ({ freeform, x, y }) =>
    freeform.figures.map((figure) => moveFigure(figure, x, y)),
  );
}
