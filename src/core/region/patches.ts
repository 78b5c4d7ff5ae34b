// Sorts a layer's cells by their tile. Every host reads through this, so all give the same order.
import { checkLimit } from "../base/limits.ts";
import { dictionary } from "../base/lists.ts";
import { PLAIN_TILE } from "../model/tile.ts";
import type { Patch, TileInfo, TileKey } from "../model/tile.ts";
import { appendSpan } from "./region.ts";

export interface PatchSorter {
  /** The distinct tiles met so far. The first is the plain one. */
  tiles: TileInfo[];
  patches: Patch[];
  /** Its index in `tiles`, which tiles with the same key share. Costly: ask once for each tile. */
  indexOf: (tile: TileInfo) => number;
  /** Runs come in reading order. A code is a tile's index times 16, plus its flips if it has shapes. */
  addRun: (code: number, y: number, left: number, right: number) => void;
}

export function createPatchSorter(keyOf: TileKey): PatchSorter {
  const tiles = [PLAIN_TILE];
  const indexOfKey = dictionary<number>();
  indexOfKey[keyOf(PLAIN_TILE)] = 0;
  const patches: Patch[] = [];
  const byCode: (Patch | undefined)[] = [];
  let runs = 0;
  return {
    tiles,
    patches,
    indexOf: (tile) => (indexOfKey[keyOf(tile)] ??= tiles.push(tile) - 1),
    addRun: (code, y, left, right) => {
      let patch = byCode[code];
      if (!patch) {
        patch = byCode[code] = { tile: tiles[code >> 4], flips: code & 15, cells: [] };
        patches.push(patch);
      }
      appendSpan(patch.cells, y, y + 1, left, right);
      checkLimit("runs", ++runs);
    },
  };
}
