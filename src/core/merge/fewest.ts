import type { Box, Region } from "../model/geometry.ts";
import { stack } from "../region/region.ts";
import { findChords } from "./chords.ts";
import { largestIndependentSet } from "./matching.ts";

/**
 * The partition into the fewest rectangles, with no seam on a floor or a ceiling: cuts the spans
 * along a largest set of chords that do not touch, then stacks them. docs/algorithms.md has the proof.
 */
export function fewest(region: Region): Box[] {
  const { rayX, rayIsChord, passing, firstPassing, conflicts } = findChords(region);
  const isChosen = largestIndependentSet(conflicts);
  const cuts: number[] = [];
  return stack(region, (band) => {
    cuts.length = 0;
    for (let i = firstPassing[band], end = firstPassing[band + 1]; i < end; i++) {
      const ray = passing[i];
      if (rayIsChord[ray] && isChosen(ray)) cuts.push(rayX[ray]);
    }
    return cuts;
  });
}
