// After a small edit nearly all colliders stay. If we remember the layer, they need no diff and no
// ledger. Tiled does not tell of every edit, so each object is first compared with what we remember.
import { dictionary } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Size } from "../model/geometry.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import type { WrittenLayer } from "../model/memory.ts";
import { cellSize } from "../shapes/grid.ts";
import { align, UNMATCHED } from "./align.ts";
import { inIdOrder } from "./entries.ts";
import type { Entry } from "./entries.ts";
import { figureKey } from "./keys.ts";
import type { Origin } from "./ledger.ts";
import { restyled } from "./looks.ts";
import type { Scope } from "./state.ts";

export interface Narrowed extends Scope {
  /** For each collider of the whole plan: its object's id, or 0 if it is in the scope. */
  asideIds: number[];
}

/** A whole plan, with each collider's figure and look. */
export interface Wanted extends Pick<WrittenLayer, "figures" | "looks"> {
  planned: Collider[];
}

/** A layer whose ledger has a text that we remember. */
interface Known extends Pick<Scope, "otherIds"> {
  map: MapView;
  layer: LayerInfo;
  origin?: Origin;
  written: WrittenLayer;
}

/** The layer without the colliders that stay. Nothing if it is not just as written. */
export function narrowScope(
  known: Known,
  { planned, figures, looks }: Wanted,
): Narrowed | undefined {
  const { map, layer, origin, written, otherIds } = known;
  const places = hasSameOrigin(known) && placesOf(known);
  if (!places) return undefined;
  const firstIds = dictionary<number>();
  const keepsLook = (old: number, look: string, { material }: Collider): boolean => {
    // The ledger numbers the looks by their first entries, so it must see those.
    const isFirst = written.ids[old] < (firstIds[look] ?? Infinity);
    if (isFirst) firstIds[look] = written.ids[old];
    return !isFirst && !restyled(map.readObjects(layer, [places[old]])[0].material, look, material);
  };

  const matches = align(written.figures, figures);
  const isAside = new Uint8Array(written.ids.length);
  const asideIds = looks.map((look, i) => {
    const old = matches[i];
    if (old === UNMATCHED || look !== written.looks[old]) return 0;
    if (look !== "" && !keepsLook(old, look, planned[i])) return 0;
    isAside[old] = 1;
    return written.ids[old];
  });

  const entries: Entry[] = [];
  const indices: number[] = [];
  written.ids.forEach((id, old) => {
    if (isAside[old] === 1) return;
    const key = figureKey(written.figures[old], written.cell);
    entries.push({ id, status: "ours", key, look: written.looks[old] });
    indices.push(places[old]);
  });
  indices.sort((a, b) => a - b);
  return {
    planned: planned.filter((_, i) => asideIds[i] === 0),
    objects: map.readObjects(layer, indices),
    indices,
    ledger: {
      entries: inIdOrder(entries).slice(),
      holes: [],
      origin,
      isFormat1: false,
      lostEntries: 0,
    },
    otherIds,
    asideIds,
  };
}

/** Keys are in units of the cell, and a higher count tells of a loss. */
function hasSameOrigin({ map, origin, written }: Known): boolean {
  const { width, height } = cellSize(map.grid);
  const isCell = (size?: Size): boolean => size?.width === width && size.height === height;
  return origin?.count === written.ids.length && isCell(origin.cell) && isCell(written.cell);
}

/** For each collider the index of its object, if the layer has just those, and no other their ids. */
function placesOf({ map, layer, written, otherIds }: Known): Int32Array | undefined {
  const { ids, figures } = written;
  const unseen = dictionary<number>();
  ids.forEach((id, i) => (unseen[id] = i));
  if (otherIds.some((id) => id in unseen)) return undefined;
  const places = new Int32Array(ids.length);
  let seen = 0;
  const isAsWritten = map.memory?.hasFigures(layer, (id) => {
    const i = unseen[id];
    if (i === undefined) return undefined;
    unseen[id] = undefined;
    places[i] = seen++;
    return figures[i];
  });
  return isAsWritten && seen === ids.length ? places : undefined;
}
