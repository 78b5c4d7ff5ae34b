// Makes the versions of a generated layer agree in all that is ours. What is the user's stays for git.
import { PREFIX, withColon } from "../../core/model/property.ts";
import type { PropertyEdits, Scalar } from "../../core/model/property.ts";
import { lengthOf, printList } from "../../core/ownership/entries.ts";
import type { Entry } from "../../core/ownership/entries.ts";
import { ledgerProperties } from "../../core/ownership/ledger.ts";
import type { Origin } from "../../core/ownership/ledger.ts";
import { respelled } from "../../core/sync/spelling.ts";
import type { FileLayer } from "../read/layers.ts";
import { propertyChanges } from "../write/apply.ts";
import { changeLayer, idIn, LAYER_LISTS } from "./sides.ts";
import type { Generated, Side } from "./sides.ts";
import { mapTrio, pick } from "./trio.ts";
import type { Trio } from "./trio.ts";

export interface Version extends Generated {
  side: Side;
  layer: FileLayer;
}

/** A side may lack the layer. */
type Versions = Trio<Version | undefined>;

/**
 * Drops the pristine colliders, but for two kinds that the base has. Those that both sides have kept
 * keep their ids. And if the user has worked on one on either side, git must see what became of it.
 */
export function dropColliders(versions: Versions): void {
  const byId = mapTrio(versions, (each) => new Map(each?.layer.objects.map((o) => [o.id, o])));
  const stays = (id: number): boolean => {
    const objects = mapTrio(byId, (all) => all.get(id));
    const isWorkedOn = objects.some((each, side) => each && !versions[side]?.pristine.has(each));
    const keys = new Set(versions.map((each) => each?.entries.get(id)?.key));
    return objects[0] !== undefined && (isWorkedOn || (keys.size === 1 && !keys.has(undefined)));
  };
  for (const { side, pristine } of versions.filter((each) => each !== undefined)) {
    for (const object of pristine) if (!stays(object.id)) side.dropped.add(object);
  }
}

export function alignBookkeeping(versions: Versions): void {
  const present = versions.filter((each) => each !== undefined);
  const stored = mapTrio(versions, (each) => (each ? propertiesOf(each) : {}));
  const origins = mapTrio(stored, (properties) => {
    const text = properties[`${PREFIX}origin`];
    return typeof text === "string"
      ? { ...(JSON.parse(text) as Origin), count: undefined }
      : undefined;
  });
  const origin = (pick(origins) ?? origins.findLast(Boolean)) as Origin;
  const list = { entries: mergedEntries(versions), holes: mergedHoles(versions) };
  const printed = ledgerProperties(printList(list), { ...origin, count: lengthOf(list) });
  const ledger = Object.entries(printed).filter(([name]) => !LAYER_LISTS.includes(name));
  const names = Object.keys(Object.assign({}, ...stored) as PropertyEdits);
  const spellings = mapTrio(versions, (each) => each?.update.plan.settings.underscores);
  for (const version of present) {
    // Without one of the sides there is nothing to merge the settings with.
    const settings = (present.length === 3 ? names : []).map((name) => [
      name,
      pick(
        mapTrio(stored, (each) => each[name]),
        versions.indexOf(version),
      ),
    ]);
    const edits = {
      ...stored[versions.indexOf(version)],
      ...(Object.fromEntries([...settings, ...ledger]) as PropertyEdits),
    };
    const own = versions.indexOf(version);
    const underscores = present.length === 3 ? pick(spellings, own) : spellings[own];
    const spelled = respelled(edits, version.layer, underscores === true);
    changeLayer(version.side, version.layer, {
      properties: propertyChanges(spelled, version.layer),
    });
  }
}

/** Ours, as an update would leave them, but with colons. */
function propertiesOf({ side, layer, update: { edit } }: Version): PropertyEdits {
  const own = layer.properties
    .filter(({ name, isInherited }) => withColon(name).startsWith(PREFIX) && !isInherited)
    .filter(({ value }) => typeof value !== "object")
    .map(({ name, value }) => [name, value as Scalar]);
  const ids = edit.add.map(() => 0);
  const edits = edit.properties(idIn(side, layer), ids);
  return respelled({ ...(Object.fromEntries(own) as PropertyEdits), ...edits }, undefined, false);
}

function mergedEntries(versions: Versions): Entry[] {
  const byId = mapTrio(versions, (version) => {
    const entries = new Map<number, Entry>();
    for (const object of version?.layer.objects ?? []) {
      const entry = version?.entries.get(object.id);
      if (!version || !entry || version.side.dropped.has(object)) continue;
      const id = idIn(version.side, object);
      entries.set(id, { ...entry, id });
    }
    return entries;
  });
  const ids = new Set(byId.flatMap((entries) => Array.from(entries.keys())));
  return Array.from(ids).flatMap((id) => {
    const entries = mapTrio(byId, (each) => each.get(id));
    // In a conflict the user may keep either, so an object counts as ours only if both sides say so.
    const side = entries[1] === undefined || entries[1].status === "ours" ? 2 : 1;
    return pick(entries, entries[side] ? side : 1) ?? [];
  });
}

function mergedHoles(versions: Versions): string[] {
  const holes = mapTrio(versions, (each) => new Set(each?.update.changes.holes));
  const all = new Set(holes.flatMap((each) => Array.from(each)));
  return Array.from(all).filter((key) => pick(mapTrio(holes, (each) => each.has(key))));
}
