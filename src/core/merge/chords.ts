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
  /** For each band, the rays that pass through it, from left to right. */
  raysOfBand: number[][];
  /** Horizontal chords on the left, and on the right the rays that are chords and touch them. */
  conflicts: Graph;
}

export function findChords(region: Region): Chords {
  const conflicts: Graph = { first: [0], neighbours: [], rightCount: 0 };
  const chords: Chords = { rayX: [], rayIsChord: [], raysOfBand: [], conflicts };
  let rays: number[] = [];
  let crossings = 0;
  region.forEach((band, index) => {
    rays = enterBand(chords, edgesAbove(region, index), band.edges, rays);
    chords.raysOfBand.push(rays);
    checkLimit("crossings", (crossings += rays.length));
  });
  conflicts.rightCount = chords.rayX.length;
  keepChordsOnly(conflicts, chords.rayIsChord);
  return chords;
}

/**
 * Follows the line between two bands through each stretch that is solid on both sides. An end of
 * such a stretch is a concave corner, unless both spans end there. Returns the rays that go on.
 */
function enterBand(chords: Chords, above: number[], below: number[], arriving: number[]): number[] {
  const { rayX, rayIsChord } = chords;
  const { first, neighbours } = chords.conflicts;
  const leaving: number[] = [];
  let next = 0;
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
    if (belowLeft < left) startRay(chords, left, leaving, isChord);
    while (next < arriving.length && rayX[arriving[next]] < left) next++;
    while (next < arriving.length && rayX[arriving[next]] <= right) {
      const ray = arriving[next++];
      if (isChord) neighbours.push(ray);
      if (rayX[ray] === left || rayX[ray] === right) rayIsChord[ray] = true;
      else leaving.push(ray);
    }
    if (belowRight > right) startRay(chords, right, leaving, isChord);
    if (isChord) first.push(neighbours.length);
  }
  return leaving;
}

function startRay(chords: Chords, x: number, leaving: number[], onChord: boolean): void {
  const ray = chords.rayX.push(x) - 1;
  chords.rayIsChord.push(false);
  leaving.push(ray);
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
