// A generated layer as the diff needs it.
import { dictionary, groupBy } from "../base/lists.ts";
import type { Dictionary } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Size } from "../model/geometry.ts";
import type { LayerInfo, MapView, ObjectInfo } from "../model/map-view.ts";
import { cellSize } from "../shapes/grid.ts";
import { upgradeEntries } from "./format-1.ts";
import { figureKey, figureOfKey, isKey, PIXEL } from "./keys.ts";
import type { Ledger } from "./ledger.ts";

/** What a diff covers: all of a layer, or what is left once its settled colliders are set aside. */
export interface Scope {
  planned: Collider[];
  objects: ObjectInfo[];
  /** Where those are on the layer, unless they are all. */
  indices?: number[];
  ledger: Ledger;
  /** Of the objects on other layers. */
  otherIds: number[];
}

export interface LayerState extends Pick<Scope, "objects" | "indices"> {
  /** One for each object. */
  keys: string[];
  /** With whole keys in today's format, in units of `cell`. */
  ledger: Ledger;
  /** A copy's objects have other ids than its ledger says. */
  isCopy: boolean;
  /** In object space. */
  cell: Size;
  mapSize: Size;
  /** Resizing the map moves objects by multiples of this. */
  step: Size;
  isInfinite: boolean;
  /** Of the objects in the scope and on other layers. */
  takenIds: number[];
  /** How often each of those comes. */
  usesOfId: Dictionary<number>;
  isReferredTo: (id: number) => boolean;
}

export function readLayerState(
  map: MapView,
  layer: LayerInfo | undefined,
  scope: Scope,
): LayerState {
  const { planned, objects, indices, ledger: stored, otherIds } = scope;
  const { width, height } = cellSize(map.grid);
  const cell = { width, height };
  const keys = objects.map(({ figure }) => figureKey(figure, cell));
  const takenIds = objects.map(({ id }) => id).concat(otherIds);
  const usesOfId = dictionary<number>();
  takenIds.forEach((id) => (usesOfId[id] = (usesOfId[id] ?? 0) + 1));
  let references: Dictionary<number[]> | undefined;
  return {
    objects,
    indices,
    keys,
    ledger: withTodaysKeys(stored, objects, keys, planned, cell),
    isCopy: stored.origin !== undefined && stored.origin.layer !== layer?.id,
    cell,
    mapSize: { width: map.size.width * width, height: map.size.height * height },
    step: "stagger" in map.grid ? PIXEL : cell,
    isInfinite: map.isInfinite,
    takenIds,
    usesOfId,
    isReferredTo: (id) => id in (references ??= groupBy(map.readReferences(), (each) => each)),
  };
}

function withTodaysKeys(
  stored: Ledger,
  objects: ObjectInfo[],
  keys: string[],
  planned: Collider[],
  cell: Size,
): Ledger {
  const all = stored.isFormat1
    ? upgradeEntries(stored.entries, objects, planned, cell)
    : stored.entries;
  // Most keys are those of the objects, in the same order, and need no check.
  const entries = all.filter(({ key }, i) => key === keys[i] || isKey(key));
  const ledger = {
    ...stored,
    entries,
    lostEntries: stored.lostEntries + all.length - entries.length,
  };
  const old = stored.origin?.cell ?? cell;
  if (old.width === cell.width && old.height === cell.height) return ledger;
  return rekeyed(ledger, (key) => figureKey(figureOfKey(key, old), cell));
}

export function rekeyed(ledger: Ledger, convert: (key: string) => string): Ledger {
  return {
    ...ledger,
    entries: ledger.entries.map(({ id, status, key, look }) => ({
      id,
      status,
      key: convert(key),
      look,
    })),
    holes: ledger.holes.map(convert),
  };
}
