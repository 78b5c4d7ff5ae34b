// Edits a JSON map in place. New parts have Tiled's keys and the file's own layout.
import { parseTree } from "jsonc-parser";
import type { Node } from "jsonc-parser";
import { isFields, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { propertyListOf } from "../read/properties.ts";
import type { Named, Value } from "../read/properties.ts";
import { byName, insertion, lineEndOf, namedListEdit } from "./markup.ts";
import type { ListEdit, Markup, NewObject, NewObjectLayer, Splice, TextRange } from "./markup.ts";

export function jsonMarkup(source: string): Markup<Node> {
  const layout = layoutOf(source);
  const valueOf = (node?: Node): unknown =>
    node && JSON.parse(source.slice(node.offset, endOf(node)));

  /** Of an array or an object. Each item goes with the comma before it, if one stays before it. */
  const editList = <T>(list: Node, edit: ListEdit<T>, print: (item: T) => string): Splice[] => {
    const { remove, insert } = edit;
    const items = list.children ?? [];
    const { comma, lead, end } = spacingOf(list.type === "array", depthOf(list), layout);
    const first = items.findIndex((_, index) => !remove.has(index));
    if (first < 0) {
      const text = insert.map(({ item }) => lead + print(item)).join(comma);
      return [{ start: list.offset + 1, end: endOf(list) - 1, text: text && text + end }];
    }
    const insertions = insert.map(({ before, item }) =>
      before <= first
        ? insertion(items[first].offset, print(item) + comma + lead)
        : insertion(endOf(items[before - 1]), comma + lead + print(item)),
    );
    const removals = [...remove]
      .filter((index) => index > first)
      .map((index) => ({ start: endOf(items[index - 1]), end: endOf(items[index]), text: "" }));
    const head = { start: items[0].offset, end: items[first].offset, text: "" };
    return [head, ...insertions, ...removals];
  };
  /** Removes those that are undefined. A key that stays keeps its place and its spacing. */
  const setMembers = (node: Node, members: Fields): Splice[] => {
    const edits = new Map(Object.entries(members));
    const replacements = [...edits].flatMap(([key, value]) => {
      const old = member(node, key);
      if (!old || value === undefined) return [];
      edits.delete(key);
      return { start: old.offset, end: endOf(old), text: printJson(value, depthOf(old), layout) };
    });
    const keys = namedListEdit((node.children ?? []).map(keyOf), edits);
    return replacements.concat(
      editList(node, keys, ([key, value]) => printMember(key, value, depthOf(node), layout)),
    );
  };

  const edit: Markup<Node>["edit"] = (node, { fields, properties, add = [] }, list, removed) => {
    const members: Fields = { ...fields };
    const splices: Splice[][] = [];
    const editArray = <T>(array: Node, change: ListEdit<T>, jsonOf: (item: T) => Fields): void => {
      const print = (item: T): string => printJson(jsonOf(item), depthOf(array) + 1, layout);
      splices.push(editList(array, change, print));
    };
    if (properties?.size) {
      const array = member(node, "properties");
      const propertytypes = valueOf(member(node, "propertytypes"));
      const old = propertyListOf({ properties: valueOf(array), propertytypes });
      const names = old.map(({ name }) => textOf(name));
      const change = namedListEdit(names, properties);
      const all = old
        .filter((_, index) => !change.remove.has(index))
        .concat(change.insert.map(({ item }) => propertyJson(item)));
      if (array?.type === "array" && all.length > 0) editArray(array, change, propertyJson);
      else {
        members.properties = all.length > 0 ? all : undefined;
        members.propertytypes = undefined;
      }
    }
    if (add.length + removed.size > 0) {
      const array = member(node, list);
      const jsonOf = (item: NewObject | NewObjectLayer): Fields =>
        "figure" in item ? objectJson(item) : layerJson(item);
      const before = itemsIn(node, list).length;
      const insert = add.map((item) => ({ before, item }));
      if (array?.type === "array") editArray(array, { remove: removed, insert }, jsonOf);
      else members[list] = add.map(jsonOf);
    }
    return setMembers(node, members).concat(...splices);
  };
  return { map: parseJsonTree(source), childrenOf: itemsIn, dataOf, edit };
}

function dataOf(layer: Node): TextRange[] {
  return [layer, ...itemsIn(layer, "chunks")].flatMap((owner) => {
    const data = member(owner, "data");
    return data && data.type !== "null" ? { start: data.offset + 1, end: endOf(data) - 1 } : [];
  });
}

export function parseJsonTree(source: string): Node {
  // Each list of tile numbers is disguised as one number, so that the tree has no node for each cell.
  const lean = source.replace(/\[[\d\s,]{64,}\]/g, ({ length }) => `[${"1".repeat(length - 2)}]`);
  return parseTree(lean.replace(/^\uFEFF/, " ")) as Node;
}

function itemsIn(owner: Node, key: string): Node[] {
  const list = member(owner, key);
  return (list?.type === "array" && list.children) || [];
}

/** Of two with one key, the last counts. */
export function member(owner: Node, key: string): Node | undefined {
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

interface JsonLayout {
  /** "" in a file of one line. */
  lineEnd: string;
  /** One level of indentation. */
  step: string;
  colon: string;
  /** Tiled's own: each object starts a line, its keys stand one space in, and `]` follows `}`. */
  isTiled: boolean;
}

function layoutOf(source: string): JsonLayout {
  const [, blank = "", colon = ":"] = /\{(\s*)"[^"]*"(\s*:[ \t]*)/.exec(source) ?? [];
  if (!/[\r\n]/.test(source.trim())) return { lineEnd: "", step: "", colon, isTiled: false };
  const isTiled = !/[\r\n]/.test(blank);
  const step = isTiled ? "    " : blank.replace(/[^]*[\r\n]/, "");
  return { lineEnd: lineEndOf(source), step, colon, isTiled };
}

/** The white space before each item and before the closing bracket, `depth` levels deep. */
function spacingOf(
  isArray: boolean,
  depth: number,
  { lineEnd, step, isTiled }: JsonLayout,
): { lead: string; comma: string; end: string } {
  const end = lineEnd + step.repeat(depth);
  if (!isTiled) return { lead: end + step, comma: ",", end };
  return isArray
    ? { lead: end + step, comma: ", ", end: "" }
    : { lead: `${end} `, comma: ",", end };
}

function printJson(value: unknown, depth: number, layout: JsonLayout): string {
  if (typeof value !== "object" || value === null) {
    const text = JSON.stringify(value);
    return layout.isTiled ? text.replace(/[/\x80-\uffff]/g, escapeAsTiled) : text;
  }
  const parts = Array.isArray(value)
    ? value.map((item) => printJson(item, depth + 1, layout))
    : byName(Object.entries(value))
        .filter(([, member]) => member !== undefined)
        .map(([key, member]) => printMember(key, member, depth, layout));
  const { lead, comma, end } = spacingOf(Array.isArray(value), depth, layout);
  const body = parts.map((part) => lead + part).join(comma);
  return Array.isArray(value) ? `[${body && body + end}]` : `{${body && body + end}}`;
}

/** `depth` is that of the object that it is in. */
function printMember(key: string, value: unknown, depth: number, layout: JsonLayout): string {
  const lead = layout.isTiled && isFields(value) ? spacingOf(true, depth, layout).lead : "";
  return printJson(key, 0, layout) + layout.colon + lead + printJson(value, depth + 1, layout);
}

function escapeAsTiled(character: string): string {
  return character === "/" ? "\\/" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

function layerJson(layer: NewObjectLayer): Fields {
  const { color, id, name, className, properties, objects } = layer;
  return {
    class: className || undefined,
    color,
    draworder: "topdown",
    id,
    locked: layer.isLocked,
    name,
    objects: objects.map(objectJson),
    opacity: 1,
    properties: propertiesJson(properties),
    type: "objectgroup",
    visible: !layer.isHidden,
    x: 0,
    y: 0,
  };
}

function objectJson(object: NewObject): Fields {
  const { shape, x, y, width, height, rotation, points } = object.figure;
  const path = points.map((point) => ({ x: point.x, y: point.y }));
  const key = shape === "other" ? "point" : shape;
  return {
    ...(shape === "rectangle" ? {} : { [key]: path.length > 0 ? path : true }),
    [object.classKey]: object.className,
    id: object.id,
    name: object.name ?? "",
    properties: propertiesJson(object.properties),
    visible: true,
    x,
    y,
    width,
    height,
    rotation,
  };
}

function propertiesJson(all: Named[]): Fields[] | undefined {
  return all.length > 0 ? byName(all).map(propertyJson) : undefined;
}

function propertyJson([name, value]: Named): Fields {
  return { name, ...itemJson(value) };
}

function itemJson(value: Value): Fields {
  return { type: value.type, propertytype: value.propertyType, value: bareJson(value) };
}

export function bareJson(value: Value): unknown {
  if (value.type === "list") return value.items.map(itemJson);
  if (value.type === "file") return value.path;
  if (value.type !== "class") return value.scalar;
  return Object.fromEntries(value.members.map(([name, each]) => [name, bareJson(each)]));
}
