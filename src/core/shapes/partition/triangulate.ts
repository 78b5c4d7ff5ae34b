import { bend, samePoint, turn } from "../../model/geometry.ts";
import type { Ring } from "../../model/geometry.ts";
import { flatMap } from "../../base/lists.ts";
import { divide, link, ringOfCorners } from "./half-edges.ts";
import type { Corner, Edge } from "./half-edges.ts";

export interface Triangulation {
  /** By rank. */
  corners: Corner[];
  /** One half of each edge between two triangles. */
  diagonals: Edge[];
}

/** A stretch of solid that the sweep line is in. Above the line lies one unfinished cell. */
interface Span {
  /** The face on its left, which runs upwards. */
  left: Edge;
  /** The edge of that cell that leaves its lowest corner. */
  lowest: Edge;
}

/**
 * Sweeps from top to bottom, and cuts off each triangle as soon as its last corner is reached.
 * The loops have whole coordinates, do not cross, and touch only where both have a point.
 * Gives nothing if it finds that they break these terms.
 */
export function triangulate(loops: readonly Ring[]): Triangulation | undefined {
  const corners = rankedCorners(loops);
  const diagonals: Edge[] = [];
  const spans: Span[] = [];
  const isSwept = corners.every((corner) => sweepPast(corner, spans, diagonals));
  const isSound =
    isSwept && corners.every(({ face }) => isTriangle(face)) && diagonals.every(partsTriangles);
  return isSound ? { corners, diagonals } : undefined;
}

function isTriangle({ previous, from, next }: Edge): boolean {
  return next.next === previous && turn(previous.from, from, next.from) > 0;
}

function partsTriangles(edge: Edge): boolean {
  return isTriangle(edge) && edge.twin !== undefined && isTriangle(edge.twin);
}

function rankedCorners(loops: readonly Ring[]): Corner[] {
  const corners = flatMap(loops, ringOfCorners);
  corners.forEach((corner, i) => (corner.rank = i));
  corners.sort((a, b) => a.y - b.y || a.x - b.x || a.rank - b.rank);
  for (let first = 0, end = 0; first < corners.length; first = end) {
    for (; end < corners.length && samePoint(corners[first], corners[end]); end++) {
      corners[end].rank = end;
    }
    if (end - first > 1) separateWedges(corners.slice(first, end));
  }
  return corners;
}

/** Where loops touch, leads each face on by the sharpest turn, so that no two wedges overlap. */
function separateWedges(touching: Corner[]): void {
  const exits = touching.map(({ face }) => face);
  exits
    .map(({ previous }) => previous)
    .forEach((entry) => {
      const sharpness = (exit: Edge): number => bend(entry.from, exit.from, exit.next.from);
      const sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
      link(entry, exits.splice(exits.indexOf(sharpest), 1)[0]);
    });
}

/** Returns false if the corner does not lie in the span that it needs. */
function sweepPast(corner: Corner, spans: Span[], diagonals: Edge[]): boolean {
  const { face } = corner;
  const entry = face.previous;
  const arrivesFromAbove = entry.from.rank < corner.rank;
  const leavesUpwards = face.next.from.rank < corner.rank;
  const isConcave = turn(entry.from, corner, face.next.from) < 0;
  const hasSolidOnLeft = arrivesFromAbove === leavesUpwards ? isConcave : arrivesFromAbove;
  let index = countLeftOf(spans, corner);
  const outer = index - 1;
  if (hasSolidOnLeft && outer < 0) return false;

  let lowest = face;
  if (leavesUpwards) {
    while (index < spans.length && spans[index].left !== face) index++;
    if (index === spans.length) return false;
    lowest = clipAhead(face, diagonals);
    if (arrivesFromAbove) spans.splice(index, 1);
    else spans[index] = { left: entry, lowest };
  } else if (!arrivesFromAbove) {
    const span = { left: entry, lowest };
    if (isConcave) {
      // The top of a hollow, which splits a span and its cell in two.
      const bridge = divide(face, spans[outer].lowest);
      diagonals.push(bridge);
      span.lowest = clipAhead(bridge, diagonals);
    }
    while (index < spans.length && startsLeftOf(spans[index].left, entry)) index++;
    spans.splice(index, 0, span);
  }
  if (hasSolidOnLeft) spans[outer].lowest = clipBehind(lowest, diagonals);
  return true;
}

function countLeftOf(spans: Span[], corner: Corner): number {
  let low = 0;
  for (let high = spans.length; low < high;) {
    const middle = (low + high) >> 1;
    const { left } = spans[middle];
    if (turn(left.from, left.next.from, corner) > 0) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** For two upward faces: whether they have the same top, and the first hangs further left. */
function startsLeftOf(a: Edge, b: Edge): boolean {
  return samePoint(a.next.from, b.next.from) && turn(a.from, a.next.from, b.from) > 0;
}

/** Cuts off the triangles that follow the edge's start. Returns the edge that leaves it then. */
function clipAhead(start: Edge, diagonals: Edge[]): Edge {
  const corner = start.from;
  for (let edge = start; ;) {
    const far = edge.next.next;
    const isReady = far !== edge.previous && far.from.rank < corner.rank;
    if (!isReady || turn(corner, edge.next.from, far.from) <= 0) return edge;
    diagonals.push((edge = divide(edge, far)));
  }
}

/** The same for the triangles that come before it. */
function clipBehind(edge: Edge, diagonals: Edge[]): Edge {
  const corner = edge.from;
  for (;;) {
    const far = edge.previous.previous;
    const isReady = far !== edge.next && far.from.rank < corner.rank;
    if (!isReady || turn(far.from, edge.previous.from, corner) <= 0) return edge;
    diagonals.push(divide(far, edge));
  }
}
