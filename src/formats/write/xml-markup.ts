import { LAYER_TAGS } from "../parse/tmx.ts";
import { childrenOf } from "../parse/xml.ts";
import type { Tag } from "../parse/xml.ts";
import { propertyListEdit } from "./markup.ts";
import type { Conventions, Markup } from "./markup.ts";
import { blankBefore, indentAt, insertion, lineEndOf } from "./splice.ts";
import type { Span, Splice } from "./splice.ts";
import {
  layerTag,
  objectTag,
  printAttribute,
  printTag,
  propertiesTags,
  propertyTag,
} from "./xml-print.ts";
import type { NewTag } from "./xml-print.ts";

export function xmlMarkup(source: string, map: Tag, conventions: Conventions): Markup<Tag> {
  const indent = indentAt(source, (map.children.at(-1) ?? map).start);
  const layout = {
    lineEnd: lineEndOf(source),
    step: indent?.slice(indentAt(source, map.start)?.length) ?? "",
  };
  const leadOf = ({ start }: Tag): string => {
    const own = indentAt(source, start);
    return own === undefined ? "" : layout.lineEnd + own;
  };
  const print = (tags: NewTag[], lead: string): string =>
    tags.map((tag) => lead + printTag(tag, lead, layout)).join("");
  const removal = ({ start, end }: Tag): Splice => ({
    start: blankBefore(source, start),
    end,
    text: "",
  });
  const insertBefore = (next: Tag, tags: NewTag[]): Splice =>
    insertion(blankBefore(source, next.start), print(tags, leadOf(next)));
  const append = (parent: Tag, tags: NewTag[]): Splice[] => {
    if (tags.length === 0) return [];
    const [last, lead] = [parent.children.at(-1), leadOf(parent)];
    const text = print(tags, last ? leadOf(last) : lead && lead + layout.step);
    const { content } = partsOf(source, parent);
    if (content) return [insertion(blankBefore(source, content.end), text)];
    return [{ start: parent.end - 2, end: parent.end, text: `>${text}${lead}</${parent.name}>` }];
  };

  return {
    map,
    layers: layersIn(map),
    objectsOf: (layer) => childrenOf(layer, "object"),
    dataOf: (layer) => {
      const [data] = childrenOf(layer, "data").slice(-1);
      const owners = !data ? [] : data.text === "" ? childrenOf(data, "chunk") : [data];
      return owners.flatMap((owner) => partsOf(source, owner).content ?? []);
    },
    setNumber: (tag, name, value) => [setAttribute(source, tag, name, String(value))],
    setClass: (layer, className) => [setAttribute(source, layer, "class", className)],
    editProperties: (layer, edits) => {
      const lists = childrenOf(layer, "properties");
      const old = lists.flatMap((list) => childrenOf(list, "property"));
      const names = old.map(({ attributes }) => attributes.name ?? "");
      const { remove, insert } = propertyListEdit(names, edits);
      const insertions = insert.flatMap(({ before, item }) => {
        const tags = [propertyTag(item, conventions)];
        return old[before] ? insertBefore(old[before], tags) : append(lists[0], tags);
      });
      return [...insertions, ...Array.from(remove, (index) => removal(old[index]))];
    },
    editObjects: (layer, remove, add) => [
      ...childrenOf(layer, "object")
        .filter((_, index) => remove.has(index))
        .map(removal),
      ...append(
        layer,
        add.map((object) => objectTag(object, conventions)),
      ),
    ],
    restyle: (object, { className, properties }) => {
      const tags = propertiesTags(properties, conventions);
      const [first] = object.children;
      const keys = ["class", "type"].filter((key) => key in object.attributes);
      const isEmptied = first && tags.length === 0 && isOnlyProperties(source, object);
      const { startTagEnd } = partsOf(source, object);
      return [
        ...(keys.length > 0 ? keys : [conventions.classKey]).map((key) =>
          setAttribute(source, object, key, className),
        ),
        ...(isEmptied
          ? [{ start: startTagEnd - 1, end: object.end, text: "/>" }]
          : first
            ? [insertBefore(first, tags), ...childrenOf(object, "properties").map(removal)]
            : append(object, tags)),
      ];
    },
    addLayers: (layers) =>
      append(
        map,
        layers.map((layer) => layerTag(layer, conventions)),
      ),
  };
}

function layersIn(parent: Tag): Tag[] {
  return childrenOf(parent, ...LAYER_TAGS).flatMap((layer) =>
    layer.name === "group" ? [layer, ...layersIn(layer)] : [layer],
  );
}

function isOnlyProperties(source: string, { children, start, end }: Tag): boolean {
  const hasComment = source.slice(start, end).includes("<!--");
  return !hasComment && children.every(({ name }) => name === "properties");
}

interface Parts {
  /** Each with the white space before it. */
  attributes: (Span & { name: string; valueAt: number })[];
  startTagEnd: number;
  /** Absent for a tag that closes itself. */
  content?: Span;
}

/** The parser tells only where an element starts and ends. It has checked what is between. */
function partsOf(source: string, tag: Tag): Parts {
  const attribute = /(\s+([^\s=/>]+)\s*=\s*)("[^"]*"|'[^']*')/y;
  const attributes: Parts["attributes"] = [];
  let at = (attribute.lastIndex = tag.start + 1 + tag.name.length);
  for (let found; (found = attribute.exec(source)); at = attribute.lastIndex) {
    const valueAt = at + found[1].length;
    attributes.push({ name: found[2], start: at, valueAt, end: attribute.lastIndex });
  }
  const startTagEnd = source.indexOf(">", at) + 1;
  if (startTagEnd === tag.end) return { attributes, startTagEnd };
  const content = { start: startTagEnd, end: source.lastIndexOf("</", tag.end - 2) };
  return { attributes, startTagEnd, content };
}

/** The attributes that Tiled writes before each of these. A counter comes after all others. */
const PRECEDED_BY: Record<string, string[] | undefined> = {
  id: ["color", "draworder"],
  type: ["id", "template", "name"],
  class: ["id", "template", "name"],
};

/** "" removes it. */
function setAttribute(source: string, tag: Tag, name: string, value: string): Splice {
  const { attributes } = partsOf(source, tag);
  const text = printAttribute(name, value);
  const old = attributes.find((each) => each.name === name);
  if (old && /^\d+$/.test(value)) return { start: old.valueAt + 1, end: old.end - 1, text: value };
  if (old) return { start: old.start, end: old.end, text };
  const previous = attributes.findLast(
    (each) => PRECEDED_BY[name]?.includes(each.name) ?? each.name !== "nextobjectid",
  );
  return insertion(previous?.end ?? tag.start + 1 + tag.name.length, text);
}
