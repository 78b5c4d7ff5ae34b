// Lines up two plans of one layer. After a small edit they differ only in a few stretches.
import { dictionary } from "../base/lists.ts";
import { isIdentical } from "../model/geometry.ts";
import type { Figure } from "../model/geometry.ts";
import { slotOf } from "./keys.ts";

export const UNMATCHED = -1;

/** For each new figure, the index of an identical old one. It may miss some. */
export function align(old: Figure[], next: Figure[]): Int32Array {
  const matches = new Int32Array(next.length).fill(UNMATCHED);
  for (let i = 0, j = 0; i < old.length && j < next.length;) {
    if (isIdentical(old[i], next[j])) matches[j++] = i++;
    else [i, j] = nextMatch(old, next, i, j);
  }
  return matches;
}

/** Looks ahead in both lists at the same pace, so its time goes with the length of the stretch. */
function nextMatch(old: Figure[], next: Figure[], i: number, j: number): [number, number] {
  const oldInSlot = dictionary<number>();
  const nextInSlot = dictionary<number>();
  const isMatch = (a: number, b: number): boolean => isIdentical(old[a], next[b]);
  for (; i < old.length || j < next.length; i++, j++) {
    if (i < old.length) {
      const slot = slotOf(old[i]);
      const b = nextInSlot[slot];
      if (b !== undefined && isMatch(i, b)) return [i, b];
      oldInSlot[slot] = i;
    }
    if (j < next.length) {
      const slot = slotOf(next[j]);
      const a = oldInSlot[slot];
      if (a !== undefined && isMatch(a, j)) return [a, j];
      nextInSlot[slot] = j;
    }
  }
  return [i, j];
}
