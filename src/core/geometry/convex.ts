// Splits any shape into convex pieces that Box2D accepts.
import { isRectilinear, isWhole, pathFigure, rectangleFigure, turn } from "../model/geometry.ts";
import type { Figure, Ring } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import { isValidPolygon, MAX_VERTICES, stripAround } from "./box2d.ts";
import type { Tolerance } from "./box2d.ts";
import { boundsOfPoints, pathOfFigure } from "./figures.ts";
import { partition } from "./partition.ts";
import { cornersOf, slabsOfUnion, straightened, traceLoops } from "./union.ts";
import type { Slab } from "./union.ts";
import { weld } from "./weld.ts";

const RETRIES = 2;

/** Splits one shape into convex polygons: by horizontal cuts, unless those leave a sliver. */
export function polygonsOf(slabs: readonly Slab[], tolerance: Tolerance): Figure[] {
  const pieces = stackedTrapezoids(slabs);
  return pieces.every((piece) => isValidPolygon(piece, tolerance))
    ? pieces.map((piece) => pathFigure("polygon", piece))
    : seamlessPieces(traceLoops(slabs), tolerance);
}

/** A rectangle or a round shape as convex polygons. */
export function polygonsFor(figure: Figure): Figure[] {
  return fan(cornersOf(pathOfFigure(figure))).map((ring) => pathFigure("polygon", ring));
}

/** Covers what the loops enclose, with no cut that ends on a face. What is too thin is thickened. */
export function seamlessPieces(loops: Ring[], tolerance: Tolerance): Figure[] {
  return piecesOf(loops, tolerance, false).map((piece) =>
    figureOf(
      isBox(piece) || isValidPolygon(piece, tolerance) ? piece : stripAround(piece, tolerance),
    ),
  );
}

/** For a navigation mesh: neighbours share whole edges, and what is too thin is left out. */
export function adjoiningPieces(loops: Ring[], tolerance: Tolerance): Ring[] {
  return piecesOf(loops, tolerance, true).filter((piece) => piece.length > 2);
}

function piecesOf(
  given: Ring[],
  tolerance: Tolerance,
  adjoins: boolean,
  retries = RETRIES,
): Ring[] {
  const straight = given
    .map((loop) => (loop.every(isWhole) ? loop : straightened(loop)))
    .filter((loop) => loop.length > 0);
  const { loops, slivers } = weld(straight, tolerance.edge);
  const pieces = partition(loops, tolerance.width, adjoins);
  if (pieces) return pieces.concat(slivers);
  // Welding has pushed one edge across another. A union mends that. If it keeps failing,
  // trapezoids still cover everything, though with seams.
  const slabs = slabsOfUnion(loops);
  return slivers.concat(
    retries > 0
      ? piecesOf(traceLoops(slabs), tolerance, adjoins, retries - 1)
      : stackedTrapezoids(slabs),
  );
}

/** Convex, clockwise pieces that cover the slabs. Trapezoids are stacked while they stay convex. */
export function stackedTrapezoids(slabs: readonly Slab[]): Ring[] {
  // Each ring starts at the left end of its bottom edge, and ends at the right end.
  const rings: Ring[] = [];
  let above: Ring[] = [];
  slabs.forEach(({ top, bottom, upper, lower }) => {
    const row: Ring[] = [];
    for (let i = 0; i < upper.length; i += 2) {
      const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
      const [left, right] = [lower[i], lower[i + 1]].map((x) => ({ x, y: bottom }));
      let ring = above.find((each) => restsOn(each, lid) && isConvex([left, ...each, right]));
      if (!ring) rings.push((ring = lid));
      ring.splice(0, 0, left);
      ring.push(right);
      row.push(ring);
    }
    above = row;
  });
  return flatMap(rings, (ring) => fan(cornersOf(ring)));
}

function isBox(ring: Ring): boolean {
  return ring.length === 4 && isRectilinear(ring);
}

/** The ring must hold only corners. */
export function figureOf(ring: Ring): Figure {
  return isBox(ring) ? rectangleFigure(boundsOfPoints(ring)) : pathFigure("polygon", ring);
}

function restsOn(ring: Ring, [left, right]: Ring): boolean {
  const sameEnds = ring[0].x === left.x && ring[ring.length - 1].x === right.x;
  return sameEnds && ring[0].y === left.y && left.x < right.x;
}

function isConvex(ring: Ring): boolean {
  const corners = cornersOf(ring);
  const at = (i: number): Ring[number] => corners[i % corners.length];
  return corners.every((corner, i) => turn(corner, at(i + 1), at(i + 2)) > 0);
}

function fan(convex: Ring): Ring[] {
  const pieces: Ring[] = [];
  for (let i = 1; i < convex.length - 1; i += MAX_VERTICES - 2) {
    pieces.push([convex[0]].concat(convex.slice(i, i + MAX_VERTICES - 1)));
  }
  return pieces;
}
