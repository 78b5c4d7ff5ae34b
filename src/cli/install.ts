// `install`: copies the extension to where Tiled loads it. Tiled is looked for, but never started.
import { mkdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, posix, resolve, win32 } from "node:path";
import { fileURLToPath } from "node:url";
import { messageOf, Refusal, tried } from "../core/model/text.ts";
import { textOf } from "../formats/parse/fields.ts";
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

interface Machine {
  platform: NodeJS.Platform;
  env: NodeJS.ProcessEnv;
  home: string;
  /** The path with its links followed, if it is a file. */
  realFile: (path: string) => string | undefined;
}

export function thisMachine(): Machine {
  const realFile = (path: string): string | undefined =>
    tried(() => (statSync(path).isFile() ? realpathSync(path) : undefined));
  return { platform: process.platform, env: process.env, home: homedir(), realFile };
}

export function extensionsFolder(machine: Machine): string {
  const { platform, env, home, realFile } = machine;
  const path = platform === "win32" ? win32 : posix;
  const program = placesOfTiled(machine).find(realFile) ?? "";
  const beside = program && path.dirname(realFile(program) ?? program);
  // Portable mode.
  if (beside && realFile(path.join(beside, "tiled.ini"))) return path.join(beside, "extensions");
  if (platform === "win32") {
    return path.join(env.LOCALAPPDATA || path.join(home, "AppData/Local"), "Tiled/extensions");
  }
  if (platform === "darwin") return path.join(home, "Library/Preferences/Tiled/extensions");
  // Snap and Flatpak give each program a settings folder of its own.
  let config = env.XDG_CONFIG_HOME || path.join(home, ".config");
  if (program.includes("/snap/")) config = path.join(home, "snap/tiled/current/.config");
  if (program.includes("/flatpak/")) {
    config = path.join(home, ".var/app/org.mapeditor.Tiled/config");
  }
  return path.join(config, "tiled/extensions");
}

/** Where the program may be: in `TILED`, on PATH, or in the usual places. */
export function placesOfTiled({ platform, env, home }: Machine): string[] {
  const path = platform === "win32" ? win32 : posix;
  const inEach = (folders: (string | undefined)[], name: string): string[] =>
    folders.flatMap((folder) => (folder ? [path.join(folder, name)] : []));
  if (env.TILED) return [env.TILED];
  const onPath = (env.PATH ?? "").split(path.delimiter);
  if (platform === "win32") {
    const programs = [env.ProgramFiles, ...inEach([env.LOCALAPPDATA], "Programs")];
    return inEach([...onPath, ...inEach(programs, "Tiled")], "tiled.exe");
  }
  const flatpak = "flatpak/exports/bin/org.mapeditor.Tiled";
  const usual =
    platform === "darwin"
      ? inEach(["/", home], "Applications/Tiled.app/Contents/MacOS/Tiled")
      : ["/snap/bin/tiled", ...inEach(["/var/lib", path.join(home, ".local/share")], flatpak)];
  return [...inEach(onPath, "tiled"), ...usual];
}
