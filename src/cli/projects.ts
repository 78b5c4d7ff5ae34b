// Finds the Tiled project, which has the defaults of classes and the values of enums.
import { existsSync, readdirSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { defaultFileOf } from "../core/config/defaults.ts";
import { remembering } from "../core/model/lists.ts";
import type { Folder } from "../core/model/map.ts";
import { Refusal, tried } from "../core/model/text.ts";
import { decode } from "../formats/parse/encoding.ts";
import { itemsOf, textOf } from "../formats/parse/fields.ts";
import { folderOf } from "../formats/parse/paths.ts";
import { readProject } from "../formats/read/project.ts";
import type { Context, Files, Project } from "../formats/read/project.ts";
import { readBytes, readFields, withSlashes } from "./files.ts";

const EXTENSION = ".tiled-project";

/**
 * Gives each map, by its absolute path, what it needs to be read. `named` is the value of `--project`.
 * As in Tiled, links are not followed: `..` leads back along the path by which the map was reached.
 */
export function contextFinder(files: Files, named?: string): (map: string) => Context {
  const chosen = named === undefined ? undefined : namedProject(named);
  const projectAt = remembering((path) => loadProject(path, files));
  const projectFor = remembering((folder) => chosen ?? nearestProject(folder));
  return (map) => {
    const path = projectFor(dirname(map));
    const project = path === undefined ? undefined : projectAt(path);
    const readFolders = (): Folder[] => foldersFrom(dirname(map));
    return { folder: folderOf(withSlashes(map)), files, project, readFolders };
  };
}

function loadProject(path: string, files: Files): Project {
  const file = defaultFileOf(path);
  const saved = existsSync(file) ? readFields(file, "project's default") : undefined;
  return readProject(readFields(path, "project"), withSlashes(path), files, saved);
}

/** The project that `--project` names: its file, or its folder. */
export function namedProject(path: string): string {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const found = isFolder
    ? projectsIn(path)
    : [path].filter((file) => file.endsWith(EXTENSION) && existsSync(file));
  if (found.length === 1) return resolve(found[0]);
  const problem = found.length === 0 ? "no Tiled project" : "more than one Tiled project";
  throw new Refusal(
    `There is ${problem} at "${path}". Give --project the path of one ${EXTENSION} file.`,
  );
}

/** The nearest project above a folder of maps. Of several there, the one that lists that folder. */
function nearestProject(maps: string): string | undefined {
  for (let folder = maps; ; folder = dirname(folder)) {
    const all = projectsIn(folder);
    const found = all.length > 1 ? all.filter((project) => listsMaps(project, maps)) : all;
    if (found.length === 1) return found[0];
    if (all.length > 1) {
      throw new Refusal(`There are several Tiled projects in ${folder}. Pick one with --project.`);
    }
    if (folder === dirname(folder)) return undefined;
  }
}

function projectsIn(folder: string): string[] {
  return namesIn(folder).flatMap((name) => (name.endsWith(EXTENSION) ? [join(folder, name)] : []));
}

/** That folder, then those above it. */
function foldersFrom(folder: string): Folder[] {
  const read = (name: string): string => decode(readBytes(join(folder, name))).text;
  const above = folder === dirname(folder) ? [] : foldersFrom(dirname(folder));
  return [{ list: () => namesIn(folder), read }, ...above];
}

/** The folders above a user's own are often closed to them. */
function namesIn(folder: string): string[] {
  return tried(() => readdirSync(folder).sort()) ?? [];
}

function listsMaps(project: string, maps: string): boolean {
  return itemsOf(readFields(project, "project").folders).some((folder) =>
    (maps + sep).startsWith(resolve(dirname(project), textOf(folder)) + sep),
  );
}
