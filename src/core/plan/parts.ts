// Turns a group's cells into geometry in object space.
import { movePoints, tidy } from "../geometry.ts";
import type { Box, Point } from "../geometry.ts";
import type { Grid, Size } from "../level.ts";
import { checkLimit } from "../limits.ts";
import { cellOrigin, cellSize } from "../shapes/grid.ts";
import { staggeredLoops } from "../shapes/staggered.ts";
import type { Stamp } from "../shapes/stamp.ts";
import type { Group } from "./solids.ts";

export interface Parts extends Stamp {
  /** Whole cells, which `wallThickness` may shrink. */
  cells: Box[];
}

/** Counts over all groups, to stop before the memory is spent. */
export interface Spent {
  patches: number;
  corners: number;
}

export function partsOf(group: Group, grid: Grid, spent: Spent): Parts {
  const parts: Parts = { cells: [], boxes: [], rings: [], figures: [] };
  const size = cellSize(grid);
  const wholeCell = { left: 0, top: 0, right: size.width, bottom: size.height };
  group.sheets.forEach(({ offset, plain, shaped }) => {
    if ("stagger" in grid) {
      staggeredLoops(grid, plain).forEach((ring) => {
        checkLimit("corners", (spent.corners += ring.length));
        parts.rings.push(movePoints(ring, offset.x, offset.y));
      });
    } else {
      parts.cells = parts.cells.concat(
        plain.map((cells) => stretch(wholeCell, cells, size, offset)),
      );
    }
    shaped.forEach(({ cells, stamp }) => {
      const rest = "stagger" in grid ? stamp : stampRuns(parts, stamp, cells, size, offset);
      const corners = cornersIn(rest);
      if (corners === 0 && rest.boxes.length === 0) return;
      const count = (cells.right - cells.left) * (cells.bottom - cells.top);
      checkLimit("corners", (spent.corners += count * corners));
      checkLimit("patches", (spent.patches += count * rest.boxes.length));
      for (let y = cells.top; y < cells.bottom; y++) {
        for (let x = cells.left; x < cells.right; x++) {
          const origin = cellOrigin(grid, x, y);
          stampAt(parts, rest, origin.x + offset.x, origin.y + offset.y);
        }
      }
    });
  });
  return parts;
}

/** From `box` in the first of the cells to `box` in the last. */
function stretch(box: Box, cells: Box, size: Size, offset: Point): Box {
  return {
    left: tidy(cells.left * size.width + offset.x + box.left),
    top: tidy(cells.top * size.height + offset.y + box.top),
    right: tidy((cells.right - 1) * size.width + offset.x + box.right),
    bottom: tidy((cells.bottom - 1) * size.height + offset.y + box.bottom),
  };
}

/** Adds the boxes that reach from cell to cell as one box a row. Returns the rest of the stamp. */
function stampRuns(parts: Parts, stamp: Stamp, cells: Box, size: Size, offset: Point): Stamp {
  const rest: Box[] = [];
  stamp.boxes.forEach((box) => {
    if (box.right - box.left < size.width) {
      rest.push(box);
      return;
    }
    for (let top = cells.top; top < cells.bottom; top++) {
      const row = { left: cells.left, top, right: cells.right, bottom: top + 1 };
      parts.boxes.push(stretch(box, row, size, offset));
    }
  });
  return { boxes: rest, rings: stamp.rings, figures: stamp.figures };
}

function stampAt(parts: Parts, stamp: Stamp, dx: number, dy: number): void {
  stamp.boxes.forEach((box) =>
    parts.boxes.push({
      left: tidy(box.left + dx),
      top: tidy(box.top + dy),
      right: tidy(box.right + dx),
      bottom: tidy(box.bottom + dy),
    }),
  );
  stamp.rings.forEach((ring) => parts.rings.push(movePoints(ring, dx, dy)));
  stamp.figures.forEach(({ shape, x, y, width, height, rotation, points }) =>
    parts.figures.push({
      shape,
      x: tidy(x + dx),
      y: tidy(y + dy),
      width,
      height,
      rotation,
      points,
    }),
  );
}

function cornersIn({ rings, figures }: Stamp): number {
  return rings.reduce((sum, ring) => sum + ring.length, 4 * figures.length);
}
