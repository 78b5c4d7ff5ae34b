// Custom properties, between Tiled's values and the core's.
import { dictionary, flatMap } from "../../core/model/lists.ts";
import { enumTypeOf, withDefaults } from "../../core/model/property.ts";
import type { EnumType, Property, PropertyType } from "../../core/model/property.ts";
import { exportTileset } from "../host/exported.ts";
import { readProjectFile, readSavedDefault } from "../host/files.ts";
import type { ProjectFile } from "../host/files.ts";

let enumNames = dictionary<string>();
let project: ProjectFile | undefined;

/** Call before each run, since the user may have edited the project. */
export function clearProjectCache(): void {
  enumNames = dictionary<string>();
  project = undefined;
}

/** A class or a list is no setting, so its text serves only for a message. */
export function readProjectProperties(): Property[] {
  project ??= readProjectFile();
  return (readSavedDefault() ?? project.properties ?? []).map(({ name, value, propertytype }) => ({
    name,
    text: typeof value === "object" ? JSON.stringify(value) : textOf(value),
    value,
    enumType: enumCalled(propertytype),
  }));
}

function projectTypes(): PropertyType[] {
  project ??= readProjectFile();
  return project.propertyTypes ?? [];
}

export function ownProperties(object: TiledObject): Property[] {
  return listOf(object.properties());
}

/** Its own, then its class's. Tiled 1.11.90 leaves the own ones out of `resolvedProperties`. */
export function allProperties(object: TiledObject): Property[] {
  const own = ownProperties(object);
  const resolved = object.resolvedProperties();
  const names = Object.keys(resolved).filter((name) => !own.some((each) => each.name === name));
  return own.concat(
    names.map((name) => ({ ...propertyOf(name, resolved[name]), isInherited: true })),
  );
}

/** As `allProperties`, but quicker, for what can inherit only from its class: all but objects. */
export function propertiesWithClass(object: TiledObject, className = ""): Property[] {
  return className === "" ? ownProperties(object) : allProperties(object);
}

/** The ids of the objects that a value refers to, in classes and lists too. */
export function referencesIn(value: unknown): number[] {
  const content = unwrapped(value);
  if (hasMembers(content)) {
    return flatMap(Object.keys(content), (key) => referencesIn(content[key]));
  }
  const id = (content as Partial<MapObject> | undefined)?.id;
  return id ? [id] : [];
}

function listOf(values: TiledObjectProperties): Property[] {
  return Object.keys(values).map((name) => propertyOf(name, values[name]));
}

function propertyOf(name: string, value: unknown): Property {
  const read: Property = { name, text: textOf(value), value };
  if (typeof value !== "object" || value === null) return read;
  const { typeName } = value as Partial<PropertyValue>;
  const enumType = enumCalled(typeName);
  if (enumType) return { ...read, enumType };
  const content = unwrapped(value);
  if (!hasMembers(content) || content instanceof Array) return read;
  // Scripts see only the members that are set. The project file has the defaults.
  return { ...read, members: withDefaults(listOf(content), typeName, projectTypes()) };
}

function enumCalled(typeName: string | undefined): EnumType | undefined {
  return typeName ? enumTypeOf(projectTypes().find(({ name }) => name === typeName)) : undefined;
}

function textOf(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const content = unwrapped(value);
  if (typeof content === "number") return enumName(value as PropertyValue);
  if (content !== value) return textOf(content);
  if (hasMembers(value)) return JSON.stringify(listOf(value).map(({ name, text }) => [name, text]));
  // A file, a reference to an object, or a colour.
  const { url, id } = value as Partial<FilePath & MapObject>;
  const printable: { toString(): string } = url ?? id ?? value;
  return printable.toString();
}

/** A value of one of the project's types comes in a wrapper that names the type. */
function unwrapped(value: unknown): unknown {
  const wrapper = value as Partial<PropertyValue> | undefined;
  return wrapper?.typeId === undefined ? value : wrapper.value;
}

/** A class's members, or a list's items. Qt 6.10 gives neither a plain object nor a real array. */
function hasMembers(value: unknown): value is TiledObjectProperties {
  if (typeof value !== "object" || value === null) return false;
  // A reference to an object reads as that object, and enumerating one never ends, or crashes.
  if (typeof (value as Partial<MapObject>).property === "function") return false;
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
