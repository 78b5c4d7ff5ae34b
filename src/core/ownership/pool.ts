import { groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { isSameFigure, slotOf } from "./keys.ts";
import { lookOf } from "./looks.ts";
import { isChanged } from "./pairing.ts";
import type { Item } from "./pairing.ts";

/** Finds the object that a collider already has, marks it as right, and says whether there was one. */
export type Claim = (collider: Collider) => boolean;

/** Each object serves once. Among equal ones it prefers those that we list, and then the same look. */
export function claimsOn(items: Item[]): Claim {
  // By number, since Tiled's engine is slow to make strings and to look them up.
  const bySlot = groupBy(items, ({ object }) => slotOf(object.figure));
  return (collider) => {
    const near = bySlot[slotOf(collider.figure)];
    if (!near) return false;
    let best: Item | undefined;
    for (let i = 0; i < near.length; i++) {
      const item = near[i];
      if (item.collider || !isSameFigure(item.object.figure, collider.figure)) continue;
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
