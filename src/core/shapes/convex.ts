// Convex pieces that Box2D accepts.
import { boundsOf, isRectilinear, pathFigure, rectangleFigure } from "../model/geometry.ts";
import type { Figure, Ring } from "../model/geometry.ts";
import { straightened } from "./corners.ts";
import { traceLoops } from "./outline.ts";
import { partition } from "./partition/partition.ts";
import { slabsOfUnion } from "./slabs.ts";
import type { Slab } from "./slabs.ts";
import { isSturdy, stripAround } from "./sturdy.ts";
import type { Tolerance } from "./sturdy.ts";
import { stackedTrapezoids } from "./trapezoids.ts";
import { weld } from "./weld.ts";

/** One shape on its own. Level cuts are the plainest, unless they leave a sliver. */
export function polygonsOf(slabs: readonly Slab[], tolerance: Tolerance): Figure[] {
  const pieces = stackedTrapezoids(slabs);
  return pieces.every((piece) => isSturdy(piece, tolerance))
    ? pieces.map((piece) => pathFigure("polygon", piece))
    : seamlessPieces(traceLoops(slabs), tolerance);
}

/** Covers what the loops enclose, with no cut that ends on a face. What is too thin is thickened. */
export function seamlessPieces(given: Ring[], tolerance: Tolerance): Figure[] {
  const straight = given.map(straightened).filter((loop) => loop.length > 0);
  const { loops, hairs } = weld(straight, tolerance.edge);
  // Seams are better than holes, should welding ever leave two loops crossed.
  const pieces = partition(loops, tolerance.width) ?? stackedTrapezoids(slabsOfUnion(loops));
  return pieces.concat(hairs).map((piece) => {
    if (isBox(piece)) return figureOf(piece);
    return figureOf(isSturdy(piece, tolerance) ? piece : stripAround(piece, tolerance));
  });
}

function isBox(convex: Ring): boolean {
  return convex.length === 4 && isRectilinear(convex);
}

function figureOf(convex: Ring): Figure {
  if (!isBox(convex)) return pathFigure("polygon", convex);
  return rectangleFigure(
    boundsOf(convex.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y }))),
  );
}
