import { parseTree } from "jsonc-parser";
import type { Node } from "jsonc-parser";
import type { Fields } from "../parse/fields.ts";
import { textOf } from "../parse/fields.ts";
import { propertyListOf } from "../read/values.ts";
import {
  commaOf,
  endLeadOf,
  layerJson,
  layoutOf,
  leadOf,
  objectJson,
  printJson,
  printMember,
  propertiesJson,
  propertyJson,
} from "./json-print.ts";
import { byName, placeFor, propertyListEdit } from "./markup.ts";
import type { Conventions, ListEdit, Markup } from "./markup.ts";
import { insertion } from "./splice.ts";
import type { Span, Splice } from "./splice.ts";

export function jsonMarkup(source: string, conventions: Conventions): Markup<Node> {
  // Each list of tile numbers is disguised as one number, so that the tree has no node for each cell.
  const lean = source.replace(/\[[\d\s,]{64,}\]/g, ({ length }) => `[${"1".repeat(length - 2)}]`);
  const map = parseTree(lean.replace(/^\uFEFF/, " ")) as Node;
  const layout = layoutOf(source);
  const valueOf = (node: Node): unknown => JSON.parse(source.slice(node.offset, endOf(node)));

  /** Of an array or an object. Each item goes with the comma before it, if one stays before it. */
  const editList = (list: Node, { remove, insert }: ListEdit<string>): Splice[] => {
    const kind = list.type === "array" ? "array" : "object";
    const items = list.children ?? [];
    const comma = commaOf(kind, layout);
    const lead = leadOf(kind, depthOf(list), layout);
    const first = items.findIndex((_, index) => !remove.has(index));
    if (first < 0) {
      const text = insert.map(({ item }) => lead + item).join(comma);
      const end = text && endLeadOf(kind, depthOf(list), layout);
      return [{ start: list.offset + 1, end: endOf(list) - 1, text: text + end }];
    }
    const insertions = insert.map(({ before, item }) =>
      before <= first
        ? insertion(items[first].offset, item + comma + lead)
        : insertion(endOf(items[before - 1]), comma + lead + item),
    );
    const removals = Array.from(remove)
      .filter((index) => index > first)
      .map((index) => ({ start: endOf(items[index - 1]), end: endOf(items[index]), text: "" }));
    const head = { start: items[0].offset, end: items[first].offset, text: "" };
    return [head, ...insertions, ...removals];
  };
  /** Removes those that are undefined. */
  const setMembers = (node: Node, members: Fields): Splice[] => {
    const keys = (node.children ?? []).map(keyOf);
    const remove = new Set(keys.flatMap((key, i) => (Object.hasOwn(members, key) ? [i] : [])));
    const insert = byName(Object.entries(members))
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => ({
        before: placeFor(key, keys),
        item: printMember(key, value, depthOf(node), layout),
      }));
    return editList(node, { remove, insert });
  };
  const editArray = (owner: Node, key: string, { remove, insert }: ListEdit<Fields>): Splice[] => {
    if (remove.size + insert.length === 0) return [];
    const list = member(owner, key);
    if (list?.type !== "array") return setMembers(owner, { [key]: insert.map(({ item }) => item) });
    const print = (item: Fields): string => printJson(item, depthOf(list) + 1, layout);
    const printed = insert.map(({ before, item }) => ({ before, item: print(item) }));
    return editList(list, { remove, insert: printed });
  };
  const append = (
    owner: Node,
    key: string,
    add: Fields[],
    remove = new Set<number>(),
  ): Splice[] => {
    const before = itemsIn(owner, key).length;
    return editArray(owner, key, { remove, insert: add.map((item) => ({ before, item })) });
  };

  return {
    map,
    layers: layersIn(map),
    objectsOf: (layer) => itemsIn(layer, "objects"),
    dataOf: (layer) =>
      [layer, ...itemsIn(layer, "chunks")].flatMap((owner): Span[] => {
        const data = member(owner, "data");
        return data && data.type !== "null"
          ? [{ start: data.offset + 1, end: endOf(data) - 1 }]
          : [];
      }),
    setNumber: (node, name, value) => {
      const old = member(node, name);
      if (!old) return setMembers(node, { [name]: value });
      return [{ start: old.offset, end: endOf(old), text: String(value) }];
    },
    setClass: (layer, className) => setMembers(layer, { class: className || undefined }),
    editProperties: (layer, edits) => {
      const [properties, propertytypes] = ["properties", "propertytypes"]
        .map((key) => member(layer, key))
        .map((node) => node && valueOf(node));
      const old = propertyListOf({ properties, propertytypes });
      const names = old.map(({ name }) => textOf(name));
      const { remove, insert } = propertyListEdit(names, edits);
      const items = insert.map((each) => ({ ...each, item: propertyJson(each.item, conventions) }));
      if (Array.isArray(properties)) {
        return editArray(layer, "properties", { remove, insert: items });
      }
      const all = [...old.filter((_, i) => !remove.has(i)), ...items.map(({ item }) => item)];
      return setMembers(layer, { properties: all, propertytypes: undefined });
    },
    editObjects: (layer, remove, add) =>
      append(
        layer,
        "objects",
        add.map((object) => objectJson(object, conventions)),
        remove,
      ),
    restyle: (object, { className, properties }) => {
      const keys = ["class", "type"].filter((key) => member(object, key));
      const classKeys = keys.length > 0 ? keys : [conventions.classKey];
      return setMembers(object, {
        ...Object.fromEntries(classKeys.map((key) => [key, className])),
        properties: propertiesJson(properties, conventions),
        propertytypes: undefined,
      });
    },
    addLayers: (layers) =>
      append(
        map,
        "layers",
        layers.map((layer) => layerJson(layer, conventions)),
      ),
  };
}

function layersIn(parent: Node): Node[] {
  return itemsIn(parent, "layers").flatMap((layer) =>
    member(layer, "type")?.value === "group" ? [layer, ...layersIn(layer)] : [layer],
  );
}

function itemsIn(owner: Node, key: string): Node[] {
  const list = member(owner, key);
  return (list?.type === "array" && list.children) || [];
}

/** Of two with one key, the last counts. */
function member(owner: Node, key: string): Node | undefined {
  if (owner.type !== "object") return undefined;
  return owner.children?.findLast((each) => keyOf(each) === key)?.children?.[1];
}

function keyOf(pair: Node): string {
  return textOf(pair.children?.[0].value);
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function depthOf({ parent }: Node): number {
  return parent ? depthOf(parent) + Number(parent.type !== "property") : 0;
}
