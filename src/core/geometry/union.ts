// The polygon union. Clipper2, the well-kept library for it, needs BigInt, which Tiled's engine
// lacks; polygon-clipping (84 KB) and clipper-lib (216 KB) have had no release for years.
import { bend, isWhole, ringOf, squaredDistance, tidyPoint, turn } from "../model/geometry.ts";
import type { Box, Point, Region, Ring } from "../model/geometry.ts";
import { checkLimit } from "../model/limits.ts";
import { keepOnly } from "../model/lists.ts";
import { stack } from "./region.ts";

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

interface SweepEdge {
  from: Point;
  to: Point;
  /** +1 on the left side of a clockwise ring, -1 on its right. */
  winding: number;
  /** Where it crosses the top and the bottom of the current slab. */
  upper: number;
  lower: number;
}

export interface Vertex extends Point {
  /** Where the boundary goes on, with the solid on its right. Several where solids touch in a point. */
  exits: Vertex[];
  /** Its index in the path being walked, or -1. */
  step: number;
}

const NO_SLAB: Slab = { top: NaN, bottom: NaN, upper: [], lower: [] };

/** Pixels. Edges closer than this are one, and no slab is cut thinner. */
const EPSILON = 1e-5;

/** Hands over slabs from top to bottom. Their lists are used again, two slabs later. */
type Slabs = (visit: (slab: Slab) => void) => void;

/** The loops around the union of a region and some clockwise rings. */
export function outline(region: Region, rings: readonly Ring[] = []): Ring[] {
  if (rings.length > 0) return trace(sweep(stack(region).map(ringOf).concat(rings)));
  return traceLoops(
    region.map(({ top, bottom, edges }) => ({ top, bottom, upper: edges, lower: edges })),
  );
}

/** The inside of one ring, which may cross itself. Tiled fills it by the same even-odd rule. */
export function slabsInside(ring: Ring): Slab[] {
  return listOf(sweep([ring], (winding) => winding % 2 !== 0));
}

/** The union of clockwise rings, each with its own anticlockwise holes. */
export function slabsOfUnion(rings: readonly Ring[]): Slab[] {
  return listOf(sweep(rings));
}

function listOf(slabs: Slabs): Slab[] {
  const all: Slab[] = [];
  slabs((slab) => all.push({ ...slab, upper: slab.upper.slice(), lower: slab.lower.slice() }));
  return all;
}

/** The boxes of slabs whose edges are all vertical. */
export function boxesOfSlabs(slabs: readonly Slab[]): Box[] {
  return stack(slabs.map(({ top, bottom, upper }) => ({ top, bottom, edges: upper })));
}

function sweep(rings: readonly Ring[], isInside = (winding: number) => winding > 0): Slabs {
  const edges = edgesOf(rings).sort((a, b) => a.from.y - b.from.y || a.from.x - b.from.x);
  const active: SweepEdge[] = [];
  const slabs = [0, 1].map((): Slab => ({ top: 0, bottom: 0, upper: [], lower: [] }));
  return (visit) => {
    for (let next = 0, strips = 0; next < edges.length || active.length > 0;) {
      const [slab, above] = slabs.reverse();
      slab.top = active.length === 0 ? edges[next].from.y : above.bottom;
      while (next < edges.length && edges[next].from.y === slab.top) active.push(edges[next++]);
      slab.bottom = orderEdges(
        active,
        slab.top,
        next < edges.length ? edges[next].from.y : Infinity,
      );
      fill(slab, active, isInside);
      visit(slab);
      checkLimit("strips", (strips += active.length / 2));
      keepOnly(active, (edge) => edge.to.y > slab.bottom);
    }
  };
}

function edgesOf(rings: readonly Ring[]): SweepEdge[] {
  const edges: SweepEdge[] = [];
  forEachEdge(rings, (a, b) => {
    if (a.y < b.y) edges.push({ from: a, to: b, winding: -1, upper: 0, lower: 0 });
    if (a.y > b.y) edges.push({ from: b, to: a, winding: 1, upper: 0, lower: 0 });
  });
  return edges;
}

export function forEachEdge(rings: readonly Ring[], visit: (a: Point, b: Point) => void): void {
  rings.forEach((ring) => ring.forEach((a, i) => visit(a, ring[(i + 1) % ring.length])));
}

/** Sorts the edges from left to right, and returns how far down they all last and keep that order. */
function orderEdges(edges: SweepEdge[], top: number, limit: number): number {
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
    if (overshoot <= EPSILON) continue;
    const crossing = top + ((end - top) * gap) / (gap + overshoot);
    bottom = Math.min(bottom, Math.max(crossing, top + EPSILON));
  }
  return bottom;
}

function xAt({ from, to }: SweepEdge, y: number): number {
  if (from.x === to.x) return from.x;
  return Math.round((from.x + ((to.x - from.x) * (y - from.y)) / (to.y - from.y)) * 1e6) / 1e6;
}

function fill(slab: Slab, edges: SweepEdge[], isInside: (winding: number) => boolean): void {
  const { bottom, upper, lower } = slab;
  upper.length = lower.length = 0;
  let winding = 0;
  edges.forEach((edge) => {
    winding += edge.winding;
    if (isInside(winding) === (upper.length % 2 === 1)) return;
    const last = upper.length - 1;
    const x = last < 0 ? xAt(edge, bottom) : Math.max(xAt(edge, bottom), lower[last]);
    if (last >= 0 && edge.upper - upper[last] <= EPSILON && x - lower[last] <= EPSILON) {
      // A trapezoid, or a gap between two, of no width.
      upper.pop();
      lower.pop();
    } else {
      upper.push(edge.upper);
      lower.push(x);
    }
  });
}

