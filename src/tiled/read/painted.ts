// Which cells of a tile layer are painted.
import { checkLimit } from "../../core/base/limits.ts";
import type { Region } from "../../core/model/geometry.ts";

/** Up to this many cells, `region` is quick however they are painted. */
const SMALL_LAYER = 512 * 512;

/** A prime, so that no repeating pattern hides between the samples. */
const SAMPLE_EVERY = 61;

/** Unlike `tileAt`, this sees tiles whose image is missing. */
export function paintedCells(layer: TileLayer): Region {
  // On an infinite map the size is at best the bounds of far-flung islands, with nothing to sample.
  const isLarge = !layer.map?.infinite && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  // Qt keeps a region in bands too, and lists it band by band from left to right.
  const { rects } = layer.region();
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
