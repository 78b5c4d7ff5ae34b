// Finds the Tiled project, which has the defaults of classes and the values of enums.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Refusal } from "../core/base/text.ts";
import { itemsOf, textOf } from "../formats/parse/fields.ts";
import { folderOf } from "../formats/parse/paths.ts";
import type { Context } from "../formats/read/context.ts";
import type { Files } from "../formats/read/files.ts";
import { readProject } from "../formats/read/project.ts";
import type { Project } from "../formats/read/project.ts";
import { readFields, withSlashes } from "./files.ts";

const EXTENSION = ".tiled-project";

/** Gives each map, by its real path, what it needs to be read. `named` is the value of `--project`. */
export function contextFinder(files: Files, named?: string): (map: string) => Context {
  const chosen = named === undefined ? undefined : namedProject(named);
  const nearest = new Map<string, string | undefined>();
  const projects = new Map<string, Project>();
  const load = (path: string): Project =>
    projects.get(path) ?? readProject(readFields(path, "project"), withSlashes(path), files);
  return (map) => {
    const folder = dirname(map);
    if (!nearest.has(folder)) nearest.set(folder, chosen ?? nearestProject(map));
    const path = nearest.get(folder);
    const project = path === undefined ? undefined : projects.set(path, load(path)).get(path);
    return { folder: folderOf(withSlashes(map)), files, project };
  };
}

/** The project that `--project` names: its file, or its folder. */
export function namedProject(path: string): string {
  const isFolder = existsSync(path) && statSync(path).isDirectory();
  const found = isFolder
    ? projectsIn(path)
    : [path].filter((file) => file.endsWith(EXTENSION) && existsSync(file));
  if (found.length === 1) return realpathSync(found[0]);
  const problem = found.length === 0 ? "no Tiled project" : "more than one Tiled project";
  throw new Refusal(
    `There is ${problem} at "${path}". Give --project the path of one ${EXTENSION} file.`,
  );
}

/** The project in the nearest folder above the map. Of several there, the one that lists the map. */
function nearestProject(map: string): string | undefined {
  for (let folder = dirname(map); ; folder = dirname(folder)) {
    const all = projectsIn(folder);
    const found = all.length > 1 ? all.filter((project) => listsMap(project, map)) : all;
    if (found.length === 1) return found[0];
    if (all.length > 1) {
      throw new Refusal(`There are several Tiled projects in ${folder}. Pick one with --project.`);
    }
    if (folder === dirname(folder)) return undefined;
  }
}

function projectsIn(folder: string): string[] {
  try {
    return readdirSync(folder).flatMap((name) =>
      name.endsWith(EXTENSION) ? [join(folder, name)] : [],
    );
  } catch {
    // The folders above a user's own are often closed to them.
    return [];
  }
}

function listsMap(project: string, map: string): boolean {
  return itemsOf(readFields(project, "project").folders).some((folder) =>
    map.startsWith(resolve(dirname(project), textOf(folder)) + sep),
  );
}
