// The command line on many maps.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../tileds.ts";
import { caves, writeCells } from "./maps.ts";
import { watchMemory } from "./memory.ts";

interface Timing {
  seconds: number;
  /** The peak of the command and its children. */
  megabytes: number;
}

/** Generates the colliders of that many new maps. */
export async function timeCommand(count: number, folder: string): Promise<Timing> {
  const maps = mkdtempSync(join(folder, "maps"));
  const cells = caves(128);
  for (let i = 0; i < count; i++) writeCells(maps, `map${i}`, cells);
  const start = performance.now();
  const args = [join(ROOT, "build/cli.js"), "generate", maps, "--layer", "Ground"];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "ignore", "inherit"] });
  let megabytes = 0;
  watchMemory(child, (sample) => (megabytes = Math.max(megabytes, sample)));
  await once(child, "close");
  if (child.exitCode !== 0) throw new Error(`generate ended with ${child.exitCode}.`);
  return { seconds: (performance.now() - start) / 1000, megabytes };
}
