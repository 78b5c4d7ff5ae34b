// How much work is too much. A run that would pass a limit is refused before it spends the memory.
import { Refusal, withCommas } from "./text.ts";

/** The editor asks before it adds or removes more objects than this. */
export const MANY_OBJECTS = 20_000;

/** Pixels. From here on TMX rounds even whole coordinates. */
export const FAR = 1e6;

const SPLIT = "Split the map into a world of smaller maps";

/** The most that there may be, of what, and the remedy if that is not to split the map. */
const LIMITS = {
  // For each generated layer.
  cells: [4096 * 4096, "cells", `${SPLIT}, or pick a solid rule that covers less`],
  patches: [500_000, "separate patches of paint"],
  runs: [2_000_000, "runs of like tiles"],
  shapes: [500_000, "tile shapes", `${SPLIT}, or switch tileShapes off`],
  corners: [400_000, "corners", `${SPLIT}, or use simpler tile shapes`],
  crossings: [20_000_000, "crossings of possible cuts", `${SPLIT}, or use merge = rows`],
  strips: [2_000_000, "strips between slopes", `${SPLIT}, or raise snap`],
  objects: [100_000, "colliders"],
  // For a file that we read ourselves.
  bytes: [200_000_000, "bytes in a file"],
  parts: [3_000_000, "tags or objects in a file", `${SPLIT}, or store its tiles as CSV`],
  depth: [100, "levels of nesting", "Flatten its groups, properties and classes"],
  layers: [10_000, "layers"],
  members: [10_000, "members in a class, at all levels", "Simplify the project's classes"],
  tiles: [200_000, "different tiles in a layer"],
  layerCells: [8192 * 8192, "cells in a layer, painted or not"],
} satisfies Record<string, [number, string, string?]>;

export function checkLimit(name: keyof typeof LIMITS, count: number): void {
  if (count <= LIMITS[name][0]) return;
  const [most, unit, remedy = SPLIT] = LIMITS[name];
  throw new Refusal(`That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`);
}
