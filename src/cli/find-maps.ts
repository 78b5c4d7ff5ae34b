// From the paths on the command line to map files.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { globSync } from "tinyglobby";
import { messageOf, tried } from "../core/model/text.ts";
import {
  isIgnoredName,
  isMapName,
  looksLikeJsonMap,
  mapsOfWorld,
} from "../core/project/map-files.ts";
import { decode } from "../formats/parse/encoding.ts";
import { folderOf } from "../formats/parse/paths.ts";
import { readBytes, readFields } from "./files.ts";

export interface MapPath {
  /** As the user would write it. */
  path: string;
  /** Why it cannot be used. */
  error?: string;
}

/** Each map once, however many of the paths lead to it. */
export function findMaps(paths: string[]): MapPath[] {
  const seen = new Set<string>();
  return paths
    .flatMap(expanded)
    .flatMap(mapsAt)
    .filter(({ path, error }) => {
      const real = error ? path : realpathSync(path);
      return !seen.has(real) && seen.add(real);
    });
}

/** The shells of Windows leave patterns to the program. One without a match stays, to be reported. */
function expanded(path: string): string[] {
  const slashed = path.replaceAll("\\", "/");
  const wildcard = slashed.search(/[*?]/);
  if (wildcard < 0 || existsSync(path)) return [path];
  // Brackets in the names of the folders before it are no part of the pattern.
  const folder = folderOf(slashed.slice(0, wildcard));
  const matches = globSync(slashed.slice(folder.length), {
    cwd: folder || ".",
    onlyFiles: false,
    expandDirectories: false,
    caseSensitiveMatch: process.platform !== "win32",
    ignore: ["**/node_modules/**"],
  });
  return matches.length > 0 ? matches.sort().map((name) => join(folder, name)) : [path];
}

function mapsAt(path: string): MapPath[] {
  return attempt(path, () => {
    if (!existsSync(path)) return [{ path, error: "There is no such file or folder." }];
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && extname(path).toLowerCase() !== ".world") return [{ path }];
    const maps = isFolder ? mapsInFolder(path) : mapsInWorld(path);
    return maps.length > 0 ? maps : [{ path, error: "This holds no TMX or JSON map." }];
  });
}

function attempt(path: string, find: () => MapPath[]): MapPath[] {
  try {
    return find();
  } catch (error) {
    return [{ path, error: messageOf(error) }];
  }
}

function namedMap(path: string): MapPath {
  return existsSync(path) ? { path } : { path, error: "There is no such file." };
}

/** Does not follow linked folders, which can form a circle. */
function mapsInFolder(folder: string): MapPath[] {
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

function mapsInWorld(path: string): MapPath[] {
  const folder = dirname(path);
  return mapsOfWorld(readFields(path, "world"), readdirSync(folder))
    .map((name) => name.replaceAll("\\", "/"))
    .map((name) => namedMap(isAbsolute(name) ? name : join(folder, name)));
}

function isJsonMap(path: string): boolean {
  const bytes = readBytes(path);
  // Other programs' files may be in any encoding.
  return looksLikeJsonMap(tried(() => decode(bytes).text) ?? new TextDecoder().decode(bytes));
}
