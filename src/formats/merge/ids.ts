// Both sides count on from the same number, so they give the same ids to different things.
import type { MapView } from "../../core/model/map-view.ts";
import type { Entity, FileLayer, Layers } from "../read/layers.ts";
import { changeLayer, isNamed } from "./sides.ts";
import type { Side } from "./sides.ts";
import { isSame } from "./trio.ts";
import type { Trio } from "./trio.ts";

/** `ids` gives out the new ones. Both sides may have made the same generated layer. */
export function separateLayers(sides: Trio<Side>, ids: Counters): void {
  const [, ours, theirs] = sides;
  const isOneLayer = (a: FileLayer, b: FileLayer): boolean =>
    ours.generated.has(a) && theirs.generated.has(b)
      ? a.name === b.name
      : isSame(a.fields, b.fields);
  for (const [our, their] of clashes(sides, ({ file }) => file.view.layers)) {
    const [side, layer] = isNamed(theirs, their) ? [ours, our] : [theirs, their];
    if (isOneLayer(our, their) || isNamed(side, layer)) continue;
    side.newIds.set(layer, ids.nextLayerId);
    changeLayer(side, layer, { id: ids.nextLayerId++ });
  }
}

/** An object that a property refers to keeps its id. */
export function separateObjects(sides: Trio<Side>, ids: Counters): void {
  const [base, ours, theirs] = sides;
  const objectsOf = (side: Side): Entity[] =>
    side.file.view.layers
      .flatMap(({ objects }) => objects)
      .filter((object) => side === base || !side.dropped.has(object));
  for (const [our, their] of clashes(sides, objectsOf)) {
    const [side, object] = theirs.references.has(their.id) ? [ours, our] : [theirs, their];
    if (isSame(our.fields, their.fields) || side.references.has(object.id)) continue;
    side.newIds.set(object, ids.nextObjectId++);
  }
}

export type Counters = Omit<Layers, "layers">;

export function highestCounters(sides: Trio<Side>): Counters {
  const highest = (counter: keyof Counters): number =>
    Math.max(...sides.map(({ file }) => file.view[counter]));
  return { nextLayerId: highest("nextLayerId"), nextObjectId: highest("nextObjectId") };
}

/** What is wrong with the ids of a map that git has merged without a conflict. */
export function idProblems(merged: MapView, [, ...sides]: Trio<Side>): string[] {
  const objectIds = (map: MapView): number[] => map.layers.flatMap(map.readObjectIds);
  const layerIds = (map: MapView): number[] => map.layers.map(({ id }) => id);
  const newDoubles = (idsOf: (map: MapView) => number[]): number[] => {
    const old = new Set(sides.flatMap(({ file }) => doublesIn(idsOf(file.view))));
    return doublesIn(idsOf(merged)).filter((id) => !old.has(id));
  };
  const present = new Set(objectIds(merged));
  const lost = Array.from(new Set(merged.readReferences())).filter(
    (id) =>
      !present.has(id) &&
      sides.some(
        ({ references, generated }) =>
          references.has(id) &&
          Array.from(generated.values()).some(({ entries }) => entries.has(id)),
      ),
  );
  return [
    ...newDoubles(layerIds).map(
      (id) =>
        `Each side has a layer with the id ${id}. Give one a free id, also where colliders:source names it.`,
    ),
    ...newDoubles(objectIds).map(
      (id) =>
        `Each side has an object with the id ${id}. Give one a free id, also where a property refers to it.`,
    ),
    ...lost.map(
      (id) =>
        `One side refers to collider ${id}, and the other has removed it. Point that property at another object.`,
    ),
  ];
}

/** Pairs of ours and theirs with an id that the base does not have. */
function clashes<T extends Entity>(sides: Trio<Side>, listOf: (side: Side) => T[]): [T, T][] {
  const [base, ours, theirs] = sides.map(
    (side) => new Map(listOf(side).map((each) => [each.id, each])),
  );
  return Array.from(ours).flatMap(([id, our]): [T, T][] => {
    const their = theirs.get(id);
    return their && !base.has(id) ? [[our, their]] : [];
  });
}

function doublesIn(ids: number[]): number[] {
  const seen = new Set<number>();
  return Array.from(new Set(ids.filter((id) => seen.has(id) || !seen.add(id))));
}
