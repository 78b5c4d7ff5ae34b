import { edgesAbove } from "./region.ts";
import type { Region } from "./region.ts";

/** Each corner ends a vertical edge, so there are two for each edge that a band starts. */
export function countCorners(region: Region): number {
  return region.reduce(
    (sum, band, index) => sum + 2 * newEdges(edgesAbove(region, index), band.edges),
    0,
  );
}

function newEdges(above: number[], edges: number[]): number {
  let count = 0;
  for (let i = 0, j = 0; i < edges.length; i++) {
    while (j < above.length && above[j] < edges[i]) j++;
    if (above[j] !== edges[i] || (i - j) % 2 !== 0) count++;
  }
  return count;
}
