import { plain } from "../base/text.ts";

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
}

export type Scalar = string | number | boolean;

/** Property names with their new values. `undefined` removes the property. */
export type PropertyEdits = Record<string, Scalar | undefined>;

export function property(name: string, value: Scalar): Property {
  return { name, text: String(value), value };
}

/** Names match in any letter case. */
export function findProperty(properties: readonly Property[], name: string): Property | undefined {
  const wanted = plain(name);
  return properties.find((candidate) => plain(candidate.name) === wanted);
}

/** A property that is there is true unless it says otherwise. */
export function isTrue(flag: Property | undefined): boolean {
  return flag !== undefined && !["false", "0", "no"].includes(plain(flag.text));
}

/** The property that makes a tile a one-way platform. */
export function oneWayFlag(properties: readonly Property[]): Property | undefined {
  return [findProperty(properties, "oneway"), findProperty(properties, "one_way")].find(isTrue);
}
