// The maps in folders and in worlds, each once and by its real path.
import { dictionary, flatMap } from "../../core/base/lists.ts";
import { messageOf, Refusal } from "../../core/base/text.ts";
import { withoutCells } from "../../core/sync/damage.ts";
import {
  isIgnoredName,
  isMapName,
  looksLikeJsonMap,
  mapsOfWorld,
} from "../../core/sync/map-files.ts";
import { readText } from "./text-files.ts";
import { wholeList } from "./whole-list.ts";

export function mapsInFolders(folders: string[]): string[] {
  return distinct(flatMap(folders, mapsInFolder));
}

/** Reads the file, because a world's list of maps fails on Qt 5. */
export function mapsInWorld(path: string): string[] {
  const folder = FileInfo.path(path);
  try {
    const names = mapsOfWorld(JSON.parse(readText(path).trim()), entries(folder, File.Files));
    return distinct(
      names.map((name) => (FileInfo.isAbsolutePath(name) ? name : `${folder}/${name}`)),
    );
  } catch (error) {
    throw new Refusal(`The world ${path} cannot be read: ${messageOf(error)}. Repair it.`);
  }
}

/** A missing file keeps the path that it was given. */
export function realPath(path: string): string {
  return FileInfo.canonicalPath(path) || path;
}

/** Does not follow linked folders, which can form a circle. */
function mapsInFolder(folder: string): string[] {
  const pathsOf = (filter: number): string[] =>
    entries(folder, filter).map((name) => `${folder}/${name}`);
  return pathsOf(File.Files)
    .filter(isMap)
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}

function entries(folder: string, filter: number): string[] {
  const names = wholeList(() => File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}

function isMap(path: string): boolean {
  const answer = isMapName(path);
  try {
    return answer === "maybe" ? looksLikeJsonMap(withoutCells(readText(path))) : answer === "yes";
  } catch {
    // It cannot be read, and the report will say so.
    return true;
  }
}

function distinct(paths: string[]): string[] {
  const seen = dictionary<boolean>();
  return paths.map(realPath).filter((path) => !seen[path] && (seen[path] = true));
}
