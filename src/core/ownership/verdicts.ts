// Says what becomes of each object on the layer, once it is known which ones are right.
import { dictionary } from "../base/lists.ts";
import type { Dictionary } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { LayerEdit } from "../model/layer-edit.ts";
import type { ObjectInfo } from "../model/map-view.ts";
import type { Entry, Status } from "./entries.ts";
import { isCustomised, lookOf, restyled } from "./looks.ts";
import { isChanged } from "./pairing.ts";
import type { Item } from "./pairing.ts";
import type { LayerState } from "./state.ts";
import { findDoubles, findRedundant } from "./strays.ts";

/** `forget` also drops the bookkeeping, and with it every object that the user has not named. */
export type HandEdits = "keep" | "replace" | "forget";

export interface Verdicts extends Pick<LayerEdit, "add" | "remove" | "restyle"> {
  /** The new ledger's, but for the objects in `add`. */
  entries: Entry[];
  /** These stay, though they do not fit the tiles. `Status` explains them. */
  edited: ObjectInfo[];
  misfits: ObjectInfo[];
  strays: ObjectInfo[];
  /** These share their id with another object, and have too much of the user's to be replaced. */
  clashes: ObjectInfo[];
  /** How many edits by hand this undoes. */
  replaced: number;
  /** How many unlisted objects were found to be ours. */
  adopted: number;
}

interface Case {
  /** All on the layer, also those that are settled. */
  items: Item[];
  planned: Collider[];
  state: LayerState;
  handEdits: HandEdits;
  /** The ledger may have lost objects, so an unlisted one need not be the user's. */
  isDamaged: boolean;
}

/** `users` leaves the object alone and unlisted. */
type Verdict = Status | "remove" | "users";

export function judge(open: Item[], facts: Case): Verdicts {
  const verdicts = dictionary<Verdict>();
  open.forEach((item) => (verdicts[item.index] = verdictOn(item, facts)));
  judgeUnlisted(open, verdicts, facts);
  const result: Verdicts = {
    add: [],
    remove: [],
    restyle: [],
    entries: [],
    edited: [],
    misfits: [],
    strays: [],
    clashes: [],
    replaced: 0,
    adopted: 0,
  };
  const released = dictionary<number>();
  const release = ({ id }: ObjectInfo): number => (released[id] = (released[id] ?? 0) + 1);
  const hasOwnId = ({ id }: ObjectInfo): boolean =>
    facts.state.usesOfId[id] === (released[id] ?? 0) + 1;
  open.forEach(({ object, index }) => verdicts[index] === "remove" && release(object));

  open.forEach((item) => {
    const { object, collider, index } = item;
    const verdict = verdicts[index] ?? "users";
    if (verdict === "users") return;
    if (verdict === "remove") {
      result.remove.push(index);
      if (isEdited(item)) result.replaced++;
    } else if (hasOwnId(object)) {
      keep(item, verdict, facts, result);
    } else if (collider && !hasUsersWork(item) && !facts.state.isReferredTo(object.id)) {
      release(object);
      result.remove.push(index);
      result.add.push(collider);
    } else {
      result.clashes.push(object);
      keep(item, verdict, facts, result);
    }
  });
  return result;
}

function verdictOn(item: Item, { state, handEdits }: Case): Verdict {
  const { object, entry, collider } = item;
  if (handEdits === "keep" && isEdited(item)) return "edited";
  if (collider) return "ours";
  if (!entry && handEdits !== "forget") return "users";
  const isClaimed = object.name !== "" || state.isReferredTo(object.id);
  if (!entry) return isClaimed ? "users" : "remove";
  if (entry.status === "stray") return isClaimed ? "users" : "stray";
  return isClaimed || hasUsersWork(item) ? "misfit" : "remove";
}

function judgeUnlisted(open: Item[], verdicts: Dictionary<Verdict>, facts: Case): void {
  const { items, planned, state, isDamaged } = facts;
  const isFree = ({ object }: Item): boolean => !state.isReferredTo(object.id);
  const unlisted = open.filter(
    ({ entry, object, index }) =>
      !entry && verdicts[index] === "users" && object.figure.shape !== "other",
  );
  if (unlisted.length === 0) return;
  const nameless = unlisted.filter(({ object }) => object.name === "");
  const strays = isDamaged ? nameless : findRedundant(nameless, planned);
  strays.filter(isFree).forEach(({ index }) => (verdicts[index] = "stray"));
  const hasTwinId = ({ object }: Item): boolean => state.usesOfId[object.id] !== 1;
  findDoubles(unlisted, items)
    .filter((item) => isFree(item) || hasTwinId(item))
    .forEach(({ index }) => (verdicts[index] = "remove"));
}

function keep(item: Item, status: Status, { handEdits }: Case, result: Verdicts): void {
  const { index, object, key, entry, collider } = item;
  if (!collider) {
    result.entries.push({ id: object.id, status, key, look: entry?.look ?? "" });
    result[status === "edited" ? "edited" : status === "stray" ? "strays" : "misfits"].push(object);
    return;
  }
  const look = lookOf(collider.material);
  // Starting afresh, all that a nameless object has counts as ours.
  const written =
    handEdits === "forget" && object.name === "" ? lookOf(object.material) : (entry?.look ?? look);
  // Where we neither wrote nor want a class or a property, all that it has is the user's.
  const material = (written || look) && restyled(object.material, written, collider.material);
  if (material) result.restyle.push({ index, material });
  result.entries.push({ id: object.id, status, key, look });
  if (!entry && handEdits !== "forget") result.adopted++;
}

function isEdited(item: Item): boolean {
  const status = item.entry?.status;
  return status === "edited" || (status !== "stray" && isChanged(item));
}

function hasUsersWork({ object, entry, collider }: Item): boolean {
  const written = entry?.look ?? (collider ? lookOf(collider.material) : "");
  return object.name !== "" || isCustomised(object.material, written);
}
