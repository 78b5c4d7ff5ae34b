// Tiled's objects as plain data.
import { NO_MATERIAL } from "../../core/model/collider.ts";
import type { Material } from "../../core/model/collider.ts";
import { NO_POINTS } from "../../core/model/geometry.ts";
import type { Box, Figure } from "../../core/model/geometry.ts";
import type { ObjectInfo } from "../../core/model/map.ts";
import { ownProperties, referencesIn } from "./properties.ts";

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

export function boxOfRect({ x, y, width, height }: rect): Box {
  return { left: x, top: y, right: x + width, bottom: y + height };
}

/** Adds the ids that their properties refer to, since reading them a second time is slow. */
export function readObjects(objects: MapObject[], references: number[]): ObjectInfo[] {
  let material = NO_MATERIAL;
  return objects.map((object, index) => {
    const figure = readFigure(object);
    if (object.tile) figure.shape = "other";
    // Colliders of one material come in a row. They share it, as they do in a plan.
    if (!hasMaterial(object, material)) {
      material = { className: object.type, properties: ownProperties(object) };
      material.properties.forEach(({ value }) => references.push(...referencesIn(value)));
    }
    return { index, id: object.id, name: object.name, figure, material };
  });
}

function hasMaterial(object: MapObject, { className, properties }: Material): boolean {
  const values = object.properties();
  for (let i = 0; i < properties.length; i++) {
    if (values[properties[i].name] !== properties[i].value) return false;
  }
  // `type` is the class under the name that every version knows.
  return object.type === className && Object.keys(values).length === properties.length;
}
