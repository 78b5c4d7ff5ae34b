// The command line on many maps, beside the last version that ran Tiled for it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tileds.ts";
import { caves, writeCells } from "./maps.ts";
import { watchMemory } from "./memory.ts";

export const RELEASE = "ba233f8";

export interface Timing {
  seconds: number;
  /** The peak of the command and its children. */
  megabytes: number;
}

/** Builds that commit in `folder`, and returns its command. A clone without history has none. */
export function buildRelease(folder: string): string | undefined {
  const archive = spawnSync("git", ["archive", RELEASE], { cwd: ROOT, maxBuffer: 2 ** 28 });
  if (archive.status !== 0) return undefined;
  const cwd = join(folder, RELEASE);
  mkdirSync(cwd);
  execFileSync("tar", ["-x"], { cwd, input: archive.stdout });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  execFileSync(process.execPath, ["esbuild.config.mjs", "--package"], { cwd });
  return join(cwd, "build/cli.js");
}

/** Generates the colliders of that many new maps. */
export async function timeCommand(
  command: string,
  count: number,
  folder: string,
  env: NodeJS.ProcessEnv,
): Promise<Timing> {
  const maps = mkdtempSync(join(folder, "maps"));
  const cells = caves(128);
  for (let i = 0; i < count; i++) writeCells(maps, `map${i}`, cells);
  const start = performance.now();
  const args = [command, "generate", maps, "--layer", "Ground"];
  const child = spawn(process.execPath, args, { env, stdio: ["ignore", "ignore", "inherit"] });
  let megabytes = 0;
  watchMemory(child, (sample) => (megabytes = Math.max(megabytes, sample)));
  await once(child, "close");
  if (child.exitCode !== 0) throw new Error(`generate ended with ${child.exitCode}.`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}
