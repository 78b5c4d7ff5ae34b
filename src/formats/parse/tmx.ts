// Turns Tiled's XML into the shape of its JSON, so that one reader serves both.
import type { Fields } from "./fields.ts";
import { damaged } from "./limits.ts";
import { childrenOf } from "./xml.ts";
import type { Tag } from "./xml.ts";

export const LAYER_TAGS = ["layer", "objectgroup", "imagelayer", "group"];

/** A map, a tileset, a template or a list of object types. `type` says which. */
export function fieldsOfXml(root: Tag): Fields {
  return { ...convert(root), type: root.name };
}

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
    } else if (["tileset", "tile", "object", "objecttype"].includes(name)) {
      append(`${name}s`, convert(child));
    } else {
      Object.assign(fields, partOf(child));
    }
  }
  return Object.assign(fields, lists);
}

function partOf(tag: Tag): Fields {
  const { name, attributes } = tag;
  if (name === "data") {
    const chunks = childrenOf(tag, "chunk").map((each) => ({
      ...each.attributes,
      data: dataOf(each),
    }));
    const { encoding, compression } = attributes;
    return { encoding, compression, chunks, data: dataOf(tag) };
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
