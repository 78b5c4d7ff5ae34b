// Takes one solid out of another. What the cut does not reach stays exactly as it was.
import {
  growBox,
  moveBox,
  moveFigure,
  movePoints,
  pathFigure,
  reversed,
  ringOf,
  tidyPoint,
  turn,
} from "../model/geometry.ts";
import type {
  Box,
  Freeform,
  PlacedFreeform,
  Point,
  Region,
  Ring,
  Solid,
} from "../model/geometry.ts";
import { flatMap, sumOf } from "../model/lists.ts";
import type { Tolerance } from "./box2d.ts";
import { polygonsOf } from "./convex.ts";
import { boundsOfPoints, pathOfFigure, touching } from "./figures.ts";
import { intersect, regionOf, stack, subtract, unite } from "./region.ts";
import { boxesOfSlabs, forEachEdge, slabsOfUnion, traceLoops } from "./union.ts";
import type { Slab } from "./union.ts";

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
  const region = subtract(solid.region, cutter.region);
  const boxes: Box[] = [];
  const freeforms: PlacedFreeform[] = [];
  const keep = (slabs: Slab[], hasFigures: boolean): void => {
    const isUpright = slabs.every(({ upper, lower }) => upper.every((x, i) => x === lower[i]));
    if (isUpright && hasFigures) boxes.push(...boxesOf(slabs));
    else freeforms.push({ freeform: freeformOf(slabs, hasFigures, tolerance), x: 0, y: 0 });
  };

  const reached = stack(intersect(region, cutter.reach));
  const holesInBoxes = holesFor(reached, cutter);
  const reshaped = reached.filter((box, i) => {
    const rest = reducedBy([ringOf(box)], holesInBoxes[i]);
    if (rest) keep(rest, true);
    return rest;
  });

  const outlines = solid.freeforms.map(outlineOf);
  holesFor(outlines.map(boundsOfLoops), cutter).forEach((holes, i) => {
    const placed = solid.freeforms[i];
    if (holes.length > 0 && isLine(placed)) {
      const figures = flatMap(outlines[i], (line) => cutLine(line, holes)).map((line) =>
        pathFigure("polyline", line),
      );
      freeforms.push({ freeform: { loops: [], figures }, x: 0, y: 0 });
      return;
    }
    const rest = reducedBy(outlines[i], holes);
    if (rest) keep(rest, placed.freeform.figures.length > 0);
    else freeforms.push(placed);
  });
  return { region: unite([subtract(region, regionOf(reshaped)), regionOf(boxes)]), freeforms };
}

/** For each solid, whether the cutter would take anything out of it. */
export function overlapping(solids: Solid[], cutter: Cutter): boolean[] {
  const outlines = solids.map(({ region, freeforms }) =>
    stack(region).map(ringOf).concat(flatMap(freeforms, loopsOf)),
  );
  return holesFor(outlines.map(boundsOfLoops), cutter).map(
    (holes, i) => outlines[i].length > 0 && reducedBy(outlines[i], holes) !== undefined,
  );
}

export function uniteSolids(solids: Solid[]): Solid {
  return {
    region: unite(solids.map(({ region }) => region)),
    freeforms: flatMap(solids, ({ freeforms }) => freeforms),
  };
}

/** For each box, the loops of the cutter that may reach into it. */
function holesFor(boxes: Box[], { region, shapes, bounds }: Cutter): Ring[][] {
  return touching(boxes, bounds).map((near, i) => {
    // A level or upright line has a box of no area.
    const upright = stack(intersect(regionOf([growBox(boxes[i], 1)]), region));
    return upright.map(ringOf).concat(flatMap(near, (index) => shapes[index]));
  });
}

/** What the holes leave of the loops, or undefined if they take nothing. Loops must not overlap. */
export function reducedBy(loops: Ring[], holes: Ring[]): Slab[] | undefined {
  if (holes.length === 0) return undefined;
  const rest = slabsWithout(loops, holes);
  return areaOfSlabs(slabsOfUnion(loops)) - areaOfSlabs(rest) < NOTHING ? undefined : rest;
}

