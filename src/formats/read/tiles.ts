// All that the core needs to know of a tile, and of the objects on a source layer, which may be tiles.
import type { Point, Size } from "../../core/model/geometry.ts";
import type { Property } from "../../core/model/property.ts";
import { ALIGNMENTS, FLIP, PLAIN_TILE } from "../../core/model/tile.ts";
import type {
  Collision,
  PlacedTile,
  SourceObject,
  SourceObjects,
  TileInfo,
} from "../../core/model/tile.ts";
import { withFrames } from "../../core/rules/marks.ts";
import { classOf, fieldsOf, integerOf, listOf, textOf } from "../parse/fields.ts";
import type { Entity, Fields } from "../parse/fields.ts";
import { resolvePath } from "../parse/paths.ts";
import { resolveObject } from "./objects.ts";
import type { Context } from "./project.ts";
import {
  allProperties,
  classDefaults,
  ownProperties,
  propertyListOf,
  withInherited,
} from "./properties.ts";
import { flipsOf } from "./tilesets.ts";
import type { TileRef, Tileset } from "./tilesets.ts";

interface FileTile {
  info: TileInfo;
  /** Without its class's and its tileset's. */
  own: Property[];
  /** Templates that its shapes are made from. */
  missingFiles: string[];
  /** The image without which its size had to be guessed. */
  missingImage?: string;
}

/** With its terrains, and what its frames give it. `cell` is the map's tile size. */
export function readTile(ref: TileRef, cell: Size): FileTile {
  const { tileset, id } = ref;
  const tile = readOwnTile(ref, cell);
  const frames = listOf(tileset.tiles.get(id)?.animation)
    .map(({ tileid }) => integerOf(tileid))
    .filter((frame) => holds(tileset, frame))
    .map((frame) => readOwnTile({ tileset, id: frame }, cell).info);
  const terrains = tileset.terrainSets
    .map(({ names, tiles }) => (tiles.get(id) ?? []).map((number) => names[number] ?? ""))
    .filter((names) => names.some(Boolean));
  const info = withFrames(tile.info, frames);
  return { ...tile, info: terrains.length > 0 ? { ...info, terrains } : info };
}

function readOwnTile(ref: TileRef, cell: Size): FileTile {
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
function placementOf(ref: TileRef, cell: Size): Omit<PlacedTile, "tile" | "flips"> {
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

/** The objects of a source layer, with their tiles. */
export function readSourceObjects(
  entities: Entity[],
  findTile: (gid: number) => TileRef,
  cell: Size,
  context: Context,
): SourceObjects {
  const missing = new Set<string | undefined>();
  // By where the number comes from, so that each tile is read only once.
  const known = new Map<string, { ref: TileRef; tile: FileTile }>();
  const objects = entities.map(({ id, fields }): SourceObject => {
    const object = resolveObject(fields, context);
    const { figure, gid } = object;
    missing.add(object.missingTemplate);
    if (gid === 0) return { id, name: object.name, figure, ...object.taggedWith() };

    const key = JSON.stringify([gid, object.findTile && fields.template]);
    const ref = known.get(key)?.ref ?? (object.findTile ?? findTile)(gid);
    const tile = known.get(key)?.tile ?? readTile(ref, cell);
    known.set(key, { ref, tile });
    for (const file of [ref.tileset.missing, ...tile.missingFiles]) missing.add(file);
    const placement = placementOf(ref, cell);
    const { width, height } = placement.image;
    const flips = flipsOf(gid) & (FLIP.horizontal | FLIP.vertical);
    return {
      id,
      name: object.name,
      // Old maps leave the size to the tile.
      figure: { ...figure, width: figure.width || width, height: figure.height || height },
      ...object.taggedWith({ className: tile.info.className, properties: tile.own }),
      placed: { ...placement, tile: tile.info, flips },
    };
  });
  return { objects, missingFiles: Array.from(missing).filter((file) => file !== undefined) };
}
