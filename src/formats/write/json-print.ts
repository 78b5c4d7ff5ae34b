// New parts of a JSON map, with Tiled's keys and in the file's own layout.
import { isFields } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { relativePath } from "../parse/paths.ts";
import type { Named, Value } from "../read/values.ts";
import { byName } from "./markup.ts";
import type { Conventions, NewObject, NewObjectLayer } from "./markup.ts";
import { lineEndOf } from "./splice.ts";

export interface JsonLayout {
  /** "" in a file of one line. */
  lineEnd: string;
  /** One level of indentation. */
  step: string;
  colon: string;
  /** Tiled's own: each object starts a line, its keys stand one space in, and `]` follows `}`. */
  isTiled: boolean;
}

export function layoutOf(source: string): JsonLayout {
  const [, blank = "", colon = ":"] = /\{(\s*)"[^"]*"(\s*:[ \t]*)/.exec(source) ?? [];
  if (!/[\r\n]/.test(source.trim())) return { lineEnd: "", step: "", colon, isTiled: false };
  const isTiled = !/[\r\n]/.test(blank);
  const step = isTiled ? "    " : blank.replace(/[^]*[\r\n]/, "");
  return { lineEnd: lineEndOf(source), step, colon, isTiled };
}

/** The white space before an item of an array or a key of an object that is `depth` levels deep. */
export function leadOf(kind: "array" | "object", depth: number, layout: JsonLayout): string {
  const { lineEnd, step, isTiled } = layout;
  return lineEnd + step.repeat(depth) + (isTiled && kind === "object" ? " " : step);
}

/** The white space before its closing bracket. */
export function endLeadOf(kind: "array" | "object", depth: number, layout: JsonLayout): string {
  const { lineEnd, step, isTiled } = layout;
  return isTiled && kind === "array" ? "" : lineEnd + step.repeat(depth);
}

export function commaOf(kind: "array" | "object", { isTiled }: JsonLayout): string {
  return isTiled && kind === "array" ? ", " : ",";
}

export function printJson(value: unknown, depth: number, layout: JsonLayout): string {
  if (typeof value !== "object" || value === null) {
    const text = JSON.stringify(value);
    return layout.isTiled ? text.replace(/[/\x80-\uffff]/g, escapeAsTiled) : text;
  }
  const kind = Array.isArray(value) ? "array" : "object";
  const parts = Array.isArray(value)
    ? value.map((item) => printJson(item, depth + 1, layout))
    : byName(Object.entries(value))
        .filter(([, member]) => member !== undefined)
        .map(([key, member]) => printMember(key, member, depth, layout));
  const lead = leadOf(kind, depth, layout);
  const body = parts.map((part) => lead + part).join(commaOf(kind, layout));
  const end = body && endLeadOf(kind, depth, layout);
  return kind === "array" ? `[${body}${end}]` : `{${body}${end}}`;
}

/** `depth` is that of the object that it is in. */
export function printMember(
  key: string,
  value: unknown,
  depth: number,
  layout: JsonLayout,
): string {
  const lead = layout.isTiled && isFields(value) ? leadOf("array", depth, layout) : "";
  return printJson(key, 0, layout) + layout.colon + lead + printJson(value, depth + 1, layout);
}

function escapeAsTiled(character: string): string {
  return character === "/" ? "\\/" : `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

export function layerJson(layer: NewObjectLayer, conventions: Conventions): Fields {
  const { color, id, name, className, properties, objects } = layer;
  return {
    class: className || undefined,
    color,
    draworder: "topdown",
    id,
    locked: true,
    name,
    objects: objects.map((object) => objectJson(object, conventions)),
    opacity: 1,
    properties: propertiesJson(properties, conventions),
    type: "objectgroup",
    visible: true,
    x: 0,
    y: 0,
  };
}

export function objectJson(object: NewObject, conventions: Conventions): Fields {
  const { shape, x, y, width, height, rotation, points } = object.figure;
  const path = points.map((point) => ({ x: point.x, y: point.y }));
  const key = shape === "other" ? "point" : shape;
  return {
    ...(shape === "rectangle" ? {} : { [key]: path.length > 0 ? path : true }),
    [conventions.classKey]: object.className,
    id: object.id,
    name: "",
    properties: propertiesJson(object.properties, conventions),
    visible: true,
    x,
    y,
    width,
    height,
    rotation,
  };
}

export function propertiesJson(all: Named[], conventions: Conventions): Fields[] | undefined {
  return all.length > 0 ? byName(all).map((named) => propertyJson(named, conventions)) : undefined;
}

export function propertyJson([name, value]: Named, { folder }: Conventions): Fields {
  return { name, ...itemJson(value, folder) };
}

function itemJson(value: Value, folder: string): Fields {
  return { type: value.type, propertytype: value.propertyType, value: bareJson(value, folder) };
}

export function bareJson(value: Value, folder: string): unknown {
  if (value.type === "list") return value.items.map((item) => itemJson(item, folder));
  if (value.type === "file") return relativePath(folder, value.path);
  if (value.type !== "class") return value.scalar;
  return Object.fromEntries(value.members.map(([name, each]) => [name, bareJson(each, folder)]));
}
