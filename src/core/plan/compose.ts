// The third stage: unites the pieces of each group into one solid, and takes out bridges and cuts.
import { toleranceOn } from "../geometry/box2d.ts";
import { cutSolid, cutterOf, uniteSolids } from "../geometry/cut.ts";
import type { Cutter } from "../geometry/cut.ts";
import { footprintOfObject, footprintOfTile } from "../geometry/footprint.ts";
import type { Footprint } from "../geometry/footprint.ts";
import { cellOrigin, cellSize, staggeredLoops } from "../geometry/grid.ts";
import { areaOf, mapRegion, regionOf, shrink, stack, subtract, unite } from "../geometry/region.ts";
import { withSteps } from "../geometry/steps.ts";
import { moveBox, tidy } from "../model/geometry.ts";
import type { Box, PlacedFreeform, Point, Region, Size, Solid } from "../model/geometry.ts";
import type { Level, Piece } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { flatMap, remembering, sumOf, unique } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import type { MeshSettings } from "../settings/settings.ts";
import type { Group } from "./groups.ts";

/** A solid whose filled cells are still apart from its tile shapes. */
interface SolidParts {
  /** Filled cells, which `wallThickness` may shrink. */
  filled: Region;
  /** The tile shapes that have only horizontal and vertical edges. */
  shaped: Region;
  freeforms: PlacedFreeform[];
}

/** Counted over all groups, so that a limit stops the run before it takes too much memory. */
interface Totals {
  shapes: number;
  corners: number;
}

/** One solid for each group. */
export function compose(
  groups: Pick<Group, "pieces" | "fixed">[],
  { grid, layers }: Pick<Level, "grid" | "layers">,
  settings: MeshSettings,
  cuts: Piece[] = [],
  bridges: Piece[] = [],
): Solid[] {
  const totals: Totals = { shapes: 0, corners: 0 };
  const cutterFor = (covers: Piece[]): Cutter => {
    // Stairs around a hole would take out more than was drawn.
    const exact = { ...settings, slopes: "keep" } as const;
    return cutterOf(solidOf(partsOf(cuts.concat(covers), grid, exact, { shapes: 0, corners: 0 })));
  };

  // The layers that lie under the same bridges form a section, and are cut as one.
  const heights = bridges.map(({ layer }) => layers.indexOf(layer));
  const bridgeHeights = unique(heights);
  const bridgeLayersAbove = ({ layer }: Piece): number =>
    bridgeHeights.filter((height) => height > layers.indexOf(layer)).length;
  const cutters: Cutter[] = [];
  const sections = groups.map(({ pieces, fixed }) =>
    unique(pieces.map(bridgeLayersAbove)).map((depth) => {
      const own = pieces.filter((piece) => bridgeLayersAbove(piece) === depth);
      const isAbove = (_: Piece, i: number): boolean => heights[i] > layers.indexOf(own[0].layer);
      const cutter = (cutters[depth] ??= cutterFor(bridges.filter(isAbove)));
      return { parts: partsOf(own, grid, settings, totals), fixed, cutter };
    }),
  );
  const cell = cellSize(grid);
  const all = flatMap(sections, (each) => each);
  if (settings.wallThickness > 0) thinWalls(all, cell, settings);
  const tolerance = toleranceOn(grid);
  const solids = sections.map((ofGroup) =>
    uniteSolids(ofGroup.map(({ parts, cutter }) => cutSolid(solidOf(parts), cutter, tolerance))),
  );
  if (settings.slopes === "keep") return solids;
  return solids.map((solid) => withSteps(solid, cell));
}

