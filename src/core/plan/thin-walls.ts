// The `wallThickness` setting.
import type { Box, Size } from "../model/geometry.ts";
import { unite } from "../region/combine.ts";
import { carve } from "../region/carve.ts";
import { shrink } from "../region/shrink.ts";
import type { Settings } from "../settings/settings.ts";
import type { Parts } from "./parts.ts";

/**
 * Shrinks the cells of all groups as one, so that a wall has no gap where its material changes.
 * A row of one-way platforms joins its neighbours only sideways.
 */
export function thinWalls(
  all: { parts: Parts; isOneWay: boolean }[],
  cell: Size,
  settings: Settings,
): void {
  const margins = wallMargins(cell, settings);
  const thick = unite(all.map(({ parts }) => parts.filled));
  const shavings = carve(thick, shrink(thick, margins));
  const hasOneWay = all.some(({ isOneWay }) => isOneWay);
  const sides = hasOneWay ? carve(thick, shrink(thick, { ...margins, top: 0, bottom: 0 })) : [];
  all.forEach(({ parts, isOneWay }) => {
    parts.filled = isOneWay
      ? carve(shrink(parts.filled, { ...margins, left: 0, right: 0 }), sides)
      : carve(parts.filled, shavings);
  });
}

/** How far a post stands from each side of its cell. */
function wallMargins(cell: Size, { wallThickness, wallAnchor }: Settings): Box {
  // Any thinner and its edges would round to the same number.
  const thickness = Math.max(wallThickness, 0.01);
  const side = Math.max(0, cell.width - thickness) / 2;
  const spare = Math.max(0, cell.height - thickness);
  const bottom = wallAnchor === "bottom" ? 0 : spare / 2;
  return { left: side, top: spare - bottom, right: side, bottom };
}
