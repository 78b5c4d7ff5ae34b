// Reading and writing files: text, the project, and the maps in folders and worlds.
import { defaultFileOf } from "../../core/config/defaults.ts";
import { flatMap, unique } from "../../core/model/lists.ts";
import type { Folder } from "../../core/model/map.ts";
import type { PropertyType } from "../../core/model/property.ts";
import { messageOf, Refusal, tried } from "../../core/model/text.ts";
import { withoutCells } from "../../core/project/damage.ts";
import { isIgnoredName, isMapFile, mapsOfWorld } from "../../core/project/map-files.ts";
import { wholeList } from "./quirks.ts";

export function readText(path: string): string {
  const file = openUtf8(path, TextFile.ReadOnly);
  const text = file.readAll();
  file.close();
  return text;
}

export function writeText(path: string, text: string): void {
  const file = openUtf8(path, TextFile.WriteOnly);
  file.write(text);
  file.commit();
}

/** On Qt 5 the default is the machine's own encoding. */
function openUtf8(path: string, mode: ConstructorParameters<typeof TextFile>[1]): TextFile {
  const file = new TextFile(path, mode);
  file.codec = "UTF-8";
  return file;
}

/** For a file that exists. */
export function isWritable(path: string): boolean {
  const file = tried(() => new BinaryFile(path, BinaryFile.ReadWrite));
  file?.close();
  return file !== undefined;
}

// The open project, from its file, which Tiled saves at each change.
//
// Once a script has read `tiled.project`, closing Project > Project Properties frees that object,
// and Tiled crashes at its next use. So nothing may touch it.

export interface ProjectFile {
  /** From the project's own folder. */
  folders?: string[];
  propertyTypes?: PropertyType[];
  properties?: { name: string; value: unknown; propertytype?: string }[];
}

/** The files that the user has been warned of, and that have not been readable since. */
let unreadable: string[] = [];

/** Empty without a project, and before Tiled 1.10, which does not tell its path. */
export function readProjectFile(): ProjectFile {
  const path = tiled.projectFilePath;
  return path ? readJson(path, "nothing from the project") : {};
}

/** The properties in the file of the project's default, if it has such a file. */
export function readSavedDefault(): ProjectFile["properties"] {
  const path = tiled.projectFilePath && defaultFileOf(tiled.projectFilePath);
  if (!path || !File.exists(path)) return undefined;
  return Object.entries(readJson(path, "no default")).map(([name, value]) => ({ name, value }));
}

function readJson(path: string, loss: string): Record<string, unknown> {
  try {
    const content = { ...(JSON.parse(readText(path).trim()) as object) };
    unreadable = unreadable.filter((each) => each !== path);
    return content;
  } catch {
    const text = `${FileInfo.fileName(path)} is missing or damaged, so colliders get ${loss}. Restore it.`;
    if (!unreadable.includes(path)) tiled.warn(text, () => undefined);
    unreadable = unique(unreadable.concat(path));
    return {};
  }
}

// The maps in folders and in worlds, each once and by its real path.

export function mapsInFolders(project: string, folders: string[]): string[] {
  return unique(flatMap(pathsBeside(project, folders), mapsInFolder).map(realPath));
}

/** Reads the file, because a world's list of maps fails on Qt 5. */
export function mapsInWorld(path: string): string[] {
  try {
    const neighbours = entries(FileInfo.path(path), File.Files);
    const names = mapsOfWorld(JSON.parse(readText(path).trim()), neighbours);
    return unique(pathsBeside(path, names).map(realPath));
  } catch (error) {
    throw new Refusal(`The world ${path} cannot be read: ${messageOf(error)}. Repair it.`);
  }
}

/** The folder of that file, then those above it. None for a map that was never saved. */
export function foldersAbove(path: string): Folder[] {
  const folder = FileInfo.path(path);
  if (path === "" || folder === path) return [];
  const list = (): string[] => entries(folder, File.Files | File.Dirs);
  return [{ list, read: (name) => readText(`${folder}/${name}`) }, ...foldersAbove(folder)];
}

function pathsBeside(file: string, names: string[]): string[] {
  const folder = FileInfo.path(file);
  return names.map((name) => (FileInfo.isAbsolutePath(name) ? name : `${folder}/${name}`));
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
    .filter((path) => isMapFile(path, () => withoutCells(readText(path))))
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}

function entries(folder: string, filter: number): string[] {
  const names = wholeList(() => File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}
