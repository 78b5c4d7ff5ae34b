import { areaOf } from "../core/geometry.ts";
import { PLAIN_TILE } from "../core/level.ts";
import type { Grid, Level, TileInfo } from "../core/level.ts";
import { checkLimit } from "../core/limits.ts";
import { unique } from "../core/lists.ts";
import { createCatalogue } from "./catalogue.ts";
import { totalOffset } from "./layers.ts";
import { paintedBlocks, tileBlocks } from "./read-cells.ts";
import { readGrid } from "./read-grid.ts";
import {
  bareTile,
  missingTilesetsOf,
  readTile,
  readTileset,
  usedTilesetsOf,
} from "./read-tiles.ts";
import type { Target } from "./targets.ts";
import { wholeList } from "./whole-list.ts";

/** Reading one tile of a tileset takes about as long as asking this many cells for theirs. */
const CELLS_PER_TILE = 20;

/** Tiles for which `matters` is false are all read as the plain tile. */
export function readLevel(
  { map, layer, sources }: Target,
  matters: (tile: TileInfo) => boolean,
): Level {
  const grid = readGrid(map);
  const painted = sources.map(paintedBlocks);
  let cells = 0;
  painted.forEach((blocks) => blocks.forEach((block) => (cells += areaOf(block))));
  checkLimit("cells", cells);

  const catalogue = noTileMatters(map, grid, cells, matters)
    ? undefined
    : createCatalogue(map, grid, matters);
  const origin = totalOffset(layer);
  const layers = sources.map((source, i) => {
    const { x, y } = totalOffset(source);
    const blocks = catalogue ? tileBlocks(source, painted[i], catalogue) : painted[i];
    return { offset: { x: x - origin.x, y: y - origin.y }, blocks };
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

/** Looks through the tilesets, where that is quicker than looking at the cells. */
function noTileMatters(
  map: TileMap,
  grid: Grid,
  cells: number,
  matters: (tile: TileInfo) => boolean,
): boolean {
  const tilesets = usedTilesetsOf(map);
  const tileCount = tilesets.reduce((sum, tileset) => sum + tileset.tileCount, 0);
  if (tileCount * CELLS_PER_TILE > cells || missingTilesetsOf(map).length > 0) return false;
  return tilesets
    .map(readTileset)
    .every(
      (owner) =>
        !matters(bareTile(0, owner)) &&
        !wholeList(() => owner.tileset.tiles).some((tile) => matters(readTile(tile, owner, grid))),
    );
}
