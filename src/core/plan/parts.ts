// Turns pieces into geometry in object space.
import { checkLimit } from "../base/limits.ts";
import { moveBox, tidy } from "../model/geometry.ts";
import type { Box, Point, Region, Size } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import type { Piece } from "../model/piece.ts";
import type { PlacedFreeform } from "../model/solid.ts";
import { unite } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { appendBand, regionOf, stack } from "../region/region.ts";
import type { Settings } from "../settings/settings.ts";
import { cellOrigin, cellSize } from "../shapes/grid.ts";
import { stampOfObject } from "../shapes/objects.ts";
import { staggeredLoops } from "../shapes/staggered.ts";
import { stampOf } from "../shapes/stamp.ts";
import type { Stamp } from "../shapes/stamp.ts";

export interface Parts {
  /** Filled cells, which `wallThickness` may shrink. */
  filled: Region;
  /** The tile shapes that have only horizontal and vertical edges. */
  shaped: Region;
  freeforms: PlacedFreeform[];
}

/** Counts over all groups, to stop before the memory is spent. */
export interface Spent {
  shapes: number;
  corners: number;
}

export function partsOf(pieces: Piece[], grid: Grid, settings: Settings, spent: Spent): Parts {
  const size = cellSize(grid);
  const filled: Region[] = [];
  const shaped: Region[] = [];
  const boxes: Box[] = [];
  const freeforms: PlacedFreeform[] = [];
  pieces.forEach((piece) => {
    const { cells, offset, object, count } = piece;
    const stamp = stampFor(piece, grid, settings);
    if (stamp && (object || "stagger" in grid || !fillsCell(stamp, size))) {
      spend(spent, stamp, areaOf(cells) || count);
      forEachOrigin(piece, grid, (x, y) => {
        stamp.boxes.forEach((box) => boxes.push(moveBox(box, x, y)));
        stamp.freeforms.forEach((freeform) => freeforms.push({ freeform, x, y }));
      });
    } else if ("stagger" in grid) {
      const freeform = { loops: staggeredLoops(grid, stack(cells)), figures: [] };
      spend(spent, { boxes: [], freeforms: [freeform] }, 1);
      freeforms.push({ freeform, x: offset.x, y: offset.y });
    } else {
      (stamp ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), freeforms };
}

/** Nothing for cells that are simply filled. */
function stampFor(piece: Piece, grid: Grid, settings: Settings): Stamp | undefined {
  const { tile, object, flips } = piece;
  const shapes = settings.tileShapes ? piece.shapes : [];
  if (object) return stampOfObject(object, shapes, { ...settings, grid });
  return tile.collision && shapes.length > 0
    ? stampOf({ ...tile.collision, shapes }, flips, { ...settings, grid })
    : undefined;
}

/** Many tilesets draw a full square on each solid tile. Those need no work for each cell. */
function fillsCell({ boxes, freeforms }: Stamp, { width, height }: Size): boolean {
  if (boxes.length !== 1 || freeforms.length > 0) return false;
  const [{ left, top, right, bottom }] = boxes;
  return left === 0 && top === 0 && right === width && bottom === height;
}

function spend(spent: Spent, { boxes, freeforms }: Stamp, times: number): void {
  const corners = freeforms.reduce(
    (sum, { loops }) => sum + (loops.reduce((count, loop) => count + loop.length, 0) || 4),
    0,
  );
  checkLimit("corners", (spent.corners += times * corners));
  checkLimit("shapes", (spent.shapes += times * boxes.length));
}

function toPixels(cells: Region, { width, height }: Size, offset: Point): Region {
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  const scale = Number.isInteger(dx)
    ? (x: number): number => x * width + dx
    : (x: number): number => tidy(x * width + dx);
  const region: Region = [];
  cells.forEach(({ top, bottom, edges }) =>
    appendBand(region, {
      top: tidy(top * height + dy),
      bottom: tidy(bottom * height + dy),
      edges: edges.map(scale),
    }),
  );
  return region;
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
