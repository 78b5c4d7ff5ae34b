// How much work is too much. A run that would pass a limit is refused before it spends the memory.
import { Refusal, withCommas } from "./text.ts";

/** The editor asks before it adds or removes more objects than this. */
export const MANY_OBJECTS = 20_000;

/** Pixels. From here on TMX rounds even whole coordinates. */
export const FAR = 1e6;

const SPLIT = "Split the map into a world of smaller maps";

function limit(most: number, unit: string, remedy = SPLIT): { most: number; message: string } {
  return {
    most,
    message: `That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`,
  };
}

const LIMITS = {
  // For each generated layer.
  cells: limit(4096 * 4096, "cells", `${SPLIT}, or pick a solid rule that covers less`),
  patches: limit(500_000, "separate patches of paint"),
  runs: limit(2_000_000, "runs of like tiles"),
  shapes: limit(500_000, "tile shapes", `${SPLIT}, or switch tileShapes off`),
  corners: limit(400_000, "corners", `${SPLIT}, or use simpler tile shapes`),
  crossings: limit(20_000_000, "crossings of possible cuts", `${SPLIT}, or use merge = rows`),
  strips: limit(2_000_000, "strips between slopes", `${SPLIT}, or raise snap`),
  objects: limit(100_000, "colliders"),
  // For a file that we read ourselves.
  bytes: limit(200_000_000, "bytes in a file"),
  parts: limit(3_000_000, "tags or objects in a file", `${SPLIT}, or store its tiles as CSV`),
  depth: limit(100, "levels of nesting", "Flatten its groups, properties and classes"),
  layers: limit(10_000, "layers"),
  members: limit(10_000, "members in a class, at all levels", "Simplify the project's classes"),
  tiles: limit(200_000, "different tiles in a layer"),
  layerCells: limit(8192 * 8192, "cells in a layer, painted or not"),
};

export function checkLimit(name: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[name].most) throw new Refusal(LIMITS[name].message);
}
