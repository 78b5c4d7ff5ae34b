// The box and the slope that are nearest to a tile's art. Points are in fractions of the tile.
import { flatMap } from "../base/lists.ts";
import { ringOf } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";
import { columnsOf, inFractions, rowsOf, sum } from "./mask.ts";
import type { Mask } from "./mask.ts";

export interface Fit {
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
  const reversed = (lines: number[][]): number[][] => lines.map((line) => line.slice().reverse());
  const columns = columnsOf(mask);
  const rows = rowsOf(mask);
  const fits = [
    fitRamp(reversed(columns), (along, up) => ({ x: along, y: 1 - up })),
    fitRamp(columns, (along, up) => ({ x: along, y: up })),
    fitRamp(rows, (along, up) => ({ x: up, y: along })),
    fitRamp(reversed(rows), (along, up) => ({ x: 1 - up, y: along })),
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
