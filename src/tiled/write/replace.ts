// Adding and removing objects, in the ways that are quick in the editor.
import { groupBy } from "../../core/base/lists.ts";
import { keepsIdsOutOfMap } from "../host/versions.ts";
import { objectsIn, wholeList } from "../host/whole-list.ts";
import { isOpen } from "../read/assets.ts";
import { selectedLayers } from "../read/layers.ts";

/** In a map, each addition or removal takes time in step with the whole layer. */
const MANY_CHANGES = 1000;

/** `remove` has indices in ascending order. What stays keeps its id and its selection. */
export function replaceObjects(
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
  addObjects(layer, add);
}

export function addObjects(layer: ObjectGroup, objects: MapObject[]): void {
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
  const layers = selectedLayers(map);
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
