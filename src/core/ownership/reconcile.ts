// From a layer and its plan to the changes, and to the ledger that follows them.
import type { Collider } from "../model/collider.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import type { WrittenLayer } from "../model/memory.ts";
import type { PropertyEdits } from "../model/property.ts";
import { diffColliders } from "./diff.ts";
import type { Changes } from "./diff.ts";
import { entriesFor, lengthOf, printList, reprintList } from "./entries.ts";
import type { List, ListText } from "./entries.ts";
import type { Fitting } from "./holes.ts";
import { isSameLedger, ledgerProperties, parseLedger } from "./ledger.ts";
import type { Origin, StoredLedger } from "./ledger.ts";
import { lookOf } from "./looks.ts";
import { plainIds, remember } from "./memory.ts";
import { narrowScope } from "./narrow.ts";
import type { Wanted } from "./narrow.ts";
import { resembles } from "./shift.ts";
import { readLayerState } from "./state.ts";
import type { HandEdits } from "./verdicts.ts";

export interface Task {
  map: MapView;
  layer?: LayerInfo;
  stored: StoredLedger;
  /** What the host remembers of that. */
  written?: WrittenLayer;
  plan: { colliders: Collider[]; meshes: WrittenLayer["meshes"] };
  handEdits: HandEdits;
  reshape: Fitting["reshape"];
  /** Thrown unless the plan covers much the same area as the ledger. */
  ifUnlike?: Error;
}

/** What the ledger says of a layer besides its place and its objects. */
export type Facts = Omit<Origin, "layer" | "size" | "cell" | "count">;

export interface Reconciled {
  changes: Changes;
  takenIds: number[];
  lostEntries: number;
  /** The properties that hold the new ledger. The host remembers it, whether it writes them or not. */
  print: (facts: Facts, layerId: number, addedIds: number[]) => PropertyEdits;
  /** For changes that add nothing. */
  isNoNews: (facts: Facts, layerId: number) => boolean;
}

export function reconcile(task: Task): Reconciled {
  const { map, layer, stored, plan, handEdits, ifUnlike } = task;
  const planned = plan.colliders;
  const others = map.layers.filter((each) => each.kind === "objects" && each !== layer);
  const otherIds = ([] as number[]).concat(...others.map(map.readObjectIds));
  const wanted = map.memory && wantedOf(planned);
  // A fresh start and a comparison of areas both need all the colliders.
  const written = handEdits === "forget" || ifUnlike ? undefined : task.written;
  const narrowed =
    layer &&
    written &&
    wanted &&
    narrowScope({ map, layer, origin: stored.origin, written, otherIds }, wanted);
  const scope = narrowed ?? {
    planned,
    objects: layer ? map.readObjects(layer) : [],
    ledger: parseLedger(stored),
    otherIds,
  };
  const state = readLayerState(map, layer, scope);
  if (ifUnlike && !resembles(planned, state)) throw ifUnlike;
  const changes = diffColliders(scope.planned, state, handEdits, task.reshape);

  const { cell, mapSize: size } = state;
  const listWith = (addedIds: number[]): List => ({
    entries: changes.entries.concat(entriesFor(changes.add, addedIds, cell)),
    holes: changes.holes,
  });
  const keep = (text: ListText, addedIds: number[]): void => {
    const inScope = wanted && plainIds(scope.planned, changes, addedIds);
    if (!map.memory || !inScope) return;
    let next = 0;
    const ids = narrowed?.asideIds.map((id) => id || inScope[next++]) ?? inScope;
    const { figures, looks } = wanted;
    remember(map.memory.layers, stored, { text, cell, ids, figures, looks, meshes: plan.meshes });
  };
  const print = (facts: Facts, layerId: number, addedIds: number[]): PropertyEdits => {
    const list = listWith(addedIds);
    const text = narrowed ? reprintList(stored, scope.ledger.entries, list) : printList(list);
    const count = planned.length - scope.planned.length + lengthOf(list);
    keep(text, addedIds);
    return ledgerProperties(text, { layer: layerId, size, cell, ...facts, count });
  };
  return {
    changes,
    takenIds: state.takenIds.concat(narrowed?.asideIds ?? []),
    lostEntries: state.ledger.lostEntries,
    print,
    isNoNews: (facts, layerId) =>
      isSameLedger(state.ledger, listWith([]), { layer: layerId, size, cell, ...facts }),
  };
}

function wantedOf(planned: Collider[]): Wanted {
  return {
    planned,
    figures: planned.map(({ figure }) => figure),
    looks: planned.map(({ material }) => lookOf(material)),
  };
}
