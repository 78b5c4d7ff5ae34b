import { Refusal, withCommas } from "./text.ts";

/** The editor asks before it adds or removes more objects than this. */
export const MANY_OBJECTS = 20_000;

/** Pixels. From here on TMX rounds even whole coordinates. */
export const FAR = 1e6;

const SPLIT = "Split the map into a world of smaller maps";

/** For each generated layer. docs/performance.md explains them. */
const LIMITS = {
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
};

export function isOverLimit(limit: keyof typeof LIMITS, count: number): boolean {
  return count > LIMITS[limit].most;
}

export function checkLimit(limit: keyof typeof LIMITS, count: number): void {
  const { most, unit, remedy } = LIMITS[limit];
  if (isOverLimit(limit, count)) {
    throw new Refusal(`That is more than the limit of ${withCommas(most)} ${unit}. ${remedy}.`);
  }
}
