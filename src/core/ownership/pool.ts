import { dictionary } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { isSameFigure, slotOf } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Look } from "./looks.ts";
import { isChanged } from "./pairing.ts";
import type { Item } from "./pairing.ts";

/**
 * Finds the object that a collider already has, and marks it as right.
 * Given a look, it takes only an object that is listed with that.
 */
export type Claim = (collider: Collider, look?: Look) => Item | undefined;

/** Two colliders may share a figure, so those whose look is unchanged choose first. */
export function claimEach(planned: Collider[], claim: Claim): (Item | undefined)[] {
  return planned
    .map((collider) => claim(collider, lookOf(collider.material)))
    .map((item, i) => item ?? claim(planned[i]));
}

/** Each object serves once. Among equal ones it prefers those that we list, and then the same look. */
export function claimsOn(items: Item[]): Claim {
  // Chains of indices by number, since Tiled's engine is slow to make lists and strings.
  const firstInSlot = dictionary<number>();
  const next = new Int32Array(items.length);
  for (let i = items.length - 1; i >= 0; i--) {
    const slot = slotOf(items[i].object.figure);
    next[i] = firstInSlot[slot] ?? -1;
    firstInSlot[slot] = i;
  }
  return (collider, look) => {
    let best: Item | undefined;
    for (let i = firstInSlot[slotOf(collider.figure)] ?? -1; i >= 0; i = next[i]) {
      const item = items[i];
      if (item.collider || (look !== undefined && item.entry?.look !== look)) continue;
      if (!isSameFigure(item.object.figure, collider.figure)) continue;
      if (!best || rank(item, collider) > rank(best, collider)) best = item;
    }
    if (best) best.collider = collider;
    return best;
  };
}

function rank(item: Item, { material }: Collider): number {
  const { entry, object } = item;
  const isListed = entry?.status === "ours" && !isChanged(item);
  const look = entry?.look ?? lookOf(object.material);
  return 2 * Number(isListed) + Number(look === lookOf(material));
}
