// Scripts cannot see an object's template, nor that it has a tile which failed to load. An export can.
import { dictionary } from "../../core/base/lists.ts";
import { exportedPath, exportMap } from "./exported.ts";
import { readText } from "./text-files.ts";

export interface Origin {
  hasTile: boolean;
  template?: Template;
}

export interface Template {
  file: string;
  isMissing: boolean;
  className: string;
  hasTile: boolean;
}

/** The first call exports the map, so ask only when Tiled's own answer is in doubt. */
export function objectOrigins(map: TileMap): (id: number) => Origin {
  const templates = dictionary<Template>();
  let tags: Record<string, string | undefined> | undefined;
  return (id) => {
    const tag = (tags ??= objectTags(exportMap(map)))[id] ?? "";
    const path = attribute(tag, "template");
    const template = path ? (templates[path] ??= readTemplate(exportedPath(path))) : undefined;
    return { hasTile: attribute(tag, "gid") !== "" || template?.hasTile === true, template };
  };
}

/** By id. The shapes of embedded tilesets come first, so the map's own objects replace them. */
function objectTags(xml: string): Record<string, string | undefined> {
  const tags = dictionary<string>();
  (xml.match(/<object [^>]*>/g) ?? []).forEach((tag) => (tags[attribute(tag, "id")] = tag));
  return tags;
}

export function readTemplate(file: string): Template {
  try {
    const text = readText(file);
    const tag = /<object[\s/>][^>]*/.exec(text)?.[0];
    const { object } = (text.trim().startsWith("<") ? {} : JSON.parse(text)) as {
      object: Record<string, string | undefined>;
    };
    const field = (name: string): string => (tag ? attribute(tag, name) : (object[name] ?? ""));
    const className = field("type") || field("class");
    return { file, isMissing: false, className, hasTile: field("gid") !== "" };
  } catch {
    return { file, isMissing: true, className: "", hasTile: false };
  }
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" };

function attribute(tag: string, name: string): string {
  const value = new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1] ?? "";
  return value.replace(/&(amp|lt|gt|quot|apos);/g, (_, entity: string) => ENTITIES[entity]);
}
