// Compares the planned colliders with the objects on the layer, and decides what may be touched.
import { flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { moveFigure } from "../model/geometry.ts";
import { fitAroundHoles, liftFilledHoles, newHoles } from "./holes.ts";
import type { Fitting } from "./holes.ts";
import { figureKey, figureOfKey } from "./keys.ts";
import type { Ledger } from "./ledger.ts";
import { roomsOf } from "./lines.ts";
import { excuseMoves, pairWithEntries } from "./pairing.ts";
import type { Item } from "./pairing.ts";
import { claimEach, claimsOn } from "./pool.ts";
import { splitSettled } from "./settled.ts";
import { findShifts, isMove } from "./shift.ts";
import { rekeyed } from "./state.ts";
import type { LayerState } from "./state.ts";
import { judge } from "./verdicts.ts";
import type { HandEdits, Verdicts } from "./verdicts.ts";

export interface Changes extends Verdicts {
  /** The new ledger's. */
  holes: string[];
  /** How many holes keep tiles free, beyond those that the edited objects account for. */
  deleted: number;
  withheld: number;
  /** For each planned collider, the object that had its figure already. */
  found: (Item | undefined)[];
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
  const ledger = movedWithMap(planned, state);
  const hasMoved = ledger !== state.ledger;

  const { items, gone } = pairWithEntries(state, handEdits === "forget" ? [] : ledger.entries);
  const claim = claimsOn(items);
  const found = items.length > 0 ? claimEach(planned, claim) : [];
  const missing = items.length > 0 ? planned.filter((_, i) => !found[i]) : planned;
  const { settled, open } = splitSettled(items, state);
  excuseMoves(open, state, hasMoved);

  const old = liftFilledHoles(ledger.holes, open);
  const all = handEdits === "keep" ? old.concat(newHoles(open, gone, items)) : [];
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
  const verdicts = judge(open, { items, planned, state, handEdits, isDamaged });
  return {
    ...verdicts,
    entries: settled.concat(verdicts.entries),
    replaced:
      handEdits === "forget" ? countUnknown(verdicts.remove, state, ledger) : verdicts.replaced,
    add: add.concat(verdicts.add),
    // A collider that went together with its tiles leaves no hole.
    holes: all.filter((_, i) => i < old.length || isHolding[i]),
    deleted: Math.max(0, isHolding.filter(Boolean).length - verdicts.edited.length),
    withheld,
    found,
    mayFillHoles: handEdits === "keep" && add.length > 0 && ledger.lostEntries > verdicts.adopted,
  };
}

/** How many of these objects are not just as we wrote them. */
function countUnknown(indices: number[], { keys }: LayerState, { entries }: Ledger): number {
  const byKey = groupBy(
    entries.filter(({ status }) => status === "ours"),
    ({ key }) => key,
  );
  return indices.filter((index) => !byKey[keys[index]]).length;
}

function movedWithMap(planned: Collider[], state: LayerState): Ledger {
  const { ledger, cell } = state;
  const shifts = findShifts(planned, state);
  if (!shifts.some(isMove)) return ledger;
  const moved = shifts.map(({ x, y }) =>
    rekeyed(ledger, (key) => figureKey(moveFigure(figureOfKey(key, cell), x, y), cell)),
  );
  // In doubt, the holes hold at each place where they may be.
  return { ...moved[0], holes: flatMap(moved, ({ holes }) => holes) };
}