export function slabsWithout(loops: Ring[], holes: Ring[]): Slab[] {
  return slabsOfUnion(loops.concat(holes.map(reversed)));
}

function areaOfSlabs(slabs: Slab[]): number {
  const widthOf = (edges: number[]): number => sumOf(edges, (x, i) => (i % 2 === 0 ? -x : x));
  return (
    sumOf(slabs, (slab) => (slab.bottom - slab.top) * widthOf(slab.upper.concat(slab.lower))) / 2
  );
}

export function boxesOf(slabs: Slab[]): Box[] {
  return boxesOfSlabs(slabs)
    .map((box) => moveBox(box, 0, 0))
    .filter(({ left, top, right, bottom }) => left < right && top < bottom);
}

function freeformOf(slabs: Slab[], hasFigures: boolean, tolerance: Tolerance): Freeform {
  return { loops: traceLoops(slabs), figures: hasFigures ? polygonsOf(slabs, tolerance) : [] };
}

export function isLine({ freeform: { loops, figures } }: PlacedFreeform): boolean {
  return loops.length === 0 && figures[0]?.shape === "polyline";
}

/** In object space. A round shape gives a polygon close to it, and a line its points. */
function outlineOf({ freeform: { loops, figures }, x, y }: PlacedFreeform): Ring[] {
  return loops.length > 0
    ? loops.map((loop) => movePoints(loop, x, y))
    : figures.map((figure) => pathOfFigure(moveFigure(figure, x, y)));
}

export function loopsOf(placed: PlacedFreeform): Ring[] {
  return isLine(placed) ? [] : outlineOf(placed);
}

function boundsOfLoops(loops: Ring[]): Box {
  return boundsOfPoints(flatMap(loops, (loop) => loop));
}

/** Pixels. A line along a hole's edge belongs to what lies below it, or to its right. */
const NUDGE = 1e-4;

/** The stretches of an open line that lie outside the holes, which are clockwise. */
function cutLine(line: readonly Point[], holes: readonly Ring[]): Point[][] {
  const stretches: Point[][] = [[]];
  line.slice(1).forEach((to, i) => {
    const from = line[i];
    const at = (share: number): Point => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const stops = [0, ...crossings(from, to, holes), 1];
    let isSameSegment = false;
    stops.slice(1).forEach((stop, j) => {
      if (stop - stops[j] < 1e-9) return;
      const stretch = stretches[stretches.length - 1];
      const isKept = !isInside(at((stops[j] + stop) / 2), holes);
      if (!isKept) stretches.push([]);
      else if (stretch.length === 0) stretch.push(tidyPoint(at(stops[j])));
      else if (isSameSegment) stretch.pop();
      if (isKept) stretch.push(tidyPoint(at(stop)));
      isSameSegment = isKept;
    });
  });
  return stretches.filter((stretch) => stretch.length > 1);
}

/** Where the segment crosses the line of a hole's edge, as ascending shares of its length. */
function crossings(from: Point, to: Point, holes: readonly Ring[]): number[] {
  const shares: number[] = [];
  forEachEdge(holes, (a, b) => {
    const [before, after] = [turn(a, b, from), turn(a, b, to)];
    if (before * after < 0) shares.push(before / (before - after));
  });
  return shares.sort((a, b) => a - b);
}

export function isInside({ x, y }: Point, holes: readonly Ring[]): boolean {
  const point = { x: x + NUDGE, y: y + 2 * NUDGE };
  let winding = 0;
  forEachEdge(holes, (a, b) => {
    const down = Number(b.y > point.y) - Number(a.y > point.y);
    if (down * turn(a, b, point) > 0) winding += down;
  });
  return winding > 0;
}
