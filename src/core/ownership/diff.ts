// Compares the planned colliders with the objects on the layer, and decides what may be touched.
import { flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { moveFigure } from "../model/geometry.ts";
import { fitAroundHoles } from "./holes.ts";
import type { Fitting } from "./holes.ts";
import { figureKey, figureOfKey } from "./keys.ts";
import type { Entry, Ledger } from "./ledger.ts";
import { roomsOf } from "./lines.ts";
import { lookOf } from "./looks.ts";
import { excuseMoves, isChanged, pairWithEntries } from "./pairing.ts";
import type { Item } from "./pairing.ts";
import { claimsOn } from "./pool.ts";
import { findShift } from "./shift.ts";
import { rekeyed } from "./state.ts";
import type { LayerState } from "./state.ts";
import { judge } from "./verdicts.ts";
import type { Verdicts } from "./verdicts.ts";

/** `forget` also drops the bookkeeping, and with it every object that the user has not named. */
export type HandEdits = "keep" | "replace" | "forget";

export interface Changes extends Verdicts {
  /** The new ledger's. */
  holes: string[];
  /** How many holes keep tiles free, beyond those that the edited objects account for. */
  deleted: number;
  withheld: number;
  /** Part of the ledger is lost, and what is added may fill a hole that it listed. */
  mayFillHoles: boolean;
}

export function diffColliders(
  planned: Collider[],
  state: LayerState,
  handEdits: HandEdits,
  reshape: Fitting["reshape"],
): Changes {
  const { cell } = state;
  const shift = handEdits === "forget" ? { x: 0, y: 0 } : findShift(planned, state);
  const hasMoved = shift.x !== 0 || shift.y !== 0;
  const move = (key: string): string =>
    figureKey(moveFigure(figureOfKey(key, cell), shift.x, shift.y), cell);
  const ledger = hasMoved ? rekeyed(state.ledger, move) : state.ledger;

  const { items, gone } = pairWithEntries(state, handEdits === "forget" ? [] : ledger.entries);
  const claim = claimsOn(items);
  const missing = items.length > 0 ? planned.filter((collider) => !claim(collider)) : planned;
  excuseMoves(items, state, hasMoved);

  const { old, fresh } =
    handEdits === "keep" ? holesOf(ledger, items, gone) : { old: [], fresh: [] };
  const all = old.concat(fresh);
  const rooms = all.length > 0 ? roomsOf(planned) : [];
  const { add, isHolding, withheld } = fitAroundHoles(missing, all, {
    cell,
    rooms,
    claim,
    reshape,
  });

  const isDamaged =
    !ledger.origin ||
    ledger.lostEntries > 0 ||
    (ledger.isFormat1 && ledger.entries.length === 0) ||
    (state.isCopy && gone.length > 0);
  const verdicts = judge(items, { planned, state, handEdits, isDamaged });
  return {
    ...verdicts,
    add: verdicts.add.length > 0 ? add.concat(verdicts.add) : add,
    // A collider that went together with its tiles leaves no hole.
    holes: all.filter((_, i) => i < old.length || isHolding[i]),
    deleted: Math.max(0, isHolding.filter(Boolean).length - verdicts.edited.length),
    withheld,
    mayFillHoles: handEdits === "keep" && add.length > 0 && ledger.lostEntries > verdicts.adopted,
  };
}

/** The ledger's holes, but for those that the user has filled again; and those made since. */
function holesOf(ledger: Ledger, items: Item[], gone: Entry[]): { old: string[]; fresh: string[] } {
  const vacated = gone.concat(
    flatMap(items.filter(isChanged), ({ entry }) => (entry ? [entry] : [])),
  );
  const fresh = vacated.filter(({ status }) => status === "ours").map(({ key }) => key);
  if (ledger.holes.length === 0) return { old: [], fresh };
  const byKey = groupBy(
    items.filter(({ entry }) => entry?.status !== "ours"),
    ({ key }) => key,
  );
  const old = ledger.holes.filter((key) => {
    const item = byKey[key]?.[0];
    if (item) {
      item.entry = {
        id: item.object.id,
        status: "ours",
        key,
        look: item.entry?.look ?? lookOf(item.collider?.material ?? item.object.material),
      };
    }
    return !item;
  });
  return { old, fresh };
}
