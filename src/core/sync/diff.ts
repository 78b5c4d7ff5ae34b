// Compares the planned colliders with the objects on the layer, and decides what may be touched.
import type { Collider } from "../plan/plan.ts";
import type { Material } from "../rules/materials.ts";
import { shiftKey } from "./keys.ts";
import type { Entry } from "./ledger.ts";
import { isCustomised, lookOf, restyled } from "./looks.ts";
import { excuseMapShifts, findOwned } from "./ownership.ts";
import type { LayerObject, LayerState } from "./ownership.ts";
import { poolOf } from "./pool.ts";

export interface Changes<T extends LayerObject> {
  add: Collider[];
  remove: T[];
  restyle: { object: T; material: Material }[];
  /** The new ledger, but for the objects in `add`. */
  entries: Entry[];
  /** Ours, but named or given properties by the user, and no longer right. They stay. */
  misfits: T[];
  /** Moved or reshaped by hand, and left that way. */
  edited: T[];
  /** How many were deleted by hand, and left that way. */
  deleted: number;
  /** How many edits by hand this undoes. */
  replaced: number;
}

export function diffColliders<T extends LayerObject>(
  planned: Collider[],
  layer: LayerState<T>,
  handEdits: "keep" | "replace",
): Changes<T> {
  const changes: Changes<T> = {
    add: planned,
    remove: [],
    restyle: [],
    entries: [],
    misfits: [],
    edited: [],
    deleted: 0,
    replaced: 0,
  };
  if (layer.objects.length === 0 && layer.ledger.entries.length === 0) return changes;

  const pool = poolOf(planned);
  const { owned, gone } = findOwned(layer, pool);
  const shift = excuseMapShifts(owned, layer);
  const movedWithMap = (entry: Entry): Entry =>
    shift ? { ...entry, key: shiftKey(entry.key, shift) } : entry;
  /** An edit by hand stands in for the collider that it was made from, so that one is not added. */
  const withhold = ({ key, look }: Entry): boolean => pool.takeKey(key, look) !== undefined;

  owned.forEach(({ object, key, entry, collider, isEdited }) => {
    if (collider) {
      const material = restyled(object.material, entry.look, collider.material);
      if (material) changes.restyle.push({ object, material });
      changes.entries.push({ id: object.id, key, look: lookOf(collider.material) });
    } else if (isEdited && handEdits === "keep") {
      const original = movedWithMap(entry);
      withhold(original);
      changes.entries.push(original);
      changes.edited.push(object);
    } else if (object.name !== "" || isCustomised(object.material, entry.look)) {
      changes.entries.push({ id: object.id, key, look: entry.look });
      changes.misfits.push(object);
    } else {
      changes.remove.push(object);
      if (isEdited) changes.replaced++;
    }
  });
  const deleted = handEdits === "keep" ? gone.map(movedWithMap).filter(withhold) : [];
  return {
    ...changes,
    add: pool.rest(),
    entries: changes.entries.concat(deleted),
    deleted: deleted.length,
  };
}
