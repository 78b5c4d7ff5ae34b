// A plank is thin, so a fit by area would give it up for its brackets. But it is what one stands on.
import { flatMap } from "../base/lists.ts";
import type { Box } from "../model/geometry.ts";
import { columnsOf, maskOf, runsIn } from "./mask.ts";
import type { Mask } from "./mask.ts";

/** In shares of the tile: a plank's level top, its thickness, and how much of it has no bracket. */
const SHORTEST_TOP = 1 / 2;
const THICKEST = 1 / 3;
const SHORTEST_BARE = 0.15;

/** In the mask's pixels. */
export function planksIn(mask: Mask): Box[] {
  const columns = columnsOf(mask).map((column) => column.concat(0));
  const runs = runsIn(mask);
  return flatMap(runs, ({ left, top, right }) => {
    const depths = columns
      .slice(left, right)
      .filter((column) => top === 0 || column[top - 1] === 0)
      .map((column) => column.indexOf(0, top) - top);
    if (depths.length < SHORTEST_TOP * mask.width) return [];
    const isBare = (depth: number): boolean =>
      depths.filter((each) => each === depth).length >= SHORTEST_BARE * mask.width;
    const thickness = Math.min(...depths.filter(isBare));
    if (thickness > THICKEST * mask.height) return [];
    // Rounded ends reach further than the top does.
    const middle = top + (thickness >> 1);
    const wider = runs.find((run) => run.top === middle && run.left <= left && right <= run.right);
    return [
      { left: wider?.left ?? left, top, right: wider?.right ?? right, bottom: top + thickness },
    ];
  });
}

export function withoutPlanks(mask: Mask, planks: Box[]): Mask {
  const isPlank = (x: number, y: number): boolean =>
    planks.some(({ left, top, right, bottom }) => left <= x && x < right && top <= y && y < bottom);
  return maskOf(mask, (x, y) => mask.bits[y * mask.width + x] === 1 && !isPlank(x, y));
}
