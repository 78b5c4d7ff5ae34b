// Merges three texts of XML or JSON by their structure: layers and objects by id, properties by
// name, chunks by place, and attributes one by one. It knows nothing of colliders.
import type { Node } from "jsonc-parser";
import { withColon } from "../../core/model/property.ts";
import { isXml } from "../../core/project/damage.ts";
import { parseTags } from "../parse/document.ts";
import type { Tag } from "../parse/document.ts";
import { textOf } from "../parse/fields.ts";
import { member, parseJsonTree } from "../write/json.ts";
import type { TextRange } from "../write/markup.ts";
import { syntaxOf } from "../write/xml.ts";

/** The three versions of something in a merge. */
export type Trio<T> = [base: T, ours: T, theirs: T];

/** A stretch of a file. One without `items` is merged whole. */
interface Part extends TextRange {
  /** The same in each version. */
  key: string;
  items?: () => Part[];
  /** Just past its opening bracket. */
  itemsStart?: number;
  comma?: string;
}

interface Merging {
  sources: Trio<string>;
  /** One side has removed a part that the other has changed. Among similar lines git can miss that. */
  hasLostChange: boolean;
}

/** Gives each version every change that is in no conflict, so that they differ only in the conflicts. */
export function shareChanges(sources: Trio<string>): Merging & { texts: Trio<string> } {
  const merging = { sources, hasLostChange: false };
  const texts = share(merging, mapTrio(sources, wholeFile));
  return { ...merging, texts };
}

/** A version may lack the part, and then its text is "". */
function share(merging: Merging, parts: Trio<Part | undefined>): Trio<string> {
  const texts = mapTrio(parts, (part, i) => merging.sources[i].slice(part?.start, part?.end ?? 0));
  if (!isDisputed(texts)) return mapTrio(texts, () => pick(texts));
  if (parts[1] && parts[2]) return shareItems(merging, parts) ?? texts;
  merging.hasLostChange = true;
  return texts;
}

/** Nothing if the items cannot be told apart, or if each side has put them in another order. */
function shareItems(merging: Merging, parts: Trio<Part | undefined>): Trio<string> | undefined {
  const { sources } = merging;
  if (parts.some((part) => part && !part.items)) return undefined;
  const lists = mapTrio(parts, (part) => part?.items?.() ?? []);
  const byKey = mapTrio(lists, (list) => new Map(list.map((item) => [item.key, item])));
  const keys = mergedOrder(mapTrio(byKey, (items) => Array.from(items.keys())));
  if (!keys || lists.some((list, side) => list.length > byKey[side].size)) return undefined;

  // The white space and the comments before each item. They are never a conflict.
  const leads = mapTrio(lists, (list, side) => {
    const leadOf = ({ start }: Part, i: number): string =>
      sources[side].slice(list[i - 1]?.end ?? parts[side]?.itemsStart, start);
    return new Map(list.map((item, i) => [item.key, leadOf(item, i).replace(/^\s*,/, "")]));
  });
  const items = keys.map((key) => {
    const own = mapTrio(leads, (each) => each.get(key));
    const lead = pick(own) ?? own[1] ?? own[2] ?? "";
    const versions = mapTrio(byKey, (each) => each.get(key));
    return mapTrio(share(merging, versions), (text) => text && lead + text);
  });
  // The brackets come from a side that has items, since an empty XML element closes itself.
  const model = lists[1].length > 0 ? 1 : 2;
  const { start, end, itemsStart, comma = "" } = parts[model] as Part;
  const open = sources[model].slice(start, itemsStart);
  const close = sources[model].slice(lists[model].at(-1)?.end ?? itemsStart, end);
  const textsOf = (side: number): string[] => items.map((item) => item[side]).filter(Boolean);
  return mapTrio(parts, (_, side) => open + textsOf(side).join(comma) + close);
}

/** Follows the side that has changed the order. The other's items go before their next neighbour. */
function mergedOrder(keys: Trio<string[]>): string[] | undefined {
  const sets = mapTrio(keys, (each) => new Set(each));
  const orders = mapTrio(keys, (each) => each.filter((key) => sets.every((set) => set.has(key))));
  if (isDisputed(orders)) return undefined;
  const [first, second] = isSame(orders[0], orders[2]) ? [1, 2] : [2, 1];
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  for (const key of keys[second]) {
    if (sets[first].has(key)) {
      before.set(key, waiting);
      waiting = [];
    } else waiting.push(key);
  }
  return keys[first].flatMap((key) => [...(before.get(key) ?? []), key]).concat(waiting);
}

function wholeFile(text: string): Part {
  const root = isXml(text) ? xmlPart(text, parseTags(text)) : jsonPart(parseJsonTree(text));
  return { key: "", start: 0, end: text.length, itemsStart: 0, items: () => [root] };
}

/** An element has two items: its attributes, and its content. */
function xmlPart(source: string, tag: Tag): Part {
  const { start, end } = tag;
  const items = (): Part[] => {
    const { attributes, startTagEnd } = syntaxOf(source, tag);
    const nameEnd = start + 1 + tag.name.length;
    const middle = attributes.at(-1)?.end ?? nameEnd;
    const pairs = (): Part[] => attributes.map((each) => ({ ...each, key: each.name }));
    const children = (): Part[] => tag.children.map((child) => xmlPart(source, child));
    const content = tag.text === "" ? { itemsStart: startTagEnd, items: children } : {};
    return [
      { key: "attributes", start, end: middle, itemsStart: nameEnd, items: pairs },
      { key: "content", start: middle, end, ...content },
    ];
  };
  const key = tag.name + keyOf((name) => tag.attributes[name], tag.name === "property");
  return { key, start, end, itemsStart: start, items };
}

/** `node` is an item of an array, or a key of an object with its value. */
function jsonPart(node: Node): Part {
  const [name, value] = node.type === "property" ? (node.children ?? []) : [undefined, node];
  const field = (key: string): unknown => member(node, key)?.value;
  const children = value.children ?? [];
  const isList = value.children && children.every((child) => child.children);
  return {
    key: name ? textOf(name.value) : keyOf(field, true),
    start: node.offset,
    end: node.offset + node.length,
    itemsStart: value.offset + 1,
    items: isList ? () => children.map(jsonPart) : undefined,
    comma: ",",
  };
}

/** Layers, objects and tiles have an id, tilesets a first tile, properties a name, and chunks a place. */
function keyOf(field: (name: string) => unknown, goesByName: boolean): string {
  const name = goesByName ? withColon(textOf(field("name"))) : "";
  const place = field("width") === undefined ? "" : [field("x"), field("y")].map(textOf).join();
  return textOf(field("id") ?? field("firstgid")) || name || place;
}

export function mapTrio<T, U>(versions: Trio<T>, map: (each: T, side: number) => U): Trio<U> {
  return versions.map(map) as Trio<U>;
}

export function isSame(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === "object" && JSON.stringify(a) === JSON.stringify(b));
}

/** The version that has changed. If both have, and differently, that of `side`. */
export function pick<T>(versions: Trio<T>, side = 1): T {
  const [base, ours, theirs] = versions;
  if (isSame(theirs, base) || isSame(theirs, ours)) return ours;
  return isSame(ours, base) ? theirs : versions[side];
}

export function isDisputed([base, ours, theirs]: Trio<unknown>): boolean {
  return !isSame(base, ours) && !isSame(base, theirs) && !isSame(ours, theirs);
}
