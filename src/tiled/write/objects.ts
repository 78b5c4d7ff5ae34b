import type { Collider, Material } from "../../core/model/collider.ts";
import { polygonOf } from "../host/versions.ts";
import { SHAPES } from "../read/objects.ts";
import { replaceProperties } from "./properties.ts";
export function createObject({ figure, material }: Collider): MapObject {
  const object = new MapObject();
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

export function writeMaterial(object: MapObject, { className, properties }: Material): void {
  object.type = className;
  replaceProperties(object, properties);
}
