// The last stage: cuts each group's solid into colliders.
import { checkLimit } from "../base/limits.ts";
import { remesh } from "../merge/remesh.ts";
import type { Collider } from "../model/collider.ts";
import type { Grid } from "../model/grid.ts";
import type { Mesh, Solid } from "../model/solid.ts";
import { forEngine } from "../rules/engines.ts";
import type { Settings } from "../settings/settings.ts";
import { withSteps } from "../shapes/blocks.ts";
import { cellSize } from "../shapes/grid.ts";
import { toleranceFor } from "../shapes/sturdy.ts";
import type { Group } from "./classify.ts";

export function mesh(
  groups: Group[],
  solids: Solid[],
  grid: Grid,
  settings: Settings,
  earlier: (Mesh | undefined)[],
): { colliders: Collider[]; meshes: (Mesh | undefined)[] } {
  const colliders: Collider[] = [];
  const cell = cellSize(grid);
  const options = { smooth: settings.smooth, tolerance: toleranceFor(cell) };
  const meshes = groups.map(({ material, isOneWay }, i) => {
    const solid = settings.slopes === "keep" ? solids[i] : withSteps(solids[i], cell);
    const materialFor = forEngine(settings.engine, material, cell);
    const made = remesh(methodFor(grid, settings, isOneWay), solid, options, earlier[i]);
    made.figures.forEach((figure) => colliders.push({ figure, material: materialFor(figure) }));
    return made.mesh;
  });
  checkLimit("objects", colliders.length);
  return { colliders, meshes };
}

function methodFor(grid: Grid, { merge, slopes }: Settings, isOneWay: boolean): Settings["merge"] {
  // Rectangles cannot cover staggered or hexagonal cells, unless those become steps.
  if ("stagger" in grid && slopes === "keep") return merge === "convex" ? merge : "outline";
  return isOneWay ? "rows" : merge;
}
