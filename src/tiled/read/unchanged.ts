// Compares a generated layer's objects with what the core remembers of them.
import type { Figure } from "../../core/model/geometry.ts";
import { isSameFigure } from "../../core/ownership/keys.ts";
import { readFigure, SHAPES } from "./objects.ts";
import { addReferences } from "./properties.ts";

/**
 * The ids that the objects refer to, if each has the figure that its id gives. A save mostly needs
 * both answers, and reaching an object costs more than asking it, so one pass gives them.
 */
export function referencesIfUnchanged(
  layer: ObjectGroup,
  figureOf: (id: number) => Figure | undefined,
): number[] | undefined {
  const objectAt = layer.objectAt.bind(layer);
  const references: number[] = [];
  for (let i = 0, count = layer.objectCount; i < count; i++) {
    const object = objectAt(i);
    const figure = figureOf(object.id);
    if (!figure || object.tile) return undefined;
    if (!isRectangle(object, figure) && !isSameFigure(readFigure(object), figure)) return undefined;
    addReferences(object, references);
  }
  return references;
}

/** Most objects are, and those are not worth copying. */
function isRectangle(object: MapObject, { shape, x, y, width, height, rotation }: Figure): boolean {
  if (shape !== "rectangle" || object.shape !== SHAPES.rectangle) return false;
  if (object.x !== x || object.y !== y || object.rotation !== rotation) return false;
  return object.width === width && object.height === height;
}
