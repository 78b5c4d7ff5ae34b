import { pathFigure, rectangleFigure } from "../model/geometry.ts";
import type { Box, Figure } from "../model/geometry.ts";
import type { Level, Size, SourceLayer } from "../model/level.ts";
import { checkLimit, isOverLimit } from "../base/limits.ts";
import { subtract, unite } from "../region/combine.ts";
import { countCorners, countSpans } from "../region/measure.ts";
import { mergeRectangles } from "../merge/rectangles.ts";
import type { Region } from "../region/region.ts";
import { shrink } from "../region/shrink.ts";
import { engineWarnings, forEngine } from "../rules/engines.ts";
import { carries } from "../rules/materials.ts";
import type { Material } from "../rules/materials.ts";
import type { Settings } from "../settings/settings.ts";
import { chooseRule } from "../rules/solid.ts";
import { cellSize } from "../shapes/grid.ts";
import { outline } from "../shapes/outline.ts";
import { partsOf } from "./parts.ts";
import type { Parts, Spent } from "./parts.ts";
import { collectSolids } from "./solids.ts";
import type { Tally } from "./solids.ts";

/** Pixels. From here on TMX rounds even whole coordinates. */
const FAR = 1e6;

export interface Collider {
  figure: Figure;
  material: Material;
}

export interface Plan {
  colliders: Collider[];
  /** As given, but with the rule that `auto` picked. */
  settings: Settings;
  tally: Tally;
  /** The cells are not rectangles, so every group became outlines. */
  isStaggered: boolean;
  /** The names in `groupBy` that no solid tile has. */
  unusedNames: string[];
  warnings: string[];
}

/** The colliders that a level should have. The same input always gives the same list. */
export function planColliders(level: Level, given: Settings): Plan {
  const settings = given.solid === "auto" ? { ...given, solid: chooseRule(level.tiles) } : given;
  const { groups, tally } = collectSolids(level, settings);
  const cell = cellSize(level.grid);
  const spent: Spent = { shapes: 0, corners: 0 };
  const allParts = groups.map((group) => partsOf(group, level.grid, spent));
  if (settings.wallThickness > 0) thinWalls(allParts, wallMargins(cell, settings));

  // Merging is the costly step, so all that can be refused is refused first.
  const regions = allParts.map((parts) => unite([parts.filled, parts.shaped]));
  checkCorners(regions, spent.corners);

  const colliders: Collider[] = [];
  groups.forEach(({ material, merge }, i) => {
    const { rings, figures } = allParts[i];
    const merged =
      merge === "outline"
        ? outline(regions[i], rings).map((loop) => pathFigure("polyline", loop.concat(loop[0])))
        : mergeRectangles(regions[i], merge, settings.smooth).map(rectangleFigure);
    const materialFor = forEngine(settings.engine, material, cell);
    merged
      .concat(figures)
      .forEach((figure) => colliders.push({ figure, material: materialFor(figure) }));
  });
  checkLimit("objects", colliders.length);

  const warnings = engineWarnings(settings.engine, colliders).concat(
    levelWarnings(level, colliders),
  );
  if (tally.cells === 0 && settings.solid !== "empty" && level.layers.some(isPainted)) {
    warnings.push(
      `No painted tile is solid under the rule "${settings.solid}". Check its spelling, and the tiles.`,
    );
  }
  const unusedNames = settings.groupBy.filter(
    (name) => !groups.some(({ material }) => carries(material, name)),
  );
  return {
    colliders,
    settings,
    tally,
    isStaggered: "stagger" in level.grid,
    unusedNames,
    warnings,
  };
}

function isPainted({ patches }: SourceLayer): boolean {
  return patches.some(({ cells }) => cells.length > 0);
}

function checkCorners(regions: Region[], others: number): void {
  const total = (count: (region: Region) => number): number =>
    regions.reduce((sum, region) => sum + count(region), others);
  // Spans are far quicker to count, and each has at most four corners.
  const atMost = total((region) => 4 * countSpans(region));
  if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
}

function levelWarnings({ missingImages }: Level, colliders: Collider[]): string[] {
  const warnings = missingImages.map(
    (image) =>
      `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
  );
  if (colliders.some(({ figure: { x, y } }) => x >= FAR || x <= -FAR || y >= FAR || y <= -FAR)) {
    warnings.push(
      "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
    );
  }
  return warnings;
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
