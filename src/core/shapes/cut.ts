// Takes one solid out of another. What the cut does not reach stays exactly as it was.
import { flatMap } from "../base/lists.ts";
import {
  commonBox,
  moveBox,
  moveFigure,
  movePoints,
  pathFigure,
  ringOf,
} from "../model/geometry.ts";
import type { Box, Region, Ring } from "../model/geometry.ts";
import type { Freeform, PlacedFreeform, Solid } from "../model/solid.ts";
import { bandsBetween, carve } from "../region/carve.ts";
import { unite } from "../region/combine.ts";
import { regionOf, stack } from "../region/region.ts";
import { boundsOfPoints, pathOfFigure, touching } from "./bounds.ts";
import { polygonsOf } from "./convex.ts";
import { cutLine } from "./cut-line.ts";
import { traceLoops } from "./outline.ts";
import { slabsOfUnion } from "./slabs.ts";
import type { Slab } from "./slabs.ts";
import type { Tolerance } from "./sturdy.ts";

/** A solid, ready to be taken out of many others. */
export interface Cutter {
  region: Region;
  /** The loops of each shape that the region cannot hold, and the box around them. */
  shapes: Ring[][];
  bounds: Box[];
  /** The union of `bounds`. */
  reach: Region;
}

/** Square pixels. A cut that takes less than this only touches. */
const NOTHING = 0.01;

export function cutterOf({ region, freeforms }: Solid): Cutter {
  const shapes = freeforms.map(loopsOf).filter((loops) => loops.length > 0);
  const bounds = shapes.map(boundsOfLoops);
  return { region, shapes, bounds, reach: regionOf(bounds) };
}

export function cutSolid(solid: Solid, cutter: Cutter, tolerance: Tolerance): Solid {
  if (cutter.region.length + cutter.shapes.length === 0) return solid;
  const region = carve(solid.region, cutter.region);
  const spared = carve(region, cutter.reach);
  const boxes: Box[] = [];
  const freeforms: PlacedFreeform[] = [];
  const keep = (slabs: Slab[], hasFigures: boolean): void => {
    const isUpright = slabs.every(({ upper, lower }) => upper.every((x, i) => x === lower[i]));
    if (isUpright && hasFigures) boxes.push(...boxesOf(slabs));
    else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
  };

  const reached = spared === region ? [] : stack(carve(region, spared));
  holesFor(reached, cutter).forEach((holes, i) => {
    const rest = without([ringOf(reached[i])], holes);
    if (rest) keep(rest, true);
    else boxes.push(reached[i]);
  });

  const outlines = solid.freeforms.map(outlineOf);
  holesFor(outlines.map(boundsOfLoops), cutter).forEach((holes, i) => {
    const placed = solid.freeforms[i];
    if (holes.length > 0 && isLine(placed.freeform)) {
      const figures = cutLine(outlines[i][0], holes).map((line) => pathFigure("polyline", line));
      freeforms.push({ freeform: { loops: [], figures }, x: 0, y: 0 });
      return;
    }
    const rest = without(outlines[i], holes);
    if (rest) keep(rest, placed.freeform.figures.length > 0);
    else freeforms.push(placed);
  });
  return { region: unite([spared, regionOf(boxes)]), freeforms };
}

/** For each box, the loops of the cutter that may reach into it. */
function holesFor(boxes: Box[], { region, shapes, bounds }: Cutter): Ring[][] {
  return touching(boxes, bounds).map((near, i) => {
    // A level or upright line has a box of no area.
    const { left, top, right, bottom } = boxes[i];
    const around = { left: left - 1, top: top - 1, right: right + 1, bottom: bottom + 1 };
    const upright = stack(bandsBetween(region, around.top, around.bottom))
      .map((box) => commonBox(box, around))
      .filter((box) => box.left < box.right);
    return upright.map(ringOf).concat(flatMap(near, (index) => shapes[index]));
  });
}

/** Nothing if the holes take nothing. The loops must not overlap each other. */
function without(loops: Ring[], holes: Ring[]): Slab[] | undefined {
  if (holes.length === 0) return undefined;
  const rest = slabsOfUnion(loops.concat(holes.map((hole) => hole.slice().reverse())));
  return areaOf(slabsOfUnion(loops)) - areaOf(rest) < NOTHING ? undefined : rest;
}

function areaOf(slabs: Slab[]): number {
  const widthOf = (edges: number[]): number =>
    edges.reduce((sum, x, i) => (i % 2 === 0 ? sum - x : sum + x), 0);
  return slabs.reduce(
    (sum, { top, bottom, upper, lower }) =>
      sum + ((bottom - top) * (widthOf(upper) + widthOf(lower))) / 2,
    0,
  );
}

function boxesOf(slabs: Slab[]): Box[] {
  return stack(slabs.map(({ top, bottom, upper }) => ({ top, bottom, edges: upper })))
    .map((box) => moveBox(box, 0, 0))
    .filter(({ left, top, right, bottom }) => left < right && top < bottom);
}

function freeformOf(slabs: Slab[], hasFigures: boolean, tolerance: Tolerance): Freeform {
  return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
}

function isLine({ loops, figures }: Freeform): boolean {
  return loops.length === 0 && figures[0]?.shape === "polyline";
}

/** In object space. A round shape gives a polygon close to it, and a line its points. */
function outlineOf({ freeform: { loops, figures }, x, y }: PlacedFreeform): Ring[] {
  return loops.length > 0
    ? loops.map((loop) => movePoints(loop, x, y))
    : figures.map((figure) => pathOfFigure(moveFigure(figure, x, y)));
}

function loopsOf(placed: PlacedFreeform): Ring[] {
  return isLine(placed.freeform) ? [] : outlineOf(placed);
}

function boundsOfLoops(loops: Ring[]): Box {
  return boundsOfPoints(flatMap(loops, (loop) => loop));
}
