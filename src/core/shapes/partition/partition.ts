import { flatMap } from "../../base/lists.ts";
import { turn } from "../../model/geometry.ts";
import type { Ring } from "../../model/geometry.ts";
import { MAX_VERTICES } from "../sturdy.ts";
import { chooseCuts } from "./cuts.ts";
import { makeDelaunay } from "./delaunay.ts";
import { dissolve, spokesOf } from "./half-edges.ts";
import type { Edge } from "./half-edges.ts";
import { triangulate } from "./triangulate.ts";

/** Tidied coordinates times this are whole, so that `turn` is exact. */
const UNITS = 1000;

/**
 * Cuts welded loops into convex, clockwise pieces. Every cut runs from corner to corner, so each
 * face is one edge of one piece. Gives nothing if the loops cross.
 */
export function partition(loops: readonly Ring[], clearance: number): Ring[] | undefined {
  const triangulation = triangulate(
    loops.map((loop) =>
      loop.map(({ x, y }) => ({ x: Math.round(x * UNITS), y: Math.round(y * UNITS) })),
    ),
  );
  if (!triangulation) return undefined;
  const { corners, diagonals } = triangulation;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance * UNITS);
  // The cuts go last: one may have been made needless by later ones.
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  const firstEdges = flatMap(corners, (corner) => spokesOf(corner).filter(leavesTopLeft));
  return flatMap(firstEdges, (edge) => withFewVertices(cellOf(edge)));
}

function dissolveIfConvex(edge: Edge): boolean {
  const twin = edge.twin as Edge;
  const staysConvex =
    turn(edge.previous.from, edge.from, twin.next.next.from) >= 0 &&
    turn(twin.previous.from, twin.from, edge.next.next.from) >= 0;
  if (staysConvex) dissolve(edge, twin);
  return staysConvex;
}

/** True for one edge of each convex cell. */
function leavesTopLeft({ previous, from, next }: Edge): boolean {
  return from.rank < previous.from.rank && from.rank < next.from.rank;
}

function cellOf(first: Edge): Ring {
  const ring: Ring = [];
  let edge = first;
  do {
    const { previous, from, next } = edge;
    if (turn(previous.from, from, next.from) > 0)
      ring.push({ x: from.x / UNITS, y: from.y / UNITS });
    edge = next;
  } while (edge !== first);
  return ring;
}

/** A fan of equal parts, so that the last is no sliver. */
function withFewVertices(convex: Ring): Ring[] {
  const triangles = convex.length - 2;
  const count = Math.ceil(triangles / (MAX_VERTICES - 2));
  if (count === 1) return [convex];
  const start = (part: number): number => 1 + Math.floor((part * triangles) / count);
  return Array.from({ length: count }, (_, part) =>
    [convex[0]].concat(convex.slice(start(part), start(part + 1) + 1)),
  );
}
