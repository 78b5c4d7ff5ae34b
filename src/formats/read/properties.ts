// Custom properties as the core wants them, with the same texts as in the editor.
import type { Property } from "../../core/model/property.ts";
import { enumTypeOf, withDefaults } from "../../core/model/property-types.ts";
import type { Fields } from "../parse/fields.ts";
import { urlOf } from "../parse/paths.ts";
import type { Context } from "./context.ts";
import { findType } from "./project.ts";
import type { Use } from "./project.ts";
import { inTiledsOrder, propertyListOf, readValues, typeOfValue } from "./values.ts";
import type { Named, Value } from "./values.ts";

/** The core hands a property back whole, so it can carry the types that `value` does not show. */
interface FileProperty extends Property {
  stored?: Value;
}

export function ownProperties(owner: Fields, context: Context): Property[] {
  return readValues(propertyListOf(owner), context).map((named) => propertyOf(named, context));
}

export function classDefaults(className: string, use: Use, context: Context): Property[] {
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

export function allProperties(
  owner: Fields,
  className: string,
  use: Use,
  context: Context,
): Property[] {
  return withInherited(ownProperties(owner, context), classDefaults(className, use, context));
}

/** The ids of the objects that its properties refer to, in classes and lists too. */
export function referencesOf(owner: Fields, context: Context): number[] {
  const within = (value: Value): number[] => {
    if (value.type === "class") return value.members.flatMap(([, member]) => within(member));
    if (value.type === "list") return value.items.flatMap(within);
    return value.type === "object" && value.scalar !== 0 ? [Number(value.scalar)] : [];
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
  const property = {
    name,
    text: textOfValue(stored),
    value: isPlain ? stored.scalar : stored,
    stored,
  };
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
