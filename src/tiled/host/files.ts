// Reading and writing files: text, the project, and the maps in folders and worlds.
import { defaultFileOf } from "../../core/config/defaults.ts";
import { dictionary, flatMap } from "../../core/model/lists.ts";
import type { Folder } from "../../core/model/map.ts";
import type { PropertyType } from "../../core/model/property.ts";
import { messageOf, Refusal, tried } from "../../core/model/text.ts";
import { withoutCells } from "../../core/project/damage.ts";
import {
  isIgnoredName,
  isMapName,
  looksLikeJsonMap,
  mapsOfWorld,
} from "../../core/project/map-files.ts";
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

// Tiled writes the line ends of the system that it runs on, whatever the file had.

const [LF, CR] = [10, 13];
/** A line that ends later than this is no map's first. */
const FIRST_BYTES = 4096;

export function keepingLineEnds(path: string, write: () => void): void {
  const hadCrlf = hasCrlf(path);
  write();
  if (hasCrlf(path) === hadCrlf) return;
  const bytes = readBytes(path);
  const { length } = bytes;
  const converted = new Uint8Array(2 * length);
  let end = 0;
  for (let i = 0; i < length; i++) {
    if (bytes[i] === LF && hadCrlf) converted[end++] = CR;
    if (bytes[i] !== CR || bytes[i + 1] !== LF) converted[end++] = bytes[i];
  }
  const file = new BinaryFile(path, BinaryFile.WriteOnly);
  file.write(converted.buffer.slice(0, end));
  file.commit();
}

function hasCrlf(path: string): boolean {
  const bytes = readBytes(path, FIRST_BYTES);
  return bytes[bytes.indexOf(LF) - 1] === CR;
}

function readBytes(path: string, most?: number): Uint8Array {
  const file = new BinaryFile(path, BinaryFile.ReadOnly);
  const bytes = new Uint8Array(most ? file.read(most) : file.readAll());
  file.close();
  return bytes;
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
    if (!unreadable.includes(path)) {
      unreadable.push(path);
      tiled.warn(
        `${FileInfo.fileName(path)} is missing or damaged, so colliders get ${loss}. Restore it.`,
        () => undefined,
      );
    }
    return {};
  }
}

// The maps in folders and in worlds, each once and by its real path.

export function mapsInFolders(project: string, folders: string[]): string[] {
  return distinct(flatMap(pathsBeside(project, folders), mapsInFolder));
}

/** Reads the file, because a world's list of maps fails on Qt 5. */
export function mapsInWorld(path: string): string[] {
  try {
    const neighbours = entries(FileInfo.path(path), File.Files);
    return distinct(pathsBeside(path, mapsOfWorld(JSON.parse(readText(path).trim()), neighbours)));
  } catch (error) {
    throw new Refusal(`The world ${path} cannot be read: ${messageOf(error)}. Repair it.`);
  }
}

/** The folder of that file, then those above it. None for a map that was never saved. */
export function foldersAbove(path: string): Folder[] {
  const folder = FileInfo.path(path);
  if (path === "" || folder === path) return [];
  const names = entries(folder, File.Files | File.Dirs);
  return [{ names, read: (name) => readText(`${folder}/${name}`) }, ...foldersAbove(folder)];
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
    .filter(isMap)
    .concat(flatMap(pathsOf(File.Dirs | File.NoSymLinks), mapsInFolder));
}

function entries(folder: string, filter: number): string[] {
  const names = wholeList(() => File.directoryEntries(folder, filter));
  return names.filter((name) => !isIgnoredName(name)).sort();
}

function isMap(path: string): boolean {
  const answer = isMapName(path);
  if (answer !== "maybe") return answer === "yes";
  // One that cannot be read counts, so that the report says so.
  return tried(() => looksLikeJsonMap(withoutCells(readText(path)))) ?? true;
}

function distinct(paths: string[]): string[] {
  const seen = dictionary<boolean>();
  return paths.map(realPath).filter((path) => !seen[path] && (seen[path] = true));
}
