// New parts of a TMX file, as Tiled writes them.
import { relativePath } from "../parse/paths.ts";
import type { Named, Value } from "../read/values.ts";
import { byName } from "./markup.ts";
import type { Conventions, NewObject, NewObjectLayer } from "./markup.ts";

export interface NewTag {
  name: string;
  /** Those that are undefined are left out. */
  attributes?: Record<string, string | number | undefined>;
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
  const { name, attributes = {}, children = [], text } = tag;
  const pairs = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : printAttribute(key, value),
  );
  const start = `<${name}${pairs.join("")}`;
  if (text !== undefined) {
    return `${start}>${escape(text, /[&<>"\r]/g).replaceAll("\n", layout.lineEnd)}</${name}>`;
  }
  if (children.length === 0) return `${start}/>`;
  const inner = lead && lead + layout.step;
  const body = children.map((child) => inner + printTag(child, inner, layout));
  return `${start}>${body.join("")}${lead}</${name}>`;
}

export function printAttribute(name: string, value: string | number): string {
  return ` ${name}="${typeof value === "number" ? value : escape(value, /[&<>"\t\n\r]/g)}"`;
}

export function layerTag(layer: NewObjectLayer, conventions: Conventions): NewTag {
  const { color, id, name, className, properties, objects } = layer;
  return {
    name: "objectgroup",
    attributes: { color, id, name, class: className || undefined, locked: 1 },
    children: [
      ...propertiesTags(properties, conventions),
      ...objects.map((object) => objectTag(object, conventions)),
    ],
  };
}

export function objectTag(object: NewObject, conventions: Conventions): NewTag {
  const { shape, x, y, width, height, rotation, points } = object.figure;
  const unlessZero = (value: number): string | undefined => (value ? sixDigits(value) : undefined);
  const list = points.map((point) => `${sixDigits(point.x)},${sixDigits(point.y)}`).join(" ");
  const shapeTag = {
    name: shape === "other" ? "point" : shape,
    attributes: { points: list || undefined },
  };
  return {
    name: "object",
    attributes: {
      id: object.id,
      [conventions.classKey]: object.className || undefined,
      x: sixDigits(x),
      y: sixDigits(y),
      width: unlessZero(width),
      height: unlessZero(height),
      rotation: unlessZero(rotation),
    },
    children: [
      ...propertiesTags(object.properties, conventions),
      ...(shape === "rectangle" ? [] : [shapeTag]),
    ],
  };
}

/** One tag, or none if there are no properties. */
export function propertiesTags(properties: Named[], conventions: Conventions): NewTag[] {
  const children = byName(properties).map((named) => propertyTag(named, conventions));
  return children.length > 0 ? [{ name: "properties", children }] : [];
}

export function propertyTag([name, value]: Named, conventions: Conventions): NewTag {
  const tag = itemTag(value, conventions);
  return { ...tag, name: "property", attributes: { name, ...tag.attributes } };
}

function itemTag(value: Value, conventions: Conventions): NewTag {
  const type = value.type === "string" ? undefined : value.type;
  const tag = { name: "item", attributes: { type, propertytype: value.propertyType } };
  if (value.type === "class") return { ...tag, children: propertiesTags(value.members, conventions) };
  if (value.type === "list") {
    return { ...tag, children: value.items.map((item) => itemTag(item, conventions)) };
  }
  const text =
    value.type === "file" ? relativePath(conventions.folder, value.path) : String(value.scalar);
  if (text.includes("\n") && text.trim() !== "") return { ...tag, text };
  return { ...tag, attributes: { ...tag.attributes, value: text } };
}

/** All that TMX keeps of a coordinate. From a million on, Tiled writes an exponent. */
function sixDigits(value: number): string {
  const rounded = Number(value.toPrecision(6));
  if (Math.abs(rounded) < 1e6) return String(rounded);
  return rounded.toExponential().replace(/\+(\d)$/, "+0$1");
}

const ENTITIES: Record<string, string> = { "&": "amp", "<": "lt", ">": "gt", '"': "quot" };

function escape(text: string, special: RegExp): string {
  return text.replace(special, (each) => `&${ENTITIES[each] ?? `#${each.charCodeAt(0)}`};`);
}
