// Decides what each distinct tile and flip is, and sorts the cells into groups by material.
import { boundsOf } from "../model/geometry.ts";
import type { Point } from "../model/geometry.ts";
import { PLAIN_TILE } from "../model/level.ts";
import type { Level } from "../model/level.ts";
import { checkLimit } from "../base/limits.ts";
import { dictionary, flatMap } from "../base/lists.ts";
import { subtract, unite } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { regionOf, stack } from "../region/region.ts";
import type { Region } from "../region/region.ts";
import { materialKey, materialOf } from "../rules/materials.ts";
import type { Material } from "../rules/materials.ts";
import { oneWayFlag } from "../model/property.ts";
import type { Settings } from "../settings/settings.ts";
import { hasShapes, isSolid } from "../rules/solid.ts";
import { transform } from "../shapes/affine.ts";
import { screenToObject } from "../shapes/grid.ts";
import { canCollide, stampOf } from "../shapes/stamp.ts";
import type { Stamp } from "../shapes/stamp.ts";
import { Refusal } from "../base/text.ts";

/** Solids that may merge with each other. */
export interface Group {
  material: Material;
  merge: Settings["merge"];
  solids: Solid[];
}

/** Cells that all hold the same thing. */
export interface Solid {
  cells: Region;
  /** Their layer's, in object space. */
  offset: Point;
  /** Absent if they are filled. */
  stamp?: Stamp;
}

export interface Tally {
  /** Solid cells. */
  cells: number;
  /** Those that have collision shapes. */
  shaped: number;
  /** Shapes in those cells that cannot be colliders. */
  skipped: number;
}

/** `settings.solid` must not be `auto`. */
export function collectSolids(level: Level, settings: Settings): { groups: Group[]; tally: Tally } {
  if (settings.solid === "empty") {
    return collectSolids(inverted(level), { ...settings, solid: "all" });
  }
  const { grid } = level;
  const tally: Tally = { cells: 0, shaped: 0, skipped: 0 };
  const groups: Group[] = [];
  const byKey = dictionary<Group>();

  level.layers.forEach((layer) => {
    const offset = transform(screenToObject(grid), layer.offset);
    layer.patches.forEach(({ tile: index, flips, cells }) => {
      const tile = level.tiles[index];
      if (!isSolid(tile, settings.solid)) return;
      const material = materialOf(tile, settings);
      const isOneWay = oneWayFlag(material.properties) !== undefined;
      const merge = "stagger" in grid ? "outline" : isOneWay ? "rows" : settings.merge;
      const collision = settings.tileShapes ? tile.collision : undefined;
      const options = { grid, snap: settings.snap, forOutline: merge === "outline" };
      const stamp = collision && hasShapes(tile) ? stampOf(collision, flips, options) : undefined;

      const count = areaOf(cells);
      checkLimit("cells", (tally.cells += count));
      tally.shaped += stamp ? count : 0;
      tally.skipped +=
        count * (collision?.shapes.filter((shape) => !canCollide(shape)).length ?? 0);

      // Each row of one-way platforms is a group of its own, so that each keeps its top.
      (isOneWay ? rowsOf(cells) : [cells]).forEach((part) => {
        const key = materialKey(material) + (isOneWay ? part[0].top : "");
        let group = byKey[key];
        if (!group) groups.push((group = byKey[key] = { material, merge, solids: [] }));
        group.solids.push({ cells: part, offset, stamp });
      });
    });
  });
  return { groups, tally };
}

function rowsOf(cells: Region): Region[] {
  const rows: Region[] = [];
  cells.forEach(({ top, bottom, edges }) => {
    for (let y = top; y < bottom; y++) rows.push([{ top: y, bottom: y + 1, edges }]);
  });
  return rows;
}

/** The level whose painted cells are the ones that no layer of this one paints. */
function inverted(level: Level): Level {
  const { offset } = level.layers[0];
  if (level.layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const painted = unite(flatMap(level.layers, ({ patches }) => patches.map(({ cells }) => cells)));
  const { size } = level;
  const bounds = size
    ? { left: 0, top: 0, right: size.width, bottom: size.height }
    : boundsOf(stack(painted));
  const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), painted) : [];
  return {
    ...level,
    tiles: [PLAIN_TILE],
    layers: [{ offset, patches: [{ tile: 0, flips: 0, cells }] }],
  };
}
