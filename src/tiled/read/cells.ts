// The cells of a tile layer. These loops are the hot ones: methods are looked up once, not per cell.
import type { Point } from "../../core/model/geometry.ts";
import type { Patch } from "../../core/model/level.ts";
import { checkLimit } from "../../core/base/limits.ts";
import { appendSpan } from "../../core/region/region.ts";
import type { Region } from "../../core/region/region.ts";
import type { Catalogue } from "./catalogue.ts";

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
  let top = NaN;
  let bottom = NaN;
  rects.forEach((rect) => {
    const { x, y } = rect;
    if (y !== top) bottom = y + rect.height;
    top = y;
    appendSpan(region, top, bottom, x, x + rect.width);
  });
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

/** Sorts the painted cells by their tile, which it enters in the catalogue. */
export function patchesOf(layer: TileLayer, painted: Region, catalogue: Catalogue): Patch[] {
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const cellAt = layer.cellAt.bind(layer);
  const { x: dx, y: dy } = legacyPosition(layer, painted);
  const patches: Patch[] = [];
  const byCode: (Patch | undefined)[] = [];
  let runs = 0;

  /** A code is a tile's index and its four flip bits. */
  const addRun = (code: number, y: number, left: number, right: number): void => {
    let patch = byCode[code];
    if (!patch) {
      patches.push((patch = byCode[code] = { tile: code >> 4, flips: code & 15, cells: [] }));
    }
    appendSpan(patch.cells, y, y + 1, left, right);
    runs++;
  };
  const readSpan = (y: number, left: number, right: number): void => {
    let previous: Tile | null = null;
    let index = 0;
    let hasShapes = false;
    let start = left;
    let runCode = 0;
    for (let x = left; x < right; x++) {
      const tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile
          ? catalogue.indexOf(tile)
          : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId);
        hasShapes = catalogue.tiles[index].collision !== undefined;
        previous = tile;
      }
      const code = (index << 4) | (hasShapes ? flagsAt(x - dx, y - dy) : 0);
      if (code !== runCode && x > start) {
        addRun(runCode, y, start, x);
        start = x;
      }
      runCode = code;
    }
    addRun(runCode, y, start, right);
  };
  painted.forEach(({ top, bottom, edges }) => {
    for (let y = top; y < bottom; y++) {
      for (let i = 0; i < edges.length; i += 2) readSpan(y, edges[i], edges[i + 1]);
      checkLimit("runs", runs);
    }
  });
  return patches;
}

/**
 * Old maps can give a layer a position in cells, which `region` counts and `tileAt` does not.
 * Then the first or the last painted cell seems empty.
 */
function legacyPosition(layer: TileLayer, painted: Region): Point {
  if (painted.length === 0) return { x: 0, y: 0 };
  const first = { x: painted[0].edges[0], y: painted[0].top };
  const { edges, bottom } = painted[painted.length - 1];
  const isPainted = (x: number, y: number): boolean => !layer.cellAt(x, y).empty;
  if (!isPainted(first.x, first.y) || !isPainted(edges[edges.length - 1] - 1, bottom - 1)) {
    for (let y = 0; y < layer.height; y++) {
      for (let x = 0; x < layer.width; x++) {
        if (isPainted(x, y)) return { x: first.x - x, y: first.y - y };
      }
    }
  }
  return { x: 0, y: 0 };
}
