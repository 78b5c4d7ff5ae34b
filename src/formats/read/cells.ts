// The cells of a tile layer.
import { createPatchSorter } from "../../core/geometry/patches.ts";
import type { Point } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import type { Cells } from "../../core/model/map.ts";
import type { TileKey } from "../../core/model/tile.ts";
import { damaged, integerOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { blocksToUnpack, gidsOf } from "../parse/gids.ts";
import { readTile } from "./tiles.ts";
import { flipsOf, TILE_BITS } from "./tilesets.ts";
import type { TileFinder } from "./tilesets.ts";

/** One row of a block. */
interface Strip extends Point {
  gids: Uint32Array;
}

const EMPTY = -1;

export function readCells(layer: Fields, findTile: TileFinder, keyOf: TileKey): Cells {
  const { tiles, turns, patches, indexOf, addRun } = createPatchSorter(keyOf);
  const [missingTilesets, missingImages] = [new Set<string>(), new Set<string>()];
  const codes = new Map<number, number>();
  const codeOf = (gid: number): number => {
    if ((gid & TILE_BITS) === 0) return EMPTY;
    const known = codes.get(gid);
    if (known !== undefined) return known;
    checkLimit("tiles", codes.size);
    const ref = findTile(gid);
    const { info, missingFiles, missingImage } = readTile(ref);
    const index = indexOf(info);
    if (ref.tileset.missing) missingTilesets.add(ref.tileset.missing);
    missingFiles.forEach((file) => missingTilesets.add(file));
    if (missingImage && tiles[index].collision) missingImages.add(missingImage);
    const code = (index << 4) | (turns[index] ? flipsOf(gid) : 0);
    codes.set(gid, code);
    return code;
  };

  let last = { y: NaN, right: 0 };
  for (const { x, y, gids } of stripsOf(layer)) {
    if (y === last.y && x < last.right) {
      throw damaged(`two chunks of the layer "${textOf(layer.name)}" overlap`);
    }
    last = { y, right: x + gids.length };
    for (let start = 0, end = 0; start < gids.length; start = end) {
      const code = codeOf(gids[start]);
      while (end < gids.length && (gids[end] === gids[start] || codeOf(gids[end]) === code)) end++;
      if (code !== EMPTY) addRun(code, y, x + start, x + end);
    }
  }
  return { patches, missingTilesets: [...missingTilesets], missingImages: [...missingImages] };
}

/** In reading order. Old maps can give a layer a position, in cells. */
function stripsOf(layer: Fields): Strip[] {
  const strips = blocksToUnpack(layer).flatMap((block) => {
    const { x, y, width, height } = block;
    const gids = gidsOf(layer, block);
    return Array.from({ length: height }, (_, row) => ({
      x: x + integerOf(layer.x),
      y: y + integerOf(layer.y) + row,
      gids: gids.subarray(row * width, (row + 1) * width),
    }));
  });
  return strips.sort((a, b) => a.y - b.y || a.x - b.x);
}
