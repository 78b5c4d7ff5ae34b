// Which cells of a tile layer are painted.
import { checkLimit } from "../../core/base/limits.ts";
import type { Region } from "../../core/model/geometry.ts";
import { subtract, unite } from "../../core/region/combine.ts";
import { countSpans } from "../../core/region/measure.ts";

/** Up to this many cells, `region` is quick however they are painted. */
const SMALL_LAYER = 512 * 512;

/** A prime, so that no repeating pattern hides between the samples. */
const SAMPLE_EVERY = 61;

/** A layer of this many patches is slow to list, so the last few such readings are kept. */
const MANY_PATCHES = 1000;
const MAX_READINGS = 8;

interface Reading {
  layer: TileLayer;
  painted: region;
  cells: Region;
}

let readings: Reading[] = [];

/** Unlike `tileAt`, this sees tiles whose image is missing. */
export function paintedCells(layer: TileLayer): Region {
  // On an infinite map the size is at best the bounds of far-flung islands, with nothing to sample.
  const isLarge = !layer.map?.infinite && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  const painted = layer.region();
  const last = readings.find((each) => each.layer === layer);
  const cells = last ? updated(last, painted) : cellsIn(painted);
  const patches = countSpans(cells);
  checkLimit("patches", patches);
  if (patches >= MANY_PATCHES) {
    const others = readings.filter((each) => each !== last);
    readings = [{ layer, painted, cells }, ...others.slice(0, MAX_READINGS - 1)];
  }
  return cells;
}

/** Qt finds the difference far quicker than a script can list the whole. */
function updated(last: Reading, painted: region): Region {
  const erased = cellsIn(minus(last.painted, painted));
  const added = cellsIn(minus(painted, last.painted));
  return unite([subtract(last.cells, erased), added]);
}

function minus(a: region, b: region): region {
  // There is no other way to a new, empty one.
  const rest = new TileLayer().region();
  rest.add(a);
  rest.subtract(b);
  return rest;
}

/** Qt keeps a region in bands too, and lists it band by band from left to right. */
function cellsIn({ rects }: region): Region {
  checkLimit("patches", rects.length);
  const region: Region = [];
  // One list serves all bands, since Tiled's engine is slow to find room for a growing one.
  const edges: number[] = [];
  for (let i = 0, count = rects.length; i < count;) {
    const { y: top, height } = rects[i];
    edges.length = 0;
    let right = NaN;
    for (let rect = rects[i]; i < count && rect.y === top; rect = rects[++i]) {
      const { x } = rect;
      // The spans of a region must not touch.
      if (x === right) edges.pop();
      else edges.push(x);
      edges.push((right = x + rect.width));
    }
    region.push({ top, bottom: top + height, edges: edges.concat() });
  }
  return region;
}

/** `region` takes long on a huge, speckled layer and cannot be stopped, so this looks first. */
function estimatePatches(layer: TileLayer): number {
  const { width, height } = layer;
  const cellAt = layer.cellAt.bind(layer);
  let starts = 0;
  for (let y = SAMPLE_EVERY >> 1; y < height; y += SAMPLE_EVERY) {
    for (let x = 0, wasEmpty = true; x < width; x++) {
      const isEmpty = cellAt(x, y).empty;
      // A run that starts where one starts in the row above may just continue that one.
      if (wasEmpty && !isEmpty && (cellAt(x, y - 1).empty || !cellAt(x - 1, y - 1).empty)) starts++;
      wasEmpty = isEmpty;
    }
  }
  return starts * SAMPLE_EVERY;
}
