import { appendBand } from "./region.ts";
import type { Region } from "./region.ts";

/** The part of `region` that lies outside `holes`. */
export function subtract(region: Region, holes: Region): Region {
  const result: Region = [];
  let next = 0;
  region.forEach((band) => {
    for (let top = band.top; top < band.bottom;) {
      while (next < holes.length && holes[next].bottom <= top) next++;
      const hole = next < holes.length ? holes[next] : { top: Infinity, bottom: 0, edges: [] };
      const beside = hole.top <= top;
      const bottom = Math.min(band.bottom, beside ? hole.bottom : hole.top);
      appendBand(result, {
        top,
        bottom,
        edges: subtractEdges(band.edges, beside ? hole.edges : []),
      });
      top = bottom;
    }
  });
  return result;
}

function subtractEdges(spans: number[], holes: number[]): number[] {
  const edges: number[] = [];
  let i = 0;
  let j = 0;
  while (i < spans.length) {
    const x = j < holes.length ? Math.min(spans[i], holes[j]) : spans[i];
    if (spans[i] === x) i++;
    if (holes[j] === x) j++;
    // An odd number of edges to the left means inside.
    const inside = i % 2 === 1 && j % 2 === 0;
    if (inside !== (edges.length % 2 === 1)) edges.push(x);
  }
  return edges;
}
