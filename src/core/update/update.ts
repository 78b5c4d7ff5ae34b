// The last of the three steps: what must change in the map so that a layer holds its plan.
import type { LayerConfig } from "../config/config.ts";
import { canCollide } from "../geometry/footprint.ts";
import { intersect } from "../geometry/region.ts";
import type { Wall } from "../mesh/walkable.ts";
import { SENSOR, withProperties } from "../model/collider.ts";
import type { Collider, Material } from "../model/collider.ts";
import { dictionary, flatMap } from "../model/lists.ts";
import type { LayerEdit, LayerInfo, ObjectInfo } from "../model/map.ts";
import { findProperty, isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { Plan } from "../plan/plan.ts";
import { scaleOf, signsOf } from "../rules/engines.ts";
import { purposeOf } from "../settings/settings.ts";
import { checkInputs } from "./checks.ts";
import {
  checksumOf,
  figureAsSaved,
  hasSameFigure,
  isExactlySame,
  materialText,
  pairUp,
  without,
} from "./checksum.ts";
import { BY_HAND, findEdits, remember } from "./edits.ts";
import { coverOf } from "./map-moves.ts";
import { editOfProperties } from "./properties.ts";
import { setAside, updateGaps, withGaps } from "./side-layers.ts";

export interface Update {
  config: LayerConfig;
  /** With the gaps of the latest edits by hand. */
  plan: Plan;
  /** All that the layer will hold, with the objects of the user's. */
  colliders: Wall[];
  /** For the host to carry out in this order. The generated layer's comes last. */
  edits: LayerEdit[];
  /**
   * The most important kind of change among them. With "colliders", the layer is stale, and "setup" is
   * anything else that is worth rewriting a file for.
   */
  touches: "colliders" | "setup" | "bookkeeping" | "nothing";
  byHand: "kept" | "discarded" | "none";
  /** How many objects go to the layer `Set Aside`. */
  setAside: number;
  /** Objects of the user's that lie where a gap has just lost its last tile. */
  stranded: ObjectInfo[];
}

export function update(planned: Plan): Update {
  const { map, config } = planned;
  const objects = config.layer ? map.readObjects(config.layer) : [];
  checkInputs(planned, objects);

  const found = findEdits(planned, objects);
  const plan = withGaps(planned, found.gaps);
  const gaps = updateGaps(plan, planned.level.gaps);
  const { colliders, ...matched } = matchObjects(plan, without(objects, found.users));
  const checksum = checksumOf(colliders);
  remember(map, { layer: config.layer?.id, colliders, checksum });

  const claims = claim(found.users, plan);
  const added = found.additions.map((each) => ({ ...each, name: BY_HAND }));
  const { changes, ...properties } = editOfProperties(plan, checksum, gaps.layer);
  const edit: LayerEdit = {
    ...properties,
    remove: matched.remove,
    change: matched.change.concat(claims),
    add: matched.add.concat(added),
  };

  const users = [...found.users.map((each) => ({ ...each, name: BY_HAND })), ...added];
  const hasNewColliders = matched.add.length + matched.remove.length + matched.change.length > 0;
  // A collider that only got a name is still right for the game, so `check` passes it.
  const isStale =
    hasNewColliders || (gaps.hasNew && found.hasMoves) || claims.some(({ material }) => material);
  const isKept = gaps.hasNew || claims.some(({ name }) => name) || added.length > 0;
  const touches = isStale ? "colliders" : isKept || gaps.edits.length > 0 ? "setup" : changes;
  const isDiscarded =
    config.discards &&
    (plan.level.gaps.length < planned.level.gaps.length ||
      matched.remove.some((index) => objects[index].name === BY_HAND));
  return {
    config,
    plan,
    colliders: plan.colliders.concat(users),
    edits: touches === "nothing" ? [] : [...gaps.edits, ...setAside(plan, found.doubtful), edit],
    touches,
    byHand: isDiscarded ? "discarded" : isKept ? "kept" : "none",
    setAside: found.doubtful.length,
    stranded: lyingIn(gaps.dropped, found.users),
  };
}

/**
 * Names the user's objects, and adds what each lacks to be in the game what its layer says: a bare
 * shape among sensors would load as a wall.
 */
function claim(users: ObjectInfo[], { settings, groups, map, config }: Plan): LayerEdit["change"] {
  const lacking = ({ properties }: Material): Property[] => {
    const flag = findProperty(properties, SENSOR.name);
    const purpose = purposeOf(flag ? { ...settings, sensor: isTrue(flag) } : settings);
    // A wall's signs on a sensor are left over from a move between the layers.
    const stale = purpose === "sensors" ? signsOf(settings.engine, "walls") : [];
    const own = properties.filter(
      (p) => !stale.some(({ name, text }) => p.name === name && p.text === text),
    );
    return signsOf(settings.engine, purpose, own).filter(
      ({ name }) => !own.some((p) => p.name === name),
    );
  };
  const classes = groups.map(({ material }) => material.className);
  let resolved: Material[] | undefined;
  return flatMap(users, ({ index, name, figure, material: own }) => {
    // Its template or its class may give it what it lacks. Those are slow to read.
    const isLacking = canCollide(figure) && lacking(own).length > 0;
    if (isLacking) resolved ??= map.readSourceObjects(config.layer as LayerInfo).objects;
    const signs = isLacking && resolved ? lacking(resolved[index]) : [];
    // An object of our colliders' class is stretched as they are.
    const isStretched = own.className !== "" && classes.includes(own.className);
    const scale = isStretched ? scaleOf(settings.engine, figureAsSaved(figure), map.grid) : [];
    const wanted = withProperties(own, signs.concat(scale));
    const material = materialText(wanted) === materialText(own) ? undefined : wanted;
    return name && !material ? [] : [{ index, name: name ? undefined : BY_HAND, material }];
  });
}

/** `colliders` are those that the layer will have. */
type Match = Pick<LayerEdit, "add" | "remove" | "change"> & { colliders: Collider[] };

/** Pairs the plan with our objects by their geometry, so that one that is still right keeps its id. */
function matchObjects({ map, colliders: planned }: Plan, ours: ObjectInfo[]): Match {
  if (ours.length === 0) return { add: planned, remove: [], change: [], colliders: planned };
  // After a merge, two objects may have one id. Ours then gives way.
  const uses = dictionary<number>();
  flatMap(map.layers, map.readObjectIds).forEach((id) => (uses[id] = (uses[id] ?? 0) + 1));
  // One that is named "by hand" is here to be discarded, and would keep its name.
  const usable = ours.filter(({ id, name }) => uses[id] === 1 && name === "");

  const partners = pairUp(planned, usable, isExactlySame);
  const kept = partners.filter((i) => i >= 0).map((i) => usable[i]);
  const missing = planned.filter((_, i) => partners[i] < 0);
  const spare = without(usable, kept);
  const change: LayerEdit["change"] = [];
  const restyled: ObjectInfo[] = [];
  const others = pairUp(missing, spare, hasSameFigure);
  const add = missing.filter(({ material }, i) => {
    if (others[i] < 0) return true;
    restyled.push({ ...spare[others[i]], material });
    change.push({ index: spare[others[i]].index, material });
    return false;
  });
  const staying = kept.concat(restyled);
  const remove = without(ours, staying).map(({ index }) => index);
  return { add, remove, change, colliders: add.concat(staying) };
}

function lyingIn(gaps: ObjectInfo[], objects: ObjectInfo[]): ObjectInfo[] {
  if (gaps.length === 0) return [];
  const area = coverOf(gaps);
  return objects.filter((object) => intersect(coverOf([object]), area).length > 0);
}
