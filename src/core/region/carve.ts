// Taking a large region out of many small ones, at a cost that follows the small ones.
import type { Region } from "../model/geometry.ts";
import { subtract } from "./combine.ts";

/** As `subtract`, but it looks only at the bands of `holes` that lie beside the region. */
export function carve(region: Region, holes: Region): Region {
  if (region.length === 0) return region;
  const near = bandsBetween(holes, region[0].top, region[region.length - 1].bottom);
  return near.length > 0 ? subtract(region, near) : region;
}

/** The bands that reach into that range of y, uncut. */
export function bandsBetween(region: Region, top: number, bottom: number): Region {
  let first = 0;
  for (let last = region.length; first < last;) {
    const middle = (first + last) >> 1;
    if (region[middle].bottom <= top) first = middle + 1;
    else last = middle;
  }
  let end = first;
  while (end < region.length && region[end].top < bottom) end++;
  return region.slice(first, end);
}
