// Finds LÖVE, a Python with pygame and pymunk, and the map loaders that the two use.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { ROOT } from "../../tools/tileds.ts";

const SHARED = join(ROOT, "../shared");
const CACHE = process.env.XDG_CACHE_HOME || join(homedir(), ".cache");

const firstThatRuns = (programs, ...args) =>
  programs.find((program) => spawnSync(program, args).status === 0);

/** `lacking` names the tests that cannot run. Without the loaders, even CI may skip them. */
export function findEngines() {
  const loaders = join(SHARED, "loaders");
  if (!existsSync(loaders)) {
    const lacking = [`the tests in LÖVE and pygame, which need STI, bump and pytmx in ${loaders}`];
    return { engines: {}, lacking, areRequired: existsSync(SHARED) };
  }
  const love = firstThatRuns(["love"], "--version");
  const python = firstThatRuns(
    [join(CACHE, "tiled-colliders-python/bin/python"), "python3"],
    "-c",
    "import pygame, pymunk; pymunk.Space.on_collision",
  );
  const lacking = [
    !love && "the tests in LÖVE, which need love on PATH",
    !python && "the tests in pygame, which need a python3 with pygame and pymunk 7",
  ].filter(Boolean);
  return { engines: { loaders, love, python }, lacking, areRequired: true };
}