/** Turns pieces into geometry in object space. */
function partsOf(pieces: Piece[], grid: Grid, settings: MeshSettings, totals: Totals): SolidParts {
  const size = cellSize(grid);
  const filled: Region[] = [];
  const shaped: Region[] = [];
  const boxes: Box[] = [];
  const freeforms: PlacedFreeform[] = [];
  pieces.forEach((piece) => {
    const { cells, offset, object, count } = piece;
    const footprint = footprintOf(piece, grid, settings);
    if (footprint && (object || "stagger" in grid || !fillsCell(footprint, size))) {
      addToTotals(totals, footprint, areaOf(cells) || count);
      forEachOrigin(piece, grid, (x, y) => {
        footprint.boxes.forEach((box) => boxes.push(moveBox(box, x, y)));
        footprint.freeforms.forEach((freeform) => freeforms.push({ freeform, x, y }));
      });
    } else if ("stagger" in grid) {
      const freeform = { loops: staggeredLoops(grid, stack(cells)), figures: [] };
      addToTotals(totals, { boxes: [], freeforms: [freeform] }, 1);
      freeforms.push({ freeform, x: offset.x, y: offset.y });
    } else {
      (footprint ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), freeforms };
}

/** Nothing for cells that are simply filled. */
function footprintOf(piece: Piece, grid: Grid, settings: MeshSettings): Footprint | undefined {
  const { tile, shapes, part, object, flips } = piece;
  const own = tile.collision && shapes.length > 0 ? { ...tile.collision, shapes } : part;
  const collision = settings.tileShapes ? own : undefined;
  if (object) return footprintOfObject(object, { ...settings, grid }, collision);
  return collision && footprintOfTile(collision, flips, { ...settings, grid });
}

function forEachOrigin(
  { cells, offset, object }: Piece,
  grid: Grid,
  visit: (x: number, y: number) => void,
): void {
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  if (object) visit(tidy(object.figure.x + dx), tidy(object.figure.y + dy));
  stack(cells).forEach(({ left, top, right, bottom }) => {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const origin = cellOrigin(grid, x, y);
        visit(origin.x + dx, origin.y + dy);
      }
    }
  });
}

function toPixels(cells: Region, { width, height }: Size, offset: Point): Region {
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  const scale = Number.isInteger(dx)
    ? (x: number): number => x * width + dx
    : (x: number): number => tidy(x * width + dx);
  return mapRegion(cells, scale, (y) => tidy(y * height + dy));
}

/**
 * Applies `wallThickness`. It shrinks the cells of all groups as one, so that a wall has no gap where
 * its material changes. One-way platforms join their neighbours only along their faces.
 */
function thinWalls(
  all: { parts: SolidParts; fixed: Group["fixed"] }[],
  cell: Size,
  settings: MeshSettings,
): void {
  const margins = wallMargins(cell, settings);
  const along = (axes: string): Box => ({
    ...margins,
    ...(axes.includes("x") ? {} : { left: 0, right: 0 }),
    ...(axes.includes("y") ? {} : { top: 0, bottom: 0 }),
  });
  const thick = unite(all.map(({ parts }) => parts.filled));
  const shavedAlong = remembering((axes) => subtract(thick, shrink(thick, along(axes))));
  all.forEach(({ parts, fixed }) => {
    const free = (["x", "y"] as const).filter((axis) => !fixed.includes(axis));
    const own = fixed.length > 0 ? shrink(parts.filled, along(fixed.join())) : parts.filled;
    parts.filled = subtract(own, shavedAlong(free.join()));
  });
}

/** How far a post stands from each side of its cell. */
function wallMargins(cell: Size, { wallThickness, wallAnchor }: MeshSettings): Box {
  // Any thinner and its edges would round to the same number.
  const thickness = Math.max(wallThickness, 0.01);
  const side = Math.max(0, cell.width - thickness) / 2;
  const spare = Math.max(0, cell.height - thickness);
  const bottom = wallAnchor === "bottom" ? 0 : spare / 2;
  return { left: side, top: spare - bottom, right: side, bottom };
}

function solidOf({ filled, shaped, freeforms }: SolidParts): Solid {
  return { region: unite([filled, shaped]), freeforms };
}

/** Many tilesets draw a full square on each solid tile. Those need no work for each cell. */
function fillsCell({ boxes, freeforms }: Footprint, { width, height }: Size): boolean {
  if (boxes.length !== 1 || freeforms.length > 0) return false;
  const [{ left, top, right, bottom }] = boxes;
  return left === 0 && top === 0 && right === width && bottom === height;
}

function addToTotals(totals: Totals, { boxes, freeforms }: Footprint, times: number): void {
  const corners = sumOf(freeforms, ({ loops }) => sumOf(loops, ({ length }) => length) || 4);
  checkLimit("corners", (totals.corners += times * corners));
  checkLimit("shapes", (totals.shapes += times * boxes.length));
}
