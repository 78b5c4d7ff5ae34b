// A solid divided into cells, as half-edges that run clockwise around each cell.
import { turn } from "../../model/geometry.ts";
import type { Point } from "../../model/geometry.ts";

/** Where the solid touches itself, each of the wedges that meet is a corner of its own. */
export interface Corner extends Point {
  /** Its place from top to bottom, then from left to right. */
  rank: number;
  /** The face of the solid that leaves it. */
  face: Edge;
}

export interface Edge {
  from: Corner;
  next: Edge;
  previous: Edge;
  /** The same edge as the neighbouring cell has it. A face of the solid has none. */
  twin: Edge | undefined;
  /** True for faces and for chosen cuts. The other edges only keep the cells triangular. */
  isFixed: boolean;
}

/** Stands in until an edge is linked, so that all edges have the same fields from the start. */
const UNLINKED = {} as Edge;

/** Links the points into a ring of faces, and returns their corners. */
export function ringOfCorners(points: readonly Point[]): Corner[] {
  const corners = points.map(({ x, y }) => {
    const corner: Corner = { x, y, rank: 0, face: UNLINKED };
    corner.face = edgeFrom(corner, true);
    return corner;
  });
  corners.forEach(({ face }, i) => link(face, corners[(i + 1) % corners.length].face));
  return corners;
}

function edgeFrom(from: Corner, isFixed: boolean): Edge {
  return { from, next: UNLINKED, previous: UNLINKED, twin: undefined, isFixed };
}

export function link(edge: Edge, next: Edge): void {
  edge.next = next;
  next.previous = edge;
}

/** Divides a cell between the starts of two of its edges. Returns the half that leaves `a`'s start. */
export function divide(a: Edge, b: Edge): Edge {
  const edge = edgeFrom(a.from, false);
  const twin = edgeFrom(b.from, false);
  edge.twin = twin;
  twin.twin = edge;
  attach(edge, twin, a, b);
  return edge;
}

function attach(edge: Edge, twin: Edge, a: Edge, b: Edge): void {
  link(a.previous, edge);
  link(b.previous, twin);
  link(edge, b);
  link(twin, a);
}

/** Joins the cells on the two sides. */
export function dissolve(edge: Edge, twin: Edge): void {
  link(edge.previous, twin.next);
  link(twin.previous, edge.next);
}

/** Whether the two triangles make a strictly convex quadrilateral. */
export function canFlip(edge: Edge, twin: Edge): boolean {
  const a = edge.previous.from;
  const b = twin.previous.from;
  return turn(a, edge.from, b) > 0 && turn(b, twin.from, a) > 0;
}

/** Makes the edge between two triangles their other diagonal. */
export function flip(edge: Edge, twin: Edge): void {
  const a = edge.previous;
  const b = twin.previous;
  dissolve(edge, twin);
  edge.from = a.from;
  twin.from = b.from;
  attach(edge, twin, a, b);
}

/** The edges that leave a corner, clockwise from its face. */
export function spokesOf(corner: Corner): Edge[] {
  const spokes: Edge[] = [];
  for (let edge: Edge | undefined = corner.face; edge; edge = edge.previous.twin) spokes.push(edge);
  return spokes;
}
