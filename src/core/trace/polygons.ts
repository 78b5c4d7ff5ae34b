// Art that is neither a box nor a slope, as polygons of few corners.
import { signedArea, turn } from "../model/geometry.ts";
import type { Ring } from "../model/geometry.ts";
import { regionOf } from "../region/region.ts";
import { outline } from "../shapes/outline.ts";
import { inFractions, runsIn, withoutTufts } from "./mask.ts";
import type { Mask } from "./mask.ts";

/** Box2D takes no more. */
const MAX_CORNERS = 8;

/** In shares of the tile: a smaller part is dropped, and so is a corner that adds less. */
const SMALLEST_PART = 1 / 25;
const SMALLEST_CORNER = 1 / 60;

/** In fractions of the tile. None if the art is all tufts and specks. */
export function polygonsIn(mask: Mask): Ring[] {
  const body = withoutTufts(mask, Math.round(Math.min(mask.width, mask.height) / 16));
  return outline(regionOf(runsIn(body)))
    .map((loop) => inFractions(loop, mask))
    .filter((loop) => signedArea(loop) >= SMALLEST_PART)
    .map(withFewCorners);
}

/** Drops the corner that changes the area least, again and again (Visvalingam and Whyatt). */
function withFewCorners(loop: Ring): Ring {
  const ring = loop.slice();
  while (ring.length > 3) {
    const areas = ring.map((point, i) => {
      const before = ring[(i + ring.length - 1) % ring.length];
      return Math.abs(turn(before, point, ring[(i + 1) % ring.length])) / 2;
    });
    const least = Math.min(...areas);
    if (least >= SMALLEST_CORNER && ring.length <= MAX_CORNERS) break;
    ring.splice(areas.indexOf(least), 1);
  }
  return ring;
}
