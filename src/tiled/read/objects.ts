// Tiled's objects as plain data.
import type { Material } from "../../core/model/collider.ts";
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

/** Reading an object's properties is slow, and a refresh needs those of only a few. */
class ReadObject implements ObjectInfo {
  readonly id: number;
  readonly name: string;
  readonly figure: Figure;
  private readonly object: MapObject;

  constructor(object: MapObject) {
    this.id = object.id;
    this.name = object.name;
    this.figure = readFigure(object);
    this.object = object;
    if (object.tile) this.figure.shape = "other";
  }

  // `type` is the class under the name that every version knows.
  get material(): Material {
    return { className: this.object.type, properties: ownProperties(this.object) };
  }
}

export function readObject(object: MapObject): ObjectInfo {
  return new ReadObject(object);
}
