// Compares the planned colliders with the objects on the layer, and decides what may be touched.
import type { Figure, Point } from "../geometry.ts";
import type { Size } from "../level.ts";
import { groupBy } from "../lists.ts";
import type { Collider } from "../plan/plan.ts";
import type { Material } from "../rules/materials.ts";
import { keyOf, shiftBetween, shiftKey } from "./keys.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { isCustomised, lookOf, restyled } from "./looks.ts";
import { movedWithMap } from "./map-shifts.ts";
import type { Displaced } from "./map-shifts.ts";

/** An object on the generated layer: ours, or the user's. */
export interface LayerObject {
  id: number;
  name: string;
  figure: Figure;
  material: Material;
}

export interface LayerState<T extends LayerObject> {
  id: number;
  mapSize: Size;
  objects: T[];
  ledger: Ledger;
}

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

/** One of our objects, with what we remember of it. */
interface Owned<T> extends Displaced {
  object: T;
  key: string;
  entry: Entry;
  collider?: Collider;
  isEdited: boolean;
}

export function diffColliders<T extends LayerObject>(
  planned: readonly Collider[],
  layer: LayerState<T>,
  handEdits: "keep" | "replace",
): Changes<T> {
  const changes: Changes<T> = {
    add: planned.slice(),
    remove: [],
    restyle: [],
    entries: [],
    misfits: [],
    edited: [],
    deleted: 0,
    replaced: 0,
  };
  if (layer.objects.length === 0 && layer.ledger.entries.length === 0) return changes;

  const wanted = wantedPool(planned);
  const { owned, gone } = findOwned(layer, wanted.take);
  const shift = excuseMapShifts(owned, layer);
  /** An edit by hand stands in for the collider that it was made from, so that one is not added. */
  const withhold = (entry: Entry): boolean => {
    const key = shift ? shiftKey(entry.key, shift) : entry.key;
    return wanted.take(key, entry.look) !== undefined;
  };
  const remember = (entry: Entry): void => {
    changes.entries.push(shift ? { ...entry, key: shiftKey(entry.key, shift) } : entry);
  };

  owned.forEach(({ object, key, entry, collider, isEdited }) => {
    if (collider) {
      const material = restyled(object.material, entry.look, collider.material);
      if (material) changes.restyle.push({ object, material });
      changes.entries.push({ id: object.id, key, look: lookOf(collider.material) });
    } else if (isEdited && handEdits === "keep") {
      withhold(entry);
      remember({ ...entry, id: object.id });
      changes.edited.push(object);
    } else if (object.name !== "" || isCustomised(object.material, entry.look)) {
      changes.entries.push({ id: object.id, key, look: entry.look });
      changes.misfits.push(object);
    } else {
      changes.remove.push(object);
      if (isEdited) changes.replaced++;
    }
  });
  if (handEdits === "keep") {
    const deleted = gone.filter(withhold);
    deleted.forEach(remember);
    changes.deleted = deleted.length;
  }
  changes.add = wanted.rest();
  return changes;
}

type Take = (key: string, look: string) => Collider | undefined;

/** Hands out each planned collider once. Among equal figures it prefers the given look. */
function wantedPool(planned: readonly Collider[]): { take: Take; rest: () => Collider[] } {
  const isTaken = planned.map(() => false);
  const byKey = groupBy(
    planned.map((_, index) => index),
    (index) => keyOf(planned[index].figure),
  );
  const take: Take = (key, look) => {
    const free = byKey[key];
    if (!free || free.length === 0) return undefined;
    const best =
      free.length === 1 ? 0 : free.findIndex((i) => lookOf(planned[i].material) === look);
    const index = free.splice(Math.max(best, 0), 1)[0];
    isTaken[index] = true;
    return planned[index];
  };
  return { take, rest: () => planned.filter((_, index) => !isTaken[index]) };
}

/**
 * Pairs objects with ledger entries: by id, and else by geometry, since copying and pasting give
 * new ids. `gone` is the entries left over.
 */
function findOwned<T extends LayerObject>(
  { id, objects, ledger }: LayerState<T>,
  take: Take,
): { owned: Owned<T>[]; gone: Entry[] } {
  const idsHold = ledger.origin === undefined || ledger.origin.layer === id;
  const byId = groupBy(idsHold ? ledger.entries : [], (entry) => entry.id);
  const known = objects.map((object) => byId[object.id]?.pop());
  const unclaimed = ledger.entries.filter((entry) => !idsHold || byId[entry.id]?.includes(entry));
  const byKey = groupBy(unclaimed, (entry) => entry.key);
  // Without a ledger to go by, an object that is exactly a planned collider must be ours.
  const adopts = !idsHold || (ledger.origin === undefined && ledger.entries.length === 0);

  const owned: Owned<T>[] = [];
  objects.forEach((object, i) => {
    const key = keyOf(object.figure);
    const found = known[i] ?? byKey[key]?.pop();
    const collider = found || adopts ? take(key, found?.look ?? "") : undefined;
    const entry = found ?? (collider && { id: object.id, key, look: lookOf(collider.material) });
    if (!entry) return;
    const isEdited = key !== entry.key;
    const shift = isEdited ? shiftBetween(entry.key, key) : undefined;
    owned.push({ object, key, entry, collider, isEdited, shift, fits: collider !== undefined });
  });
  // A copy that lacks an object is a fresh start, not an edit to respect.
  return {
    owned,
    gone: idsHold ? unclaimed.filter((entry) => byKey[entry.key]?.includes(entry)) : [],
  };
}

/** Clears `isEdited` on the objects that moved with the map, and returns how far most of them did. */
function excuseMapShifts<T extends LayerObject>(
  owned: Owned<T>[],
  { mapSize, ledger }: LayerState<T>,
): Point | undefined {
  const before = ledger.origin?.size ?? mapSize;
  const growth = { width: mapSize.width - before.width, height: mapSize.height - before.height };
  const displaced = owned.filter(({ isEdited }) => isEdited);
  const groups = movedWithMap(displaced, owned.length, growth);
  groups.forEach((members) => members.forEach((member) => (member.isEdited = false)));
  const stayed = owned.length - displaced.length;
  return groups.length > 0 && groups[0].length > stayed ? groups[0][0].shift : undefined;
}
