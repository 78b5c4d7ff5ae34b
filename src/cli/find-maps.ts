// From the paths on the command line to map files.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { messageOf } from "../core/base/text.ts";
import { isIgnoredName, isMapName, looksLikeJsonMap, mapsOfWorld } from "../core/sync/map-files.ts";
import { decode } from "../formats/parse/encoding.ts";
import { readBytes, readFields } from "./files.ts";

export interface FoundMap {
  /** As the user would write it. */
  path: string;
  /** Why it cannot be used. */
  error?: string;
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
    if (!isFolder && extname(path).toLowerCase() !== ".world") return [{ path }];
    const maps = isFolder ? mapsInFolder(path) : mapsInWorld(path);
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
  return existsSync(path) ? { path } : { path, error: "There is no such file." };
}

/** Does not follow linked folders, which can form a circle. */
function mapsInFolder(folder: string): FoundMap[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !isIgnoredName(name))
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      return attempt(path, () => {
        if (entry.isDirectory()) return mapsInFolder(path);
        const answer = isMapName(entry.name);
        return answer === "yes" || (answer === "maybe" && isJsonMap(path)) ? [namedMap(path)] : [];
      });
    });
}

function mapsInWorld(path: string): FoundMap[] {
  const folder = dirname(path);
  return mapsOfWorld(readFields(path, "world"), readdirSync(folder))
    .map((name) => name.replaceAll("\\", "/"))
    .map((name) => namedMap(isAbsolute(name) ? name : join(folder, name)));
}

function isJsonMap(path: string): boolean {
  const bytes = readBytes(path);
  try {
    return looksLikeJsonMap(decode(bytes).text);
  } catch {
    // Other programs' files may be in any encoding.
    return looksLikeJsonMap(new TextDecoder().decode(bytes));
  }
}
