import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { messageOf, Refusal } from "../core/base/text.ts";
import { installedTileds } from "./find-tiled.ts";
import { BUNDLE } from "./headless.ts";
import { namedProject, readProject } from "./projects.ts";

/** Copies the extension into a project's extensions folder, or else the user's. Returns its path. */
export function install(project?: string): string {
  const folder = project === undefined ? usersFolder() : projectsFolder(namedProject(project));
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
  const { extensionsPath = "extensions" } = readProject(project);
  if (extensionsPath !== "") return resolve(dirname(project), extensionsPath);
  throw new Refusal(
    `${project} has no extensions folder. Set one under Project > Project Properties.`,
  );
}

function usersFolder(): string {
  const home = homedir();
  const { LOCALAPPDATA, XDG_CONFIG_HOME } = process.env;
  if (process.platform === "win32") {
    return join(LOCALAPPDATA || join(home, "AppData/Local"), "Tiled/extensions");
  }
  if (process.platform === "darwin") return join(home, "Library/Preferences/Tiled/extensions");
  // Snap and Flatpak give each program a settings folder of its own.
  const [tiled] = installedTileds();
  let config = XDG_CONFIG_HOME || join(home, ".config");
  if (tiled?.path.startsWith("/snap/")) config = join(home, "snap/tiled/current/.config");
  if (tiled?.path.includes("/flatpak/")) config = join(home, ".var/app/org.mapeditor.Tiled/config");
  return join(config, "tiled/extensions");
}
