import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";

export const CLI = join(ROOT, "build/cli.js");

/** A machine with no Tiled, and a home of its own. */
export const bareEnv = () => ({ HOME: scratchFolder(), PATH: "" });

export function cli(args, { cwd, env } = {}) {
  const options = { cwd, env: { ...bareEnv(), ...env }, encoding: "utf8", maxBuffer: 2 ** 28 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, output: stdout + stderr };
}

export const read = (file) => readFileSync(file, "utf8");

export function edit(file, from, to) {
  const text = read(file).replace(from, to);
  if (text === read(file)) throw new Error(`${file} has no ${from}`);
  writeFileSync(file, text);
}
