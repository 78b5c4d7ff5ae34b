import { tidyPoint, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";

/** Pixels. A point this close to the line through its neighbours is no corner. */
const FLAT = 1e-4;

/** The tidied points at which a ring turns, from the top left one. None if it has no area. */
export function cornersOf(ring: Ring): Ring {
  // Rounding first would bend a slope at each point along it.
  const corners = dropStraight(dropStraight(ring).map(tidyPoint));
  let first = 0;
  corners.forEach(({ x, y }, i) => {
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return corners.slice(first).concat(corners.slice(0, first));
}

function dropStraight(ring: Ring): Ring {
  const kept: Ring = [];
  let count = 0;
  ring.forEach((point) => {
    while (count >= 2 && isStraight(kept[count - 2], kept[count - 1], point)) count--;
    kept[count++] = point;
  });
  // The same again where the end meets the start.
  let start = 0;
  while (count - start >= 3) {
    if (isStraight(kept[count - 2], kept[count - 1], kept[start])) count--;
    else if (isStraight(kept[count - 1], kept[start], kept[start + 1])) start++;
    else return kept.slice(start, count);
  }
  return [];
}

function isStraight(a: Point, b: Point, c: Point): boolean {
  const bend = turn(a, b, c);
  return bend * bend <= FLAT * FLAT * ((c.x - a.x) * (c.x - a.x) + (c.y - a.y) * (c.y - a.y));
}
