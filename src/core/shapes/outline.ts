import { bend, ringOf } from "../model/geometry.ts";
import type { Point, Region, Ring } from "../model/geometry.ts";
import { stack } from "../region/region.ts";
import { cornersOf } from "./corners.ts";
import { slabsOfUnion } from "./slabs.ts";
import type { Slab } from "./slabs.ts";

export interface Vertex extends Point {
  /** Where the boundary goes on, with the solid on its right. Several where solids touch in a point. */
  exits: Vertex[];
  /** Its index in the path being walked, or -1. */
  step: number;
}

/** The loops around the union of a region and some clockwise rings. */
export function outline(region: Region, rings: readonly Ring[] = []): Ring[] {
  if (rings.length > 0) return traceLoops(slabsOfUnion(stack(region).map(ringOf).concat(rings)));
  return traceLoops(
    region.map(({ top, bottom, edges }) => ({ top, bottom, upper: edges, lower: edges })),
  );
}

/**
 * The boundary as loops: clockwise around solid and anticlockwise around holes. Loops may touch
 * each other in a point, but none touches itself.
 */
export function traceLoops(slabs: readonly Slab[]): Ring[] {
  return walkLoops(linkVertices(slabs))
    .map(cornersOf)
    .filter((loop) => loop.length > 0);
}

/** Uses up the exits. Each vertex must have as many as lead to it. */
export function walkLoops(vertices: readonly Vertex[]): Ring[] {
  const loops: Ring[] = [];
  vertices.forEach((vertex) => {
    if (vertex.exits.length > 0) walk(vertex, loops);
  });
  return loops;
}

function linkVertices(slabs: readonly Slab[]): Vertex[] {
  const all: Vertex[] = [];
  let heads: Vertex[] = [];
  slabs.forEach((slab, index) => {
    if (index === 0 || slabs[index - 1].bottom !== slab.top) {
      heads = linkLevel(slab.top, [], slab.upper, all).heads;
    }
    const touches = index + 1 < slabs.length && slabs[index + 1].top === slab.bottom;
    const level = linkLevel(slab.bottom, slab.lower, touches ? slabs[index + 1].upper : [], all);
    level.feet.forEach((foot, i) => {
      if (i % 2 === 0) foot.exits.push(heads[i]);
      else heads[i].exits.push(foot);
    });
    heads = level.heads;
  });
  return all;
}

/**
 * Makes the vertices on the line between two slabs, and links the floors and ceilings along it.
 * Returns the vertex at the foot of each edge above, and at the head of each edge below.
 */
function linkLevel(
  y: number,
  above: number[],
  below: number[],
  all: Vertex[],
): { feet: Vertex[]; heads: Vertex[] } {
  const feet: Vertex[] = [];
  const heads: Vertex[] = [];
  let a = 0;
  let b = 0;
  while (a < above.length || b < below.length) {
    const x = b === below.length || above[a] < below[b] ? above[a] : below[b];
    const vertex: Vertex = { x, y, exits: [], step: -1 };
    if (b % 2 > a % 2) all[all.length - 1].exits.push(vertex);
    if (a % 2 > b % 2) vertex.exits.push(all[all.length - 1]);
    all.push(vertex);
    while (above[a] === x) feet[a++] = vertex;
    while (below[b] === x) heads[b++] = vertex;
  }
  return { feet, heads };
}

/** Follows the boundary until it runs out, and cuts off a loop whenever it meets its own path. */
function walk(start: Vertex, loops: Ring[]): void {
  const path: Vertex[] = [];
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
