// From the paths on the command line to map files.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, isAbsolute, join } from "node:path";
import { globSync } from "tinyglobby";
import type { GlobOptions } from "tinyglobby";
import { messageOf, tried } from "../core/model/text.ts";
import { isMapFile, mapsOfWorld } from "../core/project/map-files.ts";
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
  const options = { onlyFiles: false, caseSensitiveMatch: process.platform !== "win32" };
  const matches = matching(slashed.slice(folder.length), folder || ".", options);
  return matches.length > 0 ? matches : [path];
}

function mapsAt(path: string): MapPath[] {
  try {
    if (!existsSync(path)) return [{ path, error: "There is no such file or folder." }];
    const isFolder = statSync(path).isDirectory();
    if (!isFolder && extname(path).toLowerCase() !== ".world") return [{ path }];
    const maps = isFolder ? mapsInFolder(path) : mapsInWorld(path);
    return maps.length > 0 ? maps : [{ path, error: "This holds no TMX or JSON map." }];
  } catch (error) {
    return [{ path, error: messageOf(error) }];
  }
}

function mapsInFolder(folder: string): MapPath[] {
  const paths = matching("**/*.{tmx,tmj,json}", folder, { caseSensitiveMatch: false });
  return paths.filter((path) => isMapFile(path, looseText)).map((path) => ({ path }));
}

function matching(pattern: string, cwd: string, options: GlobOptions): string[] {
  const ignore = ["**/node_modules/**"];
  const names = globSync(pattern, { cwd, ignore, expandDirectories: false, ...options });
  return names.sort().map((name) => join(cwd, name));
}

function mapsInWorld(path: string): MapPath[] {
  const folder = dirname(path);
  return mapsOfWorld(readFields(path, "world"), readdirSync(folder))
    .map((name) => name.replaceAll("\\", "/"))
    .map((name) => (isAbsolute(name) ? name : join(folder, name)))
    .map((map) => ({ path: map, error: existsSync(map) ? undefined : "There is no such file." }));
}

/** Other programs' files may be in any encoding. */
function looseText(path: string): string {
  const bytes = readBytes(path);
  return tried(() => decode(bytes).text) ?? new TextDecoder().decode(bytes);
}
