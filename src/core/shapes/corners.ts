import { squaredDistance, tidyPoint, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";

/** Pixels. A point this close to the line through its neighbours is no corner. */
const FLAT = 1e-4;
/** Pixels. Tidying the points of a straight line can put one this far from it. */
const NEARLY_FLAT = 0.003;

/** The tidied points at which a ring turns, from the top left one. None if it has no area. */
export function cornersOf(ring: Ring): Ring {
  // Rounding first would bend a slope at each point along it.
  return fromTopLeft(dropStraight(dropStraight(ring, FLAT).map(tidyPoint), FLAT));
}

export function fromTopLeft(corners: Ring): Ring {
  let first = 0;
  corners.forEach(({ x, y }, i) => {
    if ((y - corners[first].y || x - corners[first].x) < 0) first = i;
  });
  return corners.slice(first).concat(corners.slice(0, first));
}

/** Without the corners that only rounding has made, as where the tiles of a gentle slope meet. */
export function straightened(ring: Ring): Ring {
  return dropStraight(ring, NEARLY_FLAT);
}

function dropStraight(ring: Ring, flat: number): Ring {
  const isStraight = (a: Point, b: Point, c: Point): boolean => {
    const bend = turn(a, b, c);
    return bend * bend <= flat * flat * squaredDistance(a, c);
  };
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
