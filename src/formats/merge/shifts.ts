// Tells whether the tiles of a layer were moved as a whole, as by Offset Map. The file does not say.
import type { Point } from "../../core/model/geometry.ts";
import { unique } from "../../core/model/lists.ts";
import { integerOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { blocksToUnpack, gidsOf } from "../parse/gids.ts";

interface PaintedCell extends Point {
  gid: number;
}

/** In cells. Tiles are not looked for any further from where they were. */
const LONGEST_SHIFT = 256;

/** Whether one move of all tiles explains more than half of the change. */
export function isShifted(from: Fields, to: Fields): boolean {
  const [before, after] = [from, to].map(paintedCells);
  const [width, height] = [to.width, to.height].map(integerOf);
  const hasEdges = to.data !== undefined;
  const now = new Map(after.map(({ x, y, gid }) => [y * 2 ** 16 + x, gid]));
  /** What must have been painted and erased besides that move. It gives up at `limit`. */
  const changes = (dx: number, dy: number, wraps: boolean, limit: number): number[] => {
    let [same, other, erased] = [0, 0, 0];
    for (const cell of before) {
      const x = wraps ? (cell.x + dx + width) % width : cell.x + dx;
      const y = wraps ? (cell.y + dy + height) % height : cell.y + dy;
      const gid = now.get(y * 2 ** 16 + x);
      if (gid === cell.gid) same++;
      else if (gid) other++;
      else if (!hasEdges || (x >= 0 && y >= 0 && x < width && y < height)) erased++;
      if (other + erased > limit) break;
    }
    return [after.length - same, erased];
  };
  const [painted, erased] = changes(0, 0, false, Infinity);
  const half = (painted + erased) / 2;
  const explains = (dx: number, dy: number): boolean =>
    [false, hasEdges].some((wraps) => changes(dx, dy, wraps, half).reduce((a, b) => a + b) < half);
  const [across, down] = [likelyShifts(before, after, "x"), likelyShifts(before, after, "y")];
  // Erasing alone can look like a shift off the map.
  return painted > 0 && across.some((dx) => down.some((dy) => explains(dx, dy)));
}

/** No shift, and those that make the sums of the columns or of the rows agree best. */
function likelyShifts(before: PaintedCell[], after: PaintedCell[], axis: keyof Point): number[] {
  const [old, now] = [before, after].map((cells) => {
    const sums = new Map<number, number>();
    for (const cell of cells) sums.set(cell[axis], (sums.get(cell[axis]) ?? 0) + cell.gid);
    return sums;
  });
  const ranked = Array.from({ length: 2 * LONGEST_SHIFT + 1 }, (_, i) => {
    const shift = i - LONGEST_SHIFT;
    let misfit = 0;
    now.forEach((sum, at) => (misfit += Math.abs(sum - (old.get(at - shift) ?? 0))));
    return { shift, misfit };
  }).sort((a, b) => a.misfit - b.misfit || Math.abs(a.shift) - Math.abs(b.shift));
  return unique([0, ...ranked.slice(0, 3).map(({ shift }) => shift)]);
}

function paintedCells(layer: Fields): PaintedCell[] {
  const cells: PaintedCell[] = [];
  for (const block of blocksToUnpack(layer)) {
    const { x, y, width } = block;
    gidsOf(layer, block).forEach((gid, i) => {
      if (gid !== 0) cells.push({ x: x + (i % width), y: y + Math.floor(i / width), gid });
    });
  }
  return cells;
}
