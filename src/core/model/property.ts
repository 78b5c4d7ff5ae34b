// Custom properties, and the classes and enums that a project defines for them.
import { flatMap } from "./lists.ts";
import { plain } from "./text.ts";

/** In front of the name of every custom property of ours. */
export const PREFIX = "colliders:";

/** A custom property. */
export interface Property {
  name: string;
  /** For comparing. An enum gives its value's name. */
  text: string;
  /** As the host gave it. Handing it back untouched keeps its type. */
  value: unknown;
  /** Set on a number of ours that must be a float even when it is whole. */
  isFloat?: boolean;
  /** Set if it is not the owner's own, but a default of its class. */
  isInherited?: boolean;
  /** The members of a class-typed value: those that are set, then the defaults of the others. */
  members?: Property[];
  /** Set on a value of one of the project's enums. If that stores numbers, `text` is the number. */
  enumType?: EnumType;
}

/** What rules look at: a tile, a shape, an object or a layer. */
export interface Tagged {
  className: string;
  properties: Property[];
}

export type Scalar = string | number | boolean;

/** Property names with their new values. `undefined` removes the property. */
export type PropertyEdits = Record<string, Scalar | EnumValue | undefined>;

/** A class or an enum, as the project file has it. */
export interface PropertyType {
  name: string;
  /** Only a class has members. */
  members?: Member[];
  /** Only an enum has values. */
  values?: string[];
  valuesAsFlags?: boolean;
  /** "string" or "int". */
  storageType?: string;
}

interface Member {
  name: string;
  propertyType?: string;
  value: unknown;
}

export type EnumType = Required<Omit<PropertyType, "members">>;

/** `number` is the value's index, or for flags a bit for each. */
export interface EnumValue {
  type: EnumType;
  number: number;
}

export function property(name: string, value: Scalar): Property {
  return { name, text: String(value), value };
}

/** Turns `colliders_x`, as the setting `underscores` spells it, into `colliders:x`. */
export function withColon(name: string): string {
  // Regular expressions are slow in Tiled's engine.
  return name.includes("_") ? name.replace(/^(\s*colliders)_/i, "$1:") : name;
}

/** Names match in any letter case. `body.solid` names a member of `body`. */
export function findProperty(properties: readonly Property[], name: string): Property | undefined {
  if (properties.length === 0) return undefined;
  const wanted = plain(name);
  const isIt = (candidate: Property): boolean => plain(candidate.name) === wanted;
  return (
    properties.find(isIt) ?? (name.includes(".") ? withMembers(properties).find(isIt) : undefined)
  );
}

/** The first of each name, with the members of class-typed ones under their dotted names. */
export function withMembers(properties: readonly Property[]): Property[] {
  if (properties.length === 0) return [];
  const expand = (owner: Property): Property[] =>
    [owner].concat(
      flatMap(owner.members ?? [], (member) =>
        expand({
          ...member,
          name: `${owner.name}.${member.name}`,
          isInherited: owner.isInherited || member.isInherited,
        }),
      ),
    );
  const all = properties.some(({ members }) => members) ? flatMap(properties, expand) : properties;
  const names = all.map(({ name }) => plain(name));
  return all.filter((_, i) => names.indexOf(names[i]) === i);
}

/** Two values are the same if this is: `Ice` and `ice`, 1 and "1.0". */
export function comparable(text: string): string {
  const word = plain(text);
  return word === "" || Number.isNaN(Number(word)) ? word : String(Number(word));
}

/** A text that is equal for any two owners that no rule can tell apart. */
export function tagsKey({ className, properties }: Tagged): string {
  return JSON.stringify([className, withMembers(properties).map(({ name, text }) => [name, text])]);
}

/** A property that is there is true unless it says otherwise. */
export function isTrue(flag: Property | undefined): boolean {
  return flag !== undefined && !["false", "0", "no"].includes(plain(flag.text));
}

/** Whether its value is a mere yes or no, and not a word or a number of the user's own. */
export function isYesOrNo({ text }: Property): boolean {
  return ["true", "1", "yes", "false", "0", "no"].includes(plain(text));
}

/** The property that makes a tile a one-way platform. */
export function oneWayFlag(properties: readonly Property[]): Property | undefined {
  return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
}

/** The members that a value of that class has set, then the defaults of the others. */
export function withDefaults(
  set: Property[],
  className: string | undefined,
  types: readonly PropertyType[],
): Property[] {
  const declared = types.find(({ name }) => name === className)?.members ?? [];
  const unset = declared.filter(({ name }) => !set.some((each) => each.name === name));
  return set.concat(unset.map((member) => ({ ...propertyOf(member, types), isInherited: true })));
}

export function enumTypeOf(type: PropertyType | undefined): EnumType | undefined {
  if (!type?.values) return undefined;
  const { name, values, valuesAsFlags = false, storageType = "string" } = type;
  return { name, values, valuesAsFlags, storageType };
}

/** The value's name, or for flags the names with commas between. */
export function namesOf({ type, number }: EnumValue): string {
  const isChosen = (_: string, i: number): boolean =>
    type.valuesAsFlags ? (number & (1 << i)) !== 0 : i === number;
  return type.values.filter(isChosen).join(",");
}

/** The value that has these names, in any letter case. Nothing if the enum lacks one. */
export function enumValueOf(type: EnumType, text: string): EnumValue | undefined {
  const names = type.valuesAsFlags ? text.split(",").filter((name) => name !== "") : [text];
  const indices = names.map((name) => type.values.map(plain).indexOf(plain(name)));
  if (indices.includes(-1)) return undefined;
  return {
    type,
    number: type.valuesAsFlags ? indices.reduce((all, i) => all | (1 << i), 0) : indices[0],
  };
}

function propertyOf(
  { name, propertyType, value }: Member,
  types: readonly PropertyType[],
): Property {
  const type = types.find((each) => each.name === propertyType);
  const enumType = enumTypeOf(type);
  if (enumType && typeof value === "number") {
    return { name, text: namesOf({ type: enumType, number: value }), value };
  }
  if (typeof value !== "object" || value === null) return { name, text: String(value), value };
  const values = value as Record<string, unknown>;
  const set = Object.keys(values).map((key) => {
    const declared = type?.members?.find((each) => each.name === key);
    return propertyOf({ ...declared, name: key, value: values[key] }, types);
  });
  const text = JSON.stringify(set.map((each) => [each.name, each.text]));
  return { name, text, value, members: withDefaults(set, propertyType, types) };
}
