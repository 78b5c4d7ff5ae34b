// Builds, combines and measures regions. These loops run for every span of a map, so they use
// indices, which are far quicker than iterators in Tiled's engine.
import { tidy } from "../model/geometry.ts";
import type { Band, Box, Region } from "../model/geometry.ts";

/** Whether a place belongs to the result, given whether it is in the first region and in the second. */
type Operation = (inFirst: boolean, inSecond: boolean) => boolean;

const PAST_THE_END: Band = { top: Infinity, bottom: Infinity, edges: [] };

/** The union of boxes, which may overlap and come in any order. */
export function regionOf(boxes: readonly Box[]): Region {
  const alone = ({ left, top, right, bottom }: Box): Region =>
    left < right && top < bottom ? [{ top, bottom, edges: [left, right] }] : [];
  return unite(boxes.map(alone));
}

/** Adds a span to the right of the others in the last band, or in a new band below it. */
export function appendSpan(
  region: Region,
  top: number,
  bottom: number,
  left: number,
  right: number,
): void {
  const band = region[region.length - 1] as Band | undefined;
  if (band === undefined || band.top !== top) region.push({ top, bottom, edges: [left, right] });
  else if (band.edges[band.edges.length - 1] < left) band.edges.push(left, right);
  else band.edges[band.edges.length - 1] = right;
}

/** Adds a band below the others. It joins the last one if their spans are the same. */
function appendBand(region: Region, band: Band): void {
  if (band.edges.length === 0) return;
  const above = region.length > 0 ? region[region.length - 1] : undefined;
  if (above?.bottom === band.top && sameEdges(above.edges, band.edges)) above.bottom = band.bottom;
  else region.push(band);
}

/**
 * One box for each span, except that equal spans on top of each other share one. `cutsOf` gives
 * places inside a band's spans at which to split them first, from left to right.
 */
export function stack(bands: readonly Band[], cutsOf?: (band: number) => number[]): Box[] {
  const boxes: Box[] = [];
  // Two lists take turns, since Tiled's engine is slow to find room for a growing one.
  const rows: Box[][] = [[], []];
  bands.forEach((band, i) =>
    stackBand(band, cutsOf?.(i) ?? [], rows[i % 2], rows[1 - (i % 2)], boxes),
  );
  return boxes;
}

function stackBand(
  { top, bottom, edges }: Band,
  cuts: number[],
  above: Box[],
  row: Box[],
  boxes: Box[],
): void {
  row.length = 0;
  let left = edges[0];
  for (let i = 1, j = 0, cut = 0; i < edges.length;) {
    const isCut = cut < cuts.length && cuts[cut] < edges[i];
    const right = isCut ? cuts[cut++] : edges[i];
    while (j < above.length && above[j].left < left) j++;
    let box = j < above.length ? above[j] : undefined;
    if (box?.left === left && box.right === right && box.bottom === top) box.bottom = bottom;
    else boxes.push((box = { left, top, right, bottom }));
    row.push(box);
    left = isCut ? right : edges[(i += 2) - 1];
  }
}

/** Unites the two halves of the list first, so that no region is copied more than log n times. */
export function unite(regions: readonly Region[]): Region {
  if (regions.length < 2) return regions[0] ?? [];
  const half = regions.length >> 1;
  const a = unite(regions.slice(0, half));
  const b = unite(regions.slice(half));
  return a.length > 0 && b.length > 0 ? combine(a, b, (inA, inB) => inA || inB) : a.concat(b);
}

export function intersect(region: Region, other: Region): Region {
  const near = bandsBeside(region, other);
  return near.length > 0 ? combine(region, near, (inA, inB) => inA && inB) : [];
}

export function subtract(region: Region, holes: Region): Region {
  const near = bandsBeside(region, holes);
  return near.length > 0 ? combine(region, near, (inA, inB) => inA && !inB) : region;
}

/** With only these, a small region takes little time however large the other is. */
function bandsBeside(region: Region, other: Region): Region {
  if (region.length === 0) return [];
  return bandsBetween(other, region[0].top, region[region.length - 1].bottom);
}

function combine(first: Region, second: Region, rule: Operation): Region {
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

/** It serves all bands, since Tiled's engine is slow to find room for a growing list. */
const combined: number[] = [];

function combineEdges(a: number[], b: number[], rule: Operation): number[] {
  if (b.length === 0) return rule(true, false) ? a : b;
  if (a.length === 0) return rule(false, true) ? b : a;
  combined.length = 0;
  let isInside = false;
  for (let i = 0, j = 0; i < a.length || j < b.length;) {
    const x = j === b.length || a[i] < b[j] ? a[i] : b[j];
    if (a[i] === x) i++;
    if (b[j] === x) j++;
    // An odd number of edges to the left means inside.
    if (rule(i % 2 === 1, j % 2 === 1) === isInside) continue;
    combined.push(x);
    isInside = !isInside;
  }
  // `slice` would grow its copy step by step.
  return combined.concat();
}

/** The bands that reach into that range of y, uncut. */
export function bandsBetween(region: Region, top: number, bottom: number): Region {
  let first = 0;
  for (let last = region.length; first < last;) {
    const middle = (first + last) >> 1;
    if (region[middle].bottom <= top) first = middle + 1;
    else last = middle;
  }
  let end = first;
  while (end < region.length && region[end].top < bottom) end++;
  return region.slice(first, end);
}

/** The functions must keep the order of the numbers. Even edges are left ones. */
export function mapRegion(
  region: Region,
  newX: (x: number, edge: number) => number,
  newY = (y: number) => y,
): Region {
  const result: Region = [];
  region.forEach(({ top, bottom, edges }) =>
    appendBand(result, { top: newY(top), bottom: newY(bottom), edges: edges.map(newX) }),
  );
  return result;
}

export function moveRegion(region: Region, dx: number, dy: number): Region {
  return mapRegion(
    region,
    (x) => x + dx,
    (y) => y + dy,
  );
}

/** The cells just outside those sides of the box. Two sides that meet close their corner. */
export function rimOf(inner: Box, sides: readonly (keyof Box)[] = []): Region {
  if (inner.left >= inner.right) return [];
  const outer = { ...inner };
  sides.forEach((side) => (outer[side] += side === "left" || side === "top" ? -1 : 1));
  return subtract(regionOf([outer]), regionOf([inner]));
}

/** Swaps x and y. */
export function transpose(region: Region): Region {
  return regionOf(stack(region).map(transposeBox));
}

export function transposeBox(box: Box): Box {
  return { left: box.top, top: box.left, right: box.bottom, bottom: box.right };
}

/** Moves each face inwards by its side's margin. Every span must be wider than its two margins. */
export function shrink(region: Region, margins: Box): Region {
  const narrowed = narrow(region, margins.left, margins.right);
  return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
}

function narrow(region: Region, before: number, after: number): Region {
  return mapRegion(region, (x, edge) => tidy(edge % 2 === 0 ? x + before : x - after));
}

function sameEdges(a: number[], b: number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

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
