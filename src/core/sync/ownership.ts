// Which objects on a generated layer are ours, and which of those the user has edited.
import type { Figure, Point } from "../model/geometry.ts";
import type { Size } from "../model/level.ts";
import { dictionary, groupBy } from "../base/lists.ts";
import type { Collider } from "../plan/plan.ts";
import type { Material } from "../rules/materials.ts";
import { keyOf, shiftBetween } from "./keys.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { lookOf } from "./looks.ts";
import type { Pool } from "./pool.ts";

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

/** One of our objects. */
interface Owned<T> {
  object: T;
  key: string;
  /** What we remember of it. */
  entry: Entry;
  /** The planned collider that it is, if it is still right. */
  collider?: Collider;
  /** Its geometry is not what we wrote. */
  isEdited: boolean;
}

/**
 * Pairs objects with ledger entries: by id, and else by geometry, since copying and pasting give
 * new ids. `gone` is the entries left over.
 */
export function findOwned<T extends LayerObject>(
  { id, objects, ledger }: LayerState<T>,
  pool: Pool,
): { owned: Owned<T>[]; gone: Entry[] } {
  const idsHold = ledger.origin === undefined || ledger.origin.layer === id;
  const byId = dictionary<Entry>();
  if (idsHold) ledger.entries.forEach((entry) => (byId[entry.id] = entry));
  const known = objects.map((object) => {
    const entry = byId[object.id];
    byId[object.id] = undefined;
    return entry;
  });
  const unclaimed = ledger.entries.filter((entry) => !idsHold || byId[entry.id] === entry);
  const byKey = groupBy(unclaimed, (entry) => entry.key);
  // Without a ledger to go by, an object that is exactly a planned collider must be ours.
  const adopts = !idsHold || (ledger.origin === undefined && ledger.entries.length === 0);

  const owned: Owned<T>[] = [];
  objects.forEach((object, i) => {
    const key = keyOf(object.figure);
    const found = known[i] ?? byKey[key]?.pop();
    const collider =
      found || adopts ? pool.takeFigure(object.figure, found?.look ?? "") : undefined;
    const entry = found ?? (collider && { id: object.id, key, look: lookOf(collider.material) });
    if (entry) owned.push({ object, key, entry, collider, isEdited: key !== entry.key });
  });
  // A copy that lacks an object is a fresh start, not an edit to respect.
  return {
    owned,
    gone: idsHold ? unclaimed.filter((entry) => byKey[entry.key]?.includes(entry)) : [],
  };
}

/**
 * Resize Map and Offset Map move objects along with the tiles, which is no edit by hand. A shift
 * is theirs if most of the objects that share it now fit the tiles, or if every object shares it
 * and the map's change of size accounts for it.
 *
 * Clears `isEdited` on those objects, and returns the shift if it is the layer's commonest.
 */
export function excuseMapShifts<T extends LayerObject>(
  owned: Owned<T>[],
  { mapSize, ledger }: LayerState<T>,
): Point | undefined {
  const before = ledger.origin?.size ?? mapSize;
  const shiftOf = ({ entry, key }: Owned<T>): Point | undefined => shiftBetween(entry.key, key);
  const edited = owned.filter(({ isEdited }) => isEdited);
  const byShift = groupBy(edited, (each) => String(JSON.stringify(shiftOf(each))));
  let commonest: Point | undefined;
  let most = owned.length - edited.length;
  Object.values(byShift).forEach((members = []) => {
    const shift = shiftOf(members[0]);
    if (!shift) return;
    const isResize =
      members.length === owned.length &&
      isWithin(shift.x, mapSize.width - before.width) &&
      isWithin(shift.y, mapSize.height - before.height);
    if (!isResize && 2 * members.filter(({ collider }) => collider).length <= members.length) {
      return;
    }
    members.forEach((member) => (member.isEdited = false));
    if (members.length > most) [commonest, most] = [shift, members.length];
  });
  return commonest;
}

function isWithin(shift: number, growth: number): boolean {
  return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
}