/**
 * The boundary as loops: clockwise around solid and anticlockwise around holes. Loops may touch
 * each other in a point, but none touches itself.
 */
export function traceLoops(slabs: readonly Slab[]): Ring[] {
  return trace((visit) => slabs.forEach(visit));
}

function trace(slabs: Slabs): Ring[] {
  const loops = walkLoops(linkVertices(slabs)).map(cornersOf);
  return loops.filter((loop) => loop.length > 0);
}

/** Follows the exits into loops, and removes them. Each vertex needs as many exits as entries. */
export function walkLoops(vertices: readonly Vertex[]): Ring[] {
  const loops: Ring[] = [];
  const path: Vertex[] = [];
  vertices.forEach((vertex) => {
    if (vertex.exits.length > 0) walk(vertex, path, loops);
  });
  return loops;
}

function linkVertices(slabs: Slabs): Vertex[] {
  const all: Vertex[] = [];
  // The vertices at the heads of the edges of the slab above, and of the one below. They take turns.
  const heads: Vertex[][] = [[], []];
  /** Makes the vertices on the line between two slabs, and links all the edges that end on it. */
  const linkLevel = (y: number, above: number[], { upper: below, lower: feet }: Slab): void => {
    const [old, next] = heads.reverse();
    for (let a = 0, b = 0; a < above.length || b < below.length;) {
      const x = b === below.length || above[a] < below[b] ? above[a] : below[b];
      const isAlone = (a - b) % 2 === 0 && above[a + 1] !== x && below[b + 1] !== x;
      if (isAlone && above[a] === below[b] && old[a].x === x && feet[b] === x) {
        // A wall that runs straight on needs no vertex.
        next[b++] = old[a++];
        continue;
      }
      const vertex: Vertex = { x, y, exits: [], step: -1 };
      if (b % 2 > a % 2) all[all.length - 1].exits.push(vertex);
      if (a % 2 > b % 2) vertex.exits.push(all[all.length - 1]);
      all.push(vertex);
      for (; above[a] === x; a++) {
        if (a % 2 === 0) vertex.exits.push(old[a]);
        else old[a].exits.push(vertex);
      }
      while (below[b] === x) next[b++] = vertex;
    }
  };
  let last = NO_SLAB;
  slabs((slab) => {
    if (last.bottom !== slab.top) linkLevel(last.bottom, last.lower, NO_SLAB);
    linkLevel(slab.top, last.bottom === slab.top ? last.lower : [], slab);
    last = slab;
  });
  linkLevel(last.bottom, last.lower, NO_SLAB);
  return all;
}

/** Follows the boundary until it runs out, and cuts off a loop whenever it meets its own path. */
function walk(start: Vertex, path: Vertex[], loops: Ring[]): void {
  path.length = 0;
  let previous: Point = { x: start.x, y: start.y + 1 };
  let vertex: Vertex | undefined = start;
  while (vertex) {
    if (vertex.step >= 0) {
      const loop = path.splice(vertex.step);
      loop.forEach((member) => (member.step = -1));
      loops.push(loop);
    }
    vertex.step = path.push(vertex) - 1;
    const next = takeExit(previous, vertex);
    previous = vertex;
    vertex = next;
  }
}

/** Takes the sharpest turn to the right, which stays with the same piece of solid. */
function takeExit(from: Point, at: Vertex): Vertex | undefined {
  if (at.exits.length > 1) {
    at.exits.sort((a, b) => bend(from, at, a) - bend(from, at, b) || a.x - b.x || a.y - b.y);
  }
  return at.exits.pop();
}

/** Pixels. A point this close to the line through its neighbours is no corner. */
const FLAT = 1e-4;
/** Pixels. Tidying the points of a straight line can put one this far from it. */
const NEARLY_FLAT = 0.003;

/** The tidied points at which a ring turns, from the top left one. None if it has no area. */
export function cornersOf(ring: Ring): Ring {
  // Rounding first would bend a slope at each point along it.
  const corners = dropStraight(ring, FLAT);
  const tidied = corners.map(tidyPoint);
  return fromTopLeft(corners.every(isWhole) ? tidied : dropStraight(tidied, FLAT));
}

function fromTopLeft(corners: Ring): Ring {
  let first = 0;
  corners.forEach(({ x, y }, i) => {
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return first === 0 ? corners : corners.map((_, i) => corners[(first + i) % corners.length]);
}

/** Without the corners that only rounding has made, as where the tiles of a gentle slope meet. */
export function straightened(ring: Ring): Ring {
  return dropStraight(ring, NEARLY_FLAT);
}

function dropStraight(ring: Ring, flat: number): Ring {
  const isStraight = (a: Point, b: Point, c: Point): boolean => {
    const bend = turn(a, b, c);
    return bend * bend <= flat * flat * squaredDistance(a, c);
  };
  // A copy has its room at once. Tiled's engine is slow to find room for a growing list.
  const kept = ring.concat();
  let count = 0;
  ring.forEach((point) => {
    while (count >= 2 && isStraight(kept[count - 2], kept[count - 1], point)) count--;
    kept[count++] = point;
  });
  // The same again where the end meets the start.
  let start = 0;
  while (count - start >= 3) {
    if (isStraight(kept[count - 2], kept[count - 1], kept[start])) count--;
    else if (isStraight(kept[count - 1], kept[start], kept[start + 1])) start++;
    else break;
  }
  keepOnly(kept, (_, i) => count - start >= 3 && i >= start && i < count);
  return kept;
}
