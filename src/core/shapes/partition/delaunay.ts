import { turn } from "../../model/geometry.ts";
import { flip } from "./half-edges.ts";
import type { Edge } from "./half-edges.ts";

/** Real maps need about one flip for each diagonal, but two long combs would need their product. */
const FLIPS = { each: 10, spare: 200_000 };

/** Flips diagonals until the triangles are as plump as can be, so that each joins near corners. */
export function makeDelaunay(diagonals: readonly Edge[]): void {
  const doubtful = diagonals.slice();
  let flipsLeft = FLIPS.each * diagonals.length + FLIPS.spare;
  for (let edge = doubtful.pop(); edge && flipsLeft > 0; edge = doubtful.pop()) {
    const { twin } = edge;
    if (!twin || edge.isFixed || !isTooLong(edge, twin)) continue;
    doubtful.push(edge.next, edge.previous, twin.next, twin.previous);
    flip(edge, twin);
    flipsLeft--;
  }
}

/** Whether the two angles opposite the edge add up to more than half a turn. */
function isTooLong(edge: Edge, twin: Edge): boolean {
  const p = edge.from;
  const q = twin.from;
  const a = edge.previous.from;
  const b = twin.previous.from;
  const cosA = (p.x - a.x) * (q.x - a.x) + (p.y - a.y) * (q.y - a.y);
  const cosB = (p.x - b.x) * (q.x - b.x) + (p.y - b.y) * (q.y - b.y);
  return (cosA < 0 || cosB < 0) && cosA * turn(q, p, b) + cosB * turn(p, q, a) < 0;
}
