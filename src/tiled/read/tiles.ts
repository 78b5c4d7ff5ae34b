import { flatMap } from "../../core/base/lists.ts";
import type { Size } from "../../core/model/geometry.ts";
import type { Grid } from "../../core/model/grid.ts";
import type { Property } from "../../core/model/property.ts";
import type { Collision, TileInfo, TileShape } from "../../core/model/tile.ts";
import { exportTileset, fileOfTileset } from "../host/exported.ts";
import { shapeTemplatesOf } from "../host/shape-templates.ts";
import type { ShapeTemplates } from "../host/shape-templates.ts";
import { wholeList } from "../host/whole-list.ts";
import { readFigure } from "./objects.ts";
import { allProperties, propertiesWithClass } from "./properties.ts";

/** What all tiles of a tileset share. */
export interface TilesetInfo {
  tileset: Tileset;
  name: string;
  properties: Property[];
  /** Filled in when first needed. */
  drawing?: Pick<Collision, "drawingOffset" | "fit" | "isometricGrid">;
  templates?: ShapeTemplates;
}

export function readTileset(tileset: Tileset): TilesetInfo {
  return { tileset, name: tileset.name, properties: allProperties(tileset) };
}

/** Reads each tileset only once. */
export function tilesetReader(): (tileset: Tileset) => TilesetInfo {
  const known: TilesetInfo[] = [];
  return (tileset) =>
    known.find((info) => info.tileset === tileset) ?? known[known.push(readTileset(tileset)) - 1];
}

/** A tile that has no class, properties or shapes of its own. */
export function bareTile(id: number, { name, properties }: TilesetInfo): TileInfo {
  return { id, tileset: name, className: "", properties };
}

export function readTile(tile: Tile, owner: TilesetInfo, grid: Grid): TileInfo {
  const className = tile.type;
  const properties = propertiesWithClass(tile, className).concat(owner.properties);
  const info: TileInfo = { id: tile.id, tileset: owner.name, className, properties };
  const { objectGroup } = tile;
  const shapes = objectGroup ? wholeList(() => objectGroup.objects).map(readShape) : [];
  if (shapes.length > 0) {
    (owner.templates ??= shapeTemplatesOf(owner.tileset))[tile.id]?.forEach((template, i) => {
      if (template) shapes[i].className ||= template.className;
    });
    const drawing = (owner.drawing ??= readDrawing(owner.tileset, grid));
    info.collision = { shapes, image: imageSize(tile, grid), ...drawing };
  }
  return info;
}

function readShape(object: MapObject): TileShape {
  const className = object.resolvedClassName?.() ?? object.type;
  return { ...readFigure(object), className, properties: allProperties(object) };
}

/** A tile whose image is missing has no size. */
export function imageSize({ width, height, tileset }: Tile, grid: Grid): Size {
  return {
    width: width || tileset.tileWidth || grid.width,
    height: height || tileset.tileHeight || grid.height,
  };
}

export function keepsAspect({ fillMode }: Tileset): boolean {
  return fillMode !== undefined && fillMode === Tileset.PreserveAspectFit;
}

function readDrawing(tileset: Tileset, grid: Grid): NonNullable<TilesetInfo["drawing"]> {
  // Before Tiled 1.9 both sides of the second comparison are undefined.
  const isFitted = Tileset.GridSize !== undefined && tileset.tileRenderSize === Tileset.GridSize;
  const fill = keepsAspect(tileset) ? "keepAspect" : "stretch";
  const isIsometric = tileset.orientation === Tileset.Isometric;
  return {
    drawingOffset: { x: tileset.tileOffset.x, y: tileset.tileOffset.y },
    fit: isFitted ? fill : "none",
    isometricGrid: isIsometric ? (exportTileset(tileset).grid ?? grid) : undefined,
  };
}

export interface MissingTileset {
  file: string;
  tileset: Tileset;
}

/** Tiled puts an empty collection in the place of a tileset file that it cannot load. */
export function missingTilesetsOf(map: TileMap): MissingTileset[] {
  return wholeList(() => map.tilesets)
    .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
    .map((tileset) => ({ file: fileOfTileset(tileset), tileset }))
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

/** Whether its image is missing or unreadable, as a Git LFS pointer is. Then no tile has a size. */
export function lacksImage(tileset: Tileset): boolean {
  if (tileset.image === "") return false;
  try {
    return tileset.tile(0).width === 0;
  } catch {
    // Only the tiles that have properties or shapes exist.
    return true;
  }
}

/** Of a tile that `readTile` has read. */
export function missingTemplatesOf(tile: Tile, { templates }: TilesetInfo): string[] {
  return flatMap(templates?.[tile.id] ?? [], (each) => (each?.isMissing ? [each.file] : []));
}
