// Plain rectangles from plain cells.
import { appendSpan } from "../core/geometry/region.ts";
import { mergeRectangles, RECTANGLE_METHODS, SMOOTH_FACES } from "../core/mesh/rectangles.ts";
import type { Region } from "../core/model/geometry.ts";
import { demand, demandOneOf, demandOptions, demandTileSize, widthOf } from "./arguments.ts";
import type { MergeOptions, Rectangle, Rows } from "./types.ts";

/** Covers exactly the truthy cells of `grid[y][x]`. Rows may differ in length. */
export function mergeGrid(grid: Rows, options?: MergeOptions): Rectangle[] {
  return mergeCells(widthOf(grid), grid.length, (x, y) => Boolean(grid[y][x]), options);
}

/** Covers exactly the cells for which `isSolid` is true. It is called once for each cell. */
export function mergeCells(
  width: number,
  height: number,
  isSolid: (x: number, y: number) => boolean,
  options: MergeOptions = {},
): Rectangle[] {
  demandOptions(options, ["merge", "smooth", "tileWidth", "tileHeight"]);
  const { merge = "fewest", smooth = "floors", tileWidth = 1, tileHeight = tileWidth } = options;
  demand("width", width, Number.isInteger(width) && width >= 0, "a whole number, 0 or more");
  demand("height", height, Number.isInteger(height) && height >= 0, "a whole number, 0 or more");
  demand("isSolid", isSolid, typeof isSolid === "function", "a function");
  demandTileSize(tileWidth, tileHeight);
  demandOneOf("merge", merge, RECTANGLE_METHODS);
  demandOneOf("smooth", smooth, SMOOTH_FACES);

  const region: Region = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) if (isSolid(x, y)) appendSpan(region, y, y + 1, x, x + 1);
  }
  return mergeRectangles(region, merge, smooth).map(({ left, top, right, bottom }) => ({
    x: left * tileWidth,
    y: top * tileHeight,
    width: (right - left) * tileWidth,
    height: (bottom - top) * tileHeight,
  }));
}
