// Makes the versions of a generated layer agree in all that is ours: its nameless colliders, its
// bookkeeping, and whether it has a layer of gaps. What is the user's merges like any other object.
import { bookkeepingEdits, readOrigin } from "../../core/config/bookkeeping.ts";
import { followingSensors, storedConfigs } from "../../core/config/config.ts";
import type { LayerConfig } from "../../core/config/config.ts";
import type { Collider } from "../../core/model/collider.ts";
import type { LayerInfo } from "../../core/model/map.ts";
import { checksumOf } from "../../core/update/checksum.ts";
import { respelled } from "../../core/update/properties.ts";
import type { Entity } from "../parse/fields.ts";
import type { FileLayer, FileView } from "../read/view.ts";
import { addChange, idAfter, propertyChanges } from "../write/rewrite.ts";
import { byId, leaveOut } from "./sides.ts";
import type { LayerTrio, Side } from "./sides.ts";
import { isDisputed, isSame, mapTrio, pick } from "./text.ts";
import type { Trio } from "./text.ts";

/**
 * Takes out the colliders, to be made anew, and gives all versions the checksum of those that stay:
 * those that both sides have keep their ids. One that a side has taken over must be merged too.
 */
export function dropColliders(sides: Trio<Side>, layers: LayerTrio, ancestor: FileView): string {
  const old = new Set(ancestor.layers.flatMap(ancestor.readObjectIds));
  const objects = mapTrio(layers, (layer, i) => {
    const all = layer ? sides[i].file.view.readObjects(layer) : [];
    return new Map(all.map((object) => [object.id, object]));
  });
  const kept: Collider[] = [];
  for (const entities of byId(sides, (_, i) => layers[i]?.objects ?? [])) {
    const versions = mapTrio(entities, (each, i) => each && objects[i].get(each.id));
    const isOld = entities.some((each) => each && old.has(each.id));
    if (isOld && versions.some((each) => each?.name)) continue;
    const [base, ours, theirs] = versions;
    const colliders = mapTrio([isOld ? base : undefined, ours, theirs], (each) =>
      each?.name === "" ? { figure: each.figure, material: each.material } : undefined,
    );
    const stays = colliders[1] && colliders[2] && !isDisputed(colliders);
    if (stays) kept.push(pick(colliders) as Collider);
    entities.forEach((each, i) => {
      if (each && !versions[i]?.name && !(stays && colliders[i])) leaveOut(sides[i], each);
    });
  }
  return checksumOf(kept);
}

export function alignBookkeeping(sides: Trio<Side>, layers: LayerTrio, checksum: string): void {
  const configs = mapTrio(sides, (side, i) =>
    side.configs.find(({ layer }) => layer === layers[i]),
  );
  const gapLayers = mapTrio(configs, (each) => each?.gaps as FileLayer | undefined);
  const gaps = alignGaps(sides, gapLayers);
  const origins = mapTrio(layers, readOrigin);
  const origin = pick(origins) ?? origins.find(Boolean);
  configs.forEach((config, i) => {
    const [side, layer] = [sides[i], layers[i]];
    if (!config || !layer) return;
    const idsOf = (some: LayerInfo[]): number[] => some.map((each) => idAfter(side.changes, each));
    const own = origin && { ...origin, layer: idAfter(side.changes, layer) };
    const cuts = idsOf(config.cuts).concat(gaps);
    const edits = bookkeepingEdits(idsOf(config.sources), cuts, checksum, own);
    const spelled = respelled(edits, layer, config.settings.underscores);
    addChange(side.changes, layer, { properties: propertyChanges(spelled, layer) });
  });
}

/**
 * The layer of gaps goes with its last gap, so a side that has removed it means only the gaps that
 * it knew. Returns the layer's id, if the merged map will have it.
 */
function alignGaps(sides: Trio<Side>, layers: LayerTrio): number[] {
  const keeper = layers[1] ? 1 : 2;
  const [base, layer, side] = [layers[0], layers[keeper], sides[keeper]];
  if (!layer) return [];
  const id = idAfter(side.changes, layer);
  if (!base || (layers[1] && layers[2])) return [id];

  const known = byId(sides, (_, i) => layers[i]?.objects ?? []).filter(
    (each) => each[0] && each[keeper],
  );
  const contentOf = (gap?: Entity): unknown => ({ ...gap?.fields, id: 0 });
  // A gap that one side has reshaped and the other has removed is a conflict.
  if (known.some((each) => !isSame(contentOf(each[0]), contentOf(each[keeper])))) return [id];
  leaveOut(sides[0], base);
  known.forEach((each) => leaveOut(side, each[keeper] as Entity));
  if (known.length < layer.objects.length) return [id];
  leaveOut(side, layer);
  return [];
}

/** Sensors that only one side has must catch up with what the other has changed in their walls. */
export function mergedConfigs(merged: FileView, sides: Trio<Side>): LayerConfig[] {
  const configs = storedConfigs(merged);
  const versionIn = (side: Side, { layer }: LayerConfig): LayerConfig | undefined =>
    side.configs.find((each) => idAfter(side.changes, each.layer as LayerInfo) === layer?.id);
  const followers = configs.flatMap((walls) =>
    [1, 2].flatMap((i) => {
      const before = versionIn(sides[i], walls);
      const ids = before?.sources.map((layer) => idAfter(sides[i].changes, layer));
      const sources = merged.layers.filter(({ id }) => ids?.includes(id));
      const all = before ? followingSensors(merged, walls, { ...before, sources, cuts: [] }) : [];
      return all.filter((each) => !versionIn(sides[3 - i], each));
    }),
  );
  return followers.concat(configs);
}
