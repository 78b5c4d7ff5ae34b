// The `slopes` setting: upright rectangles in place of every other shape.
import { boundsOf, moveBox, tidy } from "../model/geometry.ts";
import type { Box, Figure, Freeform, Size, Solid } from "../model/geometry.ts";
import { checkLimit } from "../model/limits.ts";
import { flatMap } from "../model/lists.ts";
import { pathOfFigure } from "./figures.ts";
import { regionOf, unite } from "./region.ts";
import { slabsInside, slabsOfUnion } from "./union.ts";
import type { Slab } from "./union.ts";

export const SLOPES = ["keep", "steps", "box"] as const;
export type Slopes = (typeof SLOPES)[number];

const STEPS_PER_CELL = 4;

/** Boxes on whole pixels that hold all of the shape. They may overlap. */
export function blocksOf({ loops, figures }: Freeform, slopes: "steps" | "box", cell: Size): Box[] {
  const slabs = loops.length > 0 ? slabsOfUnion(loops) : flatMap(figures, slabsOfFigure);
  const rise = Math.ceil(cell.height / STEPS_PER_CELL);
  const steps: Box[] = [];
  slabs.forEach((slab) => addSteps(steps, slab, rise));
  if (steps.length === 0) return [];
  const bounds = boundsOf(steps);
  if (slopes === "box") return [bounds];
  return steps.map(({ left, top, right, bottom }) => ({
    left,
    top: Math.max(bounds.top, Math.floor(top / rise) * rise),
    right,
    bottom: Math.min(bounds.bottom, Math.ceil(bottom / rise) * rise),
  }));
}

/** Makes stairs of what belongs to no tile shape: staggered cells, and the rims of cuts. */
export function withSteps({ region, freeforms }: Solid, cell: Size): Solid {
  let count = 0;
  const boxes = flatMap(freeforms, ({ freeform, x, y }) => {
    const steps = blocksOf(freeform, "steps", cell);
    checkLimit("shapes", (count += steps.length));
    return steps.map((step) => moveBox(step, x, y));
  });
  return { region: unite([region, regionOf(boxes)]), freeforms: [] };
}

/** For a round shape or a line. Each stretch of a line is a trapezoid of no area. */
function slabsOfFigure(figure: Figure): Slab[] {
  const points = pathOfFigure(figure);
  if (figure.shape !== "polyline") return slabsInside(points);
  return points.slice(1).map((end, i) => {
    const [a, b] = points[i].y < end.y ? [points[i], end] : [end, points[i]];
    return { top: a.y, bottom: b.y, upper: [a.x, a.x], lower: [b.x, b.x] };
  });
}

function addSteps(steps: Box[], { top, bottom, upper, lower }: Slab, rise: number): void {
  let from = top;
  do {
    const to = Math.min(bottom, (Math.floor(from / rise) + 1) * rise);
    const shares = top < bottom ? [from, to].map((y) => (y - top) / (bottom - top)) : [0, 1];
    const xs = (i: number): number[] => shares.map((s) => upper[i] + s * (lower[i] - upper[i]));
    for (let i = 0; i < upper.length; i += 2) {
      steps.push(onPixels(Math.min(...xs(i)), from, Math.max(...xs(i + 1)), to));
    }
    checkLimit("shapes", steps.length);
    from = to;
  } while (from < bottom && upper.length > 0);
}

function onPixels(x1: number, y1: number, x2: number, y2: number): Box {
  const left = Math.floor(tidy(x1));
  const top = Math.floor(tidy(y1));
  const right = Math.max(left + 1, Math.ceil(tidy(x2)));
  return { left, top, right, bottom: Math.max(top + 1, Math.ceil(tidy(y2))) };
}
