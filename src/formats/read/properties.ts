// Custom properties as the core wants them, with the same texts as in the editor.
import { enumTypeOf, enumValueOf, namesOf, withDefaults } from "../../core/model/property.ts";
import type { EnumType, EnumValue, Property, Scalar } from "../../core/model/property.ts";
import {
  fieldsOf,
  flagOf,
  integerOf,
  isFields,
  listOf,
  numberOf,
  textOf,
} from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { resolvePath, urlOf } from "../parse/paths.ts";
import { findType } from "./project.ts";
import type { ClassUse, Context, CustomType } from "./project.ts";

/** The value of a custom property, with all that is needed to write it again. */
export type Value = { propertyType?: string } & (
  | { type: "string" | "int" | "float" | "bool" | "color" | "object"; scalar: Scalar }
  | { type: "file"; path: string }
  | { type: "class"; members: Named[] }
  | { type: "list"; items: Value[] }
);

export type Named = [name: string, value: Value];

/** The core hands a property back whole, so it can carry the types that `value` does not show. */
interface FileProperty extends Property {
  stored?: Value;
}

export function ownProperties(owner: Fields, context: Context): Property[] {
  return readValues(propertyListOf(owner), context).map((named) => propertyOf(named, context));
}

export function classDefaults(className: string, use: ClassUse, context: Context): Property[] {
  const { project } = context;
  const members = findType(project, className, use)?.members;
  if (!project || !members) return [];
  return ownProperties({ properties: members }, { ...context, folder: project.folder });
}

/** The owner's own, then those of the others that it inherits. An earlier list wins. */
export function withInherited(own: Property[], ...lists: Property[][]): Property[] {
  if (lists.every((list) => list.length === 0)) return own;
  const names = new Set(own.map(({ name }) => name));
  const all = lists.flat().reverse();
  const inherited = inTiledsOrder(all.map((each): [string, Property] => [each.name, each]))
    .filter(([name]) => !names.has(name))
    .map(([, each]) => ({ ...each, isInherited: true }));
  return own.concat(inherited);
}

/** Of a map, a layer or a tileset. */
export function allProperties(owner: Fields, use: ClassUse, context: Context): Property[] {
  const defaults = classDefaults(textOf(owner.class), use, context);
  return withInherited(ownProperties(owner, context), defaults);
}

/**
 * The ids of the objects that its properties refer to, in classes and lists too. JSON leaves the
 * types of a class's members to the project, so with `guesses` any whole number there counts.
 */
export function referencesOf(owner: Fields, context: Context, guesses: boolean): number[] {
  const within = (value: Value, isUntyped = false): number[] => {
    if (value.type === "list") return value.items.flatMap((item) => within(item));
    if (value.type === "class") {
      const isKnown = findType(context.project, value.propertyType ?? "", "property");
      return value.members.flatMap(([, member]) => within(member, guesses && !isKnown));
    }
    const isReference = value.type === "object" || (isUntyped && value.type === "int");
    return isReference && value.scalar !== 0 ? [Number(value.scalar)] : [];
  };
  return readValues(propertyListOf(owner), context).flatMap(([, value]) => within(value));
}

/** What to write for a property that was read from a file, or that the core has made. */
export function storedValueOf({ stored, value, text, isFloat, members }: FileProperty): Value {
  if (stored) return stored;
  if (members) {
    const set = members.filter(({ isInherited }) => !isInherited);
    return { type: "class", members: set.map((each) => [each.name, storedValueOf(each)]) };
  }
  const type = isFloat ? "float" : typeOfValue(value);
  if (type === "int" || type === "float") return { type, scalar: Number(value) };
  return type === "bool" ? { type, scalar: value === true } : { type: "string", scalar: text };
}

function propertyOf([name, stored]: Named, context: Context): FileProperty {
  const { project } = context;
  const custom = findType(project, stored.propertyType ?? "", "property");
  // As in the editor, a value whose custom type is unknown is a plain one.
  const isPlain = "scalar" in stored && !custom && !["color", "object"].includes(stored.type);
  const value = isPlain ? stored.scalar : stored;
  const property = { name, text: textOfValue(stored), value, stored };
  if (custom?.values) return { ...property, enumType: enumTypeOf(custom) };
  if (stored.type !== "class") return property;
  const set = stored.members.map((member) => propertyOf(member, context));
  return { ...property, members: withDefaults(set, custom?.name, project?.types ?? []) };
}

