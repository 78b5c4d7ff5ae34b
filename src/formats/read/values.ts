// The value of a custom property, with all that is needed to write it again.
import type { Scalar } from "../../core/model/property.ts";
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
import { resolvePath } from "../parse/paths.ts";
import type { Context } from "./context.ts";
import { findType } from "./project.ts";
import type { CustomType } from "./project.ts";

export type Value = { propertyType?: string } & (
  | { type: "string" | "int" | "float" | "bool" | "color" | "object"; scalar: Scalar }
  | { type: "file"; path: string }
  | { type: "class"; members: Named[] }
  | { type: "list"; items: Value[] }
);

export type Named = [name: string, value: Value];

/** In the order in which scripts see them in Tiled. Of two with one name, the last counts. */
export function readValues(properties: Fields[], context: Context): Named[] {
  if (properties.length === 0) return [];
  const named = properties.map((each): Named => [textOf(each.name), readValue(each, context)]);
  return inTiledsOrder(named);
}

export function inTiledsOrder<T>(named: [string, T][]): [string, T][] {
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

export function typeOfValue(value: unknown): Value["type"] {
  if (typeof value === "number") return (value | 0) === value ? "int" : "float";
  if (typeof value === "boolean") return "bool";
  return Array.isArray(value) ? "list" : isFields(value) ? "class" : "string";
}

function readValue(fields: Fields, context: Context): Value {
  const propertyType = textOf(fields.propertytype ?? fields.propertyType) || undefined;
  const custom = findType(context.project, propertyType ?? "", "property");
  const value = readBareValue(fields, custom, context);
  return { ...(custom?.values ? asStoredBy(custom, value) : value), propertyType };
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
function asStoredBy(type: CustomType, value: Value): Value {
  const { values = [], valuesAsFlags, storageType } = type;
  if (value.type !== "string" && value.type !== "int") return value;
  let number = Number(value.scalar);
  if (value.type === "string") {
    const text = String(value.scalar);
    const names = valuesAsFlags ? text.split(",").filter(Boolean) : [text];
    const indices = names.map((name) => values.indexOf(name));
    if (indices.includes(-1)) return value;
    number = valuesAsFlags ? indices.reduce((all, index) => all | (1 << index), 0) : indices[0];
  }
  const name = valuesAsFlags ? values.filter((_, i) => number & (1 << i)).join() : values[number];
  return storageType === "int" || name === undefined
    ? { type: "int", scalar: number }
    : { type: "string", scalar: name };
}

/** As #aarrggbb, or "" if it is not set. */
function colorOf(text: string): string {
  return text.toLowerCase().replace(/^#(?=.{6}$)/, "#ff");
}
