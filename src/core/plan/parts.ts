// Turns a group's cells into geometry in object space.
import { movePoints, tidy } from "../model/geometry.ts";
import type { Box, Figure, Point, Ring } from "../model/geometry.ts";
import type { Grid, Size } from "../model/level.ts";
import { checkLimit } from "../base/limits.ts";
import { unite } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { appendBand, regionOf, stack } from "../region/region.ts";
import type { Region } from "../region/region.ts";
import { cellOrigin, cellSize } from "../shapes/grid.ts";
import { staggeredLoops } from "../shapes/staggered.ts";
import type { Stamp } from "../shapes/stamp.ts";
import type { Group } from "./solids.ts";

export interface Parts {
  /** Filled cells, which `wallThickness` may shrink. */
  filled: Region;
  /** The tile shapes that merge. */
  shaped: Region;
  rings: Ring[];
  figures: Figure[];
}

/** Counts over all groups, to stop before the memory is spent. */
export interface Spent {
  shapes: number;
  corners: number;
}

export function partsOf({ solids }: Group, grid: Grid, spent: Spent): Parts {
  const size = cellSize(grid);
  const filled: Region[] = [];
  const shaped: Region[] = [];
  const loose: Stamp = { boxes: [], rings: [], figures: [] };
  solids.forEach(({ cells, offset, stamp }) => {
    if (stamp && ("stagger" in grid || !fillsCell(stamp, size))) {
      stampCells(loose, stamp, cells, grid, offset, spent);
    } else if ("stagger" in grid) {
      staggeredLoops(grid, stack(cells)).forEach((ring) => {
        checkLimit("corners", (spent.corners += ring.length));
        loose.rings.push(movePoints(ring, offset.x, offset.y));
      });
    } else {
      (stamp ? shaped : filled).push(toPixels(cells, size, offset));
    }
  });
  const { boxes, rings, figures } = loose;
  return { filled: unite(filled), shaped: unite(shaped.concat([regionOf(boxes)])), rings, figures };
}

/** Many tilesets draw a full square on each solid tile. Those need no work for each cell. */
function fillsCell({ boxes, rings, figures }: Stamp, { width, height }: Size): boolean {
  if (boxes.length !== 1 || rings.length + figures.length > 0) return false;
  const [{ left, top, right, bottom }] = boxes;
  return left === 0 && top === 0 && right === width && bottom === height;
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

function stampCells(
  into: Stamp,
  stamp: Stamp,
  cells: Region,
  grid: Grid,
  offset: Point,
  spent: Spent,
): void {
  const count = areaOf(cells);
  const corners = stamp.rings.reduce((sum, ring) => sum + ring.length, 4 * stamp.figures.length);
  checkLimit("corners", (spent.corners += count * corners));
  checkLimit("shapes", (spent.shapes += count * stamp.boxes.length));
  const dx = tidy(offset.x);
  const dy = tidy(offset.y);
  stack(cells).forEach(({ left, top, right, bottom }) => {
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const origin = cellOrigin(grid, x, y);
        stampAt(into, stamp, origin.x + dx, origin.y + dy);
      }
    }
  });
}

function stampAt(into: Stamp, stamp: Stamp, dx: number, dy: number): void {
  stamp.boxes.forEach((box) => into.boxes.push(moveBox(box, dx, dy)));
  stamp.rings.forEach((ring) => into.rings.push(movePoints(ring, dx, dy)));
  stamp.figures.forEach(({ shape, x, y, width, height, rotation, points }) =>
    into.figures.push({ shape, x: tidy(x + dx), y: tidy(y + dy), width, height, rotation, points }),
  );
}

function moveBox({ left, top, right, bottom }: Box, dx: number, dy: number): Box {
  return {
    left: tidy(left + dx),
    top: tidy(top + dy),
    right: tidy(right + dx),
    bottom: tidy(bottom + dy),
  };
}
