import type { Property, PropertyEdits } from "../../core/model/property.ts";
/** Sets them all at once, because `setProperty` turns a whole float into an int. */
export function replaceProperties(object: TiledObject, properties: readonly Property[]): void {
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
