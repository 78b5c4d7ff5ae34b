import type { Band, Box, Region } from "../model/geometry.ts";

/** The union of boxes, which may overlap and come in any order. */
export function regionOf(unordered: readonly Box[]): Region {
  const boxes = inReadingOrder(unordered);
  const region: Region = [];
  let active: Box[] = [];
  let next = 0;
  let y = 0;
  while (next < boxes.length || active.length > 0) {
    const first = next;
    if (active.length === 0) y = boxes[next].top;
    while (next < boxes.length && boxes[next].top === y) next++;
    active = mergeByLeft(active, boxes.slice(first, next), y);
    if (active.length === 0) continue;
    const band = bandOf(active, y, next < boxes.length ? boxes[next].top : Infinity);
    appendBand(region, band);
    y = band.bottom;
  }
  return region;
}

function byTopThenLeft(a: Box, b: Box): number {
  return a.top - b.top || a.left - b.left;
}

function inReadingOrder(boxes: readonly Box[]): readonly Box[] {
  for (let i = 1; i < boxes.length; i++) {
    if (byTopThenLeft(boxes[i - 1], boxes[i]) > 0) return boxes.slice().sort(byTopThenLeft);
  }
  return boxes;
}

/** The old boxes that reach below `y` and the new ones, from left to right. */
function mergeByLeft(old: Box[], added: Box[], y: number): Box[] {
  const merged: Box[] = [];
  let j = 0;
  for (let i = 0; i < old.length; i++) {
    const box = old[i];
    if (box.bottom <= y) continue;
    while (j < added.length && added[j].left < box.left) merged.push(added[j++]);
    merged.push(box);
  }
  return merged.length === 0 ? added : merged.concat(added.slice(j));
}

/** The band that starts at `top` and ends at `limit`, or sooner with one of the boxes. */
function bandOf(boxes: Box[], top: number, limit: number): Band {
  const edges: number[] = [];
  let bottom = limit;
  let last = -1;
  for (let i = 0; i < boxes.length; i++) {
    const box = boxes[i];
    if (box.bottom < bottom) bottom = box.bottom;
    if (last < 0 || box.left > edges[last]) {
      edges[++last] = box.left;
      edges[++last] = box.right;
    } else if (box.right > edges[last]) {
      edges[last] = box.right;
    }
  }
  return { top, bottom, edges };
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
export function appendBand(region: Region, band: Band): void {
  if (band.edges.length === 0) return;
  const above = region.length > 0 ? region[region.length - 1] : undefined;
  if (above?.bottom === band.top && sameEdges(above.edges, band.edges)) above.bottom = band.bottom;
  else region.push(band);
}

export function sameEdges(a: number[], b: number[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** The edges of the band that lies right on top of band `index`: none, if there is a gap. */
export function edgesAbove(region: Region, index: number): number[] {
  return index > 0 && region[index - 1].bottom === region[index].top ? region[index - 1].edges : [];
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

export function transposeBox(box: Box): Box {
  return { left: box.top, top: box.left, right: box.bottom, bottom: box.right };
}

/** Swaps x and y. */
export function transpose(region: Region): Region {
  return regionOf(stack(region).map(transposeBox));
}
