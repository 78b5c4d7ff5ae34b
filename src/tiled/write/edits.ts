// The only code that changes maps and tilesets: their layers, objects, properties and tiles.
import { NO_MATERIAL } from "../../core/model/collider.ts";
import type { Material } from "../../core/model/collider.ts";
import type { Figure } from "../../core/model/geometry.ts";
import { flatMap, groupBy } from "../../core/model/lists.ts";
import type { LayerEdit, LayerInfo, NewLayer } from "../../core/model/map.ts";
import type { PropertyEdits } from "../../core/model/property.ts";
import type { TileEdit } from "../../core/tiles/marking.ts";
import { keepsIdsOutOfMap, objectsIn, polygonOf, wholeList } from "../host/quirks.ts";
import { isOpen } from "../host/tabs.ts";
import { SHAPES } from "../read/objects.ts";
import { shapesIn } from "../read/tiles.ts";
import type { EditorView } from "../read/view.ts";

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

function createObject({ figure, material, name }: LayerEdit["add"][number]): MapObject {
  const object = new MapObject();
  if (name) object.name = name;
  if (figure.shape !== "rectangle") object.shape = SHAPES[figure.shape];
  object.x = figure.x;
  object.y = figure.y;
  object.width = figure.width;
  object.height = figure.height;
  if (figure.rotation !== 0) object.rotation = figure.rotation;
  if (figure.points.length > 0) object.polygon = polygonOf(figure.points);
  if (material.className !== "" || material.properties.length > 0) writeMaterial(object, material);
  return object;
}

/** Sets the properties all at once, because `setProperty` turns a whole float into an int. */
function writeMaterial(object: MapObject, { className, properties }: Material): void {
  object.type = className;
  const values: TiledObjectProperties = {};
  properties.forEach(({ name, value, isFloat }) => {
    // The engine marks a number from a Float64Array as a float.
    values[name] = isFloat
      ? new Float64Array([Number(value)])[0]
      : (value as TiledObjectPropertyValue);
  });
  object.setProperties(values);
}

/** Leaves out the edits that would change nothing, since each is an undo command. */
export function editProperties(object: TiledObject, edits: PropertyEdits): void {
  Object.entries(edits).forEach(([name, value]) => {
    if (object.property(name) === value) return;
    if (value === undefined) object.removeProperty(name);
    else if (typeof value !== "object") object.setProperty(name, value);
    else object.setProperty(name, tiled.propertyValue(value.type.name, value.number));
  });
}

export function editTile(tile: Tile | MapObject, edit: TileEdit): void {
  const { className, remove, set, shapes = [] } = edit;
  shapes.forEach((each, i) => each && editTile(shapesIn(tile as Tile)[i], each));
  if (tile.type !== className) tile.type = className;
  remove.forEach((name) => tile.removeProperty(name));
  set.forEach(({ name, value }) => {
    const [owner, ...members] = name.split(".");
    const whole = members.length > 0 ? tile.resolvedProperty(owner) : undefined;
    if (typeof whole === "object") tile.setProperty(owner, withMember(whole, members, value));
    else tile.setProperty(name, value as TiledObjectPropertyValue);
  });
}

/** A copy of a class-typed value, with one member changed. */
function withMember(whole: unknown, path: string[], value: unknown): TiledObjectPropertyValue {
  if (path.length === 0) return value as TiledObjectPropertyValue;
  const { typeName, value: inner = whole ?? {} } = (whole ?? {}) as Partial<PropertyValue>;
  const old = inner as TiledObjectProperties;
  const members: TiledObjectProperties = {};
  Object.keys(old).forEach((name) => (members[name] = old[name]));
  members[path[0]] = withMember(old[path[0]], path.slice(1), value);
  return (typeName ? tiled.propertyValue(typeName, members) : members) as TiledObjectPropertyValue;
}

/** The name of a traced shape. A mark may simplify such a shape, and never one that the user drew. */
export const TRACED = "traced";

/** Replaces the tile's collision shapes. */
export function setTracedShapes(tile: Tile, figures: Figure[]): void {
  const group = new ObjectGroup();
  group.drawOrder = ObjectGroup.IndexOrder;
  figures.forEach((figure) =>
    group.addObject(createObject({ figure, material: NO_MATERIAL, name: TRACED })),
  );
  tile.objectGroup = group;
}
