import type { Point, Size } from "../../core/model/geometry.ts";
import type { Property } from "../../core/model/property.ts";
import { ALIGNMENTS } from "../../core/model/source-object.ts";
import type { PlacedTile } from "../../core/model/source-object.ts";
import { PLAIN_TILE } from "../../core/model/tile.ts";
import type { Collision, TileInfo } from "../../core/model/tile.ts";
import { classOf, fieldsOf, integerOf, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { resolvePath } from "../parse/paths.ts";
import { resolveObject } from "./objects.ts";
import { allProperties, classDefaults, ownProperties, withInherited } from "./properties.ts";
import type { TileRef, Tileset } from "./tilesets.ts";
import { propertyListOf } from "./values.ts";

export interface Tile {
  info: TileInfo;
  /** Without its class's and its tileset's. */
  own: Property[];
  /** Templates that its shapes are made from. */
  missingFiles: string[];
  /** The image without which its size had to be guessed. */
  missingImage?: string;
}

/** `cell` is the map's tile size. */
export function readTile(ref: TileRef, cell: Size): Tile {
  const { tileset, id } = ref;
  const { fields, context } = tileset;
  if (!holds(tileset, id)) return { info: { ...PLAIN_TILE, id }, own: [], missingFiles: [] };
  const tile = tileset.tiles.get(id) ?? {};
  const group = fieldsOf(tile.objectgroup);
  // Up to Tiled 1.0, the layer of a tile's shapes could have properties too.
  const own = ownProperties({ properties: [group, tile].flatMap(propertyListOf) }, context);
  const className = classOf(tile);
  const properties = withInherited(own, classDefaults(className, "tile", context)).concat(
    allProperties(fields, textOf(fields.class), "tileset", context),
  );
  const info: TileInfo = { id, tileset: textOf(fields.name), className, properties };
  const objects = listOf(group.objects).map((object) => resolveObject(object, context));
  const missingFiles = objects.flatMap(({ missingTemplate }) => missingTemplate ?? []);
  if (objects.length === 0) return { info, own, missingFiles };

  const shapes = objects.map((each) => ({ ...each.figure, ...each.taggedWith() }));
  const { image, missingImage } = imageOf(ref, cell);
  info.collision = { shapes, image, ...drawingOf(fields) };
  return { info, own, missingFiles, missingImage };
}

/** How a tile object draws this tile. */
export function placementOf(ref: TileRef, cell: Size): Omit<PlacedTile, "tile" | "flips"> {
  const { fields } = ref.tileset;
  return {
    alignment: ALIGNMENTS.find((each) => each === fields.objectalignment) ?? "unspecified",
    image: imageOf(ref, cell).image,
    drawingOffset: offsetOf(fields),
    keepsAspect: keepsAspect(fields),
  };
}

/** Tiled cuts up the image as it is now, whatever `tilecount` says. Without it, any id may be right. */
function holds({ fields, context, tiles }: Tileset, id: number): boolean {
  if (tiles.has(id)) return true;
  if (fields.image === undefined) return false;
  const image = context.files.imageSize(resolvePath(context.folder, textOf(fields.image)));
  if (!image) return true;
  const [margin, spacing] = [integerOf(fields.margin), integerOf(fields.spacing)];
  const fit = (length: number, tile: unknown): number =>
    Math.floor((length - margin + spacing) / (integerOf(tile) + spacing));
  return id < fit(image.width, fields.tilewidth) * fit(image.height, fields.tileheight);
}

function imageOf({ tileset, id }: TileRef, cell: Size): { image: Size; missingImage?: string } {
  const { fields, context, tiles } = tileset;
  const usual = sizeOf(fields.tilewidth, fields.tileheight) ?? cell;
  if (fields.image !== undefined) return { image: usual };
  const tile = tiles.get(id) ?? {};
  const path = resolvePath(context.folder, textOf(tile.image));
  const image =
    sizeOf(tile.width, tile.height) ??
    context.files.imageSize(path) ??
    sizeOf(tile.imagewidth, tile.imageheight);
  return image ? { image } : { image: usual, missingImage: path };
}

function drawingOf(fields: Fields): Omit<Collision, "shapes" | "image"> {
  const grid = fieldsOf(fields.grid);
  const fill = keepsAspect(fields) ? "keepAspect" : "stretch";
  const gridSize = sizeOf(grid.width, grid.height) ?? sizeOf(fields.tilewidth, fields.tileheight);
  return {
    drawingOffset: offsetOf(fields),
    fit: fields.tilerendersize === "grid" ? fill : "none",
    isometricGrid: grid.orientation === "isometric" ? gridSize : undefined,
  };
}

function keepsAspect({ fillmode }: Fields): boolean {
  return fillmode === "preserve-aspect-fit";
}

function offsetOf({ tileoffset }: Fields): Point {
  const { x, y } = fieldsOf(tileoffset);
  return { x: integerOf(x), y: integerOf(y) };
}

function sizeOf(across: unknown, down: unknown): Size | undefined {
  const [width, height] = [integerOf(across), integerOf(down)];
  return width > 0 && height > 0 ? { width, height } : undefined;
}
