// From the paths on the command line to map files.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { messageOf } from "../core/base/text.ts";
import { readJson, readText } from "./files.ts";

interface FoundMap {
  /** As the user would write it. */
  path: string;
  /** Why it cannot be used. */
  error?: string;
}

interface World {
  maps: { fileName: string }[];
  patterns: { regexp: string }[];
}

/** Each map once, however many of the paths lead to it. */
export function findMaps(paths: string[]): FoundMap[] {
  const seen = new Set<string>();
  return paths.flatMap(mapsAt).filter(({ path, error }) => {
    const real = error ? path : realpathSync(path);
    return !seen.has(real) && seen.add(real);
  });
}

function mapsAt(path: string): FoundMap[] {
  return attempt(path, () => {
    if (!existsSync(path)) return [{ path, error: "There is no such file or folder." }];
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && extension(path) !== ".world") return [namedMap(path)];
    const maps = isFolder ? mapsInFolder(path) : mapsOfWorld(path);
    return maps.length > 0 ? maps : [{ path, error: "This holds no TMX or JSON map." }];
  });
}

function attempt(path: string, find: () => FoundMap[]): FoundMap[] {
  try {
    return find();
  } catch (error) {
    return [{ path, error: messageOf(error) }];
  }
}

function namedMap(path: string): FoundMap {
  if (!existsSync(path)) return { path, error: "There is no such file." };
  const isJson = [".json", ".tmj"].includes(extension(path));
  if (!isJson || sniffJson(path) !== "other") return { path };
  return { path, error: "This JSON file is not a Tiled map. Name a map, a folder or a world." };
}

/** Leaves out hidden files, node_modules, and linked folders, which can form a circle. */
function mapsInFolder(folder: string): FoundMap[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && name !== "node_modules")
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return attempt(path, () => {
        if (entry.isDirectory()) return mapsInFolder(path);
        if (extension(path) === ".json") return sniffJson(path) === "map" ? [{ path }] : [];
        return [".tmx", ".tmj"].includes(extension(path)) ? [namedMap(path)] : [];
      });
    });
}

function mapsOfWorld(path: string): FoundMap[] {
  const { maps = [], patterns = [] } = readJson<World>(path, "world");
  const folder = dirname(path);
  const matched = patterns.flatMap(({ regexp }) =>
    readdirSync(folder)
      .filter((name) => !name.startsWith(".") && new RegExp(regexp).test(name))
      .sort(),
  );
  const names = [...maps.map(({ fileName }) => fileName), ...matched];
  return names.map((name) => namedMap(isAbsolute(name) ? name : join(folder, name)));
}

/** A damaged file counts as a map if it looks like one, so that it is reported and not skipped. */
function sniffJson(path: string): "map" | "other" | "damaged" {
  const text = readText(path);
  try {
    const { layers, type, orientation } = (JSON.parse(text) ?? {}) as Record<string, unknown>;
    const isMap = Array.isArray(layers) && (type === "map" || typeof orientation === "string");
    return isMap ? "map" : "other";
  } catch {
    return /"(compressionlevel|nextlayerid|infinite|tilesets)"\s*:/.test(text) ? "map" : "damaged";
  }
}

function extension(path: string): string {
  return extname(path).toLowerCase();
}
