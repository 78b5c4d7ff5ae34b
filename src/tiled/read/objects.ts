// Tiled's objects as plain data.
import { NO_POINTS } from "../../core/model/geometry.ts";
import type { Figure } from "../../core/model/geometry.ts";
import type { ObjectInfo } from "../../core/model/map-view.ts";
import { ownProperties } from "./properties.ts";

// The numbers behind these differ between versions.
export const SHAPES: Record<Figure["shape"], MapObjectShape> = {
  rectangle: MapObject.Rectangle,
  polygon: MapObject.Polygon,
  polyline: MapObject.Polyline,
  ellipse: MapObject.Ellipse,
  capsule: MapObject.Capsule,
  other: MapObject.Point,
};
const SHAPE_NAMES = Object.keys(SHAPES) as Figure["shape"][];
const SHAPE_NUMBERS = Object.values(SHAPES);

export function readFigure(object: MapObject): Figure {
  const { shape: tiledShape, x, y, width, height, rotation } = object;
  const shape = SHAPE_NAMES[SHAPE_NUMBERS.indexOf(tiledShape)] ?? "other";
  const points = shape === "polygon" || shape === "polyline" ? object.polygon : NO_POINTS;
  return { shape, x, y, width, height, rotation, points };
}

// `type` is the class under the name that every version knows.
export function readObject(object: MapObject): ObjectInfo {
  const material = { className: object.type, properties: ownProperties(object) };
  const figure = readFigure(object);
  if (object.tile) figure.shape = "other";
  return { id: object.id, name: object.name, figure, material };
}
