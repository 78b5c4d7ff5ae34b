import { flatMap } from "../base/lists.ts";
import { plain } from "../base/text.ts";

/** In front of the name of every custom property of ours. */
export const PREFIX = "colliders:";

/** The usual spelling of a name that may have the one of the setting `underscores`. */
export function withColon(name: string): string {
  // Regular expressions are slow in Tiled's engine.
  return name.includes("_") ? name.replace(/^(\s*colliders)_/i, "$1:") : name;
}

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
  /** Of a class-typed value: those that are set, then the defaults of the others. */
  members?: Property[];
  /** Of a value of one of the project's enums. If that stores numbers, `text` is the number. */
  enumType?: EnumType;
}

export interface EnumType {
  name: string;
  values: string[];
  valuesAsFlags: boolean;
  storageType: string;
}

/** `number` is the value's index, or for flags a bit for each. */
export interface EnumValue {
  type: EnumType;
  number: number;
}

/** What rules look at: a tile, a shape, an object or a layer. */
export interface Tagged {
  className: string;
  properties: Property[];
}

export type Scalar = string | number | boolean;

/** Property names with their new values. `undefined` removes the property. */
export type PropertyEdits = Record<string, Scalar | EnumValue | undefined>;

export function property(name: string, value: Scalar): Property {
  return { name, text: String(value), value };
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

/** The same for owners that no rule can tell apart. */
export function tagsKey({ className, properties }: Tagged): string {
  return JSON.stringify([className, withMembers(properties).map(({ name, text }) => [name, text])]);
}

/** A property that is there is true unless it says otherwise. */
export function isTrue(flag: Property | undefined): boolean {
  return flag !== undefined && !["false", "0", "no"].includes(plain(flag.text));
}

/** The property that makes a tile a one-way platform. */
export function oneWayFlag(properties: readonly Property[]): Property | undefined {
  return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
}
