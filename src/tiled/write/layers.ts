// The only code that changes a map's layers.
import { flatMap, groupBy } from "../../core/model/lists.ts";
import type { LayerEdit, LayerInfo, NewLayer } from "../../core/model/map.ts";
import { keepsIdsOutOfMap, objectsIn, wholeList } from "../host/quirks.ts";
import { isOpen } from "../host/tabs.ts";
import type { EditorView } from "../read/view.ts";
import { createObject, editProperties, writeMaterial } from "./objects.ts";

/** One undo step, or none if there are no edits. */
export function applyEdits(view: EditorView, edits: readonly LayerEdit[], undoText: string): void {
  if (edits.length === 0) return;
  const takenIds = edits.some(({ add }) => add.length > 0)
    ? flatMap(view.layers, view.readObjectIds)
    : [];
  const made: ObjectGroup[] = [];
  const idOf = (layer: LayerEdit["layer"]): number =>
    layer.kind === "new" ? made[edits.findIndex((edit) => edit.layer === layer)].id : layer.id;
  const apply = (edit: LayerEdit, i: number): void => {
    if (edit.removesLayer) {
      const layer = view.handleOf(edit.layer as LayerInfo);
      return (layer.parentLayer ?? view.map).removeLayer(layer);
    }
    const added = edit.add.map(createObject);
    made[i] =
      edit.layer.kind === "new"
        ? createLayer(view, edit.layer, added)
        : changeLayer(view, edit, added);
    avoidIds(takenIds, made[i], added, edit);
    editProperties(made[i], edit.properties(idOf));
  };
  inOneStep(view.map, undoText, () => edits.forEach(apply));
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

function createLayer(
  { map, handleOf }: EditorView,
  { name, className, color, parent, isLocked = false, isHidden }: NewLayer,
  objects: MapObject[],
): ObjectGroup {
  const layer = new ObjectGroup(name);
  layer.color = color;
  layer.locked = isLocked;
  layer.visible = !isHidden;
  if (layer.className !== undefined) layer.className = className;
  // The editor is far quicker if the layer is filled first. On a map with no tab, that crashes Tiled.
  if (isOpen(map)) addObjects(layer, objects);
  (parent ? (handleOf(parent) as GroupLayer) : map).addLayer(layer);
  if (!isOpen(map)) addObjects(layer, objects);
  return layer;
}

function changeLayer(view: EditorView, edit: LayerEdit, added: MapObject[]): ObjectGroup {
  const { name: layerName, className, remove, change } = edit;
  const layer = view.handleOf(edit.layer as LayerInfo) as ObjectGroup;
  if (layerName !== undefined) layer.name = layerName;
  if (className !== undefined && layer.className !== undefined) layer.className = className;
  change.forEach(({ index, name, material }) => {
    if (name) layer.objectAt(index).name = name;
    if (material) writeMaterial(layer.objectAt(index), material);
  });
  replaceObjects(view.map, layer, remove, added);
  return layer;
}

/** Scripts cannot raise the map's id counter, so an object that got a taken id is made again. */
function avoidIds(ids: number[], layer: ObjectGroup, added: MapObject[], edit: LayerEdit): void {
  const first = added[0]?.id ?? Infinity;
  if (!ids.some((id) => id >= first)) return;
  const taken = groupBy(ids, (id) => id);
  added.forEach((object, i) => {
    while (taken[object.id]) {
      layer.removeObject(object);
      layer.addObject((object = createObject(edit.add[i])));
    }
  });
}

/** In a map, each addition or removal takes time in step with the whole layer. */
const MANY_CHANGES = 1000;

/** `remove` has indices in ascending order. What stays keeps its id and its selection. */
function replaceObjects(
  map: TileMap,
  layer: ObjectGroup,
  remove: number[],
  add: MapObject[],
): void {
  const leaving = remove.map((index) => layer.objectAt(index));
  const isLeaving = groupBy(leaving, ({ id }) => id);
  // A map that has no tab has no selection and no views to slow it down.
  const isShown = isOpen(map);
  const selected = isShown ? wholeList(() => map.selectedObjects) : [];
  const staying = selected.filter(({ id }) => !isLeaving[id]);
  if (isShown && remove.length + add.length > MANY_CHANGES && keepsIdsOutOfMap()) {
    outOfMap(map, layer, staying, () => {
      for (let i = remove.length - 1; i >= 0; i--) layer.removeObjectAt(remove[i]);
      addObjects(layer, add);
    });
    return;
  }
  // The editor would otherwise redo the selection once for each object.
  if (staying.length < selected.length) map.selectedObjects = staying;
  if (leaving.length > 0) map.removeObjects(leaving);
  if (add.length > 0) addObjects(layer, add);
}

function addObjects(layer: ObjectGroup, objects: MapObject[]): void {
  const addObject = layer.addObject.bind(layer);
  for (let i = 0; i < objects.length; i++) addObject(objects[i]);
}

/** Takes the layer out for the time of `change`. That loses the selections, so they are made again. */
function outOfMap(
  map: TileMap,
  layer: ObjectGroup,
  selected: MapObject[],
  change: () => void,
): void {
  const parent = layer.parentLayer ?? map;
  const index = wholeList(() => parent.layers).indexOf(layer);
  const { currentLayer } = map;
  const layers = wholeList(() => map.selectedLayers);
  const elsewhere = selected.filter((object) => object.layer !== layer);
  const isSelected = groupBy(selected, ({ id }) => id);
  map.selectedObjects = [];
  parent.removeLayerAt(index);
  change();
  parent.insertLayerAt(index, layer);
  if (currentLayer) map.currentLayer = currentLayer;
  map.selectedLayers = layers;
  const here = selected.length > elsewhere.length ? objectsIn(layer) : [];
  map.selectedObjects = elsewhere.concat(here.filter(({ id }) => isSelected[id]));
}
