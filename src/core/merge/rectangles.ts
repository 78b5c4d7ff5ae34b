import type { Box, Region } from "../model/geometry.ts";
import { stack, transpose, transposeBox } from "../region/region.ts";
import { fewest } from "./fewest.ts";
import { walls } from "./walls.ts";

export const RECTANGLE_METHODS = ["fewest", "rows", "walls"] as const;
export const SMOOTH_FACES = ["floors", "walls"] as const;

/** Rectangles that cover exactly the region. */
export function mergeRectangles(
  region: Region,
  method: (typeof RECTANGLE_METHODS)[number],
  smooth: (typeof SMOOTH_FACES)[number],
): Box[] {
  if (method === "walls") return walls(region);
  const partition = method === "fewest" ? fewest : stack;
  return smooth === "floors" ? partition(region) : partition(transpose(region)).map(transposeBox);
}
