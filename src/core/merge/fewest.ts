import type { Box } from "../geometry.ts";
import { findChords } from "./chords.ts";
import { largestIndependentSet } from "./matching.ts";
import { stack } from "./region.ts";
import type { Region } from "./region.ts";

/**
 * The partition into the fewest rectangles, with no seam on a floor or a ceiling: cuts the spans
 * along a largest set of chords that do not touch, then stacks them. docs/contributing.md has the proof.
 */
export function fewest(region: Region): Box[] {
  const { rayX, rayIsChord, raysOfBand, conflicts } = findChords(region);
  const isChosen = largestIndependentSet(conflicts);
  const isCut = rayIsChord.map((isChord, ray) => isChord && isChosen(ray));

  const cutSpans = (edges: number[], rays: number[]): number[] => {
    const cut: number[] = [];
    let next = 0;
    for (let i = 0; i < edges.length; i++) {
      for (; next < rays.length && rayX[rays[next]] < edges[i]; next++) {
        if (isCut[rays[next]]) cut.push(rayX[rays[next]], rayX[rays[next]]);
      }
      cut.push(edges[i]);
    }
    return cut;
  };
  return stack(
    region.map(({ top, bottom, edges }, index) => ({
      top,
      bottom,
      edges: cutSpans(edges, raysOfBand[index]),
    })),
  );
}
