// After a small edit nearly all objects are as we wrote them and still right. They need no verdict.
import type { Entry } from "./entries.ts";
import { lookOf, restyled } from "./looks.ts";
import type { Item } from "./pairing.ts";
import type { LayerState } from "./state.ts";

/** Call it once the planned colliders have claimed their objects. */
export function splitSettled(
  items: Item[],
  { usesOfId }: LayerState,
): { settled: Entry[]; open: Item[] } {
  const settled: Entry[] = [];
  const open = items.filter(({ object, key, entry, collider }) => {
    if (!collider || entry?.status !== "ours" || entry.key !== key) return true;
    const { id, look } = entry;
    if (id !== object.id || usesOfId[id] !== 1 || look !== lookOf(collider.material)) return true;
    if (look !== "" && restyled(object.material, look, collider.material)) return true;
    settled.push(entry);
    return false;
  });
  return { settled, open };
}
