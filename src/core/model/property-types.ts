// The classes and enums of a project, as its file has them.
import { plain } from "../base/text.ts";
import type { EnumType, EnumValue, Property } from "./property.ts";

export interface PropertyType {
  name: string;
  /** Of a class. */
  members?: Member[];
  /** Of an enum. */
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

/** With commas between, if there are several. */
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
