import type { Grid } from "../../core/model/grid.ts";
import type { Property } from "../../core/model/property.ts";
import type { Collision, TileInfo } from "../../core/model/tile.ts";
import { exportTileset, fileOfTileset } from "../host/exported.ts";
import { wholeList } from "../host/whole-list.ts";
import { readFigure } from "./objects.ts";
import { allProperties } from "./properties.ts";

/** What all tiles of a tileset share. */
export interface TilesetInfo {
  tileset: Tileset;
  name: string;
  properties: Property[];
  /** Filled in when first needed. */
  drawing?: Pick<Collision, "drawingOffset" | "fit" | "isometricGrid">;
}

export function readTileset(tileset: Tileset): TilesetInfo {
  return { tileset, name: tileset.name, properties: allProperties(tileset) };
}

/** A tile that has no class, properties or shapes of its own. */
export function bareTile(id: number, { name, properties }: TilesetInfo): TileInfo {
  return { id, tileset: name, className: "", properties };
}

export function readTile(tile: Tile, owner: TilesetInfo, grid: Grid): TileInfo {
  const properties = allProperties(tile).concat(owner.properties);
  const info: TileInfo = { id: tile.id, tileset: owner.name, className: tile.type, properties };
  const { objectGroup } = tile;
  const shapes = objectGroup ? wholeList(() => objectGroup.objects).map(readFigure) : [];
  if (shapes.length > 0) {
    // A tile whose image is missing has no size.
    const { tileset } = owner;
    const image = {
      width: tile.width || tileset.tileWidth || grid.width,
      height: tile.height || tileset.tileHeight || grid.height,
    };
    info.collision = { shapes, image, ...(owner.drawing ??= readDrawing(tileset, grid)) };
  }
  return info;
}

function readDrawing(tileset: Tileset, grid: Grid): NonNullable<TilesetInfo["drawing"]> {
  // Before Tiled 1.9 both sides of these comparisons are undefined.
  const isFitted = Tileset.GridSize !== undefined && tileset.tileRenderSize === Tileset.GridSize;
  const fill = tileset.fillMode === Tileset.PreserveAspectFit ? "keepAspect" : "stretch";
  const isIsometric = tileset.orientation === Tileset.Isometric;
  return {
    drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
    fit: isFitted ? fill : "none",
    isometricGrid: isIsometric ? (exportTileset(tileset).grid ?? grid) : undefined,
  };
}

export interface MissingTileset {
  file: string;
  nextTileId: number;
}

/** Tiled puts an empty collection in the place of a tileset file that it cannot load. */
export function missingTilesetsOf(map: TileMap): MissingTileset[] {
  return wholeList(() => map.tilesets)
    .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
    .map((tileset) => ({ file: fileOfTileset(tileset), nextTileId: tileset.nextTileId }))
    .filter(({ file }) => file !== "" && failsToLoad(file));
}

export function usedTilesetsOf(map: TileMap): Tileset[] {
  return wholeList(() => map.usedTilesets());
}

function failsToLoad(path: string): boolean {
  try {
    return !tiled.tilesetFormatForFile(path)?.read(path);
  } catch {
    return true;
  }
}

export function lacksImage(tileset: Tileset): boolean {
  return tileset.image !== "" && !File.exists(tileset.image);
}
