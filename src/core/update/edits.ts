// Tells what the user has done by hand to a generated layer. Its checksum says which colliders we
// left there, if we can find a list that fits: its objects, what the editor remembers, or the plan.
import { CHECKSUM, isGenerated, readOrigin } from "../config/bookkeeping.ts";
import type { Collider } from "../model/collider.ts";
import { groupBy } from "../model/lists.ts";
import { ownText } from "../model/map.ts";
import type { LayerInfo, MapView, ObjectInfo, Snapshot } from "../model/map.ts";
import { plan, planLevel } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import {
  checksumOf,
  hasSameFigure,
  isSameCollider,
  moveBetween,
  pairUp,
  unpaired,
  without,
} from "./checksum.ts";
import { gapsFor, vacanciesOf } from "./gaps.ts";
import type { Vacancies } from "./gaps.ts";
import { moveAll, movedWithMap } from "./map-moves.ts";
import { readOldFormat } from "./migrate.ts";

/** The name that makes an object the user's, where they have given it none. */
export const BY_HAND = "by hand";

interface HandEdits extends Vacancies {
  /** These stay as they are. Every other object is ours to keep or remove. */
  users: ObjectInfo[];
  /** These may be the user's, or left over from a merge. */
  doubtful: ObjectInfo[];
  /** A collider was moved, reshaped or deleted, and not merely given a name or a property. */
  hasMoves: boolean;
}

const NO_EDITS = { doubtful: [], gaps: [], additions: [], hasMoves: false };
/** In colliders, for each map. */
const MOST_REMEMBERED = 500_000;

export function findEdits(planned: Plan, objects: ObjectInfo[]): HandEdits {
  const { map } = planned;
  const { layer, discards } = planned.config;
  if (!layer) return { ...NO_EDITS, users: [] };
  const isReferredTo = groupBy(map.readReferences(), (id) => id);
  const users: ObjectInfo[] = [];
  const nameless = objects.filter((object) => {
    const { id, name, figure } = object;
    const isUsers = discards
      ? name !== "" && name !== BY_HAND
      : name !== "" || figure.shape === "other";
    if (!isUsers && !isReferredTo[id]) return true;
    users.push(object);
    return false;
  });

  if (discards) {
    // A named object stays. If it lies exactly on a collider, it needs a gap, or there would be two.
    // An outline is left doubled, since its gap would take the whole island.
    const { colliders } = planLevel(map, planned.config, { ...planned.level, gaps: [] });
    const partners = pairUp(colliders, users, hasSameFigure);
    const staying = colliders.filter((_, i) => partners[i] < 0);
    const taken = colliders.filter((_, i) => partners[i] >= 0);
    const isArea = ({ figure }: Collider): boolean => figure.shape !== "polyline";
    return { ...NO_EDITS, users, gaps: gapsFor(planned, taken.filter(isArea), staying) };
  }
  if (checksumOf(nameless) === ownText(layer, CHECKSUM)) return { ...NO_EDITS, users };

  // An object that is just what the tiles ask for is ours, whoever put it there.
  const unplanned = unpaired(nameless, planned.colliders);
  const written = lastWritten(planned, layer, nameless);
  if (!written) return { ...NO_EDITS, users, doubtful: withoutDoubles(unplanned, nameless) };

  const isUnplanned = groupBy(unplanned, ({ index }) => index);
  const strangers = unpaired(nameless, written).filter(({ index }) => isUnplanned[index]);
  const changed = withoutDoubles(strangers, nameless);
  const vacated = unpaired(written, nameless);
  const staying = without(nameless, strangers);
  const { claimed, ...vacancies } = vacanciesOf(planned, { written, vacated, changed, staying });
  const hasMoves = pairUp(vacated, users.concat(changed), hasSameFigure).includes(-1);
  return { ...vacancies, users: users.concat(claimed), doubtful: [], hasMoves };
}

/** An exact double of another object, as a merge leaves it, holds no work of the user's. */
function withoutDoubles(some: ObjectInfo[], all: ObjectInfo[]): ObjectInfo[] {
  const others = without(all, some);
  const byId = groupBy(some, ({ id }) => id);
  const isRepeated = (object: ObjectInfo): boolean =>
    byId[object.id]?.find((each) => isSameCollider(each, object)) !== object;
  return unpaired(some, others).filter((object) => !isRepeated(object));
}

/** The colliders that we left on the layer, where the map has moved them since. Nothing if unknown. */
function lastWritten(planned: Plan, layer: LayerInfo, objects: Collider[]): Collider[] | undefined {
  const { map } = planned;
  const checksum = ownText(layer, CHECKSUM);
  // A copy that was not refreshed yet still names its original.
  const writer = readOrigin(layer)?.layer ?? layer.id;
  const { walkable, border } = planned.settings;
  const now = { map, objects, planned: planned.colliders, hasFrame: walkable || border !== "" };
  const known =
    checksum === undefined
      ? readOldFormat(map, layer, planned.colliders.concat(objects))
      : map.memory
          ?.filter((each) => each.checksum === checksum && (each.layer ?? writer) === writer)
          .pop();
  if (known) return movedWithMap(known, now);

  const fits = (colliders: Collider[]): Collider[] | undefined => {
    const move = moveBetween(checksum ?? "", checksumOf(colliders));
    if (!move) return undefined;
    // The checksum says where the colliders were. These are the same ones in another place, and that
    // is no change only if the whole map has moved there.
    const before = { colliders: moveAll(colliders, { x: -move.x, y: -move.y }) };
    return unpaired(movedWithMap(before, now), colliders).length === 0 ? colliders : undefined;
  };
  // The run may change the layer's set-up, and the checksum is that of the old one.
  const { stored } = planned.config;
  const earlierPlan = (): Collider[] =>
    stored?.lost.sources.length === 0 ? plan(map, stored).colliders : [];
  return fits(planned.colliders) ?? fits(objects) ?? fits(earlierPlan());
}

/** Keeps the colliders by their checksum, so that after any Undo the layer leads to the right ones. */
export function remember({ memory, size }: MapView, latest: Snapshot): void {
  if (!memory) return;
  const { layer, checksum } = latest;
  const others = memory.filter((each) => each.checksum !== checksum || each.layer !== layer);
  const all = others.concat({ ...latest, size });
  let total = 0;
  const recent = all
    .reverse()
    .filter((each) => (total += each.colliders.length) <= MOST_REMEMBERED);
  memory.splice(0, memory.length, ...recent.reverse());
}

/** For a map that was just opened: remembers the layers that are as we left them. */
export function rememberLayers(map: MapView): void {
  map.layers.filter(isGenerated).forEach((layer) => {
    const colliders = map.readObjects(layer).filter(({ name }) => name === "");
    const checksum = checksumOf(colliders);
    const isAsLeft = checksum === ownText(layer, CHECKSUM);
    if (isAsLeft) remember(map, { layer: layer.id, colliders, checksum });
  });
}
