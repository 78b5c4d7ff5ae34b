// Pairs a layer's objects with the ledger's entries.
import { dictionary, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { commonBox } from "../model/geometry.ts";
import type { Point, Size } from "../model/geometry.ts";
import type { ObjectInfo } from "../model/map-view.ts";
import { boundsOfFigure, touching } from "../shapes/bounds.ts";
import { figureOfKey, ROUNDING } from "./keys.ts";
import type { Entry } from "./entries.ts";
import { shiftBetween } from "./shift.ts";
import type { LayerState } from "./state.ts";

/** An object on the generated layer, and what we know of it. */
export interface Item {
  index: number;
  object: ObjectInfo;
  key: string;
  /** Absent if the ledger does not list it. */
  entry?: Entry;
  /** The planned collider that it is, if it is right. */
  collider?: Collider;
}

interface Pairing {
  items: Item[];
  /** The entries left over. */
  gone: Entry[];
}

/** By the surest sign first. Copying gives an object a new id, and editing gives it a new key. */
export function pairWithEntries(state: LayerState, entries: Entry[]): Pairing {
  const items: Item[] = state.objects.map((object, i) => ({
    index: state.indices?.[i] ?? i,
    object,
    key: state.keys[i],
    entry: undefined,
    collider: undefined,
  }));
  let gone = pairUnchanged(items, entries);
  gone = pairBy(
    items,
    gone,
    ({ key }) => key,
    ({ key }) => key,
  );
  gone = pairBy(
    items,
    gone,
    ({ object }) => object.id,
    ({ id }) => id,
  );
  return { items, gone: state.isCopy ? pairOverlapping(items, gone, state.cell) : gone };
}

function pairUnchanged(items: Item[], entries: Entry[]): Entry[] {
  const byId = dictionary<Item>();
  items.forEach((item) => (byId[item.object.id] ??= item));
  return entries.filter((entry) => {
    const item = byId[entry.id];
    if (!item || item.entry || item.key !== entry.key) return true;
    item.entry = entry;
    return false;
  });
}

function pairBy(
  items: Item[],
  entries: Entry[],
  ofItem: (item: Item) => string | number,
  ofEntry: (entry: Entry) => string | number,
): Entry[] {
  if (entries.length === 0) return entries;
  const free = groupBy(
    items.filter(({ entry }) => !entry),
    ofItem,
  );
  return entries.filter((entry) => {
    const item = free[ofEntry(entry)]?.shift();
    if (item) item.entry = entry;
    return !item;
  });
}

/** An object that was edited and then copied has lost both signs, but mostly stays in its place. */
function pairOverlapping(items: Item[], entries: Entry[], cell: Size): Entry[] {
  const free = items.filter(({ entry }) => !entry);
  const figures = entries.map(({ key }) => figureOfKey(key, cell));
  const places = figures.map(boundsOfFigure);
  const boxes = free.map(({ object }) => boundsOfFigure(object.figure));
  const near = touching(places, boxes);
  return entries.filter((entry, i) => {
    const found = near[i].find((j) => {
      const { left, top, right, bottom } = commonBox(places[i], boxes[j]);
      const isSameKind = free[j].object.figure.shape === figures[i].shape;
      return !free[j].entry && isSameKind && left < right && top < bottom;
    });
    if (found !== undefined) free[found].entry = entry;
    return found === undefined;
  });
}

/** Whether the object has been moved or reshaped since the ledger was written. */
export function isChanged({ entry, key }: Item): boolean {
  return entry !== undefined && entry.key !== key;
}

/**
 * Offset Map can wrap objects around, or move only those in a selection. So changed objects that
 * share a shift count as unchanged if most of them are right, or if it is a whole turn of the map.
 */
export function excuseMoves(
  items: Item[],
  { cell, mapSize }: LayerState,
  mapHasMoved: boolean,
): void {
  const shiftOf = ({ entry, object }: Item): Point | undefined =>
    entry && shiftBetween(figureOfKey(entry.key, cell), object.figure);
  const isWholeTurn = (value: number, turn: number): boolean =>
    [0, turn].some((size) => Math.abs(Math.abs(value) - size) < ROUNDING);
  const byShift = groupBy(items.filter(isChanged), (item) => String(JSON.stringify(shiftOf(item))));
  Object.values(byShift).forEach((members = []) => {
    const shift = shiftOf(members[0]);
    const areAllExcused =
      shift !== undefined &&
      (2 * members.filter(({ collider }) => collider).length > members.length ||
        (mapHasMoved &&
          isWholeTurn(shift.x, mapSize.width) &&
          isWholeTurn(shift.y, mapSize.height)));
    members.forEach((item) => {
      if (item.entry && (areAllExcused || item.collider)) {
        item.entry = { ...item.entry, key: item.key };
      }
    });
  });
}
