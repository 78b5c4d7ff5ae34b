// The three versions of a map in a merge, and the changes that make them agree.
import { storedConfigs } from "../../core/config/config.ts";
import type { LayerConfig } from "../../core/config/config.ts";
import type { Intent } from "../../core/config/configure.ts";
import { editsOf, prepareWhole } from "../../core/update/run.ts";
import type { Update } from "../../core/update/update.ts";
import type { Entity } from "../parse/fields.ts";
import { readMap } from "../read/view.ts";
import type { FileLayer, MapFile } from "../read/view.ts";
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
