// Tiled strips a map's class and enum types unless the project that defines them is loaded.
import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Refusal } from "../core/base/text.ts";
import { readJson, readText } from "./files.ts";

const EXTENSION = ".tiled-project";

interface Project {
  folders: string[];
  extensionsPath: string;
  propertyTypes: { name: string }[];
}

export function readProject(file: string): Partial<Project> {
  return readJson<Project>(file, "project");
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
export function nearestProject(map: string): string | undefined {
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
  const { folders = [] } = readProject(project);
  return folders.some((folder) => map.startsWith(resolve(dirname(project), folder) + sep));
}

/** Refuses a map that uses a custom type which the project does not define. */
export function checkTypes(map: string, project: string | undefined): void {
  const defined = (project ? (readProject(project).propertyTypes ?? []) : []).map(
    ({ name }) => name,
  );
  const unknown = typesUsedIn(readText(map)).filter((name) => !defined.includes(name));
  if (unknown.length === 0) return;
  const cause = project ? `${project} does not define` : "no Tiled project was found that defines";
  throw new Refusal(
    `Not written, since ${cause} the custom types ${unknown.join(", ")}, and saving would lose them. Name the map's project with --project.`,
  );
}

function typesUsedIn(text: string): string[] {
  const inJson = text.matchAll(/"propertytype"\s*:\s*("(?:[^"\\]|\\.)*")/gi);
  const inXml = text.matchAll(/\spropertytype\s*=\s*(["'])(.*?)\1/g);
  const names = [
    ...Array.from(inJson, (match) => JSON.parse(match[1]) as string),
    ...Array.from(inXml, (match) => unescapeXml(match[2])),
  ];
  return [...new Set(names)].filter((name) => name !== "");
}

function unescapeXml(text: string): string {
  const characters: Record<string, string> = { lt: "<", gt: ">", quot: '"', apos: "'", amp: "&" };
  return text.replace(/&(lt|gt|quot|apos|amp);/g, (_, name: string) => characters[name]);
}
