// Tiled's objects, to and from plain data.
import type { LayerObject } from "../../core/ownership/ownership.ts";
import { NO_POINTS } from "../../core/model/geometry.ts";
import type { Figure } from "../../core/model/geometry.ts";
import type { Collider } from "../../core/plan/plan.ts";
import type { Material } from "../../core/rules/materials.ts";
import { ownProperties, replaceProperties } from "./properties.ts";

// The numbers behind these differ between versions.
const SHAPES: Record<Figure["shape"], MapObjectShape> = {
  rectangle: MapObject.Rectangle,
  polygon: MapObject.Polygon,
  polyline: MapObject.Polyline,
  ellipse: MapObject.Ellipse,
  capsule: MapObject.Capsule,
  other: MapObject.Point,
};
const SHAPE_NAMES = Object.keys(SHAPES) as Figure["shape"][];
const SHAPE_NUMBERS = Object.values(SHAPES);

export interface ReadObject extends LayerObject {
  handle: MapObject;
}

export function readFigure(object: MapObject): Figure {
  const { shape: tiledShape, x, y, width, height, rotation } = object;
  const shape = SHAPE_NAMES[SHAPE_NUMBERS.indexOf(tiledShape)] ?? "other";
  const points = shape === "polygon" || shape === "polyline" ? object.polygon : NO_POINTS;
  return { shape, x, y, width, height, rotation, points };
}

// `type` is the class under the name that every version knows.
export function readObject(handle: MapObject): ReadObject {
  const material = { className: handle.type, properties: ownProperties(handle) };
  return { handle, id: handle.id, name: handle.name, figure: readFigure(handle), material };
}

export function createObject({ figure, material }: Collider): MapObject {
  const object = new MapObject();
  if (figure.shape !== "rectangle") object.shape = SHAPES[figure.shape];
  object.x = figure.x;
  object.y = figure.y;
  object.width = figure.width;
  object.height = figure.height;
  if (figure.rotation !== 0) object.rotation = figure.rotation;
  if (figure.points.length > 0) object.polygon = figure.points.slice();
  if (material.className !== "" || material.properties.length > 0) writeMaterial(object, material);
  return object;
}

export function writeMaterial(object: MapObject, { className, properties }: Material): void {
  object.type = className;
  replaceProperties(object, properties);
}
