// What XML and JSON must each be able to do to a map's text.
import type { Figure } from "../../core/model/geometry.ts";
import type { Named, Value } from "../read/values.ts";
import type { Span, Splice } from "./splice.ts";

/** `Node` is a map, a layer or an object. */
export interface Markup<Node> {
  map: Node;
  /** In the order of a view's. */
  layers: Node[];
  objectsOf: (layer: Node) => Node[];
  /** The text of each block's numbers, in the order of `blocksOf`. */
  dataOf: (layer: Node) => Span[];
  setNumber: (node: Node, name: string, value: number) => Splice[];
  setClass: (layer: Node, className: string) => Splice[];
  /** Sets these, and removes those without a value. The layer has at least one that stays. */
  editProperties: (layer: Node, edits: Map<string, Value | undefined>) => Splice[];
  editObjects: (layer: Node, remove: Set<number>, add: NewObject[]) => Splice[];
  restyle: (object: Node, style: Style) => Splice[];
  addLayers: (layers: NewObjectLayer[]) => Splice[];
}

export interface Style {
  className: string;
  properties: Named[];
}

export interface NewObject extends Style {
  id: number;
  figure: Figure;
}

export interface NewObjectLayer extends Style {
  id: number;
  name: string;
  color: string;
  objects: NewObject[];
}

/** What both need to know of the file. */
export interface Conventions {
  /** For file properties. */
  folder: string;
  /** What this version of the format calls an object's class. */
  classKey: "type" | "class";
}

export interface ListEdit<Item> {
  remove: Set<number>;
  /** Each goes before the old item with that index, or last. */
  insert: { before: number; item: Item }[];
}

/** Replaces a property in its place, and puts a new one where Tiled would sort it. */
export function propertyListEdit(
  names: string[],
  edits: Map<string, Value | undefined>,
): ListEdit<Named> {
  const remove = new Set(names.flatMap((name, index) => (edits.has(name) ? [index] : [])));
  const set = Array.from(edits).filter((edit): edit is Named => edit[1] !== undefined);
  const insert = byName(set).map((item) => ({ before: placeFor(item[0], names), item }));
  return { remove, insert };
}

export function placeFor(name: string, names: string[]): number {
  const place = names.includes(name) ? names.indexOf(name) : names.findIndex((each) => each > name);
  return place < 0 ? names.length : place;
}

export function byName<T>(named: [string, T][]): [string, T][] {
  return named.toSorted(([a], [b]) => (a < b ? -1 : 1));
}
