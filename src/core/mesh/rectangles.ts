// The three methods that give only rectangles. `fewest` finds a region's chords, and a largest set of
// them that do not touch.
import { stack, transpose, transposeBox } from "../geometry/region.ts";
import type { Box, Region } from "../model/geometry.ts";
import { checkLimit } from "../model/limits.ts";
import { groupBy } from "../model/lists.ts";

export const RECTANGLE_METHODS = ["fewest", "rows", "walls"] as const;
export const SMOOTH_FACES = ["floors", "walls"] as const;

/** Rectangles that cover exactly the region. */
export function mergeRectangles(
  region: Region,
  method: (typeof RECTANGLE_METHODS)[number],
  smooth: (typeof SMOOTH_FACES)[number],
): Box[] {
  if (method === "walls") return walls(region);
  const partition = method === "fewest" ? fewest : stack;
  return smooth === "floors" ? partition(region) : partition(transpose(region)).map(transposeBox);
}

/** One rectangle from end to end of each horizontal and each vertical wall. They overlap. */
function walls(region: Region): Box[] {
  const columns = stack(transpose(region));
  const across = notInside(stack(region), columns.map(transposeBox));
  const down = notInside(columns, across.map(transposeBox));
  return across.concat(down.map(transposeBox));
}

/**
 * The boxes that lie inside none of the others. A box is as wide as the solid, so whatever holds
 * it has the same left edge; and the others with one left edge do not overlap.
 */
function notInside(boxes: Box[], others: Box[]): Box[] {
  const byLeft = groupBy(
    others.sort((a, b) => b.top - a.top || a.left - b.left),
    (other) => other.left,
  );
  return boxes.filter((box) => {
    // The boxes come from top to bottom, and the topmost other is the last of its list.
    const column = byLeft[box.left] ?? [];
    while (column.length > 0 && column[column.length - 1].bottom < box.bottom) column.pop();
    const other = column.length > 0 ? column[column.length - 1] : undefined;
    return !other || other.top > box.top || other.right < box.right;
  });
}

/**
 * The partition into the fewest rectangles, with no seam on a floor or a ceiling: cuts the spans
 * along a largest set of chords that do not touch, then stacks them. docs/algorithms.md has the proof.
 */
function fewest(region: Region): Box[] {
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

function findChords(region: Region): Chords {
  const conflicts: Graph = { first: [0], neighbours: [], rightCount: 0 };
  const chords: Chords = { rayX: [], rayIsChord: [], passing: [], firstPassing: [0], conflicts };
  region.forEach(({ top, edges }, band) => {
    const above = band > 0 && region[band - 1].bottom === top ? region[band - 1].edges : [];
    enterBand(chords, above, edges, chords.firstPassing[band - 1] ?? 0);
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

/** A bipartite graph. Left vertex v has the neighbours from index `first[v]` up to `first[v + 1]`. */
interface Graph {
  first: number[];
  neighbours: number[];
  rightCount: number;
}

const NONE = -1;

/**
 * Says which right vertices are in the largest independent set that has the most of them. There
 * is only one such set, so the answer does not depend on which maximum matching is found.
 *
 * The matching grows by Pothen and Fan's method, which on chords takes a quarter of the steps of
 * Hopcroft and Karp's. The last round finds no path, so it reaches all that alternating paths from
 * unmatched left vertices can. By König's theorem, the set has the right vertices beyond that.
 */
function largestIndependentSet({ first, neighbours, rightCount }: Graph): (v: number) => boolean {
  /** For each right vertex, the left one that it is matched with. */
  const partner = new Int32Array(rightCount).fill(NONE);
  /** For each left vertex, the last round that reached it. */
  const reached = new Int32Array(first.length);
  /** For each left vertex, the index before which all its neighbours are known to be matched. */
  const lookahead = new Int32Array(first);
  /** The depth-first path: its left vertices, and the index of the neighbour that each is trying. */
  const [path, cursor] = [reached.slice(), reached.slice()];

  /** Searches depth first for an alternating path to an unmatched right vertex, and flips it. */
  const augment = (start: number, round: number): boolean => {
    // Rounds take the neighbours in opposite orders, so that none keeps making the same detour.
    const step = round % 2 === 1 ? 1 : -1;
    let depth = 0;
    path[0] = start;
    while (depth >= 0) {
      const left = path[depth];
      const begin = first[left];
      const end = first[left + 1];
      let i = cursor[depth] + step;
      if (reached[left] !== round) {
        reached[left] = round;
        for (i = lookahead[left]; i < end && partner[neighbours[i]] !== NONE;) i++;
        lookahead[left] = i;
        if (i < end) {
          for (cursor[depth] = i; depth >= 0; depth--) {
            partner[neighbours[cursor[depth]]] = path[depth];
          }
          return true;
        }
        i = step > 0 ? begin : end - 1;
      }
      while (i >= begin && i < end && reached[partner[neighbours[i]]] === round) i += step;
      cursor[depth] = i;
      if (i >= begin && i < end) path[++depth] = partner[neighbours[i]];
      else depth--;
    }
    return false;
  };

  let lastRound = 0;
  let unmatched = first.slice(1).map((_, left) => left);
  for (let before = Infinity; unmatched.length < before;) {
    before = unmatched.length;
    lastRound++;
    unmatched = unmatched.filter((left) => !augment(left, lastRound));
  }
  return (right) => partner[right] === NONE || reached[partner[right]] !== lastRound;
}
