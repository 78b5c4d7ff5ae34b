import { spawnSync } from "node:child_process";
import { placesOfTiled, thisMachine } from "../src/cli/install.ts";

export interface Tiled {
  path: string;
  version: string;
  /** What to add to the environment so that this Tiled starts without showing a window. */
  env: Record<string, string>;
}

export const WHERE_TO_GET_TILED =
  "Get it from https://www.mapeditor.org, and set TILED to the program's path if it is not on PATH.";

/** Every Tiled that runs: the one that `TILED` names, or else those on PATH and in the usual places. */
export function* installedTileds(): Generator<Tiled> {
  const chosen = process.env.TILED;
  if (chosen) {
    const tiled = probeTiled(chosen);
    if (!tiled) {
      throw new Error(
        `TILED is set to ${chosen}, which does not run as Tiled. Correct or unset it.`,
      );
    }
    yield tiled;
    return;
  }
  const machine = thisMachine();
  for (const path of placesOfTiled(machine)) {
    const tiled = machine.realFile(path) && probeTiled(path);
    if (tiled) yield tiled;
  }
}

export function probeTiled(path: string): Tiled | undefined {
  // Builds that lack Qt's offscreen plugin work too, if there is a display.
  const platforms: Tiled["env"][] = [{ QT_QPA_PLATFORM: "offscreen" }, {}];
  for (const env of process.platform === "linux" ? platforms : platforms.slice(1)) {
    const { stdout, stderr } = spawnSync(path, ["--version"], {
      encoding: "utf8",
      env: { ...process.env, ...env },
      timeout: 60_000,
    });
    const version = /^Tiled (\S+)/m.exec(`${stdout}\n${stderr}`)?.[1];
    if (version) return { path, version, env };
  }
  return undefined;
}

/** Whether this Tiled is 1.`minor` or later. Development builds are numbered by date. */
export function isAtLeast(tiled: Tiled, minor: number): boolean {
  const [first, second] = tiled.version.split(".").map(Number);
  return first > 1 || second >= minor;
}
