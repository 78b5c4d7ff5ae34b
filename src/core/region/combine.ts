import type { Band, Region } from "../model/geometry.ts";
import { appendBand } from "./region.ts";

/** Whether a place belongs to the result, given whether it is in the first region and in the second. */
type Rule = (inFirst: boolean, inSecond: boolean) => boolean;

export const PAST_THE_END: Band = { top: Infinity, bottom: Infinity, edges: [] };

export function subtract(region: Region, holes: Region): Region {
  return combine(region, holes, (inRegion, inHole) => inRegion && !inHole);
}

/** In halves, so that no region is copied more than log n times. */
export function unite(regions: readonly Region[]): Region {
  if (regions.length < 2) return regions[0] ?? [];
  const half = regions.length >> 1;
  const a = unite(regions.slice(0, half));
  const b = unite(regions.slice(half));
  return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
}

function combine(first: Region, second: Region, rule: Rule): Region {
  const result: Region = [];
  let y = -Infinity;
  for (let i = 0, j = 0; i < first.length || j < second.length;) {
    const a = first[i] ?? PAST_THE_END;
    const b = second[j] ?? PAST_THE_END;
    const top = Math.max(y, Math.min(a.top, b.top));
    y = Math.min(a.top > top ? a.top : a.bottom, b.top > top ? b.top : b.bottom);
    const edges = combineEdges(a.top > top ? [] : a.edges, b.top > top ? [] : b.edges, rule);
    appendBand(result, { top, bottom: y, edges });
    if (a.bottom === y) i++;
    if (b.bottom === y) j++;
  }
  return result;
}

function combineEdges(a: number[], b: number[], rule: Rule): number[] {
  if (b.length === 0) return rule(true, false) ? a : b;
  if (a.length === 0) return rule(false, true) ? b : a;
  const edges: number[] = [];
  let isInside = false;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const x = j === b.length || a[i] < b[j] ? a[i] : b[j];
    if (a[i] === x) i++;
    if (b[j] === x) j++;
    // An odd number of edges to the left means inside.
    if (rule(i % 2 === 1, j % 2 === 1) === isInside) continue;
    edges.push(x);
    isInside = !isInside;
  }
  return edges;
}
