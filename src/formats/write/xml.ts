// Edits a TMX file in place. New parts are written as Tiled writes them, in the file's own layout.
import { Refusal } from "../../core/model/text.ts";
import { childrenOf, LAYER_TAGS } from "../parse/document.ts";
import type { Tag } from "../parse/document.ts";
import type { Named, Value } from "../read/properties.ts";
import { blankBefore, byName, indentAt, insertion, lineEndOf, namedListEdit } from "./markup.ts";
import type { ChildList, Markup, NewObject, NewObjectLayer, Splice, TextRange } from "./markup.ts";

export function xmlMarkup(source: string, map: Tag): Markup<Tag> {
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
  const startOf = (tag: Tag): number => blankBefore(source, tag.start);
  const removal = (tag: Tag): Splice => ({ start: startOf(tag), end: tag.end, text: "" });
  const insertBefore = (next: Tag, tags: NewTag[]): Splice =>
    insertion(startOf(next), print(tags, leadOf(next)));
  const append = (parent: Tag, tags: NewTag[]): Splice[] => {
    if (tags.length === 0) return [];
    const [last, lead] = [parent.children.at(-1), leadOf(parent)];
    const text = print(tags, last ? leadOf(last) : lead && lead + layout.step);
    const { content } = syntaxOf(source, parent);
    if (content) return [insertion(blankBefore(source, content.end), text)];
    return [{ start: parent.end - 2, end: parent.end, text: `>${text}${lead}</${parent.name}>` }];
  };

  const edit: Markup<Tag>["edit"] = (tag, { fields = {}, properties, add = [] }, list, removed) => {
    const splices = Object.entries(fields).map(([name, value]) =>
      setAttribute(source, tag, name, String(value ?? "")),
    );
    const gone = entitiesIn(tag, list).filter((_, index) => removed.has(index));
    let head: NewTag[] = [];
    if (properties?.size) {
      const lists = childrenOf(tag, "properties");
      const old = lists.flatMap((each) => childrenOf(each, "property"));
      const names = old.map(({ attributes }) => attributes.name ?? "");
      const { remove, insert } = namedListEdit(names, properties);
      if (old.length > 0 && old.length + insert.length > remove.size) {
        for (const { before, item } of insert) {
          const tags = [propertyTag(item)];
          if (old[before]) splices.push(insertBefore(old[before], tags));
          else splices.push(...append(lists[0], tags));
        }
        remove.forEach((index) => splices.push(removal(old[index])));
      } else {
        // The element <properties> comes with the first property, and goes with the last.
        gone.push(...lists);
        head = propertiesTags(insert.map(({ item }) => item));
      }
    }
    const tail = add.map((item) => ("figure" in item ? objectTag(item) : layerTag(item)));
    const [first] = tag.children;
    if (!first) return splices.concat(append(tag, head.concat(tail)));
    const isEmptied = gone.length === tag.children.length && head.length + tail.length === 0;
    if (isEmptied && !source.slice(tag.start, tag.end).includes("<!--")) {
      const start = syntaxOf(source, tag).startTagEnd - 1;
      return splices.concat({ start, end: tag.end, text: "/>" });
    }
    return splices.concat(insertBefore(first, head), gone.map(removal), append(tag, tail));
  };
  const dataOf = (layer: Tag): TextRange[] => {
    const [data] = childrenOf(layer, "data").slice(-1);
    const owners = !data ? [] : data.text === "" ? childrenOf(data, "chunk") : [data];
    return owners.flatMap((owner) => syntaxOf(source, owner).content ?? []);
  };
  return { map, childrenOf: entitiesIn, dataOf, edit };
}

function entitiesIn(parent: Tag, list: ChildList): Tag[] {
  return list === "layers" ? childrenOf(parent, ...LAYER_TAGS) : childrenOf(parent, "object");
}

interface TagSyntax {
  /** Each with the white space before it. */
  attributes: (TextRange & { name: string; valueAt: number })[];
  startTagEnd: number;
  /** Absent for a tag that closes itself. */
  content?: TextRange;
}

/** The parser tells only where an element starts and ends. It has checked what is between. */
export function syntaxOf(source: string, tag: Tag): TagSyntax {
  const attribute = /(\s+([^\s=/>]+)\s*=\s*)("[^"]*"|'[^']*')/y;
  const attributes: TagSyntax["attributes"] = [];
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
  name: ["id", "template"],
  type: ["id", "template", "name"],
  class: ["id", "template", "name"],
};

