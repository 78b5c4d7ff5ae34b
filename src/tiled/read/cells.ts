// The cells of a tile layer. These loops are the hot ones: methods are looked up once, not per cell.
import { createPatchSorter } from "../../core/geometry/patches.ts";
import type { PatchSorter } from "../../core/geometry/patches.ts";
import { appendSpan, areaOf } from "../../core/geometry/region.ts";
import type { Point, Region } from "../../core/model/geometry.ts";
import { checkLimit } from "../../core/model/limits.ts";
import { remembering, unique } from "../../core/model/lists.ts";
import type { Cells, Grid } from "../../core/model/map.ts";
import { Refusal } from "../../core/model/text.ts";
import { PLAIN_TILE, TURNS } from "../../core/model/tile.ts";
import type { TileKey } from "../../core/model/tile.ts";
import { tilesetFinder } from "../host/exported.ts";
import { tilesIn, wholeList } from "../host/quirks.ts";
import {
  bareTile,
  lacksImage,
  missingTilesetsOf,
  oncePerTile,
  readTile,
  readTileset,
  tilesetReader,
} from "./tiles.ts";
import type { MissingTileset, TilesetInfo } from "./tiles.ts";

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
  const cells: Cells = { patches: sorter.patches, missingTilesets: [], missingImages: [] };
  const infoOf = tilesetReader();
  const indexOf = oncePerTile((tile) => {
    const index = sorter.indexOf(readTile(tile, infoOf(tile.tileset), grid, cells.missingTilesets));
    // In a collection, only the image says how large a tile is.
    if (sorter.tiles[index].collision && tile.width === 0 && tile.tileset.image === "") {
      cells.missingImages.push(tile.imageFileName);
    }
    return index;
  });
  sortCells(layer, painted, sorter, indexOf, unloadedReader(map, layer, sorter, cells));
  return cells;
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
  const tilesets = wholeList(() => map.usedTilesets());
  const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  const plainKey = keyOf(PLAIN_TILE);
  // If even a bare tile differs from the plain one, then each tile's id counts.
  if (keyOf({ ...PLAIN_TILE, id: 0 }) !== plainKey || plainKey[0] === TURNS) return false;
  return tilesets.every((tileset) => isPlain(readTileset(tileset), grid, keyOf, plainKey));
}

function isPlain(owner: TilesetInfo, grid: Grid, keyOf: TileKey, plainKey: string): boolean {
  const shared = owner.properties.length;
  if (shared > 0 && keyOf(bareTile(0, owner)) !== plainKey) return false;
  const tiles = tilesIn(owner.tileset);
  for (let i = 0; i < tiles.length; i++) {
    const tile = readTile(tiles[i], owner, grid);
    const { className, properties, collision, terrains } = tile;
    const isBare = className === "" && properties.length === shared && !collision && !terrains;
    if (!isBare && keyOf(tile) !== plainKey) return false;
  }
  return true;
}

function sortCells(
  layer: TileLayer,
  painted: Region,
  { turns, addRun }: PatchSorter,
  indexOf: (tile: Tile) => number,
  indexOfUnloaded: IndexAt,
): void {
  const tileAt = layer.tileAt.bind(layer);
  const flagsAt = layer.flagsAt.bind(layer);
  const { x: dx, y: dy } = legacyPosition(layer, painted);
  const readSpan = (y: number, left: number, right: number): void => {
    let previous: Tile | null = null;
    let index = 0;
    let isTurned = false;
    let start = left;
    let runCode = 0;
    for (let x = left; x < right; x++) {
      const tile = tileAt(x - dx, y - dy);
      if (tile === null || tile !== previous) {
        index = tile ? indexOf(tile) : indexOfUnloaded(x - dx, y - dy);
        isTurned = turns[index];
        previous = tile;
      }
      const code = (index << 4) | (isTurned ? flagsAt(x - dx, y - dy) : 0);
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

/** Up to this many cells, `region` is quick however they are painted. */
const SMALL_LAYER = 512 * 512;

/** A prime, so that no repeating pattern hides between the samples. */
const SAMPLE_EVERY = 61;

/** Unlike `tileAt`, this sees tiles whose image is missing. */
export function paintedCells(layer: TileLayer): Region {
  // On an infinite map the size is at best the bounds of far-flung islands, with nothing to sample.
  const isLarge = !layer.map?.infinite && layer.width * layer.height > SMALL_LAYER;
  if (isLarge) checkLimit("patches", estimatePatches(layer));
  const { rects } = layer.region();
  checkLimit("patches", rects.length);
  // Qt keeps a region in bands too, and lists it band by band from left to right.
  const region: Region = [];
  rects.forEach(({ x, y, width, height }) => appendSpan(region, y, y + height, x, x + width));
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

type IndexAt = (x: number, y: number) => number;

/** For the painted cells for which Tiled has no tile. It adds their missing tilesets to `cells`. */
function unloadedReader(
  map: TileMap,
  layer: TileLayer,
  sorter: PatchSorter,
  cells: Cells,
): IndexAt {
  let broken: { missing: MissingTileset[]; imageless: Tileset[] } | undefined;
  let finder: ReturnType<typeof tilesetFinder>;
  const ownerAt = (x: number, y: number): Tileset => {
    finder ??= tilesetFinder(map, layer);
    if (finder) return finder(x, y);
    throw new Refusal(
      "Several tilesets or their images are missing. Restore them, and reopen the map.",
    );
  };
  const lookUp = (id: number): IndexAt => {
    const { missing, imageless } = (broken ??= {
      missing: missingTilesetsOf(map),
      imageless: wholeList(() => map.usedTilesets()).filter(lacksImage),
    });
    // Loading raises `nextTileId` past each id that is used.
    const owners = imageless
      .concat(missing.map(({ tileset }) => tileset))
      .filter(({ nextTileId }) => id < nextTileId);
    const lost = missing.filter(({ tileset }) => owners.includes(tileset));
    cells.missingTilesets.push(...lost.map(({ file }) => file));
    const unknown = sorter.indexOf({ ...PLAIN_TILE, id });
    const indices = owners.map((owner) =>
      imageless.includes(owner) ? sorter.indexOf(bareTile(id, readTileset(owner))) : unknown,
    );
    if (unique(indices).length < 2) return () => indices[0] ?? unknown;
    return (x, y) => indices[owners.indexOf(ownerAt(x, y))] ?? unknown;
  };
  const cellAt = layer.cellAt.bind(layer);
  const byId = remembering((id) => lookUp(Number(id)));
  return (x, y) => byId(String(cellAt(x, y).tileId))(x, y);
}
