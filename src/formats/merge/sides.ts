// The three versions of a map in a merge, and how an id comes to mean the same in all of them. Both
// sides count on from one number, so they give one id to different things, and may give different ids
// to the same gap. `ancestor` is the base before its refresh: only its ids are known to both sides.
import { canBeSource, holds, isGenerated } from "../../core/config/bookkeeping.ts";
import { storedConfigs } from "../../core/config/config.ts";
import type { LayerConfig } from "../../core/config/config.ts";
import type { Intent } from "../../core/config/configure.ts";
import { unique } from "../../core/model/lists.ts";
import type { LayerInfo } from "../../core/model/map.ts";
import { editsOf, prepareWhole } from "../../core/update/run.ts";
import type { Update } from "../../core/update/update.ts";
import type { Entity } from "../parse/fields.ts";
import { lacksId, readMap } from "../read/view.ts";
import type { Counters, FileLayer, FileView, MapFile } from "../read/view.ts";
import { addChange, applyEdits, idAfter } from "../write/rewrite.ts";
import type { Changes } from "../write/rewrite.ts";
import { mapTrio } from "./text.ts";
import type { Trio } from "./text.ts";

/** One version of the map, and what is to be changed in it before the texts are merged. */
export interface Side {
  file: MapFile;
  /** Of its generated layers. */
  configs: LayerConfig[];
  /** What its refresh did. */
  updates: Update[];
  changes: Changes;
}

/** The versions of one layer. A side may lack it. */
export type LayerTrio = Trio<FileLayer | undefined>;

export function refreshed(
  file: MapFile,
  intent: Intent = { kind: "refresh" },
): { text: string; updates: Update[] } {
  const run = prepareWhole(file.view, intent);
  return { text: applyEdits(file, editsOf(run)), updates: run.updates };
}

export function readSide(stored: MapFile): Side {
  const { text, updates } = refreshed(stored);
  const file = text === stored.text ? stored : readMap(text, stored.view.context);
  const configs = storedConfigs(file.view);
  return { file, configs, updates, changes: new Map() };
}

export function leaveOut(side: Side, entity: Entity): void {
  addChange(side.changes, entity, { isRemoved: true });
}

export function isLeftOut(side: Side, entity: Entity): boolean {
  return side.changes.get(entity)?.isRemoved ?? false;
}

/** The versions of each layer or object. */
export function byId<T extends Entity>(
  sides: Trio<Side>,
  listOf: (side: Side, index: number) => T[],
): Trio<T | undefined>[] {
  const maps = mapTrio(
    sides,
    (side, i) => new Map(listOf(side, i).map((each) => [idAfter(side.changes, each), each])),
  );
  const ids = new Set(maps.flatMap((map) => Array.from(map.keys())));
  return Array.from(ids, (id) => mapTrio(maps, (map) => map.get(id)));
}

/** A layer or an object asks for its id. Those with the same `identity` get the same one. */
interface Claim {
  side: Side;
  entity: Entity;
  identity: string;
}

export function matchLayers(sides: Trio<Side>, ancestor: FileView, counters: Counters): void {
  const known = new Set(ancestor.layers.map(({ id }) => id));
  const identityOf = (side: Side, layer: LayerInfo): string => {
    const owner = side.configs.find(({ gaps }) => gaps === layer)?.layer;
    if (owner) return `gaps of ${identityOf(side, owner)}`;
    if (holds(layer, "set aside")) return "set aside";
    if (known.has(layer.id)) return String(layer.id);
    return isGenerated(layer)
      ? `generated ${layer.name}`
      : JSON.stringify((layer as FileLayer).fields);
  };
  const claims = oursFirst(sides).flatMap((side) =>
    side.file.view.layers.map((entity) => ({ side, entity, identity: identityOf(side, entity) })),
  );
  settle(claims, known, () => counters.nextLayerId++);
}

/** An object that a property refers to keeps its id. Returns the problems where that cannot be. */
export function matchObjects(sides: Trio<Side>, ancestor: FileView, counters: Counters): string[] {
  const claims = oursFirst(sides).flatMap((side) => {
    const { view } = side.file;
    const references = new Set(view.readReferences(!side.file.xml));
    return view.layers.flatMap((layer) => {
      const seen = new Set<string>();
      const objects = layer.objects.filter((each) => !isLeftOut(side, each) && !lacksId(each));
      return objects.map((entity) => {
        const isReferredTo = side !== sides[0] && references.has(entity.id);
        // Each refresh numbers the objects that it makes in its own way.
        const content = JSON.stringify([idAfter(side.changes, layer), { ...entity.fields, id: 0 }]);
        const needsId = canBeSource(layer) || isReferredTo || seen.has(content);
        seen.add(content);
        return { side, entity, isReferredTo, identity: needsId ? content + entity.id : content };
      });
    });
  });
  claims.sort((a, b) => Number(b.isReferredTo) - Number(a.isReferredTo));
  settle(claims, new Set(objectIdsOf(ancestor)), () => counters.nextObjectId++);
  return claims.flatMap(({ side, entity, isReferredTo }) => {
    const id = idAfter(side.changes, entity);
    if (!isReferredTo || id === entity.id) return [];
    return `Each side has an object with the id ${entity.id}, and a property that may refer to it. Theirs now has the id ${id}, so point their property at that.`;
  });
}

/** The `known` ids stay. Any other goes to the first who claims it. */
function settle(claims: Claim[], known: Set<number>, newId: () => number): void {
  const old = claims.filter(({ entity }) => known.has(entity.id));
  const ids = new Map(old.map(({ identity, entity }) => [identity, entity.id]));
  const taken = new Set<number>();
  for (const { side, entity, identity } of claims.filter((each) => !known.has(each.entity.id))) {
    const id = ids.get(identity) ?? (taken.has(entity.id) ? newId() : entity.id);
    ids.set(identity, id);
    taken.add(id);
    if (id !== entity.id) addChange(side.changes, entity, { fields: { id } });
  }
}

/** What is wrong with the ids of a map that has merged without a conflict. */
export function brokenIds(merged: FileView, [, ...sides]: Trio<Side>): string[] {
  const views = sides.map(({ file }) => file.view);
  const doubles = (kind: string, idsOf: (map: FileView) => number[]): string[] =>
    doublesIn(idsOf(merged))
      .filter((id) => !views.some((view) => doublesIn(idsOf(view)).includes(id)))
      .map((id) => `Each side has put the ${kind} with the id ${id} in another place. Delete one.`);
  const [present, ...before] = [merged, ...views].map((view) => new Set(objectIdsOf(view)));
  const wasWhole = (id: number): boolean =>
    views.every((view, i) => before[i].has(id) || !view.readReferences().includes(id));
  return [
    ...doubles("layer", ({ layers }) => layers.map(({ id }) => id)),
    ...doubles("object", objectIdsOf),
    ...unique(merged.readReferences())
      .filter((id) => !present.has(id) && wasWhole(id))
      .map(
        (id) =>
          `One side refers to object ${id}, and the other has removed it. Point that property at another object.`,
      ),
  ];
}

function oursFirst([base, ours, theirs]: Trio<Side>): Side[] {
  return [ours, theirs, base];
}

function objectIdsOf(map: FileView): number[] {
  return map.layers.flatMap(map.readObjectIds);
}

function doublesIn(ids: number[]): number[] {
  const seen = new Set<number>();
  return Array.from(new Set(ids.filter((id) => seen.has(id) || !seen.add(id))));
}
