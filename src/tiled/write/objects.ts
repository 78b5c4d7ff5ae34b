// Writes objects, custom properties and tiles.
import { NO_MATERIAL } from "../../core/model/collider.ts";
import type { Material } from "../../core/model/collider.ts";
import type { Figure } from "../../core/model/geometry.ts";
import type { LayerEdit } from "../../core/model/map.ts";
import type { PropertyEdits } from "../../core/model/property.ts";
import type { TileEdit } from "../../core/tiles/marking.ts";
import { polygonOf } from "../host/quirks.ts";
import { SHAPES } from "../read/objects.ts";
import { shapesIn } from "../read/tiles.ts";

export function createObject({ figure, material, name }: LayerEdit["add"][number]): MapObject {
  const object = new MapObject();
  if (name) object.name = name;
  if (figure.shape !== "rectangle") object.shape = SHAPES[figure.shape];
  object.x = figure.x;
  object.y = figure.y;
  object.width = figure.width;
  object.height = figure.height;
  if (figure.rotation !== 0) object.rotation = figure.rotation;
  if (figure.points.length > 0) object.polygon = polygonOf(figure.points);
  if (material.className !== "" || material.properties.length > 0) writeMaterial(object, material);
  return object;
}

/** Sets the properties all at once, because `setProperty` turns a whole float into an int. */
export function writeMaterial(object: MapObject, { className, properties }: Material): void {
  object.type = className;
  const values: TiledObjectProperties = {};
  properties.forEach(({ name, value, isFloat }) => {
    // The engine marks a number from a Float64Array as a float.
    values[name] = isFloat
      ? new Float64Array([Number(value)])[0]
      : (value as TiledObjectPropertyValue);
  });
  object.setProperties(values);
}

/** Leaves out the edits that would change nothing, since each is an undo command. */
export function editProperties(object: TiledObject, edits: PropertyEdits): void {
  Object.entries(edits).forEach(([name, value]) => {
    if (object.property(name) === value) return;
    if (value === undefined) object.removeProperty(name);
    else if (typeof value !== "object") object.setProperty(name, value);
    else object.setProperty(name, tiled.propertyValue(value.type.name, value.number));
  });
}

export function editTile(tile: Tile | MapObject, edit: TileEdit): void {
  const { className, remove, set, shapes = [] } = edit;
  shapes.forEach((each, i) => each && editTile(shapesIn(tile as Tile)[i], each));
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach(({ name, value }) => {
    const [owner, ...members] = name.split(".");
    const whole = members.length > 0 ? tile.resolvedProperty(owner) : undefined;
    if (typeof whole === "object") tile.setProperty(owner, withMember(whole, members, value));
    else tile.setProperty(name, value as TiledObjectPropertyValue);
  });
}

/** A copy of a class-typed value, with one member changed. */
function withMember(whole: unknown, path: string[], value: unknown): TiledObjectPropertyValue {
  if (path.length === 0) return value as TiledObjectPropertyValue;
  const { typeName, value: inner = whole ?? {} } = (whole ?? {}) as Partial<PropertyValue>;
  const old = inner as TiledObjectProperties;
  const members: TiledObjectProperties = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return (typeName ? tiled.propertyValue(typeName, members) : members) as TiledObjectPropertyValue;
}

/** The name of a traced shape. A mark may simplify such a shape, and never one that the user drew. */
export const TRACED = "traced";

/** Replaces the tile's collision shapes. */
export function setTracedShapes(tile: Tile, figures: Figure[]): void {
  const group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: NO_MATERIAL, name: TRACED })),
  );
  tile.objectGroup = group;
}
