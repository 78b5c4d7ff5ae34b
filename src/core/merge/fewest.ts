import type { Band, Box, Region } from "../model/geometry.ts";
import { stack } from "../region/region.ts";
import { findChords } from "./chords.ts";
import { largestIndependentSet } from "./matching.ts";

/**
 * The partition into the fewest rectangles, with no seam on a floor or a ceiling: cuts the spans
 * along a largest set of chords that do not touch, then stacks them. docs/algorithms.md has the proof.
 */
export function fewest(region: Region): Box[] {
  const { rayX, rayIsChord, raysOfBand, conflicts } = findChords(region);
  const isChosen = largestIndependentSet(conflicts);
  const isCutOfRay = rayIsChord.map((isChord, ray) => isChord && isChosen(ray));
  const isCut = (ray: number): boolean => isCutOfRay[ray];
  return stack(region.map((band, i) => cutBand(band, raysOfBand[i].filter(isCut), rayX)));
}

/** The result's spans touch at the cuts, so it is no longer fit for a region. */
function cutBand(band: Band, cuts: number[], rayX: number[]): Band {
  if (cuts.length === 0) return band;
  const { top, bottom, edges: whole } = band;
  const edges: number[] = [];
  for (let i = 0, next = 0; i < whole.length; i += 2) {
    let left = whole[i];
    for (; next < cuts.length && rayX[cuts[next]] < whole[i + 1]; next++) {
      const cut = rayX[cuts[next]];
      edges.push(left, cut);
      left = cut;
    }
    edges.push(left, whole[i + 1]);
  }
  return { top, bottom, edges };
}
