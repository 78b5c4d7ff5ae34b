import { flatMap } from "../base/lists.ts";
import { turn } from "../model/geometry.ts";
import type { Ring } from "../model/geometry.ts";
import { cornersOf } from "./corners.ts";
import type { Slab } from "./slabs.ts";
import { MAX_VERTICES } from "./sturdy.ts";

/** Clockwise. The first point and the last are the ends of its bottom edge: left, then right. */
interface Piece {
  ring: Ring;
}

/** Convex, clockwise pieces that cover the slabs. Trapezoids are stacked while they stay convex. */
export function stackedTrapezoids(slabs: readonly Slab[]): Ring[] {
  const pieces: Piece[] = [];
  let above: Piece[] = [];
  slabs.forEach(({ top, bottom, upper, lower }) => {
    const row: Piece[] = [];
    for (let i = 0; i < upper.length; i += 2) {
      const lid = [upper[i], upper[i + 1]].map((x) => ({ x, y: top }));
      const grow = (ring: Ring): Ring =>
        [{ x: lower[i], y: bottom }].concat(ring, { x: lower[i + 1], y: bottom });
      let piece = above.find(({ ring }) => restsOn(ring, lid) && isConvex(grow(ring)));
      if (!piece) pieces.push((piece = { ring: lid }));
      piece.ring = grow(piece.ring);
      row.push(piece);
    }
    above = row;
  });
  return flatMap(pieces, ({ ring }) => fan(cornersOf(ring)));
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
