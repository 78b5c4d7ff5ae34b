import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, Refusal } from "../core/model/text.ts";
import { textOf } from "../formats/parse/fields.ts";
import { extensionsFolder, thisMachine } from "./extensions-folder.ts";
import { readFields } from "./files.ts";
import { namedProject } from "./projects.ts";

/** Relative to build/cli.js. */
const BUNDLE = fileURLToPath(new URL("../dist/tiled-colliders.js", import.meta.url));

/** Copies the extension into a project's extensions folder, or else the user's. Returns its path. */
export function install(project?: string): string {
  const folder =
    project === undefined ? extensionsFolder(thisMachine()) : projectsFolder(namedProject(project));
  const path = join(folder, basename(BUNDLE));
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(path, readFileSync(BUNDLE));
  } catch (error) {
    throw new Refusal(`Cannot write ${path}: ${messageOf(error)}. Check the folder's permissions.`);
  }
  return path;
}

function projectsFolder(project: string): string {
  const { extensionsPath = "extensions" } = readFields(project, "project");
  if (extensionsPath !== "") return resolve(dirname(project), textOf(extensionsPath));
  throw new Refusal(
    `${project} has no extensions folder. Set one under Project > Project Properties.`,
  );
}
