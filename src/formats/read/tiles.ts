// All that the core needs to know of tiles and objects. A tile has objects as its shapes, and an
// object may show a tile.
import { NO_POINTS } from "../../core/model/geometry.ts";
import type { Figure, Point, Size } from "../../core/model/geometry.ts";
import type { ObjectInfo } from "../../core/model/map.ts";
import type { Property, Tagged } from "../../core/model/property.ts";
import { ALIGNMENTS, FLIP, PLAIN_TILE } from "../../core/model/tile.ts";
import type { Collision, SourceObject, SourceObjects, TileInfo } from "../../core/model/tile.ts";
import { withFrames } from "../../core/rules/marks.ts";
import {
  classOf,
  fieldsOf,
  flagOf,
  integerOf,
  isFields,
  listOf,
  numberOf,
  textOf,
} from "../parse/fields.ts";
import type { Entity, Fields } from "../parse/fields.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Context } from "./project.ts";
import {
  allProperties,
  classDefaults,
  ownProperties,
  propertyListOf,
  withInherited,
} from "./properties.ts";
import { flipsOf, tileFinder } from "./tilesets.ts";
import type { TileFinder, TileRef, Tileset } from "./tilesets.ts";

interface FileTile {
  info: TileInfo;
  /** Without its class's and its tileset's. */
  own: Property[];
  /** Templates that its shapes are made from. */
  missingFiles: string[];
  /** The image without which its size had to be guessed. */
  missingImage?: string;
}

/** With its terrains, and what its frames give it. */
export function readTile(ref: TileRef): FileTile {
  const { tileset, id } = ref;
  const tile = readOwnTile(ref);
  const frames = listOf(tileset.tiles.get(id)?.animation)
    .map(({ tileid }) => integerOf(tileid))
    .filter((frame) => holds(tileset, frame))
    .map((frame) => readOwnTile({ tileset, id: frame }).info);
  const terrains = tileset.terrainSets
    .map(({ names, tiles }) => (tiles.get(id) ?? []).map((number) => names[number] ?? ""))
    .filter((names) => names.some(Boolean));
  const info = withFrames(tile.info, frames);
  return { ...tile, info: terrains.length > 0 ? { ...info, terrains } : info };
}

function readOwnTile(ref: TileRef): FileTile {
  const { tileset, id } = ref;
  const { fields, context } = tileset;
  if (!holds(tileset, id)) return { info: { ...PLAIN_TILE, id }, own: [], missingFiles: [] };
  const tile = tileset.tiles.get(id) ?? {};
  const group = fieldsOf(tile.objectgroup);
  // Up to Tiled 1.0, the layer of a tile's shapes could have properties too.
  const own = ownProperties({ properties: [group, tile].flatMap(propertyListOf) }, context);
  const className = classOf(tile);
  const properties = withInherited(own, classDefaults(className, "tile", context)).concat(
    allProperties(fields, "tileset", context),
  );
  const info: TileInfo = { id, tileset: textOf(fields.name), className, properties };
  const objects = listOf(group.objects).map((object) => resolveObject(object, context));
  const missingFiles = objects.flatMap(({ missingTemplate }) => missingTemplate ?? []);
  if (objects.length === 0) return { info, own, missingFiles };

  const shapes = objects.map((each) => ({ ...each.figure, ...each.taggedWith() }));
  const { image, missingImage } = imageOf(ref);
  info.collision = { shapes, image, ...drawingOf(fields) };
  return { info, own, missingFiles, missingImage };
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

function imageOf({ tileset, id }: TileRef): { image: Size; missingImage?: string } {
  const { fields, context, tiles } = tileset;
  const usual = sizeOf(fields.tilewidth, fields.tileheight) ?? (context.cell as Size);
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
  findTile: TileFinder,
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
    const tile = known.get(key)?.tile ?? readTile(ref);
    known.set(key, { ref, tile });
    for (const file of [ref.tileset.missing, ...tile.missingFiles]) missing.add(file);
    const { image } = imageOf(ref);
    const { width, height } = image;
    const { fields: set } = ref.tileset;
    const alignment = ALIGNMENTS.find((each) => each === set.objectalignment) ?? "unspecified";
    const drawing = { image, drawingOffset: offsetOf(set), keepsAspect: keepsAspect(set) };
    const flips = flipsOf(gid) & (FLIP.horizontal | FLIP.vertical);
    return {
      id,
      name: object.name,
      // Old maps leave the size to the tile.
      figure: { ...figure, width: figure.width || width, height: figure.height || height },
      ...object.taggedWith({ className: tile.info.className, properties: tile.own }),
      placed: { ...drawing, alignment, tile: tile.info, flips },
    };
  });
  return { objects, missingFiles: Array.from(missing).filter((file) => file !== undefined) };
}

