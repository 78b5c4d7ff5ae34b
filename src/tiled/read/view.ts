// The MapView of a map in Tiled.
import { flatMap } from "../../core/base/lists.ts";
import type { LayerInfo, MapView } from "../../core/model/map-view.ts";
import { projectWithProperties } from "../host/versions.ts";
import { wholeList } from "../host/whole-list.ts";
import { readCells } from "./cells.ts";
import { readGrid } from "./grid.ts";
import { allLayers, selectedLayers } from "./layers.ts";
import { readObject } from "./objects.ts";
import { allProperties, forgetEnumNames, referencesOf } from "./properties.ts";

export interface EditorView extends MapView {
  map: TileMap;
  selection: () => LayerInfo[];
  handleOf: (layer: LayerInfo) => Layer;
  /** In the order of `readObjects`. */
  objectsOf: (layer: LayerInfo) => MapObject[];
}

export function viewOf(map: TileMap): EditorView {
  forgetEnumNames();
  const grid = readGrid(map);
  const project = projectWithProperties();
  const handles = allLayers(map);
  const layers: LayerInfo[] = [];
  handles.forEach((layer) => {
    const { id, name, offset, parentLayer } = layer;
    layers.push({
      id,
      name,
      kind: kindOf(layer),
      offset: { x: offset.x, y: offset.y },
      properties: allProperties(layer),
      parent: parentLayer ? layers[handles.indexOf(parentLayer)] : undefined,
    });
  });

  const handleOf = (layer: LayerInfo): Layer => handles[layers.indexOf(layer)];
  const objects: (MapObject[] | undefined)[] = [];
  const objectsOf = (layer: LayerInfo): MapObject[] =>
    (objects[layers.indexOf(layer)] ??=
      layer.kind === "objects" ? wholeList(() => (handleOf(layer) as ObjectGroup).objects) : []);
  return {
    map,
    grid,
    size: { width: map.width, height: map.height },
    isInfinite: map.infinite,
    properties: allProperties(map),
    projectProperties: project ? allProperties(project) : [],
    layers,
    readCells: (layer, keyOf) => readCells(map, handleOf(layer) as TileLayer, grid, keyOf),
    readObjects: (layer) => objectsOf(layer).map(readObject),
    readObjectIds: (layer) => objectsOf(layer).map(({ id }) => id),
    readReferences: () =>
      flatMap<TiledObject, number>([map, ...handles, ...flatMap(layers, objectsOf)], referencesOf),
    selection: () => selectedLayers(map).map((layer) => layers[handles.indexOf(layer)]),
    handleOf,
    objectsOf,
  };
}

function kindOf(layer: Layer): LayerInfo["kind"] {
  if (layer.isTileLayer) return "tiles";
  return layer.isObjectLayer ? "objects" : layer.isGroupLayer ? "group" : "image";
}
