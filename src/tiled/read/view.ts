import { PLAIN_TILE } from "../../core/model/level.ts";
import type { Grid, Level, TileInfo } from "../../core/model/level.ts";
import { checkLimit } from "../../core/base/limits.ts";
import { unique } from "../../core/base/lists.ts";
import { areaOf } from "../../core/region/measure.ts";
import type { TileKey } from "../../core/plan/relevance.ts";
import { createCatalogue } from "./catalogue.ts";
import { totalOffset } from "./layers.ts";
import { paintedCells, patchesOf } from "./cells.ts";
import { readGrid } from "./grid.ts";
import { bareTile, missingTilesetsOf, readTile, readTileset, usedTilesetsOf } from "./tiles.ts";
import type { Target } from "../../core/sync/targets.ts";
import { wholeList } from "../host/whole-list.ts";

/** Reading one tile of a tileset takes about as long as asking this many cells for theirs. */
const CELLS_PER_TILE = 20;

/** Of the tiles that share a key, one stands for all. */
export function readLevel({ map, layer, sources }: Target, keyOf: TileKey): Level {
  const grid = readGrid(map);
  const painted = sources.map(paintedCells);
  const cells = painted.reduce((sum, region) => sum + areaOf(region), 0);
  checkLimit("cells", cells);

  const catalogue = allTilesArePlain(map, grid, cells, keyOf)
    ? undefined
    : createCatalogue(map, grid, keyOf);
  const origin = totalOffset(layer);
  const layers = sources.map((source, i) => {
    const { x, y } = totalOffset(source);
    const patches = catalogue
      ? patchesOf(source, painted[i], catalogue)
      : [{ tile: 0, flips: 0, cells: painted[i] }];
    return { offset: { x: x - origin.x, y: y - origin.y }, patches };
  });
  return {
    grid,
    size: map.infinite ? undefined : { width: map.width, height: map.height },
    layers,
    tiles: catalogue?.tiles ?? [PLAIN_TILE],
    missingTilesets: catalogue?.missingTilesets ?? [],
    missingImages: unique(catalogue?.missingImages ?? []),
  };
}

/** Asking each cell for its tile is the slow step, so this looks at the tilesets if that is quicker. */
function allTilesArePlain(map: TileMap, grid: Grid, cells: number, keyOf: TileKey): boolean {
  const tilesets = usedTilesetsOf(map);
  const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  const plainKey = keyOf(PLAIN_TILE);
  const isBare = ({ className, properties, collision }: TileInfo): boolean =>
    className === "" && properties.length === 0 && !collision;
  // If even a bare tile differs from the plain one, then each tile's id counts.
  if (keyOf({ ...PLAIN_TILE, id: 0 }) !== plainKey) return false;
  const isPlain = (tile: TileInfo): boolean => isBare(tile) || keyOf(tile) === plainKey;
  return tilesets
    .map(readTileset)
    .every(
      (owner) =>
        isPlain(bareTile(0, owner)) &&
        wholeList(() => owner.tileset.tiles).every((tile) => isPlain(readTile(tile, owner, grid))),
    );
}
