import type { Region } from "../model/geometry.ts";
import { edgesAbove } from "./region.ts";

export function areaOf(region: Region): number {
  let area = 0;
  for (let band = 0; band < region.length; band++) {
    const { top, bottom, edges } = region[band];
    let width = 0;
    for (let i = edges.length - 1; i > 0; i -= 2) width += edges[i] - edges[i - 1];
    area += (bottom - top) * width;
  }
  return area;
}

export function countSpans(region: Region): number {
  return region.reduce((sum, band) => sum + band.edges.length / 2, 0);
}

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
