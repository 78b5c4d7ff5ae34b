// Where a region differs from an earlier one, and which of its islands that reaches.
import type { Band, Region } from "../model/geometry.ts";
import { subtract, unite } from "./combine.ts";
import { appendBand, sameEdges } from "./region.ts";

/** What is in one region and not in the other. Nothing if most of their bands differ. */
export function difference(old: Region, next: Region): Region | undefined {
  const gone = bandsNotIn(next, old);
  const added = bandsNotIn(old, next);
  if (2 * (gone.length + added.length) > old.length + next.length) return undefined;
  return unite([subtract(gone, added), subtract(added, gone)]);
}

function bandsNotIn(other: Region, region: Region): Region {
  let i = 0;
  return region.filter(({ top, bottom, edges }) => {
    while (i < other.length && other[i].top < top) i++;
    const twin = other[i] as Band | undefined;
    return twin?.top !== top || twin.bottom !== bottom || !sameEdges(twin.edges, edges);
  });
}

/**
 * The whole islands of `region` that overlap or touch `seeds`; a common corner does not join two.
 * Nothing if they have most of its spans.
 */
export function islandsTouching(region: Region, seeds: Region): Region | undefined {
  // All bands' edges are numbered in one row, and a span goes by its left edge.
  let edgeCount = 0;
  const firstEdge = region.map(({ edges }) => (edgeCount += edges.length) - edges.length);
  const isTaken = new Uint8Array(edgeCount);
  /** Pairs of a band and an edge in it. */
  const queue: number[] = [];
  const take = (band: number, left: number, right: number, ifTouching: boolean): void => {
    const { edges } = region[band];
    for (let i = firstSpanReaching(edges, left); i < edges.length && edges[i] <= right; i += 2) {
      if (isTaken[firstEdge[band] + i] === 1) continue;
      if (!ifTouching && (edges[i] === right || edges[i + 1] === left)) continue;
      isTaken[firstEdge[band] + i] = 1;
      queue.push(band, i);
    }
  };

  let first = 0;
  seeds.forEach(({ top, bottom, edges }) => {
    while (first < region.length && region[first].bottom < top) first++;
    for (let band = first; band < region.length && region[band].top <= bottom; band++) {
      for (let i = 0; i < edges.length; i += 2) take(band, edges[i], edges[i + 1], true);
    }
  });
  for (let i = 0; i < queue.length; i += 2) {
    if (2 * queue.length > edgeCount) return undefined;
    const band = queue[i];
    const { top, bottom, edges } = region[band];
    const left = edges[queue[i + 1]];
    const right = edges[queue[i + 1] + 1];
    if (band > 0 && region[band - 1].bottom === top) take(band - 1, left, right, false);
    if (band + 1 < region.length && region[band + 1].top === bottom) {
      take(band + 1, left, right, false);
    }
  }
  return withSpans(region, isTaken);
}

/** The index of its left edge. */
function firstSpanReaching(edges: number[], x: number): number {
  let low = 0;
  for (let high = edges.length >> 1; low < high;) {
    const middle = (low + high) >> 1;
    if (edges[2 * middle + 1] < x) low = middle + 1;
    else high = middle;
  }
  return 2 * low;
}

function withSpans(region: Region, isTaken: Uint8Array): Region {
  const result: Region = [];
  // One list serves all bands, since Tiled's engine is slow to find room for a growing one.
  const kept: number[] = [];
  let first = 0;
  region.forEach(({ top, bottom, edges }) => {
    kept.length = 0;
    const count = edges.length;
    for (let i = 0, at = first; i < count; i += 2, at += 2) {
      if (isTaken[at] === 1) kept.push(edges[i], edges[i + 1]);
    }
    first += count;
    appendBand(result, { top, bottom, edges: kept.concat() });
  });
  return result;
}
