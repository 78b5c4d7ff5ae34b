// Finds or fetches the Tiled programs that the tests and tools run.
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { installedTileds, probeTiled, WHERE_TO_GET_TILED } from "./find-tiled.ts";
import type { Tiled } from "./find-tiled.ts";
import { distribution, unpackTiled, unpackTiledMaps } from "./unpack.ts";

export const ROOT = fileURLToPath(new URL("..", import.meta.url));
export const CACHE = join(ROOT, ".cache");
/** Tiled's own example and test maps. */
export const TILED_MAPS = join(CACHE, "tiled-maps");
const UNPACKED = join(CACHE, "tiled");

/** One Tiled of each version that is there, newest first. With none, it tries to unpack one. */
export function availableTileds(): Tiled[] {
  const found = Array.from(installedTileds());
  const system = distribution();
  if (!process.env.TILED) found.push(...unpacked());
  if (found.length === 0 && system) {
    fetchTiled(system.codename);
    found.push(...unpacked());
  }
  return found
    .filter((tiled, index) => found.findIndex((t) => t.version === tiled.version) === index)
    .sort((a, b) => b.version.localeCompare(a.version, "en", { numeric: true }));
}

export function newestTiled(): Tiled {
  const [tiled] = availableTileds();
  if (tiled) return tiled;
  console.error(`This needs Tiled 1.8 or later. ${WHERE_TO_GET_TILED}`);
  return process.exit(1);
}

/** Unpacks the Tiled of a Debian or Ubuntu release, unless that was done before. */
export function fetchTiled(codename: string): void {
  const system = distribution();
  if (!system) throw new Error(`Only Debian and Ubuntu can unpack Tiled. ${WHERE_TO_GET_TILED}`);
  const folder = join(UNPACKED, codename);
  if (!existsSync(join(folder, "tiled"))) unpackTiled(system, codename, folder);
}

export function fetchTiledMaps(codename: string): void {
  const system = distribution();
  if (system && !existsSync(join(TILED_MAPS, "tests"))) {
    unpackTiledMaps(system, codename, TILED_MAPS);
  }
}

/** Those that `fetchTiled` left. */
function unpacked(): Tiled[] {
  const codenames = existsSync(UNPACKED) ? readdirSync(UNPACKED) : [];
  return codenames.flatMap((codename) => probeTiled(join(UNPACKED, codename, "tiled")) ?? []);
}
