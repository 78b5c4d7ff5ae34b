import { groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { isSameFigure, slotOf } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Look } from "./looks.ts";
import { isChanged } from "./pairing.ts";
import type { Item } from "./pairing.ts";

/**
 * Finds the object that a collider already has, marks it as right, and says whether there was one.
 * Given a look, it takes only an object that is listed with that.
 */
export type Claim = (collider: Collider, look?: Look) => boolean;

/** Two colliders may share a figure, so those whose look is unchanged choose first. */
export function unclaimed(planned: Collider[], claim: Claim): Collider[] {
  return planned
    .filter((collider) => !claim(collider, lookOf(collider.material)))
    .filter((collider) => !claim(collider));
}

/** Each object serves once. Among equal ones it prefers those that we list, and then the same look. */
export function claimsOn(items: Item[]): Claim {
  // By number, since Tiled's engine is slow to make strings and to look them up.
  const bySlot = groupBy(items, ({ object }) => slotOf(object.figure));
  return (collider, look) => {
    const near = bySlot[slotOf(collider.figure)];
    if (!near) return false;
    let best: Item | undefined;
    for (let i = 0; i < near.length; i++) {
      const item = near[i];
      if (item.collider || (look !== undefined && item.entry?.look !== look)) continue;
      if (!isSameFigure(item.object.figure, collider.figure)) continue;
      if (!best || rank(item, collider) > rank(best, collider)) best = item;
    }
    if (best) best.collider = collider;
    return best !== undefined;
  };
}

function rank(item: Item, { material }: Collider): number {
  const { entry, object } = item;
  const isListed = entry?.status === "ours" && !isChanged(item);
  const look = entry?.look ?? lookOf(object.material);
  return 2 * Number(isListed) + Number(look === lookOf(material));
}
