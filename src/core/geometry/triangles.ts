// Triangulates a solid. Its cells are kept as half-edges, which run clockwise around each cell.
// A "face" is an edge of the solid itself.
import { bend, samePoint, tidy, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";

/** Where the solid touches itself, each of the wedges that meet is a corner of its own. */
export interface Corner extends Point {
  /** Its place from top to bottom, then from left to right. */
  rank: number;
  /** The face of the solid that leaves it. */
  face: HalfEdge;
}

export interface HalfEdge {
  from: Corner;
  next: HalfEdge;
  previous: HalfEdge;
  /** The same edge as the neighbouring cell has it. A face of the solid has none. */
  twin: HalfEdge | undefined;
  /** True for faces and for chosen cuts. The other edges only keep the cells triangular. */
  isFixed: boolean;
}

interface Triangulation {
  /** In the order of their ranks. */
  corners: Corner[];
  /** One half of each edge between two triangles. */
  diagonals: HalfEdge[];
}

/** A stretch of solid that the sweep line is in. Above the line lies one unfinished cell. */
interface SweepSpan {
  /** The face on its left, which runs upwards. */
  left: HalfEdge;
  /** The edge of that cell that leaves its lowest corner. */
  lowest: HalfEdge;
}

/** Stands in until an edge is linked, so that all edges have the same fields from the start. */
const UNLINKED = {} as HalfEdge;

/**
 * Sweeps from top to bottom, and cuts off each triangle as soon as its last corner is reached.
 * The loops do not cross, and touch only where both have a point. Gives nothing if it finds that they
 * break these terms. The corners are the points times `scale`, as whole numbers.
 */
export function triangulate(loops: readonly Ring[], scale: number): Triangulation | undefined {
  const corners = rankedCorners(loops, scale);
  const diagonals: HalfEdge[] = [];
  const spans: SweepSpan[] = [];
  const isSwept = corners.every((corner) => sweepPast(corner, spans, diagonals));
  const isSound =
    isSwept && corners.every(({ face }) => isTriangle(face)) && diagonals.every(isBetweenTriangles);
  return isSound ? { corners, diagonals } : undefined;
}

/** Links the points of each loop into a ring of faces. */
function rankedCorners(loops: readonly Ring[], scale: number): Corner[] {
  const corners: Corner[] = [];
  loops.forEach((loop) => {
    const first = corners.length;
    loop.forEach((point) => {
      const x = tidy(Math.round(point.x * scale));
      const y = tidy(Math.round(point.y * scale));
      const corner: Corner = { x, y, rank: corners.length, face: UNLINKED };
      corner.face = edgeFrom(corner, true);
      corners.push(corner);
    });
    loop.forEach((_, i) =>
      link(corners[first + i].face, corners[first + ((i + 1) % loop.length)].face),
    );
  });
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
  const entries = exits.map(({ previous }) => previous);
  entries.forEach((entry) => {
    const sharpness = (exit: HalfEdge): number => bend(entry.from, exit.from, exit.next.from);
    const sharpest = exits.reduce((a, b) => (sharpness(b) > sharpness(a) ? b : a));
    link(entry, exits.splice(exits.indexOf(sharpest), 1)[0]);
  });
}

/** Returns false if the corner does not lie in the span that it needs. */
function sweepPast(corner: Corner, spans: SweepSpan[], diagonals: HalfEdge[]): boolean {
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

function countLeftOf(spans: SweepSpan[], corner: Corner): number {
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
function startsLeftOf(a: HalfEdge, b: HalfEdge): boolean {
  return samePoint(a.next.from, b.next.from) && turn(a.from, a.next.from, b.from) > 0;
}

/** Cuts off the triangles that follow the edge's start. Returns the edge that leaves it then. */
function clipAhead(start: HalfEdge, diagonals: HalfEdge[]): HalfEdge {
  const corner = start.from;
  for (let edge = start; ;) {
    const far = edge.next.next;
    const isReady = far !== edge.previous && far.from.rank < corner.rank;
    if (!isReady || turn(corner, edge.next.from, far.from) <= 0) return edge;
    diagonals.push((edge = divide(edge, far)));
  }
}

/** The same for the triangles that come before it. */
function clipBehind(edge: HalfEdge, diagonals: HalfEdge[]): HalfEdge {
  const corner = edge.from;
  for (;;) {
    const far = edge.previous.previous;
    const isReady = far !== edge.next && far.from.rank < corner.rank;
    if (!isReady || turn(far.from, edge.previous.from, corner) <= 0) return edge;
    diagonals.push(divide(far, edge));
  }
}

/** Real maps need about one flip for each diagonal, but two long combs would need their product. */
const FLIPS = { each: 10, spare: 200_000 };

/** Flips diagonals to avoid thin triangles, so that each diagonal joins corners that are near. */
export function makeDelaunay(diagonals: readonly HalfEdge[]): void {
  const unchecked = diagonals.slice();
  let flipsLeft = FLIPS.each * diagonals.length + FLIPS.spare;
  for (let edge = unchecked.pop(); edge && flipsLeft > 0; edge = unchecked.pop()) {
    const { twin } = edge;
    if (!twin || edge.isFixed || !isTooLong(edge, twin)) continue;
    unchecked.push(edge.next, edge.previous, twin.next, twin.previous);
    flip(edge, twin);
    flipsLeft--;
  }
}

/** Whether the two angles opposite the edge add up to more than half a turn. */
function isTooLong(edge: HalfEdge, twin: HalfEdge): boolean {
  const p = edge.from;
  const q = twin.from;
  const a = edge.previous.from;
  const b = twin.previous.from;
  const cosA = (p.x - a.x) * (q.x - a.x) + (p.y - a.y) * (q.y - a.y);
  const cosB = (p.x - b.x) * (q.x - b.x) + (p.y - b.y) * (q.y - b.y);
  return (cosA < 0 || cosB < 0) && cosA * turn(q, p, b) + cosB * turn(p, q, a) < 0;
}

function edgeFrom(from: Corner, isFixed: boolean): HalfEdge {
  return { from, next: UNLINKED, previous: UNLINKED, twin: undefined, isFixed };
}

function link(edge: HalfEdge, next: HalfEdge): void {
  edge.next = next;
  next.previous = edge;
}

/** Divides a cell between the starts of two of its edges. Returns the half that leaves `a`'s start. */
function divide(a: HalfEdge, b: HalfEdge): HalfEdge {
  const edge = edgeFrom(a.from, false);
  const twin = edgeFrom(b.from, false);
  edge.twin = twin;
  twin.twin = edge;
  attach(edge, twin, a, b);
  return edge;
}

function attach(edge: HalfEdge, twin: HalfEdge, a: HalfEdge, b: HalfEdge): void {
  link(a.previous, edge);
  link(b.previous, twin);
  link(edge, b);
  link(twin, a);
}

/** Joins the cells on the two sides. */
export function dissolve(edge: HalfEdge, twin: HalfEdge): void {
  link(edge.previous, twin.next);
  link(twin.previous, edge.next);
}

/** Whether the two triangles make a strictly convex quadrilateral. */
export function canFlip(edge: HalfEdge, twin: HalfEdge): boolean {
  const a = edge.previous.from;
  const b = twin.previous.from;
  return turn(a, edge.from, b) > 0 && turn(b, twin.from, a) > 0;
}

/** Makes the edge between two triangles their other diagonal. */
export function flip(edge: HalfEdge, twin: HalfEdge): void {
  const a = edge.previous;
  const b = twin.previous;
  dissolve(edge, twin);
  edge.from = a.from;
  twin.from = b.from;
  attach(edge, twin, a, b);
}

/** The edges that leave a corner, clockwise from its face. */
export function spokesOf(corner: Corner): HalfEdge[] {
  const spokes: HalfEdge[] = [];
  for (let edge: HalfEdge | undefined = corner.face; edge; edge = edge.previous.twin) {
    spokes.push(edge);
  }
  return spokes;
}

function isTriangle({ previous, from, next }: HalfEdge): boolean {
  return next.next === previous && turn(previous.from, from, next.from) > 0;
}

function isBetweenTriangles(edge: HalfEdge): boolean {
  return isTriangle(edge) && edge.twin !== undefined && isTriangle(edge.twin);
}
