import type { Point } from "../model/geometry.ts";

/** Finds the points that lie in the box around two others, widened by `margin`. */
export type Finder<T> = (a: Point, b: Point, margin: number) => T[];

/** Sorts the points into rows of the given height, so that the work follows their number alone. */
export function finderOf<T extends Point>(points: readonly T[], rowHeight: number): Finder<T> {
  const rowOf = (y: number): number => Math.floor(y / rowHeight);
  const entries = points
    .map((point, order) => ({ point, row: rowOf(point.y), x: point.x, order }))
    .sort((a, b) => a.row - b.row || a.x - b.x || a.order - b.order);

  const firstFrom = (start: number, row: number, x: number): number => {
    let low = start;
    for (let high = entries.length; low < high;) {
      const middle = (low + high) >> 1;
      const entry = entries[middle];
      if (entry.row < row || (entry.row === row && entry.x < x)) low = middle + 1;
      else high = middle;
    }
    return low;
  };

  return (a, b, margin) => {
    const left = Math.min(a.x, b.x) - margin;
    const right = Math.max(a.x, b.x) + margin;
    const lastRow = rowOf(Math.max(a.y, b.y) + margin);
    const found: T[] = [];
    let i = firstFrom(0, rowOf(Math.min(a.y, b.y) - margin), left);
    while (i < entries.length && entries[i].row <= lastRow) {
      const { point, row, x } = entries[i++];
      if (x < left) i = firstFrom(i, row, left);
      else if (x > right) i = firstFrom(i, row + 1, left);
      else found.push(point);
    }
    return found;
  };
}
