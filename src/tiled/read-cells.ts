// The cells of a tile layer. These loops are the hot ones: methods are looked up once, not per cell.
import type { Box, Point } from "../core/geometry.ts";
import type { Block } from "../core/level.ts";
import { checkLimit } from "../core/limits.ts";
import type { Catalogue } from "./catalogue.ts";

/** Up to this many cells, `region` is quick however they are painted. */
const SMALL_LAYER = 512 * 512;

/** A prime, so that no repeating pattern hides between the samples. */
const SAMPLE_EVERY = 61;

/** The painted cells, all as tile 0. Unlike `tileAt`, this sees tiles whose image is missing. */
export function paintedBlocks(layer: TileLayer): Block[] {
  if (layer.width * layer.height > SMALL_LAYER) checkLimit("patches", estimatePatches(layer));
  const { rects } = layer.region();
  checkLimit("patches", rects.length);
  return rects.map((rect) => {
    const { x, y } = rect;
    return { left: x, top: y, right: x + rect.width, bottom: y + rect.height, tile: 0, flips: 0 };
  });
}

/** `region` takes minutes on a huge, speckled layer and cannot be stopped, so this looks first. */
function estimatePatches(layer: TileLayer): number {
  const { width, height } = layer;
  const cellAt = layer.cellAt.bind(layer);
  let starts = 0;
  for (let y = SAMPLE_EVERY >> 1; y < height; y += SAMPLE_EVERY) {
    for (let x = 0, wasEmpty = true; x < width; x++) {
      const isEmpty = cellAt(x, y).empty;
      // A run that starts where one starts in the row above is no new patch.
      if (wasEmpty && !isEmpty && (cellAt(x, y - 1).empty || !cellAt(x - 1, y - 1).empty)) starts++;
      wasEmpty = isEmpty;
    }
  }
  return starts * SAMPLE_EVERY;
}

/** Splits painted blocks into runs of one tile, which it enters in the catalogue. */
export function tileBlocks(
  layer: TileLayer,
  painted: readonly Box[],
  catalogue: Catalogue,
): Block[] {
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const cellAt = layer.cellAt.bind(layer);
  const { x: dx, y: dy } = legacyPosition(layer, painted);
  const blocks: Block[] = [];

  const readRow = (left: number, right: number, y: number): void => {
    let run: Block | undefined;
    let previous: Tile | null = null;
    let index = 0;
    let hasShapes = false;
    for (let x = left; x < right; x++) {
      const tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile
          ? catalogue.indexOf(tile)
          : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId);
        hasShapes = catalogue.tiles[index].collision !== undefined;
        previous = tile;
      }
      const flips = hasShapes ? flagsAt(x - dx, y - dy) : 0;
      if (run?.tile === index && run.flips === flips) run.right++;
      else
        blocks.push((run = { left: x, top: y, right: x + 1, bottom: y + 1, tile: index, flips }));
    }
  };
  painted.forEach(({ left, top, right, bottom }) => {
    for (let y = top; y < bottom; y++) readRow(left, right, y);
    checkLimit("runs", blocks.length);
  });
  return blocks;
}

/**
 * Old maps can give a layer a position in cells, which `region` counts and `tileAt` does not.
 * Then the first or the last painted cell seems empty.
 */
function legacyPosition(layer: TileLayer, painted: readonly Box[]): Point {
  if (painted.length === 0) return { x: 0, y: 0 };
  const first = painted[0];
  const last = painted[painted.length - 1];
  const isPainted = (x: number, y: number): boolean => !layer.cellAt(x, y).empty;
  if (!isPainted(first.left, first.top) || !isPainted(last.right - 1, last.bottom - 1)) {
    for (let y = 0; y < layer.height; y++) {
      for (let x = 0; x < layer.width; x++) {
        if (isPainted(x, y)) return { x: first.left - x, y: first.top - y };
      }
    }
  }
  return { x: 0, y: 0 };
}
