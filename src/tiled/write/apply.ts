// The only code that changes a map.
import { keyOf } from "../../core/ownership/keys.ts";
import { ledgerProperties } from "../../core/ownership/ledger.ts";
import { lookOf } from "../../core/ownership/looks.ts";
import { groupBy } from "../../core/base/lists.ts";
import { createObject, writeMaterial } from "../read/objects.ts";
import { editProperties } from "../read/properties.ts";
import type { Target } from "../../core/sync/targets.ts";
import type { Update } from "../../core/sync/update.ts";
import { wholeList } from "../host/whole-list.ts";

const ORANGE = "#ff8000";

/** One undo step, or none if there is nothing to do: even an empty step marks the map as modified. */
export function applyUpdates(map: TileMap, updates: readonly Update[], undoText: string): void {
  const due = updates.filter((update) => update.touches !== "nothing");
  if (due.length === 0) return;
  // `macro` swallows what is thrown inside it.
  const failures: unknown[] = [];
  map.macro(undoText, () => {
    try {
      due.forEach(applyUpdate);
    } catch (error) {
      failures.push(error);
    }
  });
  if (failures.length > 0) throw failures[0];
}

function applyUpdate({ target, changes, settingEdits, origin }: Update): void {
  const added = changes.add.map(createObject);
  removeObjects(
    target.map,
    changes.remove.map(({ handle }) => handle),
  );
  changes.restyle.forEach(({ object, material }) => writeMaterial(object.handle, material));
  if (target.layer) addObjects(target.layer, added);
  const layer = target.layer ?? createLayer(target, added);

  // Objects have ids only now that they are in the map.
  const entries = changes.add.map(({ figure, material }, i) => ({
    id: added[i].id,
    key: keyOf(figure),
    look: lookOf(material),
  }));
  const ledger = ledgerProperties(changes.entries.concat(entries), { ...origin, layer: layer.id });
  editProperties(layer, { ...settingEdits, ...ledger });
}

function createLayer({ map, name }: Target, objects: MapObject[]): ObjectGroup {
  const layer = new ObjectGroup(name);
  layer.color = ORANGE;
  if (layer.className !== undefined) layer.className = "collision";
  layer.setProperty("collidable", true);
  // The editor is far quicker if the layer is filled first. Without an editor, that crashes Tiled.
  if (tiled.mapEditor) addObjects(layer, objects);
  map.addLayer(layer);
  if (!tiled.mapEditor) addObjects(layer, objects);
  return layer;
}

function addObjects(layer: ObjectGroup, objects: MapObject[]): void {
  const addObject = layer.addObject.bind(layer);
  objects.forEach((object) => addObject(object));
}

function removeObjects(map: TileMap, objects: MapObject[]): void {
  if (objects.length === 0) return;
  // The editor would otherwise redo the selection once for each object.
  const selected = tiled.mapEditor ? wholeList(() => map.selectedObjects) : [];
  if (selected.length > 0) {
    const leaving = groupBy(objects, ({ id }) => id);
    map.selectedObjects = selected.filter(({ id }) => !leaving[id]);
  }
  map.removeObjects(objects);
}
