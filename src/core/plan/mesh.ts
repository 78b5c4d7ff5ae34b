// The last stage: cuts each group's solid into colliders.
import { checkLimit } from "../base/limits.ts";
import { MESHERS } from "../merge/meshers.ts";
import type { Collider } from "../model/collider.ts";
import type { Grid } from "../model/grid.ts";
import type { Solid } from "../model/solid.ts";
import { forEngine } from "../rules/engines.ts";
import type { Settings } from "../settings/settings.ts";
import { cellSize } from "../shapes/grid.ts";
import type { Group } from "./classify.ts";

export function mesh(groups: Group[], solids: Solid[], grid: Grid, settings: Settings): Collider[] {
  const colliders: Collider[] = [];
  groups.forEach(({ material, isOneWay }, i) => {
    const method = "stagger" in grid ? "outline" : isOneWay ? "rows" : settings.merge;
    const materialFor = forEngine(settings.engine, material, cellSize(grid));
    MESHERS[method](solids[i], settings).forEach((figure) =>
      colliders.push({ figure, material: materialFor(figure) }),
    );
  });
  checkLimit("objects", colliders.length);
  return colliders;
}
