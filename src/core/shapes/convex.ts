// Convex pieces that Box2D accepts.
import { isRectilinear, pathFigure, rectangleFigure } from "../model/geometry.ts";
import type { Figure, Ring } from "../model/geometry.ts";
import { fromTopLeft, straightened } from "./corners.ts";
import { traceLoops } from "./outline.ts";
import { partition } from "./partition/partition.ts";
import { slabsOfUnion } from "./slabs.ts";
import type { Slab } from "./slabs.ts";
import { isSturdy, stripAround } from "./sturdy.ts";
import type { Tolerance } from "./sturdy.ts";
import { stackedTrapezoids } from "./trapezoids.ts";
import { weld } from "./weld.ts";

const RETRIES = 2;

/** One shape on its own. Level cuts are the plainest, unless they leave a sliver. */
export function polygonsOf(slabs: readonly Slab[], tolerance: Tolerance): Figure[] {
  const pieces = stackedTrapezoids(slabs);
  return pieces.every((piece) => isSturdy(piece, tolerance))
    ? pieces.map((piece) => pathFigure("polygon", piece))
    : seamlessPieces(traceLoops(slabs), tolerance);
}

/** Covers what the loops enclose, with no cut that ends on a face. What is too thin is thickened. */
export function seamlessPieces(loops: Ring[], tolerance: Tolerance): Figure[] {
  return piecesOf(loops, tolerance, RETRIES).map((piece) =>
    figureOf(isBox(piece) || isSturdy(piece, tolerance) ? piece : stripAround(piece, tolerance)),
  );
}

function piecesOf(given: Ring[], tolerance: Tolerance, retries: number): Ring[] {
  const straight = given.map(straightened).filter((loop) => loop.length > 0);
  const { loops, hairs } = weld(straight, tolerance.edge);
  const pieces = partition(loops, tolerance.width);
  if (pieces) return pieces.concat(hairs);
  // Welding has pushed one edge across another. Uniting mends that; failing all, seams beat holes.
  const slabs = slabsOfUnion(loops);
  return hairs.concat(
    retries > 0 ? piecesOf(traceLoops(slabs), tolerance, retries - 1) : stackedTrapezoids(slabs),
  );
}

function isBox(convex: Ring): boolean {
  return convex.length === 4 && isRectilinear(convex);
}

function figureOf(convex: Ring): Figure {
  if (!isBox(convex)) return pathFigure("polygon", convex);
  const [topLeft, , bottomRight] = fromTopLeft(convex);
  return rectangleFigure({
    left: topLeft.x,
    top: topLeft.y,
    right: bottomRight.x,
    bottom: bottomRight.y,
  });
}
