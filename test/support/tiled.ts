import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { describe, inject } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { createProfile, runInEditor, scratchFolder } from "../../tools/editor.ts";

export const tileds = inject("tileds");
export const recentTiled = tileds.find((tiled) => isAtLeast(tiled, 11));

/**
 * Declares the tests once for each Tiled from 1.`minor` on. `run(script, input)` calls the script
 * inside that Tiled, so it can use nothing of the test's but `input`.
 */
export function inEachTiled(declare, minor = 8) {
  const usable = tileds.filter((tiled) => isAtLeast(tiled, minor));
  if (usable.length === 0) {
    describe.skip(`Tiled 1.${minor}`, () => declare(undefined, { version: "0.0" }));
  }
  for (const tiled of usable) {
    const run = (script, input?, options?) =>
      runInEditor(tiled, String(script), input ?? null, options);
    describe(`Tiled ${tiled.version}`, () => declare(run, tiled));
  }
}

/** Runs `tiled` or `tmxrasterizer` to its end, without a window. */
export function runProgram(tiled, program, args) {
  const path = program === "tiled" ? tiled.path : join(dirname(tiled.path), program);
  const env = { ...createProfile(scratchFolder()).env, ...tiled.env };
  const { status, stderr } = spawnSync(path, args, { env, encoding: "utf8" });
  if (status !== 0) throw new Error(`${program} ended with ${status}: ${stderr}`);
}

export const exportMap = (tiled, format, source, target) =>
  runProgram(tiled, "tiled", ["--export-map", format, source, target]);

/** A script for `run`. */
export const generateAndSave = (d, file) => {
  d.generate(d.open(file), "Ground");
  tiled.trigger("Save");
};
