import { tidy } from "../model/geometry.ts";
import type { Box, Region } from "../model/geometry.ts";
import { transpose } from "./region.ts";

/** Moves each face inwards by its side's margin. Every span must be wider than its two margins. */
export function shrink(region: Region, margins: Box): Region {
  const narrowed = narrow(region, margins.left, margins.right);
  return transpose(narrow(transpose(narrowed), margins.top, margins.bottom));
}

function narrow(region: Region, before: number, after: number): Region {
  return region.map(({ top, bottom, edges }) => ({
    top,
    bottom,
    edges: edges.map((x, i) => tidy(i % 2 === 0 ? x + before : x - after)),
  }));
}
