// How much work is too much. A run that would pass a limit is refused before it spends the memory.
import { Refusal, withCommas } from "./text.ts";

/** The editor asks before it adds or removes more objects than this. */
export const MANY_OBJECTS = 20_000;

/** Pixels. From here on TMX rounds even whole coordinates. */
export const FAR = 1e6;

const SPLIT = "Split the map into a world of smaller maps";

const LIMITS = {
  // For each generated layer. docs/performance.md explains them.
  cells: {
    most: 4096 * 4096,
    unit: "cells",
    remedy: `${SPLIT}, or pick a solid rule that covers less`,
  },
  patches: { most: 500_000, unit: "separate patches of paint", remedy: SPLIT },
  runs: { most: 2_000_000, unit: "runs of like tiles", remedy: SPLIT },
  shapes: { most: 500_000, unit: "tile shapes", remedy: `${SPLIT}, or switch tileShapes off` },
  corners: { most: 400_000, unit: "corners", remedy: `${SPLIT}, or use simpler tile shapes` },
  crossings: {
    most: 20_000_000,
    unit: "crossings of possible cuts",
    remedy: `${SPLIT}, or use merge = rows`,
  },
  strips: { most: 2_000_000, unit: "strips between slopes", remedy: `${SPLIT}, or raise snap` },
  objects: { most: 100_000, unit: "colliders", remedy: SPLIT },
  // For a file that we read ourselves. docs/files.md lists them.
  bytes: { most: 200_000_000, unit: "bytes in a file", remedy: SPLIT },
  parts: {
    most: 3_000_000,
    unit: "tags or objects in a file",
    remedy: `${SPLIT}, or pick CSV or Base64 as its Tile Layer Format`,
  },
  depth: {
    most: 100,
    unit: "levels of nesting",
    remedy: "Flatten its groups, properties and classes",
  },
  layers: { most: 10_000, unit: "layers", remedy: SPLIT },
  members: {
    most: 10_000,
    unit: "members in a class, at all levels",
    remedy: "Simplify the project's classes",
  },
  tiles: { most: 200_000, unit: "different tiles in a layer", remedy: SPLIT },
  layerCells: { most: 8192 * 8192, unit: "cells in a layer, painted or not", remedy: SPLIT },
  mapCells: { most: 4 * 8192 * 8192, unit: "cells in a map's source layers", remedy: SPLIT },
};

export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  if (count > LIMITS[limit].most) throw overLimit(limit);
}

export function overLimit(limit: keyof typeof LIMITS): Refusal {
  const { most, unit, remedy } = LIMITS[limit];
  return new Refusal(`That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`);
}
