// Custom properties, between Tiled's values and the core's.
import { dictionary } from "../../core/base/lists.ts";
import type { Property } from "../../core/model/property.ts";
import type { PropertyEdits } from "../../core/settings/stored-settings.ts";
import { exportTileset } from "../host/exported.ts";

let enumNames = dictionary<string>();

/** Call before each run, since the user may have edited the project's enums. */
export function forgetEnumNames(): void {
  enumNames = dictionary<string>();
}

export function ownProperties(object: TiledObject): Property[] {
  return listOf(object.properties());
}

/** Its own, then its class's. Tiled 1.11.90 leaves the own ones out of `resolvedProperties`. */
export function allProperties(object: TiledObject): Property[] {
  const own = ownProperties(object);
  const resolved = listOf(object.resolvedProperties());
  return own.concat(resolved.filter(({ name }) => !own.some((each) => each.name === name)));
}

/** "" if it is not there. */
export function propertyText(object: TiledObject, name: string): string {
  return textOf(object.property(name) ?? "");
}

function listOf(values: TiledObjectProperties): Property[] {
  return Object.keys(values).map((name) => ({
    name,
    text: textOf(values[name]),
    value: values[name],
  }));
}

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const wrapper = value as Partial<PropertyValue & FilePath & MapObject>;
  // A reference to an object reads as that object, and enumerating one never ends, or crashes.
  if (typeof wrapper.property === "function") return String(wrapper.id);
  if (wrapper.typeId !== undefined) {
    return typeof wrapper.value === "number"
      ? enumName(value as PropertyValue)
      : textOf(wrapper.value);
  }
  if (hasMembers(value)) {
    return JSON.stringify(
      listOf(value as TiledObjectProperties).map(({ name, text }) => [name, text]),
    );
  }
  // A file, a reference that leads nowhere, or a colour.
  const printable: { toString(): string } = wrapper.url ?? wrapper.id ?? value;
  return printable.toString();
}

/** A class's members, or a list's items. Qt 6.10 gives neither a plain object nor a real array. */
function hasMembers(value: object): boolean {
  return (
    value instanceof Array ||
    Object.getPrototypeOf(value) === Object.prototype ||
    Object.prototype.toString.call(value) === "[object V4ReferenceObject]"
  );
}

/** Scripts see only an enum value's index. A file has its name. */
function enumName(value: PropertyValue): string {
  const key = JSON.stringify([value.typeId, value.value]);
  const exported = (): string => {
    const scratch = new Tileset("enum");
    scratch.setProperty("value", value);
    return textOf(exportTileset(scratch).properties?.[0].value ?? value.value);
  };
  return (enumNames[key] ??= exported());
}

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
    else object.setProperty(name, value);
  });
}
