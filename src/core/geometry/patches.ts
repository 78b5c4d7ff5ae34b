// Sorts a layer's cells by their tile. Every host reads through this, so all give the same order.
import { checkLimit } from "../model/limits.ts";
import { dictionary } from "../model/lists.ts";
import { PLAIN_TILE, TURNS } from "../model/tile.ts";
import type { Patch, TileInfo, TileKey } from "../model/tile.ts";
import { appendSpan } from "./region.ts";

export interface PatchSorter {
  /** The distinct tiles met so far. The first is the plain one. */
  tiles: TileInfo[];
  /** For each of them, whether its flips matter. */
  turns: boolean[];
  patches: Patch[];
  /** Its index in `tiles`, which tiles with the same key share. Costly: ask once for each tile. */
  indexOf: (tile: TileInfo) => number;
  /** Runs come in reading order. A code is a tile's index times 16, plus its flips if they matter. */
  addRun: (code: number, y: number, left: number, right: number) => void;
}

export function createPatchSorter(keyOf: TileKey): PatchSorter {
  const tiles = [PLAIN_TILE];
  const turns = [false];
  const indexOfKey = dictionary<number>();
  indexOfKey[keyOf(PLAIN_TILE)] = 0;
  const patches: Patch[] = [];
  const byCode: (Patch | undefined)[] = [];
  let runs = 0;
  return {
    tiles,
    turns,
    patches,
    indexOf: (tile) => {
      const key = keyOf(tile);
      const index = (indexOfKey[key] ??= tiles.push(tile) - 1);
      turns[index] = tiles[index].collision !== undefined || key[0] === TURNS;
      return index;
    },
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
