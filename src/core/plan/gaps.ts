import { flatMap } from "../base/lists.ts";
import { counted } from "../base/text.ts";
import type { Point, Region } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import { subtract, unite } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import type { Settings } from "../settings/settings.ts";
import { nearMissesOf } from "../shapes/near-misses.ts";
import type { Group } from "./classify.ts";

/** Warns of freehand shapes that just miss a solid neighbour, and names the `snap` that mends them. */
export function gapWarnings(groups: Group[], grid: Grid, { snap, tileShapes }: Settings): string[] {
  // With `snap` off, the user has asked for the shapes as they are.
  if (!tileShapes || snap === 0 || "stagger" in grid) return [];
  let count = 0;
  let farthest = 0;
  groups.forEach(({ pieces }) => {
    let all: Region | undefined;
    const touching = flatMap(pieces, ({ cells, tile, shapes, flips }) => {
      const misses =
        tile.collision && cells.length > 0
          ? nearMissesOf({ ...tile.collision, shapes }, flips, grid, snap)
          : [];
      return misses.map(({ toward, distance }) => {
        all ??= unite(pieces.map((piece) => piece.cells));
        farthest = Math.max(farthest, distance);
        const beside = moved(cells, toward);
        return moved(subtract(beside, subtract(beside, all)), { x: -toward.x, y: -toward.y });
      });
    });
    count += areaOf(unite(touching));
  });
  if (count === 0) return [];
  // Powers of two divide most tile sizes, and so leave half tiles as they are.
  let remedy = 1;
  while (remedy <= 2 * farthest) remedy *= 2;
  return [
    `The collision shapes of ${counted(count, "tile")} only nearly meet their neighbours, which leaves gaps or bumps. Set snap to ${remedy} to close them, or redraw the shapes.`,
  ];
}

function moved(cells: Region, { x, y }: Point): Region {
  return cells.map(({ top, bottom, edges }) => ({
    top: top + y,
    bottom: bottom + y,
    edges: edges.map((edge) => edge + x),
  }));
}