interface Resolved {
  name: string;
  figure: Figure;
  /** 0 if it is no tile object. */
  gid: number;
  /** Set if `gid` is the template's, which has a tileset of its own. */
  findTile?: TileFinder;
  /** Its class and properties, given the class and the own properties of its tile. */
  taggedWith: (tile?: Tagged) => Tagged;
  missingTemplate?: string;
}

interface LoadedTemplate {
  object: Fields;
  findTile?: TileFinder;
  context: Context;
  missing?: string;
}

function resolveObject(object: Fields, context: Context): Resolved {
  const template = loadTemplate(object, context);
  const base = template.object;
  const ownGid = numberOf(object.gid) >>> 0;
  const sized = numberOf(object.width) > 0 && numberOf(object.height) > 0;
  const { width, height } = sized || textOf(object.template) === "" ? object : base;
  const { shape, points } = shapeOf(object) ?? shapeOf(base) ?? RECTANGLE;
  const taggedWith = (tile?: Tagged): Tagged => {
    const className = classOf(object) || classOf(base) || (tile?.className ?? "");
    const properties = withInherited(
      ownProperties(object, context),
      ownProperties(base, template.context),
      tile?.properties ?? [],
      classDefaults(className, "object", context),
    );
    return { className, properties };
  };
  return {
    name: textOf(object.name) || textOf(base.name),
    figure: {
      shape,
      x: numberOf(object.x),
      y: numberOf(object.y),
      width: numberOf(width),
      height: numberOf(height),
      rotation: numberOf(object.rotation ?? base.rotation),
      points,
    },
    gid: ownGid || numberOf(base.gid) >>> 0,
    findTile: ownGid === 0 ? template.findTile : undefined,
    taggedWith,
    missingTemplate: template.missing,
  };
}

/** An object of a generated layer. */
export function readObject(entity: Entity, index: number, context: Context): ObjectInfo {
  const { id, fields: object } = entity;
  const { name, figure, gid } = resolveObject(object, context);
  const material = { className: classOf(object), properties: ownProperties(object, context) };
  return { index, id, name, figure: gid === 0 ? figure : { ...figure, shape: "other" }, material };
}

function loadTemplate(object: Fields, context: Context): LoadedTemplate {
  const source = textOf(object.template);
  if (source === "") return { object: {}, context };
  const path = resolvePath(context.folder, source);
  const file = context.files.document(path);
  if (!isFields(file?.object)) return { object: {}, context, missing: path };
  const own = { ...context, folder: folderOf(path) };
  const findTile = isFields(file.tileset) ? tileFinder([file.tileset], own) : undefined;
  return { object: file.object, findTile, context: own };
}

const RECTANGLE = { shape: "rectangle", points: NO_POINTS } as const;

function shapeOf(object: Fields): Pick<Figure, "shape" | "points"> | undefined {
  if (isFields(object.text) || flagOf(object.point)) return { shape: "other", points: NO_POINTS };
  for (const shape of ["capsule", "ellipse"] as const) {
    if (flagOf(object[shape])) return { shape, points: NO_POINTS };
  }
  const shape = (["polyline", "polygon"] as const).find((each) => Array.isArray(object[each]));
  const pointOf = ({ x, y }: Fields): Point => ({ x: numberOf(x), y: numberOf(y) });
  return shape && { shape, points: listOf(object[shape]).map(pointOf) };
}
