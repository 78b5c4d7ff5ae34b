// The polygon union. Clipper2, the well-kept library for it, needs BigInt, which Tiled's engine
// lacks; polygon-clipping (84 KB) and clipper-lib (216 KB) have had no release for years.
import { checkLimit } from "../base/limits.ts";
import type { Point, Ring } from "../model/geometry.ts";

/**
 * A horizontal strip of trapezoids: a band whose edges may lean. Edge i runs from `upper[i]` to
 * `lower[i]`; even ones are left sides. Both lists ascend.
 */
export interface Slab {
  top: number;
  bottom: number;
  upper: number[];
  lower: number[];
}

interface Edge {
  from: Point;
  to: Point;
  /** +1 on the left side of a clockwise ring, -1 on its right. */
  winding: number;
  /** Where it crosses the top and the bottom of the current slab. */
  upper: number;
  lower: number;
}

/** Pixels. Edges closer than this are one, and no slab is cut thinner. */
const HAIR = 1e-5;

/** The inside of one ring, which may cross itself. Tiled fills it by the same even-odd rule. */
export function slabsInside(ring: Ring): Slab[] {
  return sweep([ring], (winding) => winding % 2 !== 0);
}

/** The union of clockwise rings, each with its own anticlockwise holes. */
export function slabsOfUnion(rings: readonly Ring[]): Slab[] {
  return sweep(rings, (winding) => winding > 0);
}

function sweep(rings: readonly Ring[], isInside: (winding: number) => boolean): Slab[] {
  const edges = edgesOf(rings).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
  const slabs: Slab[] = [];
  let active: Edge[] = [];
  let next = 0;
  let top = 0;
  let strips = 0;
  while (next < edges.length || active.length > 0) {
    if (active.length === 0) top = edges[next].from.y;
    while (next < edges.length && edges[next].from.y === top) active.push(edges[next++]);
    const bottom = orderEdges(active, top, next < edges.length ? edges[next].from.y : Infinity);
    slabs.push(slabOf(active, top, bottom, isInside));
    checkLimit("strips", (strips += active.length / 2));
    active = active.filter((edge) => edge.to.y > bottom);
    top = bottom;
  }
  return slabs;
}

function edgesOf(rings: readonly Ring[]): Edge[] {
  const edges: Edge[] = [];
  rings.forEach((ring) =>
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      if (a.y < b.y) edges.push({ from: a, to: b, winding: -1, upper: 0, lower: 0 });
      if (a.y > b.y) edges.push({ from: b, to: a, winding: 1, upper: 0, lower: 0 });
    }),
  );
  return edges;
}

/** Sorts the edges from left to right, and returns how far down they all last and keep that order. */
function orderEdges(edges: Edge[], top: number, limit: number): number {
  const end = edges.reduce((lowest, edge) => Math.min(lowest, edge.to.y), limit);
  edges.forEach((edge) => {
    edge.upper = xAt(edge, top);
    edge.lower = xAt(edge, end);
  });
  edges.sort((a, b) => a.upper - b.upper || a.lower - b.lower || b.winding - a.winding);
  let bottom = end;
  for (let i = 1; i < edges.length; i++) {
    const gap = edges[i].upper - edges[i - 1].upper;
    const overshoot = edges[i - 1].lower - edges[i].lower;
    if (overshoot <= HAIR) continue;
    const crossing = top + ((end - top) * gap) / (gap + overshoot);
    bottom = Math.min(bottom, Math.max(crossing, top + HAIR));
  }
  return bottom;
}

function xAt({ from, to }: Edge, y: number): number {
  if (from.x === to.x) return from.x;
  return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
}

function slabOf(
  edges: Edge[],
  top: number,
  bottom: number,
  isInside: (winding: number) => boolean,
): Slab {
  const upper: number[] = [];
  const lower: number[] = [];
  let winding = 0;
  edges.forEach((edge) => {
    winding += edge.winding;
    if (isInside(winding) === (upper.length % 2 === 1)) return;
    const last = upper.length - 1;
    const x = last < 0 ? xAt(edge, bottom) : Math.max(xAt(edge, bottom), lower[last]);
    if (last >= 0 && edge.upper - upper[last] <= HAIR && x - lower[last] <= HAIR) {
      // A trapezoid, or a gap between two, of no width.
      upper.pop();
      lower.pop();
    } else {
      upper.push(edge.upper);
      lower.push(x);
    }
  });
  return { top, bottom, upper, lower };
}
