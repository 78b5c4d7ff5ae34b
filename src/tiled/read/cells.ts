// The cells of a tile layer. These loops are the hot ones: methods are looked up once, not per cell.
import { checkLimit } from "../../core/base/limits.ts";
import { Refusal } from "../../core/base/text.ts";
import type { Point, Region } from "../../core/model/geometry.ts";
import type { Grid } from "../../core/model/grid.ts";
import type { Cells } from "../../core/model/map-view.ts";
import { PLAIN_TILE } from "../../core/model/tile.ts";
import type { TileKey } from "../../core/model/tile.ts";
import { areaOf } from "../../core/region/measure.ts";
import { createPatchSorter } from "../../core/region/patches.ts";
import type { PatchSorter } from "../../core/region/patches.ts";
import { tilesIn } from "../host/whole-list.ts";
import { createCatalogue } from "./catalogue.ts";
import type { Catalogue } from "./catalogue.ts";
import { paintedCells } from "./painted.ts";
import { bareTile, missingTilesetsOf, readTile, readTileset, usedTilesetsOf } from "./tiles.ts";
import type { TilesetInfo } from "./tiles.ts";

/** Reading one tile of a tileset takes about as long as asking this many cells for theirs. */
const CELLS_PER_TILE = 20;

export function readCells(map: TileMap, layer: TileLayer, grid: Grid, keyOf: TileKey): Cells {
  checkTilesLoaded(map);
  const painted = paintedCells(layer);
  const count = areaOf(painted);
  checkLimit("cells", count);
  if (count === 0 || allTilesArePlain(map, grid, count, keyOf)) {
    const patches = count > 0 ? [{ tile: PLAIN_TILE, flips: 0, cells: painted }] : [];
    return { patches, missingTilesets: [], missingImages: [] };
  }
  const sorter = createPatchSorter(keyOf);
  const catalogue = createCatalogue(map, layer, grid, keyOf, sorter);
  sortCells(layer, painted, catalogue, sorter);
  const { missingTilesets, missingImages } = catalogue;
  return { patches: sorter.patches, missingTilesets, missingImages };
}

/** Only the TMX reader keeps the cells of a tileset that it cannot load. The JSON reader drops them. */
function checkTilesLoaded(map: TileMap): void {
  const [missing] = /\.(json|tmj|js)$/i.test(map.fileName) ? missingTilesetsOf(map) : [];
  if (!missing) return;
  throw new Refusal(
    `The tileset ${missing.file} is missing or damaged, so Tiled has not loaded its tiles. Close the map without saving, restore the file, and reopen it.`,
  );
}

/** Asking each cell for its tile is the slow step, so this looks at the tilesets if that is quicker. */
function allTilesArePlain(map: TileMap, grid: Grid, cells: number, keyOf: TileKey): boolean {
  const tilesets = usedTilesetsOf(map);
  const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  const plainKey = keyOf(PLAIN_TILE);
  // If even a bare tile differs from the plain one, then each tile's id counts.
  if (keyOf({ ...PLAIN_TILE, id: 0 }) !== plainKey) return false;
  return tilesets.every((tileset) => isPlain(readTileset(tileset), grid, keyOf, plainKey));
}

function isPlain(owner: TilesetInfo, grid: Grid, keyOf: TileKey, plainKey: string): boolean {
  const shared = owner.properties.length;
  if (shared > 0 && keyOf(bareTile(0, owner)) !== plainKey) return false;
  const tiles = tilesIn(owner.tileset);
  for (let i = 0; i < tiles.length; i++) {
    const tile = readTile(tiles[i], owner, grid);
    const isBare = tile.className === "" && tile.properties.length === shared && !tile.collision;
    if (!isBare && keyOf(tile) !== plainKey) return false;
  }
  return true;
}

function sortCells(
  layer: TileLayer,
  painted: Region,
  catalogue: Catalogue,
  { tiles, addRun }: PatchSorter,
): void {
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const cellAt = layer.cellAt.bind(layer);
  const { x: dx, y: dy } = legacyPosition(layer, painted);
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
          : catalogue.indexOfUnloaded(cellAt(x - dx, y - dy).tileId, x - dx, y - dy);
        hasShapes = tiles[index].collision !== undefined;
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
    }
  });
}

/**
 * Old maps can give a layer a position in cells, which `region` counts and `tileAt` does not.
 * Then the first or the last painted cell seems empty.
 */
function legacyPosition(layer: TileLayer, painted: Region): Point {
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
