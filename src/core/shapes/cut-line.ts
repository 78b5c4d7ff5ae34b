import { tidyPoint, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";

/** Pixels. A line along a hole's edge belongs to what lies below it, or to its right. */
const NUDGE = 1e-4;

/** The stretches of an open line that lie outside the holes, which are clockwise. */
export function cutLine(line: readonly Point[], holes: readonly Ring[]): Point[][] {
  const stretches: Point[][] = [[]];
  line.slice(1).forEach((to, i) => {
    const from = line[i];
    const at = (share: number): Point => ({
      x: from.x + (to.x - from.x) * share,
      y: from.y + (to.y - from.y) * share,
    });
    const stops = [0, ...crossings(from, to, holes), 1];
    let isSameSegment = false;
    stops.slice(1).forEach((stop, j) => {
      if (stop - stops[j] < 1e-9) return;
      const stretch = stretches[stretches.length - 1];
      const isKept = !isInside(at((stops[j] + stop) / 2), holes);
      if (!isKept) stretches.push([]);
      else if (stretch.length === 0) stretch.push(tidyPoint(at(stops[j])));
      else if (isSameSegment) stretch.pop();
      if (isKept) stretch.push(tidyPoint(at(stop)));
      isSameSegment = isKept;
    });
  });
  return stretches.filter((stretch) => stretch.length > 1);
}

/** As shares of the way, in ascending order. It may list more than there are. */
function crossings(from: Point, to: Point, holes: readonly Ring[]): number[] {
  const shares: number[] = [];
  forEachEdge(holes, (a, b) => {
    const [before, after] = [turn(a, b, from), turn(a, b, to)];
    if (before * after < 0) shares.push(before / (before - after));
  });
  return shares.sort((a, b) => a - b);
}

function isInside({ x, y }: Point, holes: readonly Ring[]): boolean {
  const point = { x: x + NUDGE, y: y + 2 * NUDGE };
  let winding = 0;
  forEachEdge(holes, (a, b) => {
    const down = Number(b.y > point.y) - Number(a.y > point.y);
    if (down * turn(a, b, point) > 0) winding += down;
  });
  return winding > 0;
}

function forEachEdge(rings: readonly Ring[], visit: (a: Point, b: Point) => void): void {
  rings.forEach((ring) => ring.forEach((a, i) => visit(a, ring[(i + 1) % ring.length])));
}
