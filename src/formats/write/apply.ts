// Carries out the core's edits on a map's text.
import type { Collider, Material } from "../../core/model/collider.ts";
import type { LayerEdit } from "../../core/model/layer-edit.ts";
import { property } from "../../core/model/property.ts";
import type { EnumValue, Property, PropertyEdits, Scalar } from "../../core/model/property.ts";
import { namesOf } from "../../core/model/property-types.ts";
import { lacksId } from "../read/layers.ts";
import type { FileLayer } from "../read/layers.ts";
import { storedValueOf } from "../read/properties.ts";
import type { Named, Value } from "../read/values.ts";
import type { NewObject, NewObjectLayer, Style } from "./markup.ts";
import { rewrite } from "./rewrite.ts";
import type { LayerChange, MapFile } from "./rewrite.ts";

export function applyEdits(file: MapFile, edits: readonly LayerEdit[]): string {
  let { nextLayerId, nextObjectId } = file.view;
  const layers = new Map<FileLayer, LayerChange>();
  const add: NewObjectLayer[] = [];
  const numbered = ({ figure, material }: Collider): NewObject => {
    const { className, properties } = styleOf(material);
    return { id: nextObjectId++, figure, className, properties };
  };
  for (const edit of edits) {
    const objects = edit.add.map(numbered);
    const ids = objects.map(({ id }) => id);
    if (edit.layer.kind === "new") {
      const id = nextLayerId++;
      const values = Array.from(propertyChanges(edit.properties(id, ids)));
      const properties = values.filter((named): named is Named => named[1] !== undefined);
      add.push({ ...edit.layer, id, properties, objects });
    } else {
      const layer = edit.layer as FileLayer;
      const remove = new Set(edit.remove);
      // The bookkeeping names an object by its id, so that must be in the file.
      const unnumbered = layer.objects.flatMap((object, index): [number, number][] =>
        lacksId(object) && !remove.has(index) ? [[index, object.id]] : [],
      );
      layers.set(layer, {
        className: edit.className,
        properties: propertyChanges(edit.properties(layer.id, ids), layer),
        remove,
        renumber: new Map(unnumbered),
        restyle: new Map(edit.restyle.map(({ index, material }) => [index, styleOf(material)])),
        add: objects,
      });
    }
  }
  return rewrite(file, { layers, add, nextLayerId, nextObjectId });
}

/** Leaves out the edits that would change nothing on that layer. */
export function propertyChanges(
  edits: PropertyEdits,
  layer?: FileLayer,
): Map<string, Value | undefined> {
  const current = (name: string): Property | undefined =>
    layer?.properties.find((each) => each.name === name && !each.isInherited);
  return new Map(
    Object.entries(edits)
      .filter(([name, value]) => value !== current(name)?.value)
      .map(([name, value]) => [
        name,
        value === undefined ? undefined : valueOf(value, current(name)),
      ]),
  );
}

function valueOf(value: Scalar | EnumValue, old: Property | undefined): Value {
  if (typeof value === "object") {
    const { name: propertyType, storageType } = value.type;
    return storageType === "int"
      ? { type: "int", scalar: value.number, propertyType }
      : { type: "string", scalar: namesOf(value), propertyType };
  }
  const plain = storedValueOf(property("", value));
  // Without the project an enum reads as plain text, but the file still names its type.
  const before = old && !old.enumType ? storedValueOf(old) : undefined;
  return before?.type === plain.type ? { ...plain, propertyType: before.propertyType } : plain;
}

function styleOf({ className, properties }: Material): Style {
  if (properties.length === 0) return { className, properties: [] };
  const values = new Map(properties.map((each) => [each.name, storedValueOf(each)]));
  return { className, properties: Array.from(values) };
}
