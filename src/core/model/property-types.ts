// The classes and enums of a project, as its file has them.
import type { Property } from "./property.ts";

export interface PropertyType {
  name: string;
  /** Of a class. */
  members?: Member[];
  /** Of an enum. */
  values?: string[];
  valuesAsFlags?: boolean;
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

function propertyOf(
  { name, propertyType, value }: Member,
  types: readonly PropertyType[],
): Property {
  const type = types.find((each) => each.name === propertyType);
  if (type?.values && typeof value === "number") {
    const isChosen = (_: string, i: number): boolean =>
      type.valuesAsFlags ? (value & (1 << i)) !== 0 : i === value;
    return { name, text: type.values.filter(isChosen).join(","), value };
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
