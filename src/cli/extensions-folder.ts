// Where the user's Tiled loads extensions from. Tiled is looked for, but never started.
import { realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";
import { tried } from "../core/model/text.ts";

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
