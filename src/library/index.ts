// The package's library: merging for games that build their levels at run time.

import { mergeRectangles, RECTANGLE_METHODS, SMOOTH_FACES } from "../core/merge/rectangles.ts";
import { appendSpan } from "../core/region/region.ts";
import type { Region } from "../core/model/geometry.ts";

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface MergeOptions {
  /** Default: `fewest`. Only the rectangles of `walls` overlap. */
  merge?: "fewest" | "rows" | "walls";
  /** The faces that `fewest` and `rows` keep free of seams. Default: `floors`, with ceilings. */
  smooth?: "floors" | "walls";
  /** Default: 1, which gives rectangles in cells. */
  tileWidth?: number;
  /** Default: `tileWidth`. */
  tileHeight?: number;
}

/** Covers exactly the truthy cells of `grid[y][x]`. Rows may differ in length. */
export function mergeGrid(
  grid: ArrayLike<ArrayLike<unknown>>,
  options?: MergeOptions,
): Rectangle[] {
  const widths = Array.from(grid, (row, y) => {
    if (typeof row === "object" && typeof row?.length === "number") return row.length;
    throw new TypeError(`Row ${y} of the grid is not an array. For other data, use mergeCells.`);
  });
  const width = widths.reduce((widest, each) => Math.max(widest, each), 0);
  return mergeCells(width, grid.length, (x, y) => Boolean(grid[y][x]), options);
}

/** Covers exactly the cells for which `isSolid` is true. It is called once for each cell. */
export function mergeCells(
  width: number,
  height: number,
  isSolid: (x: number, y: number) => boolean,
  options: MergeOptions = {},
): Rectangle[] {
  demand("options", options, typeof options === "object", "an object");
  const {
    merge = "fewest",
    smooth = "floors",
    tileWidth = 1,
    tileHeight = tileWidth,
    ...unknown
  } = options;
  Object.keys(unknown).forEach((name) =>
    demand("an option", name, false, "merge, smooth, tileWidth or tileHeight"),
  );
  demand("width", width, Number.isInteger(width) && width >= 0, "a whole number, 0 or more");
  demand("height", height, Number.isInteger(height) && height >= 0, "a whole number, 0 or more");
  demand("tileWidth", tileWidth, Number.isFinite(tileWidth) && tileWidth > 0, "a number above 0");
  demand(
    "tileHeight",
    tileHeight,
    Number.isFinite(tileHeight) && tileHeight > 0,
    "a number above 0",
  );
  demand(
    "merge",
    merge,
    RECTANGLE_METHODS.includes(merge),
    `one of ${RECTANGLE_METHODS.join(", ")}`,
  );
  demand("smooth", smooth, SMOOTH_FACES.includes(smooth), `one of ${SMOOTH_FACES.join(", ")}`);

  const region: Region = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const left = x;
      while (x < width && isSolid(x, y)) x++;
      if (x > left) appendSpan(region, y, y + 1, left, x);
    }
  }
  return mergeRectangles(region, merge, smooth).map(({ left, top, right, bottom }) => ({
    x: left * tileWidth,
    y: top * tileHeight,
    width: (right - left) * tileWidth,
    height: (bottom - top) * tileHeight,
  }));
}

function demand(name: string, value: unknown, isValid: boolean, expected: string): void {
  if (isValid) return;
  const shown = typeof value === "number" ? value : JSON.stringify(value);
  throw new RangeError(`${name} is ${shown}, but must be ${expected}.`);
}
