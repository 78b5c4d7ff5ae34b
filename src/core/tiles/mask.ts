// Which pixels of a tile's art are opaque, and the box and the slope that fit them best.
import { reversed, ringOf } from "../model/geometry.ts";
import type { Box, Point, Ring, Size } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";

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

function rowsOf({ width, height, bits }: Mask): number[][] {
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
export function inFractions(ring: Ring, { width, height }: Size): Ring {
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

interface Fit {
  /** In fractions of the tile. */
  ring: Ring;
  /** The share of the tile on which it and the art differ. */
  error: number;
}

/** Its edges lie where the art is half as wide as at its widest, which is below any tufts. */
export function fitBox(mask: Mask): Fit {
  const { bits } = mask;
  const extentOf = (lines: number[][]): number[] => {
    const counts = lines.map(sum);
    const most = Math.max(...counts);
    const isFull = counts.map((count) => 2 * count >= most);
    return [isFull.indexOf(true), isFull.lastIndexOf(true) + 1];
  };
  const rows = rowsOf(mask);
  const [top, bottom] = extentOf(rows);
  const [left, right] = extentOf(columnsOf(mask));
  const inside = sum(rows.slice(top, bottom).map((row) => sum(row.slice(left, right))));
  const wrong = (right - left) * (bottom - top) - inside + (sum(bits) - inside);
  return {
    ring: inFractions(ringOf({ left, top, right, bottom }), mask),
    error: wrong / bits.length,
  };
}

/** A ramp climbs one tile over one to four tiles. These are the heights at each tile's ends. */
const RAMPS = flatMap([1, 2, 3, 4], (run) =>
  flatMap([0, 1, 2, 3].slice(0, run), (step) => [
    { from: step / run, to: (step + 1) / run, run },
    { from: (step + 1) / run, to: step / run, run },
  ]),
);

/** Art may lie this far under its ramp, to leave room for grass, or a little above it. */
const SINKS = [0, 1, -1, 2, 3].map((sixteenths) => sixteenths / 16);

/** Tries each ramp as a floor, a ceiling and either wall. The error is infinite if none is like the art. */
export function fitSlope(mask: Mask): Fit {
  const columns = columnsOf(mask);
  const rows = rowsOf(mask);
  const fits = [
    fitRamp(columns.map(reversed), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(rows.map(reversed), (along, up) => ({ x: 1 - up, y: along })),
  ];
  return fits.reduce((best, fit) => (fit.error < best.error ? fit : best));
}

/** Each of `lines` starts at the edge that the ramp stands on. */
function fitRamp(lines: number[][], place: (along: number, up: number) => Point): Fit {
  const depth = lines[0].length;
  const heights = lines.map(sum);
  const afloat = sum(lines.map((line, i) => sum(line.slice(heights[i])))) / depth;
  // The middle one of three neighbours passes over tufts, and leaves a straight ramp as it is.
  const ground = heights.map((height, i) => {
    const three = [heights[i - 1] ?? height, height, heights[i + 1] ?? height];
    return sum(three) - Math.min(...three) - Math.max(...three);
  });
  // Tufts, or a plank with a bracket, may be near a low ramp, but a level line is nearer.
  const median = ground.slice().sort((a, b) => a - b)[ground.length >> 1];
  const unevenness = sum(ground.map((height) => Math.abs(height - median))) / depth;
  let best: Fit = { ring: [], error: Infinity };
  RAMPS.forEach(({ from, to, run }) =>
    SINKS.forEach((sink) => {
      const misses = ground.map((height, i) => {
        const ramp = from + ((to - from) * (i + 0.5)) / lines.length - sink;
        return Math.abs(height / depth - Math.max(0, Math.min(1, ramp)));
      });
      // Of two that fit about as well, the commoner wins.
      const rarity = Math.abs(sink) / 10 + (run > 2 ? 0.01 : 0);
      const error = (sum(misses) + 2 * afloat) / lines.length + rarity;
      if (error >= best.error || sum(misses) >= unevenness) return;
      best = { ring: [place(0, 0), place(0, from), place(1, to), place(1, 0)], error };
    }),
  );
  return best;
}
