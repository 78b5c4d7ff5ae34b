// The cells of a tile layer.
import { createPatchSorter } from "../../core/geometry/patches.ts";
import type { Point, Size } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import type { Cells } from "../../core/model/map.ts";
import type { TileKey } from "../../core/model/tile.ts";
import { damaged, integerOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { blocksOf, gidsOf } from "../parse/gids.ts";
import { readTile } from "./tiles.ts";
import { flipsOf, TILE_BITS } from "./tilesets.ts";
import type { TileRef } from "./tilesets.ts";

/** One row of a block. */
interface Strip extends Point {
  gids: Uint32Array;
}

const EMPTY = -1;

export function readCells(
  layer: Fields,
  findTile: (gid: number) => TileRef,
  cell: Size,
  keyOf: TileKey,
): Cells {
  const { tiles, turns, patches, indexOf, addRun } = createPatchSorter(keyOf);
  const [missingTilesets, missingImages] = [new Set<string>(), new Set<string>()];
  const codes = new Map<number, number>();
  const codeOf = (gid: number): number => {
    if ((gid & TILE_BITS) === 0) return EMPTY;
    const known = codes.get(gid);
    if (known !== undefined) return known;
    checkLimit("tiles", codes.size);
    const ref = findTile(gid);
    const { info, missingFiles, missingImage } = readTile(ref, cell);
    const index = indexOf(info);
    if (ref.tileset.missing) missingTilesets.add(ref.tileset.missing);
    missingFiles.forEach((file) => missingTilesets.add(file));
    if (missingImage && tiles[index].collision) missingImages.add(missingImage);
    const code = (index << 4) | (turns[index] ? flipsOf(gid) : 0);
    codes.set(gid, code);
    return code;
  };

  // A run goes on from one chunk into the next.
  let run = { code: EMPTY, y: NaN, left: 0 };
  let right = 0;
  const startRun = (code: number, y: number, left: number, end: number): void => {
    if (run.code !== EMPTY) addRun(run.code, run.y, run.left, end);
    run = { code, y, left };
  };
  for (const { x, y, gids } of stripsOf(layer)) {
    if (y === run.y && x < right) {
      throw damaged(`two chunks of the layer "${textOf(layer.name)}" overlap`);
    }
    if (y !== run.y || x !== right) startRun(EMPTY, y, x, right);
    for (let i = 0; i < gids.length; i++) {
      if (i > 0 && gids[i] === gids[i - 1]) continue;
      const code = codeOf(gids[i]);
      if (code !== run.code) startRun(code, y, x + i, x + i);
    }
    right = x + gids.length;
  }
  startRun(EMPTY, NaN, 0, right);
  return { patches, missingTilesets: [...missingTilesets], missingImages: [...missingImages] };
}

/** In reading order. Old maps can give a layer a position, in cells. */
function* stripsOf(layer: Fields): Generator<Strip> {
  const [dx, dy] = [integerOf(layer.x), integerOf(layer.y)];
  const waiting = blocksOf(layer)
    .filter(({ width, height }) => width * height > 0)
    .sort((a, b) => b.y - a.y);
  let open: (Strip & { width: number; bottom: number })[] = [];
  for (let y = 0; open.length + waiting.length > 0; y++) {
    if (open.length === 0) y = waiting[waiting.length - 1].y;
    while (waiting.at(-1)?.y === y) {
      const [block] = waiting.splice(-1);
      open.push({ ...block, bottom: y + block.height, gids: gidsOf(layer, block) });
    }
    for (const { x, y: top, width, gids } of open.sort((a, b) => a.x - b.x)) {
      const start = (y - top) * width;
      yield { x: x + dx, y: y + dy, gids: gids.subarray(start, start + width) };
    }
    open = open.filter(({ bottom }) => bottom > y + 1);
  }
}
