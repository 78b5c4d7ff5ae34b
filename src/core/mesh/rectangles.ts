// The three methods that give only rectangles.
import { stack, transpose, transposeBox } from "../geometry/region.ts";
import type { Box, Region } from "../model/geometry.ts";
import { groupBy } from "../model/lists.ts";
import { fewest } from "./fewest.ts";

export const RECTANGLE_METHODS = ["fewest", "rows", "walls"] as const;
export const SMOOTH_FACES = ["floors", "walls"] as const;

/** Rectangles that cover exactly the region. */
export function mergeRectangles(
  region: Region,
  method: (typeof RECTANGLE_METHODS)[number],
  smooth: (typeof SMOOTH_FACES)[number],
): Box[] {
  if (method === "walls") return walls(region);
  const partition = method === "fewest" ? fewest : stack;
  return smooth === "floors" ? partition(region) : partition(transpose(region)).map(transposeBox);
}

/** One rectangle from end to end of each horizontal and each vertical wall. They overlap. */
function walls(region: Region): Box[] {
  const columns = stack(transpose(region));
  const across = notInside(stack(region), columns.map(transposeBox));
  const down = notInside(columns, across.map(transposeBox));
  return across.concat(down.map(transposeBox));
}

/**
 * The boxes that lie inside none of the others. A box is as wide as the solid, so whatever holds
 * it has the same left edge; and the others with one left edge do not overlap.
 */
function notInside(boxes: Box[], others: Box[]): Box[] {
  const byLeft = groupBy(
    others.sort((a, b) => b.top - a.top || a.left - b.left),
    (other) => other.left,
  );
  return boxes.filter((box) => {
    // The boxes come from top to bottom, and the topmost other is the last of its list.
    const column = byLeft[box.left] ?? [];
    while (column.length > 0 && column[column.length - 1].bottom < box.bottom) column.pop();
    const other = column.length > 0 ? column[column.length - 1] : undefined;
    return !other || other.top > box.top || other.right < box.right;
  });
}
