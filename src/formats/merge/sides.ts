// One version of a map in a merge, and what is to be changed in it before git sees it.
import { ownText } from "../../core/model/layer-tree.ts";
import { parseList } from "../../core/ownership/entries.ts";
import type { Entry } from "../../core/ownership/entries.ts";
import { CUT, readLedger, SOURCE } from "../../core/ownership/ledger.ts";
import { isCustomised } from "../../core/ownership/looks.ts";
import type { Update } from "../../core/sync/update.ts";
import { prepareWhole } from "../map-file.ts";
import type { Entity, FileLayer } from "../read/layers.ts";
import type { LayerChange, MapFile } from "../write/rewrite.ts";

export interface Side {
  file: MapFile;
  generated: Map<FileLayer, Generated>;
  /** The ids of the objects that properties refer to. */
  references: Set<number>;
  /** What is taken out, to be generated again after the merge. */
  dropped: Set<Entity>;
  /** For layers and objects whose id the other side has given too. */
  newIds: Map<Entity, number>;
  changes: Map<FileLayer, LayerChange>;
}

export interface Generated {
  /** It knows of hand edits, copies and old formats that the stored bookkeeping does not show yet. */
  update: Update;
  entries: Map<number, Entry>;
  /** Colliders with nothing of the user's in them. */
  pristine: Set<Entity>;
}

/** The properties in which a generated layer names others by their ids. */
export const LAYER_LISTS = [SOURCE, CUT];

export function readSide(file: MapFile): Side {
  const references = new Set(file.view.readReferences());
  const generated = new Map<FileLayer, Generated>();
  for (const update of prepareWhole(file.view, [], { handEdits: "keep" }).updates) {
    const layer = update.target.layer as FileLayer;
    // The objects are not restyled here, so they still have the stored looks.
    const looks = new Map(parseList(readLedger(layer)).entries.map(({ id, look }) => [id, look]));
    const entries = new Map(
      update.changes.entries.map((each) => [
        each.id,
        { ...each, look: looks.get(each.id) ?? each.look },
      ]),
    );
    const stale = new Set(update.changes.remove);
    const pristine = file.view.readObjects(layer).flatMap(({ id, name, material }, index) => {
      const entry = entries.get(id);
      const isOurs = entry?.status === "ours" && !isCustomised(material, entry.look);
      const isClaimed = name !== "" || references.has(id);
      return stale.has(index) || (isOurs && !isClaimed) ? [layer.objects[index]] : [];
    });
    generated.set(layer, { update, entries, pristine: new Set(pristine) });
  }
  return { file, generated, references, dropped: new Set(), newIds: new Map(), changes: new Map() };
}

export function idIn(side: Side, entity: Entity): number {
  return side.newIds.get(entity) ?? entity.id;
}

export function changeLayer(side: Side, layer: FileLayer, change: LayerChange): void {
  side.changes.set(layer, { ...side.changes.get(layer), ...change });
}

/** Whether a generated layer is made from it, or has it cut out. */
export function isNamed({ generated }: Side, { id }: Entity): boolean {
  return Array.from(generated.keys()).some((layer) =>
    LAYER_LISTS.some((name) => ownText(layer, name)?.split(",").map(Number).includes(id)),
  );
}
