// Custom properties, between Tiled's values and the core's.
import { dictionary, flatMap } from "../../core/base/lists.ts";
import type { EnumType, Property } from "../../core/model/property.ts";
import { enumTypeOf, withDefaults } from "../../core/model/property-types.ts";
import type { PropertyType } from "../../core/model/property-types.ts";
import { exportTileset } from "../host/exported.ts";
import { readProjectFile } from "../host/project-file.ts";
import type { ProjectFile } from "../host/project-file.ts";

let enumNames = dictionary<string>();
let project: ProjectFile | undefined;

/** Call before each run, since the user may have edited the project. */
export function forgetProject(): void {
  enumNames = dictionary<string>();
  project = undefined;
}

/** A class or a list is no setting, so its text serves only for a message. */
export function readProjectProperties(): Property[] {
  project ??= readProjectFile();
  return (project.properties ?? []).map(({ name, value, propertytype }) => ({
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

/** Adds the ids of the objects that its properties refer to, in classes and lists too. */
export function addReferences(owner: TiledObject, ids: number[]): void {
  const values = Object.values(owner.properties());
  if (values.length > 0) ids.push(...flatMap(values, referencesIn));
}

function referencesIn(value: unknown): number[] {
  if (typeof value !== "object" || value === null) return [];
  const wrapper = value as Partial<PropertyValue & MapObject>;
  if (typeof wrapper.property !== "function") {
    if (wrapper.typeId !== undefined) return referencesIn(wrapper.value);
    const members = value as TiledObjectProperties;
    if (hasMembers(value)) {
      return flatMap(Object.keys(value), (name) => referencesIn(members[name]));
    }
  }
  return wrapper.id ? [wrapper.id] : [];
}

function listOf(values: TiledObjectProperties): Property[] {
  return Object.keys(values).map((name) => propertyOf(name, values[name]));
}

function propertyOf(name: string, value: unknown): Property {
  const read: Property = { name, text: textOf(value), value };
  if (typeof value !== "object" || value === null) return read;
  const enumType = enumCalled((value as Partial<PropertyValue>).typeName);
  if (enumType) return { ...read, enumType };
  const members = membersOf(value);
  return members ? { ...read, members } : read;
}

function enumCalled(typeName: string | undefined): EnumType | undefined {
  return typeName ? enumTypeOf(projectTypes().find(({ name }) => name === typeName)) : undefined;
}

/** Scripts see only the members that are set. The project file has the defaults. */
function membersOf(value: object): Property[] | undefined {
  const wrapper = value as Partial<PropertyValue & MapObject>;
  if (typeof wrapper.property === "function") return undefined;
  const inner: unknown = wrapper.typeId === undefined ? value : wrapper.value;
  if (typeof inner !== "object" || inner === null) return undefined;
  if (inner instanceof Array || !hasMembers(inner)) return undefined;
  const set = listOf(inner as TiledObjectProperties);
  return withDefaults(set, wrapper.typeName, projectTypes());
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
