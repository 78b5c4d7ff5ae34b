// The only code that changes a map's layers.
import { groupBy } from "../../core/base/lists.ts";
import type { LayerEdit, NewLayer } from "../../core/model/layer-edit.ts";
import type { LayerInfo } from "../../core/model/map-view.ts";
import { isOpen } from "../read/assets.ts";
import type { EditorView } from "../read/view.ts";
import { createObject, writeMaterial } from "./objects.ts";
import { editProperties } from "./properties.ts";
import { addObjects, replaceObjects } from "./replace.ts";

/** One undo step, or none if there are no edits. */
export function applyEdits(view: EditorView, edits: readonly LayerEdit[], undoText: string): void {
  if (edits.length > 0) {
    inOneStep(view.map, undoText, () => edits.forEach((edit) => applyEdit(view, edit)));
  }
}

export function inOneStep(asset: Asset, undoText: string, change: () => void): void {
  // `macro` swallows what is thrown inside it.
  const failures: unknown[] = [];
  asset.macro(undoText, () => {
    try {
      change();
    } catch (error) {
      failures.push(error);
    }
  });
  if (failures.length > 0) throw failures[0];
}

function applyEdit(view: EditorView, edit: LayerEdit): void {
  const added = edit.add.map(createObject);
  const layer =
    edit.layer.kind === "new"
      ? createLayer(view.map, edit.layer, added)
      : changeLayer(view, edit.layer, edit, added);
  editProperties(layer, edit.properties(layer.id, freeIds(layer, added, edit)));
}

function createLayer(
  map: TileMap,
  { name, className, color }: NewLayer,
  objects: MapObject[],
): ObjectGroup {
  const layer = new ObjectGroup(name);
  layer.color = color;
  layer.locked = true;
  if (layer.className !== undefined) layer.className = className;
  // The editor is far quicker if the layer is filled first. On a map with no tab, that crashes Tiled.
  if (isOpen(map)) addObjects(layer, objects);
  map.addLayer(layer);
  if (!isOpen(map)) addObjects(layer, objects);
  return layer;
}

function changeLayer(
  view: EditorView,
  info: LayerInfo,
  { className, remove, restyle }: LayerEdit,
  added: MapObject[],
): ObjectGroup {
  const layer = view.handleOf(info) as ObjectGroup;
  if (className !== undefined && layer.className !== undefined) layer.className = className;
  restyle.forEach(({ index, material }) => writeMaterial(layer.objectAt(index), material));
  replaceObjects(view.map, layer, remove, added);
  return layer;
}

/** Scripts cannot raise the map's id counter, so an object that got a taken id is made again. */
function freeIds(layer: ObjectGroup, added: MapObject[], { add, takenIds }: LayerEdit): number[] {
  const ids = added.map(({ id }) => id);
  if (!takenIds.some((id) => id >= ids[0])) return ids;
  const taken = groupBy(takenIds, (id) => id);
  return added.map((first, i) => {
    let object = first;
    while (taken[object.id]) {
      layer.removeObject(object);
      layer.addObject((object = createObject(add[i])));
    }
    return object.id;
  });
}