function textOfValue(value: Value): string {
  switch (value.type) {
    case "class":
      return JSON.stringify(value.members.map(([name, member]) => [name, textOfValue(member)]));
    case "list":
      return JSON.stringify(value.items.map((item, i) => [String(i), textOfValue(item)]));
    case "file":
      return urlOf(value.path);
    case "color":
      return String(value.scalar).replace(/^#ff(?=.{6}$)/, "#") || "#000000";
    default:
      return String(value.scalar);
  }
}

/** In the order in which scripts see them in Tiled. Of two with one name, the last counts. */
function readValues(properties: Fields[], context: Context): Named[] {
  if (properties.length === 0) return [];
  const named = properties.map((each): Named => [textOf(each.name), readValue(each, context)]);
  return inTiledsOrder(named);
}

function inTiledsOrder<T>(named: [string, T][]): [string, T][] {
  const sorted = Array.from(new Map(named)).sort(([a], [b]) => (a < b ? -1 : 1));
  // An object lists the keys that are whole numbers first.
  return Object.entries(Object.fromEntries(sorted));
}

/** Up to Tiled 1.1, JSON has one object of values and another of types. */
export function propertyListOf({ properties, propertytypes }: Fields): Fields[] {
  if (!isFields(properties)) return listOf(properties);
  const types = fieldsOf(propertytypes);
  return Object.entries(properties).map(([name, value]) => ({ name, value, type: types[name] }));
}

function typeOfValue(value: unknown): Value["type"] {
  if (typeof value === "number") return (value | 0) === value ? "int" : "float";
  if (typeof value === "boolean") return "bool";
  return Array.isArray(value) ? "list" : isFields(value) ? "class" : "string";
}

function readValue(fields: Fields, context: Context): Value {
  const propertyType = textOf(fields.propertytype ?? fields.propertyType) || undefined;
  const custom = findType(context.project, propertyType ?? "", "property");
  const value = readBareValue(fields, custom, context);
  const enumType = enumTypeOf(custom);
  return { ...(enumType ? asStoredBy(enumType, value) : value), propertyType };
}

function readBareValue(fields: Fields, custom: CustomType | undefined, context: Context): Value {
  const { value } = fields;
  const type = textOf(fields.type) || typeOfValue(value);
  switch (type) {
    case "int":
    case "object":
      return { type, scalar: integerOf(value) };
    case "float":
      return { type, scalar: numberOf(value) };
    case "bool":
      return { type, scalar: flagOf(value) };
    case "color":
      return { type, scalar: colorOf(textOf(value)) };
    case "file":
      return { type, path: textOf(value) && resolvePath(context.folder, textOf(value)) };
    case "list":
      return { type, items: listOf(value).map((item) => readValue(item, context)) };
    case "class": {
      const members = readValues(membersOf(fields, custom), context);
      // Without its project, Tiled takes an empty class in XML for empty text.
      const isText = !custom && value === "" && members.length === 0;
      return isText ? { type: "string", scalar: "" } : { type, members };
    }
    default:
      return { type: "string", scalar: textOf(value) };
  }
}

/** The project's word on a member's type comes before the file's. */
function membersOf({ value, members }: Fields, custom: CustomType | undefined): Fields[] {
  const stored: Fields[] = isFields(value)
    ? Object.entries(value).map(([name, each]) => ({ name, value: each }))
    : listOf(members);
  return stored.map((member) => {
    const declared = custom?.members?.find(({ name }) => name === member.name);
    if (!declared) return member;
    const isEnum = declared.propertyType !== undefined && declared.type !== "class";
    const type = isEnum ? member.type : declared.type;
    return { ...member, type, propertytype: declared.propertyType };
  });
}

/** An enum's value as its name or its number, whichever the project now stores. */
function asStoredBy(type: EnumType, value: Value): Value {
  if (value.type !== "string" && value.type !== "int") return value;
  const { scalar } = value;
  const chosen =
    typeof scalar === "number" ? { type, number: scalar } : enumValueOf(type, `${scalar}`);
  return chosen ? storedEnum(chosen) : value;
}

/** A number that has no name stays a number. */
export function storedEnum(value: EnumValue): Value {
  const { name: propertyType, storageType, values, valuesAsFlags } = value.type;
  return storageType === "int" || !(valuesAsFlags || value.number in values)
    ? { type: "int", scalar: value.number, propertyType }
    : { type: "string", scalar: namesOf(value), propertyType };
}

/** As #aarrggbb, or "" if it is not set. */
function colorOf(text: string): string {
  return text.toLowerCase().replace(/^#(?=.{6}$)/, "#ff");
}
