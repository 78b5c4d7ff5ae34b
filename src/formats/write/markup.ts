// What XML and JSON must each be able to do to a map's text.
import type { Figure } from "../../core/model/geometry.ts";
import type { NewLayer } from "../../core/model/map.ts";
import type { Named, Value } from "../read/properties.ts";

/** What is to change in the map itself, in a layer or in an object. */
export interface Change {
  isRemoved?: boolean;
  /** Attributes such as `id` and `name`. One without a value is removed. */
  fields?: Record<string, string | number | undefined>;
  /** One without a value is removed. */
  properties?: Map<string, Value | undefined>;
  /** They go after its other layers or objects. */
  add?: (NewObject | NewObjectLayer)[];
  /** For each block of a tile layer, what makes the new text of its numbers from the old. */
  data?: ((text: string) => string)[];
}

/** `Node` is the map, a layer or an object. */
export interface Markup<Node> {
  map: Node;
  /** The layers of the map or of a group, or the objects of a layer. */
  childrenOf: (node: Node, list: ChildList) => Node[];
  /** The text of each block's numbers, in the order of `blocksOf`. */
  dataOf: (layer: Node) => TextRange[];
  /** Changes the node's fields and properties, and adds children and removes them by index. */
  edit: (node: Node, change: Change, list: ChildList, removed: Set<number>) => Splice[];
}

export type ChildList = "layers" | "objects";

/** The paths in its properties are from the map's folder, as are all that a `Change` holds. */
export interface NewObject {
  id: number;
  name?: string;
  /** What this version of the format calls an object's class. */
  classKey: "type" | "class";
  className: string;
  properties: Named[];
  figure: Figure;
}

export interface NewObjectLayer extends NewLayer {
  id: number;
  properties: Named[];
  objects: NewObject[];
}

export interface ListEdit<Item> {
  remove: Set<number>;
  /** Each goes before the old item with that index, or last. */
  insert: { before: number; item: Item }[];
}

/** Replaces an item in its place, and puts a new one where Tiled would sort it. */
export function namedListEdit<T>(
  names: string[],
  edits: Map<string, T | undefined>,
): ListEdit<[string, T]> {
  const remove = new Set(names.map((_, index) => index).filter((index) => edits.has(names[index])));
  const set = [...edits].filter((edit): edit is [string, T] => edit[1] !== undefined);
  const insert = byName(set).map((item) => ({ before: placeFor(item[0], names), item }));
  return { remove, insert };
}

function placeFor(name: string, names: string[]): number {
  const place = names.includes(name) ? names.indexOf(name) : names.findIndex((each) => each > name);
  return place < 0 ? names.length : place;
}

export function byName<T>(named: [string, T][]): [string, T][] {
  return named.toSorted(([a], [b]) => (a < b ? -1 : 1));
}

export interface TextRange {
  start: number;
  end: number;
}

/** A change to a text that leaves the rest of it as it is. */
export interface Splice extends TextRange {
  text: string;
}

/** The splices must not overlap. Insertions at one place keep their order. */
export function spliced(source: string, splices: Splice[]): string {
  const parts: string[] = [];
  let done = 0;
  const inOrder = splices.toSorted((a, b) => a.start - b.start || a.end - b.end);
  for (const { start, end, text } of inOrder) {
    if (start < done) throw new Error(`Two changes overlap at offset ${start}.`);
    parts.push(source.slice(done, start), text);
    done = end;
  }
  return parts.join("") + source.slice(done);
}

export function insertion(at: number, text: string): Splice {
  return { start: at, end: at, text };
}

/** The file's first line end. */
export function lineEndOf(source: string): string {
  return /\r\n?|\n/.exec(source)?.[0] ?? "\n";
}

/** Where the white space that ends at `at` starts. */
export function blankBefore(source: string, at: number): number {
  let start = at;
  while (start > 0 && " \t\r\n".includes(source[start - 1])) start--;
  return start;
}

/** The indentation of what starts at `at`, if that is the first thing on its line. */
export function indentAt(source: string, at: number): string | undefined {
  const lines = source.slice(blankBefore(source, at), at).split(/[\r\n]/);
  return lines.length > 1 ? lines.at(-1) : undefined;
}
