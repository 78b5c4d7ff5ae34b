// Objects, with what their templates give them.
import { NO_POINTS } from "../../core/model/geometry.ts";
import type { Figure, Point } from "../../core/model/geometry.ts";
import type { ObjectInfo } from "../../core/model/map.ts";
import type { Tagged } from "../../core/model/property.ts";
import { classOf, flagOf, isFields, listOf, numberOf, textOf } from "../parse/fields.ts";
import type { Entity, Fields } from "../parse/fields.ts";
import { folderOf, resolvePath } from "../parse/paths.ts";
import type { Context } from "./project.ts";
import { classDefaults, ownProperties, withInherited } from "./properties.ts";
import { tileFinder } from "./tilesets.ts";
import type { TileRef } from "./tilesets.ts";

interface Resolved {
  name: string;
  figure: Figure;
  /** 0 if it is no tile object. */
  gid: number;
  /** Set if `gid` is the template's, which has a tileset of its own. */
  findTile?: (gid: number) => TileRef;
  /** Its class and properties, given the class and the own properties of its tile. */
  taggedWith: (tile?: Tagged) => Tagged;
  missingTemplate?: string;
}

interface LoadedTemplate {
  object: Fields;
  findTile?: Resolved["findTile"];
  context: Context;
  missing?: string;
}

export function resolveObject(object: Fields, context: Context): Resolved {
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
