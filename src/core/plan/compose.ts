// The third stage: unites the pieces of each group into one solid.
import { checkLimit, isOverLimit } from "../base/limits.ts";
import type { Box, Region, Size } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import type { Solid } from "../model/solid.ts";
import { subtract, unite } from "../region/combine.ts";
import { countCorners, countSpans } from "../region/measure.ts";
import { shrink } from "../region/shrink.ts";
import type { Settings } from "../settings/settings.ts";
import { cellSize } from "../shapes/grid.ts";
import type { Group } from "./classify.ts";
import { partsOf } from "./parts.ts";
import type { Parts, Spent } from "./parts.ts";

/** One solid for each group. Meshing is the costly stage, so all that is too large is refused here. */
export function compose(groups: Group[], grid: Grid, settings: Settings): Solid[] {
  const spent: Spent = { shapes: 0, corners: 0 };
  const allParts = groups.map(({ pieces }) => partsOf(pieces, grid, settings, spent));
  if (settings.wallThickness > 0) thinWalls(allParts, wallMargins(cellSize(grid), settings));
  const solids = allParts.map(({ filled, shaped, freeforms }) => ({
    region: unite([filled, shaped]),
    freeforms,
  }));
  checkCorners(solids, spent.corners);
  return solids;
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

/** Shrinks the cells of all groups as one, so that a wall has no gap where its material changes. */
function thinWalls(allParts: Parts[], margins: Box): void {
  const thick = unite(allParts.map((parts) => parts.filled));
  const shavings = subtract(thick, shrink(thick, margins));
  allParts.forEach((parts) => (parts.filled = subtract(parts.filled, shavings)));
}

function checkCorners(solids: Solid[], others: number): void {
  const total = (count: (region: Region) => number): number =>
    solids.reduce((sum, { region }) => sum + count(region), others);
  // Spans are far quicker to count, and each has at most four corners.
  const atMost = total((region) => 4 * countSpans(region));
  if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
}
