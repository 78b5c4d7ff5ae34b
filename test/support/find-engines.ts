// Finds LÖVE, Godot, a Python with pygame and pymunk, their map loaders, and Windows' Node.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { CACHE } from "../../tools/tileds.ts";

/** The variable that names each loader's checkout, and a file that the checkout must have. */
const LOADERS = {
  STI: "sti/init.lua",
  BUMP: "bump.lua",
  PYTMX: "pytmx/__init__.py",
  YATI: "GDScript/addons/YATI/plugin.cfg",
};

const firstThatRuns = (programs, ...args) =>
  programs.find((program) => spawnSync(program, args).status === 0);

function checkoutOf(variable) {
  const folder = process.env[variable] && resolve(process.env[variable]);
  if (folder && !existsSync(join(folder, LOADERS[variable]))) {
    throw new Error(
      `${variable} is set to ${folder}, which has no ${LOADERS[variable]}. Correct or unset it.`,
    );
  }
  return folder;
}

/** `lacking` names the tests that cannot run. CI runs without the loaders, so those are apart. */
export function findEngines() {
  const love = firstThatRuns(["love"], "--version");
  const python = firstThatRuns(
    [join(CACHE, "python/bin/python"), "python3"],
    "-c",
    "import pygame, pymunk; pymunk.Space.on_collision",
  );
  const godot = [process.env.GODOT ?? join(CACHE, "godot/godot"), "godot"].find((program) =>
    /^4\./m.test(spawnSync(program, ["--version"], { encoding: "utf8" }).stdout ?? ""),
  );
  const windowsNode =
    firstThatRuns(["wine"], "--version") && [join(CACHE, "windows/node.exe")].find(existsSync);
  const [sti, bump, pytmx, yati] = ["STI", "BUMP", "PYTMX", "YATI"].map(checkoutOf);
  const lacking = [
    !love && "the tests in LÖVE, which need love on PATH",
    !godot &&
      "the tests in Godot, which need Godot 4 on PATH or in GODOT (on Debian: npm run fetch-godot)",
    !python &&
      "the tests in pygame, which need pygame and pymunk 7 (with micromamba: npm run fetch-engines)",
    !windowsNode &&
      "the tests on Windows' Node, which need wine on PATH (and with micromamba: npm run fetch-engines)",
  ].filter(Boolean);
  const lackingLoaders = [
    !sti && "LÖVE with STI, which needs a checkout named in STI",
    !(sti && bump) && "LÖVE with bump, which needs checkouts named in STI and BUMP",
    !pytmx && "pygame with pytmx, which needs a checkout named in PYTMX",
    !yati && "Godot with YATI, which needs a checkout named in YATI",
  ].filter(Boolean);
  return {
    engines: { love, godot, python, windowsNode, sti, bump, pytmx, yati },
    lacking,
    lackingLoaders,
  };
}
