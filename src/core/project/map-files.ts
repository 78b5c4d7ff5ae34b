// Which files are maps. The host lists folders and reads the files.
import { flatMap } from "../model/lists.ts";
import { tried } from "../model/text.ts";

export function isJsonMap(json: unknown): boolean {
  const { layers, type, orientation } = (json ?? {}) as Record<string, unknown>;
  return Array.isArray(layers) && (type === "map" || typeof orientation === "string");
}

/** For a file in a folder. A damaged one counts if it looks like a map, so that it is reported. */
export function looksLikeJsonMap(text: string): boolean {
  if (!/"(orientation|compressionlevel|nextlayerid|infinite|tilesets|layers)"/.test(text)) {
    return false;
  }
  const isMap = tried(() => isJsonMap(JSON.parse(text.trim())));
  return isMap ?? /"(compressionlevel|nextlayerid|infinite|tilesets)"\s*:/.test(text);
}

/** A JSON file that cannot be read counts as a map, so that it is reported. */
export function isMapFile(path: string, read: (path: string) => string): boolean {
  if (!/\.json$/i.test(path)) return /\.tm[xj]$/i.test(path);
  return tried(() => looksLikeJsonMap(read(path))) ?? true;
}

/** What a search through folders leaves out. */
export function isIgnoredName(name: string): boolean {
  return name.startsWith(".") || name === "node_modules";
}

/** The maps of a parsed world, as paths from its folder. `neighbours` are the names in that folder. */
export function mapsOfWorld(world: unknown, neighbours: readonly string[]): string[] {
  const { maps, patterns } = (world ?? {}) as Record<string, unknown>;
  const names = neighbours.filter((name) => !isIgnoredName(name)).sort();
  const matched = flatMap(textsIn(patterns, "regexp"), (source) => {
    const pattern = worldPattern(source);
    return pattern ? names.filter((name) => pattern.test(name)) : [];
  });
  return textsIn(maps, "fileName").concat(matched);
}

/** Tiled reads Perl's syntax, and ignores a pattern that does not have exactly two groups. */
function worldPattern(source: string): RegExp | undefined {
  const unnamed = source.replace(/\(\?(P?<\w+>|'\w+')/g, "(");
  const body = unnamed.replace(/^\(\?i\)/, "");
  // With an empty alternative it matches anything, and the match has an item for each group.
  const hasTwoGroups = new RegExp(`${body}|`).exec("")?.length === 3;
  return hasTwoGroups ? new RegExp(body, body === unnamed ? "" : "i") : undefined;
}

function textsIn(list: unknown, key: string): string[] {
  const items = (Array.isArray(list) ? list : []) as (Record<string, unknown> | null)[];
  return items.map((item) => item?.[key]).filter((text) => typeof text === "string");
}
