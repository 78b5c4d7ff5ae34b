// Tilesets and tiles as plain data, and which of their files are missing.
import type { TilePixels } from "../../core/dialog/picture.ts";
import type { Size } from "../../core/model/geometry.ts";
import { dictionary, flatMap } from "../../core/model/lists.ts";
import type { Grid } from "../../core/model/map.ts";
import type { Property } from "../../core/model/property.ts";
import { Refusal, tried } from "../../core/model/text.ts";
import type { Collision, TileInfo, TileShape } from "../../core/model/tile.ts";
import { withFrames } from "../../core/rules/marks.ts";
import type { Art } from "../../core/tiles/trace.ts";
import { exportTileset, fileOfTileset, shapeTemplatesOf } from "../host/exported.ts";
import type { ShapeTemplates } from "../host/exported.ts";
import { objectsIn, tilesetsOf, wholeList } from "../host/quirks.ts";
import { readFigure } from "./objects.ts";
import { allProperties, propertiesWithClass } from "./properties.ts";

/** What all tiles of a tileset share. */
export interface TilesetInfo {
  tileset: Tileset;
  name: string;
  properties: Property[];
  /** For each terrain set, the names by the numbers that Tiled gives them. 0 is no terrain. */
  terrainSets: { set: WangSet; names: string[] }[];
  /** Filled in when first needed. */
  drawing?: Pick<Collision, "drawingOffset" | "fit" | "isometricGrid">;
  templates?: ShapeTemplates;
}

export function readTileset(tileset: Tileset): TilesetInfo {
  const { name, className } = tileset;
  const terrainSets = wholeList(() => tileset.wangSets).map((set) => {
    const names = [""];
    while (names.length <= set.colorCount) names.push(set.colorName(names.length));
    return { set, names };
  });
  return { tileset, name, properties: propertiesWithClass(tileset, className), terrainSets };
}

/** Reads each tileset only once. */
export function tilesetReader(): (tileset: Tileset) => TilesetInfo {
  const known: TilesetInfo[] = [];
  return (tileset) =>
    known.find((info) => info.tileset === tileset) ?? known[known.push(readTileset(tileset)) - 1];
}

/** Remembers what `read` gives for each tile. A Map would be slow in Tiled's engine. */
export function oncePerTile<T>(read: (tile: Tile) => T): (tile: Tile) => T {
  // Ids repeat between tilesets, so each has a short list.
  const byId: ({ tile: Tile; result: T }[] | undefined)[] = [];
  return (tile) => {
    const known = (byId[tile.id] ??= []);
    for (let i = 0; i < known.length; i++) if (known[i].tile === tile) return known[i].result;
    return known[known.push({ tile, result: read(tile) }) - 1].result;
  };
}

/** A tile that has no class, properties or shapes of its own. */
export function bareTile(id: number, { name, properties }: TilesetInfo): TileInfo {
  return { id, tileset: name, className: "", properties };
}

/** With its terrains, and what its frames give it. Adds the missing templates of its shapes to `missing`. */
export function readTile(tile: Tile, owner: TilesetInfo, grid: Grid, missing?: string[]): TileInfo {
  const read = (each: Tile): TileInfo => readOwnTile(each, owner, grid, missing);
  const ids = tile.animated ? wholeList(() => tile.frames).map(({ tileId }) => tileId) : [];
  // A frame may name a tile that is gone.
  const frames = flatMap(ids, (id) => tried(() => [read(owner.tileset.tile(id))]) ?? []);
  const info = withFrames(read(tile), frames);
  owner.terrainSets.forEach(({ set, names }) => {
    const terrains = wholeList(() => set.wangId(tile)).map((number) => names[number]);
    if (terrains.some(Boolean)) (info.terrains ??= []).push(terrains);
  });
  return info;
}

