// Parses any of Tiled's files. XML is turned into the shape of Tiled's JSON, so one reader serves both.
import { parseXml, XmlElement, XmlText } from "@rgrove/parse-xml";
import { checkLimit } from "../../core/model/limits.ts";
import { messageOf, Refusal } from "../../core/model/text.ts";
import { isXml } from "../../core/project/damage.ts";
import { damaged } from "./fields.ts";
import type { Fields } from "./fields.ts";

/** Any of Tiled's files. */
export interface ParsedFile {
  text: string;
  fields: Fields;
  /** Absent for JSON. */
  xml?: Tag;
}

/** The text decides between XML and JSON, whatever the file is called. */
export function parseDocument(text: string): ParsedFile {
  checkSize(text);
  const content = text.trimStart();
  if (content === "") throw damaged("it is empty");
  if (content.startsWith("version https://git-lfs")) {
    throw new Refusal("The file is only a Git LFS pointer. Run git lfs pull.");
  }
  try {
    if (!isXml(text)) return { text, fields: parseJson(content) };
    const xml = parseTags(text);
    return { text, fields: { ...convert(xml), type: xml.name }, xml };
  } catch (error) {
    if (!/^<{7} /m.test(text)) throw error;
    throw new Refusal("The file has the conflict markers of a merge. Resolve the conflicts first.");
  }
}

/** Counts the characters that start a tag or an object, before a parser spends memory on each. */
export function checkSize(text: string): void {
  checkLimit("bytes", text.length);
  const opener = isXml(text) ? /</g : /[{[]/g;
  for (let count = 1; opener.test(text); count++) checkLimit("parts", count);
}

/** What is no object has no fields. */
export function checkedFields(value: unknown): Fields {
  checkDepth(value, 1);
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

function parseJson(text: string): Fields {
  try {
    return checkedFields(JSON.parse(text));
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(messageOf(error));
  }
}

function checkDepth(value: unknown, depth: number): void {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return;
  checkLimit("depth", depth);
  for (const part of Array.isArray(value) ? value : Object.values(value)) {
    if (typeof part === "object") checkDepth(part, depth + 1);
  }
}

export const LAYER_TAGS = ["layer", "objectgroup", "imagelayer", "group"];

function convert(tag: Tag): Fields {
  if (tag.children.length === 0) return tag.attributes;
  const fields: Fields = { ...tag.attributes };
  const lists: Record<string, Fields[]> = {};
  const append = (name: string, item: Fields): unknown => (lists[name] ??= []).push(item);
  for (const child of tag.children) {
    const { name, attributes } = child;
    if (name === "properties") {
      childrenOf(child, "property").forEach((each) => append("properties", propertyOf(each)));
    } else if (name === "property") {
      append("properties", { ...attributes, value: attributes.default });
    } else if (tag.name === "template" || (tag.name === "tile" && name === "objectgroup")) {
      fields[name] = convert(child);
    } else if (LAYER_TAGS.includes(name)) {
      append("layers", { ...convert(child), type: name === "layer" ? "tilelayer" : name });
    } else if (["tileset", "tile", "object", "objecttype", "wangtile"].includes(name)) {
      append(`${name}s`, convert(child));
    } else if (/^wang(edge|corner)?color$/.test(name)) {
      append(`${name.slice("wang".length)}s`, attributes);
    } else if (["wangsets", "terraintypes", "animation"].includes(name)) {
      fields[name === "terraintypes" ? "terrains" : name] = child.children.map(convert);
    } else {
      Object.assign(fields, partOf(child));
    }
  }
  return Object.assign(fields, lists);
}

function partOf(tag: Tag): Fields {
  const { name, attributes } = tag;
  if (name === "data") {
    const chunkOf = (chunk: Tag): Fields => ({ ...chunk.attributes, data: dataOf(chunk) });
    const { encoding, compression } = attributes;
    return {
      encoding,
      compression,
      chunks: childrenOf(tag, "chunk").map(chunkOf),
      data: dataOf(tag),
    };
  }
  if (name === "image") {
    const { source = "", width, height } = attributes;
    return { image: source, imagewidth: width, imageheight: height };
  }
  if (name === "polygon" || name === "polyline") return { [name]: pointsOf(attributes.points) };
  if (["ellipse", "capsule", "point"].includes(name)) return { [name]: true };
  return ["text", "grid", "tileoffset"].includes(name) ? { [name]: { ...attributes } } : {};
}

/** Text, or the numbers of the oldest format, which has a tag for each cell. */
function dataOf(tag: Tag): string | { gids: number[] } | undefined {
  const gids = childrenOf(tag, "tile").map(({ attributes }) => Number(attributes.gid ?? 0));
  return gids.length > 0 ? { gids } : tag.text || undefined;
}

/** JSON leaves the types of a class's members to the project. XML has them, in `members`. */
function propertyOf(tag: Tag): Fields {
  const { attributes } = tag;
  const members = childrenOf(tag, "properties").flatMap((each) => childrenOf(each, "property"));
  if (attributes.type === "list") {
    return { ...attributes, value: childrenOf(tag, "item").map(propertyOf) };
  }
  return { ...attributes, value: attributes.value || tag.text, members: members.map(propertyOf) };
}

function pointsOf(text = ""): Fields[] {
  return (text.match(/\S+/g) ?? []).map((pair) => {
    const [x, y] = pair.split(",").map(Number);
    if (Number.isFinite(x + y)) return { x, y };
    throw damaged(`"${pair.slice(0, 40)}" is no point of a polygon`);
  });
}

/** An XML element that knows where it stands. */
export interface Tag {
  name: string;
  attributes: Record<string, string | undefined>;
  children: Tag[];
  /** Its last run of text that is not blank. */
  text: string;
  /** Offsets into the source. */
  start: number;
  end: number;
}

/** The parser expands no entity that a document declares, and opens no file. */
export function parseTags(source: string): Tag {
  // The parser copies a whole text for each CR in it, so it gets none.
  const breaks = Array.from(source.matchAll(/\r\n/g), ({ index }, before) => index - before);
  const text = source.replace(/\r\n?/g, "\n");
  let passed = 0;
  // Offsets are asked for in ascending order.
  const inSource = (offset: number): number => {
    while (breaks[passed] < offset) passed++;
    return Math.min(offset, text.length) + passed;
  };
  const tagOf = (element: XmlElement, depth: number): Tag => {
    checkLimit("depth", depth);
    const { name, attributes } = element;
    const start = inSource(element.start);
    const tag: Tag = { name, attributes, children: [], text: "", start, end: start };
    for (const child of element.children) {
      if (child instanceof XmlElement) tag.children.push(tagOf(child, depth + 1));
      else if (child instanceof XmlText && /\S/.test(child.text)) tag.text = child.text;
    }
    tag.end = inSource(element.end);
    return tag;
  };
  return tagOf(rootOf(text), 1);
}

export function childrenOf(tag: Tag, ...names: string[]): Tag[] {
  return tag.children.filter(({ name }) => names.includes(name));
}

function rootOf(text: string): XmlElement {
  try {
    return parseXml(text, { includeOffsets: true }).root as XmlElement;
  } catch (error) {
    // The parser has run out of stack.
    if (error instanceof RangeError) checkLimit("depth", Infinity);
    const [problem] = messageOf(error).split("\n");
    if (!problem.startsWith("Named entity")) throw damaged(problem.slice(0, 200));
    throw new Refusal(
      `${problem.slice(0, 200)}. Only XML's own five are read: write the text out.`,
    );
  }
}