/** "" removes it. */
function setAttribute(source: string, tag: Tag, name: string, value: string): Splice {
  const { attributes } = syntaxOf(source, tag);
  const text = printAttribute(name, value);
  const old = attributes.find((each) => each.name === name);
  if (old && /^\d+$/.test(value)) return { start: old.valueAt + 1, end: old.end - 1, text: value };
  if (old) return { start: old.start, end: old.end, text };
  const previous = attributes.findLast(
    (each) => PRECEDED_BY[name]?.includes(each.name) ?? each.name !== "nextobjectid",
  );
  return insertion(previous?.end ?? tag.start + 1 + tag.name.length, text);
}

interface NewTag {
  name: string;
  /** As `printAttribute` gives them. */
  attributes?: string;
  children?: NewTag[];
  text?: string;
}

interface XmlLayout {
  lineEnd: string;
  /** One level of indentation. */
  step: string;
}

/** `lead` is the line end and the indentation in front of the tag, or "" in a file of one line. */
function printTag(tag: NewTag, lead: string, layout: XmlLayout): string {
  const { name, attributes = "", children = [], text } = tag;
  const start = `<${name}${attributes}`;
  if (text !== undefined) {
    return `${start}>${escape(text, /[&<>"\r]/g).replaceAll("\n", layout.lineEnd)}</${name}>`;
  }
  if (children.length === 0) return `${start}/>`;
  const inner = lead && lead + layout.step;
  const body = children.map((child) => inner + printTag(child, inner, layout));
  return `${start}>${body.join("")}${lead}</${name}>`;
}

/** Nothing for an empty value. */
function printAttribute(name: string, value = ""): string {
  return value && ` ${name}="${escape(value, /[&<>"\t\n\r]/g)}"`;
}

function layerTag(layer: NewObjectLayer): NewTag {
  const { color, id, name, className, properties, objects } = layer;
  const flags = (layer.isHidden ? ' visible="0"' : "") + (layer.isLocked ? ' locked="1"' : "");
  return {
    name: "objectgroup",
    attributes: ` color="${color}" id="${id}"${printAttribute("name", name)}${printAttribute("class", className)}${flags}`,
    children: [...propertiesTags(properties), ...objects.map(objectTag)],
  };
}

function objectTag(object: NewObject): NewTag {
  const { shape, x, y, width, height, rotation, points } = object.figure;
  const children = propertiesTags(object.properties);
  if (shape !== "rectangle") {
    const list = points.map((point) => `${sixDigits(point.x)},${sixDigits(point.y)}`).join(" ");
    const name = shape === "other" ? "point" : shape;
    children.push({ name, attributes: printAttribute("points", list) });
  }
  const attributes =
    ` id="${object.id}"${printAttribute("name", object.name)}${printAttribute(object.classKey, object.className)}` +
    ` x="${sixDigits(x)}" y="${sixDigits(y)}"` +
    unlessZero("width", width) +
    unlessZero("height", height) +
    unlessZero("rotation", rotation);
  return { name: "object", attributes, children };
}

function unlessZero(name: string, value: number): string {
  return value === 0 ? "" : ` ${name}="${sixDigits(value)}"`;
}

/** One tag, or none if there are no properties. */
function propertiesTags(properties: Named[]): NewTag[] {
  if (properties.length === 0) return [];
  const children = byName(properties).map(propertyTag);
  return [{ name: "properties", children }];
}

function propertyTag([name, value]: Named): NewTag {
  const tag = itemTag(value);
  return { ...tag, name: "property", attributes: printAttribute("name", name) + tag.attributes };
}

function itemTag(value: Value): NewTag & { attributes: string } {
  const type = value.type === "string" ? undefined : value.type;
  const tag = {
    name: "item",
    attributes: printAttribute("type", type) + printAttribute("propertytype", value.propertyType),
  };
  if (value.type === "class") {
    return { ...tag, children: propertiesTags(value.members) };
  }
  if (value.type === "list") {
    return { ...tag, children: value.items.map(itemTag) };
  }
  const text = value.type === "file" ? value.path : String(value.scalar);
  if (text.includes("\n") && text.trim() !== "") return { ...tag, text };
  return { ...tag, attributes: tag.attributes + (printAttribute("value", text) || ' value=""') };
}

/** All that TMX keeps of a coordinate. From a million on, Tiled writes an exponent. */
function sixDigits(value: number): string {
  if (Number.isInteger(value) && Math.abs(value) < 1e6) return String(value);
  const rounded = Number(value.toPrecision(6));
  if (Math.abs(rounded) < 1e6) return String(rounded);
  return rounded.toExponential().replace(/\+(\d)$/, "+0$1");
}

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

function escape(text: string, special: RegExp): string {
  if (/[^\t\n\r -\ufffd]/.test(text)) {
    throw new Refusal(
      `XML cannot hold the control character in "${text.slice(0, 80)}". Remove that character.`,
    );
  }
  return text.replace(special, (each) => `&${ENTITIES[each] ?? `#${each.charCodeAt(0)}`};`);
}