function readOwnTile(tile: Tile, owner: TilesetInfo, grid: Grid, missing?: string[]): TileInfo {
  const className = tile.type;
  const properties = propertiesWithClass(tile, className).concat(owner.properties);
  const info: TileInfo = { id: tile.id, tileset: owner.name, className, properties };
  const shapes = shapesIn(tile).map(readShape);
  if (shapes.length > 0) {
    (owner.templates ??= shapeTemplatesOf(owner.tileset))[tile.id]?.forEach((template, i) => {
      if (template) shapes[i].className ||= template.className;
      if (template?.isMissing) missing?.push(template.file);
    });
    const drawing = (owner.drawing ??= readDrawing(owner.tileset, grid));
    info.collision = { shapes, image: imageSize(tile, grid), ...drawing };
  }
  return info;
}

/** Reads the tiles of one tileset, apart from any map. */
export function tileReader(tileset: Tileset): (tile: Tile) => TileInfo {
  const owner = readTileset(tileset);
  const { tileWidth: width, tileHeight: height } = tileset;
  return (tile) => readTile(tile, owner, { width, height, orientation: "orthogonal" });
}

export function shapesIn({ objectGroup }: Tile): MapObject[] {
  return objectGroup ? objectsIn(objectGroup) : [];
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
  return tilesetsOf(map)
    .filter((tileset) => tileset.tileCount === 0 && tileset.image === "")
    .map((tileset) => ({ file: fileOfTileset(tileset), tileset }))
    .filter(
      ({ file }) => file !== "" && !tried(() => tiled.tilesetFormatForFile(file)?.read(file)),
    );
}

/** The tileset files and the tileset images that Tiled could not load. */
export function brokenTilesetFiles(map: TileMap): string[] {
  const images = tilesetsOf(map).filter(lacksImage);
  return [...missingTilesetsOf(map).map(({ file }) => file), ...images.map(({ image }) => image)];
}

/** Whether its image is missing or unreadable, as a Git LFS pointer is. Then no tile has a size. */
export function lacksImage(tileset: Tileset): boolean {
  // Only the tiles that have properties or shapes exist then.
  return tileset.image !== "" && !tried(() => tileset.tile(0).width);
}

/** The pixels of tiles. They come from the image files, since `Tile.image` needs Tiled 1.11. */
export function readArt(tileset: Tileset, tiles: Tile[]): (Art & TilePixels)[] {
  const keyed = keyedColor(tileset);
  const images = dictionary<Image>();
  return tiles.map((tile) => {
    const file = tileset.image || tile.imageFileName;
    const image = (images[file] ??= new Image(file));
    if (image.width === 0) {
      throw new Refusal(`The image ${file || "of a tile"} cannot be read. Restore the file.`);
    }
    const { x, y, width, height } = placeOf(tile);
    const pixel = image.pixel.bind(image);
    // A tile can lie beyond an image that has shrunk.
    const isInside = x + width <= image.width && y + height <= image.height;
    const colorAt = (u: number, v: number): number | undefined => {
      const color = isInside ? pixel(x + u, y + v) : 0;
      return color >>> 24 >= 128 && (color & 0xffffff) !== keyed ? color & 0xffffff : undefined;
    };
    return { width, height, colorAt, isOpaque: (u, v) => colorAt(u, v) !== undefined };
  });
}

/** Tiled 1.8 has no `imageRect`. */
function placeOf(tile: Tile): rect {
  const { id, width, height, tileset } = tile;
  if (tile.imageRect) return tile.imageRect;
  if (tileset.image === "") return { x: 0, y: 0, width, height };
  const { margin, tileSpacing: gap } = tileset;
  const columns = columnsIn(tileset);
  const x = margin + (id % columns) * (width + gap);
  return { x, y: margin + Math.floor(id / columns) * (height + gap), width, height };
}

/** How many tiles lie side by side in its image. A collection of images gives 1. */
export function columnsIn(tileset: Tileset): number {
  const { imageWidth, margin, tileSpacing: gap, tileWidth } = tileset;
  return Math.max(1, Math.floor((imageWidth - margin + gap) / (tileWidth + gap)));
}

/** The colour that stands for transparent, or -1. Scripts cannot tell none from black. */
function keyedColor(tileset: Tileset): number {
  const color = exportTileset(tileset).transparentcolor;
  return color ? parseInt(color.slice(-6), 16) : -1;
}
