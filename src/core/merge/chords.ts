import { checkLimit } from "../base/limits.ts";
import type { Region } from "../model/geometry.ts";
import { edgesAbove } from "../region/region.ts";
import type { Graph } from "./matching.ts";

/**
 * A chord is a horizontal or vertical segment through the solid that joins two concave corners.
 * A ray runs down from a concave corner, and is a vertical chord if it ends in another.
 */
interface Chords {
  rayX: number[];
  rayIsChord: boolean[];
  /** The rays that pass through each band, band by band and from left to right. */
  passing: number[];
  /** For each band, and one more, where its rays start in `passing`. */
  firstPassing: number[];
  /** Horizontal chords on the left, and on the right the rays that are chords and touch them. */
  conflicts: Graph;
}

export function findChords(region: Region): Chords {
  const conflicts: Graph = { first: [0], neighbours: [], rightCount: 0 };
  const chords: Chords = { rayX: [], rayIsChord: [], passing: [], firstPassing: [0], conflicts };
  region.forEach(({ edges }, band) => {
    enterBand(chords, edgesAbove(region, band), edges, chords.firstPassing[band - 1] ?? 0);
    chords.firstPassing.push(chords.passing.length);
    checkLimit("crossings", chords.passing.length);
  });
  conflicts.rightCount = chords.rayX.length;
  keepChordsOnly(conflicts, chords.rayIsChord);
  return chords;
}

/**
 * Follows the line between two bands through each stretch that is solid on both sides. An end of
 * such a stretch is a concave corner, unless both spans end there. The rays that arrive from above
 * are those of `passing` from `firstArriving` on.
 */
function enterBand(chords: Chords, above: number[], below: number[], firstArriving: number): void {
  const { rayX, rayIsChord, passing } = chords;
  const { first, neighbours } = chords.conflicts;
  const end = passing.length;
  let next = firstArriving;
  for (let a = 0, b = 0; a < above.length && b < below.length;) {
    const aboveLeft = above[a];
    const aboveRight = above[a + 1];
    const belowLeft = below[b];
    const belowRight = below[b + 1];
    if (aboveRight < belowRight) a += 2;
    else b += 2;
    const left = aboveLeft > belowLeft ? aboveLeft : belowLeft;
    const right = aboveRight < belowRight ? aboveRight : belowRight;
    if (left >= right) continue;

    const isChord = aboveLeft !== belowLeft && aboveRight !== belowRight;
    if (belowLeft < left) startRay(chords, left, isChord);
    for (; next < end; next++) {
      const ray = passing[next];
      const x = rayX[ray];
      if (x > right) break;
      if (x < left) continue;
      if (isChord) neighbours.push(ray);
      if (x > left && x < right) passing.push(ray);
      else rayIsChord[ray] = true;
    }
    if (belowRight > right) startRay(chords, right, isChord);
    if (isChord) first.push(neighbours.length);
  }
}

function startRay(chords: Chords, x: number, onChord: boolean): void {
  const ray = chords.rayX.push(x) - 1;
  chords.rayIsChord.push(false);
  chords.passing.push(ray);
  if (onChord) chords.conflicts.neighbours.push(ray);
}

function keepChordsOnly({ first, neighbours }: Graph, rayIsChord: boolean[]): void {
  let kept = 0;
  for (let chord = 1, i = 0; chord < first.length; chord++) {
    for (const end = first[chord]; i < end; i++) {
      if (rayIsChord[neighbours[i]]) neighbours[kept++] = neighbours[i];
    }
    first[chord] = kept;
  }
  neighbours.length = kept;
}
