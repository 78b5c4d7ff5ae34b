// New parts of a TMX file, as Tiled writes them.
import { Refusal } from "../../core/base/text.ts";
import { relativePath } from "../parse/paths.ts";
import type { Named, Value } from "../read/values.ts";
import { byName } from "./markup.ts";
import type { Conventions, NewObject, NewObjectLayer } from "./markup.ts";

export interface NewTag {
  name: string;
  /** As `printAttribute` gives them. */
  attributes?: string;
  children?: NewTag[];
  text?: string;
}

export interface XmlLayout {
  lineEnd: string;
  /** One level of indentation. */
  step: string;
}

/** `lead` is the line end and the indentation in front of the tag, or "" in a file of one line. */
export function printTag(tag: NewTag, lead: string, layout: XmlLayout): string {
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
export function printAttribute(name: string, value = ""): string {
  return value && ` ${name}="${escape(value, /[&<>"\t\n\r]/g)}"`;
}

export function layerTag(layer: NewObjectLayer, conventions: Conventions): NewTag {
  const { color, id, name, className, properties, objects } = layer;
  return {
    name: "objectgroup",
    attributes: ` color="${color}" id="${id}"${printAttribute("name", name)}${printAttribute("class", className)} locked="1"`,
    children: [
      ...propertiesTags(properties, conventions),
      ...objects.map((object) => objectTag(object, conventions)),
    ],
  };
}

export function objectTag(object: NewObject, conventions: Conventions): NewTag {
  const { shape, x, y, width, height, rotation, points } = object.figure;
  const children = propertiesTags(object.properties, conventions);
  if (shape !== "rectangle") {
    const list = points.map((point) => `${sixDigits(point.x)},${sixDigits(point.y)}`).join(" ");
    children.push({
      name: shape === "other" ? "point" : shape,
      attributes: printAttribute("points", list),
    });
  }
  const attributes =
    ` id="${object.id}"${printAttribute(conventions.classKey, object.className)}` +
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
export function propertiesTags(properties: Named[], conventions: Conventions): NewTag[] {
  if (properties.length === 0) return [];
  const children = byName(properties).map((named) => propertyTag(named, conventions));
  return [{ name: "properties", children }];
}

export function propertyTag([name, value]: Named, conventions: Conventions): NewTag {
  const tag = itemTag(value, conventions);
  return { ...tag, name: "property", attributes: printAttribute("name", name) + tag.attributes };
}

function itemTag(value: Value, conventions: Conventions): NewTag & { attributes: string } {
  const type = value.type === "string" ? undefined : value.type;
  const tag = {
    name: "item",
    attributes: printAttribute("type", type) + printAttribute("propertytype", value.propertyType),
  };
  if (value.type === "class") {
    return { ...tag, children: propertiesTags(value.members, conventions) };
  }
  if (value.type === "list") {
    return { ...tag, children: value.items.map((item) => itemTag(item, conventions)) };
  }
  const text =
    value.type === "file" ? relativePath(conventions.folder, value.path) : String(value.scalar);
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
