import { flatMap } from "../../base/lists.ts";
import { isWhole, turn } from "../../model/geometry.ts";
import type { Ring } from "../../model/geometry.ts";
import { MAX_VERTICES } from "../sturdy.ts";
import { chooseCuts } from "./cuts.ts";
import { makeDelaunay } from "./delaunay.ts";
import { dissolve } from "./half-edges.ts";
import type { Edge } from "./half-edges.ts";
import { triangulate } from "./triangulate.ts";

/**
 * Cuts welded loops into convex, clockwise pieces. Every cut runs from corner to corner, so each
 * face is one edge of one piece. Gives nothing if the loops cross.
 */
export function partition(loops: Ring[], clearance: number): Ring[] | undefined {
  if (loops.every((loop) => loop.every(isWhole))) return partitionWhole(loops, clearance);
  // `turn` is exact only on whole numbers.
  const inThousandths = mapPoints(loops, (value) => Math.round(value * 1000));
  const pieces = partitionWhole(inThousandths, clearance * 1000);
  return pieces && mapPoints(pieces, (value) => value / 1000);
}

function mapPoints(rings: Ring[], convert: (value: number) => number): Ring[] {
  return rings.map((ring) => ring.map(({ x, y }) => ({ x: convert(x), y: convert(y) })));
}

function partitionWhole(loops: Ring[], clearance: number): Ring[] | undefined {
  const triangulation = triangulate(loops);
  if (!triangulation) return undefined;
  const { corners, diagonals } = triangulation;
  makeDelaunay(diagonals);
  chooseCuts(corners, clearance);
  // The cuts go last: one may have been made needless by later ones.
  diagonals.filter((edge) => edge.isFixed || !dissolveIfConvex(edge)).forEach(dissolveIfConvex);
  const pieces: Ring[] = [];
  corners.forEach(({ face }) => {
    for (let edge: Edge | undefined = face; edge; edge = edge.previous.twin) {
      if (leavesTopLeft(edge)) pieces.push(cellOf(edge));
    }
  });
  return flatMap(pieces, withFewVertices);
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
    if (turn(previous.from, from, next.from) > 0) ring.push(from);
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
