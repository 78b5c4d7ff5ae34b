import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { createProfile, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { recentTiled } from "./tiled.ts";

export const cliEnv = () => ({ ...createProfile(scratchFolder()).env, TILED: recentTiled?.path });

export function cli(args, { cwd, env } = {}) {
  const options = { cwd, env: { ...cliEnv(), ...env }, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, "build/cli.js"), ...args],
    options,
  );
  return { status, stdout, output: stdout + stderr };
}
