// A collider, and the properties by which a game tells what it is.
import type { Figure } from "./geometry.ts";
import { comparable, oneWayFlag, property } from "./property.ts";
import type { Property, Tagged } from "./property.ts";
import { plain } from "./text.ts";

export interface Collider {
  figure: Figure;
  material: Material;
}

/** What a generated layer is for. */
export type Purpose = "walls" | "sensors" | "walkable";

/** What an object carries besides its geometry. */
export type Material = Tagged;

export const NO_MATERIAL: Material = { className: "", properties: [] };

export const ONE_WAY = property("oneway", true);

/** On every collider of a sensor layer. Compare by identity: `groupBy` may bring a tile's own `sensor`. */
export const SENSOR = property("sensor", true);

/** Clockwise. */
export const SIDES = ["top", "right", "bottom", "left"] as const;
export type Side = (typeof SIDES)[number];

/** On a one-way collider that stops a body from another side than its top, or from several. */
export const SOLID_FROM = "solidFrom";

/** From a text such as "left, top". Nothing if it has any other word. */
export function parseSides(text: string): Side[] | undefined {
  const words = text.split(",").map(plain);
  const sides = SIDES.filter((side) => words.includes(side));
  return words.every((word) => sides.includes(word as Side)) ? sides : undefined;
}

export function parseBorder(text: string): readonly Side[] | undefined {
  if (["none", ""].includes(plain(text))) return [];
  return plain(text) === "all" ? SIDES : parseSides(text);
}

/** `added` takes the place of any properties of the same names. */
export function withProperties({ className, properties }: Material, added: Property[]): Material {
  const kept = properties.filter(({ name }) => !added.some((each) => each.name === name));
  return { className, properties: kept.concat(added) };
}

/** Pieces merge if their materials have the same key. It compares as rules do. */
export function materialKey({ className, properties }: Material): string {
  const oneWay = oneWayFlag(properties);
  const values = properties.map((each) => [
    each === oneWay ? ONE_WAY.name : plain(each.name),
    comparable(each.text),
  ]);
  return JSON.stringify([plain(className), values]);
}
