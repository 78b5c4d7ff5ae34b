// The last stage: cuts each group's solid into colliders.
import { checkLimit } from "../base/limits.ts";
import { MESHERS } from "../merge/meshers.ts";
import type { Collider } from "../model/collider.ts";
import type { Grid } from "../model/grid.ts";
import type { Solid } from "../model/solid.ts";
import { forEngine } from "../rules/engines.ts";
import type { Settings } from "../settings/settings.ts";
import { withSteps } from "../shapes/blocks.ts";
import { cellSize } from "../shapes/grid.ts";
import { toleranceFor } from "../shapes/sturdy.ts";
import type { Group } from "./classify.ts";

export function mesh(groups: Group[], solids: Solid[], grid: Grid, settings: Settings): Collider[] {
  const colliders: Collider[] = [];
  const cell = cellSize(grid);
  const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
  groups.forEach(({ material, isOneWay }, i) => {
    const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
    const materialFor = forEngine(settings.engine, material, cell);
    MESHERS[methodFor(grid, settings, isOneWay)](solid, options).forEach((figure) =>
      colliders.push({ figure, material: materialFor(figure) }),
    );
  });
  checkLimit("objects", colliders.length);
  return colliders;
}

function methodFor(grid: Grid, { merge, slopes }: Settings, isOneWay: boolean): Settings["merge"] {
  // Rectangles cannot cover staggered or hexagonal cells, unless those become steps.
  if ("stagger" in grid && slopes === "keep") return merge === "convex" ? merge : "outline";
  return isOneWay ? "rows" : merge;
}
