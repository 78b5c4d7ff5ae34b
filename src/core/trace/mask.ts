// Which pixels of a tile's art are opaque.
import type { Box, Ring, Size } from "../model/geometry.ts";

/** One number for each pixel, row by row: 1 where it is opaque. */
export interface Mask extends Size {
  bits: number[];
}

export function maskOf(size: Size, isOpaque: (x: number, y: number) => boolean): Mask {
  const { width, height } = size;
  const bits: number[] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) bits.push(isOpaque(x, y) ? 1 : 0);
  }
  return { width, height, bits };
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function rowsOf({ width, height, bits }: Mask): number[][] {
  const rows: number[][] = [];
  for (let y = 0; y < height; y++) rows.push(bits.slice(y * width, (y + 1) * width));
  return rows;
}

export function columnsOf({ width, height, bits }: Mask): number[][] {
  return rowsOf(maskOf({ width: height, height: width }, (y, x) => bits[y * width + x] === 1));
}

/** Each stretch of opaque pixels in each row. */
export function runsIn(mask: Mask): Box[] {
  const runs: Box[] = [];
  rowsOf(mask).forEach((row, top) => {
    let left = row.indexOf(1);
    while (left >= 0) {
      const right = row.concat(0).indexOf(0, left);
      runs.push({ left, top, right, bottom: top + 1 });
      left = row.indexOf(1, right);
    }
  });
  return runs;
}

/** From the mask's pixels to fractions of the tile. */
export function inFractions(ring: Ring, { width, height }: Mask): Ring {
  return ring.map(({ x, y }) => ({ x: x / width, y: y / height }));
}

/** Fills what has art on all four sides, such as the gaps of a ladder or a crate. */
export function withoutHoles(mask: Mask): Mask {
  const spanOf = (line: number[]): number[] => [line.indexOf(1), line.lastIndexOf(1)];
  const rows = rowsOf(mask).map(spanOf);
  const columns = columnsOf(mask).map(spanOf);
  const isIn = (span: number[], at: number): boolean => span[0] <= at && at <= span[1];
  return maskOf(mask, (x, y) => isIn(rows[y], x) && isIn(columns[x], y));
}

/** Removes what is no more than twice `radius` thick, such as blades of grass. */
export function withoutTufts(mask: Mask, radius: number): Mask {
  return spread(spread(mask, radius, 0), radius, 1);
}

/** Gives `bit` to each pixel that has one within the radius. */
function spread({ width, height, bits }: Mask, radius: number, bit: number): Mask {
  return maskOf({ width, height }, (x, y) => {
    const right = Math.min(width - 1, x + radius);
    const bottom = Math.min(height - 1, y + radius);
    for (let v = Math.max(0, y - radius); v <= bottom; v++) {
      for (let u = Math.max(0, x - radius); u <= right; u++) {
        if (bits[v * width + u] === bit) return bit === 1;
      }
    }
    return bit === 0;
  });
}

/** How many of the tile's four edges the art reaches. */
export function edgesReached(mask: Mask): number {
  const rows = rowsOf(mask);
  const columns = columnsOf(mask);
  const edges = [rows[0], rows[mask.height - 1], columns[0], columns[mask.width - 1]];
  return edges.filter((edge) => edge.includes(1)).length;
}
