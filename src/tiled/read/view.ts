// The MapView of a map in Tiled.
import { flatMap, remembering } from "../../core/base/lists.ts";
import type { LayerInfo, MapView } from "../../core/model/map-view.ts";
import type { WrittenLayer } from "../../core/model/memory.ts";
import { objectOrigins } from "../host/object-origins.ts";
import { objectsIn } from "../host/whole-list.ts";
import { readCells } from "./cells.ts";
import { readGrid } from "./grid.ts";
import { allLayers, readLayer, selectedLayers } from "./layers.ts";
import { readObject } from "./objects.ts";
import {
  addReferences,
  allProperties,
  forgetProject,
  propertiesWithClass,
  readProjectProperties,
} from "./properties.ts";
import { readSourceObjects } from "./source-objects.ts";
import { referencesIfUnchanged } from "./unchanged.ts";

export interface EditorView extends MapView {
  map: TileMap;
  selection: () => LayerInfo[];
  handleOf: (layer: LayerInfo) => Layer;
  /** In the order of `readObjects`. */
  objectsOf: (layer: LayerInfo) => MapObject[];
}

const written: WrittenLayer[] = [];

export function viewOf(map: TileMap): EditorView {
  forgetProject();
  const grid = readGrid(map);
  const handles = allLayers(map);
  const layers: LayerInfo[] = [];
  handles.forEach((layer) => {
    const { parentLayer } = layer;
    layers.push(readLayer(layer, parentLayer ? layers[handles.indexOf(parentLayer)] : undefined));
  });

  const handleOf = (layer: LayerInfo): Layer => handles[layers.indexOf(layer)];
  const groupOf = (layer: LayerInfo): ObjectGroup => handleOf(layer) as ObjectGroup;
  const objects: (MapObject[] | undefined)[] = [];
  const objectsOf = (layer: LayerInfo): MapObject[] =>
    (objects[layers.indexOf(layer)] ??= layer.kind === "objects" ? objectsIn(groupOf(layer)) : []);
  /** Those of each layer's objects, where they are known. */
  const references: (number[] | undefined)[] = [];
  const originOf = objectOrigins(map);
  return {
    map,
    grid,
    size: { width: map.width, height: map.height },
    isInfinite: map.infinite,
    properties: propertiesWithClass(map, map.className),
    // A view is made at each change of selection, and this reads a file.
    get projectProperties() {
      return readProjectProperties();
    },
    // Before Tiled 1.10 a script cannot tell.
    hasProject: tiled.projectFilePath !== "",
    layers,
    readLayerDefaults: remembering((className) => {
      const scratch = new ObjectGroup();
      // Layers have no class before Tiled 1.9.
      if (scratch.className !== undefined) scratch.className = className;
      return allProperties(scratch);
    }),
    readCells: (layer, keyOf) => readCells(map, handleOf(layer) as TileLayer, grid, keyOf),
    readSourceObjects: (layer) => readSourceObjects(map, objectsOf(layer), grid, originOf),
    readObjects: (layer, indices) =>
      (indices?.map((index) => groupOf(layer).objectAt(index)) ?? objectsOf(layer)).map(readObject),
    readObjectIds: (layer) => objectsOf(layer).map(({ id }) => id),
    readReferences: () => {
      const ids = flatMap(references, (known) => known ?? []);
      const unread = layers.filter((_, i) => !references[i]).map(objectsOf);
      [[map], handles, ...unread].forEach((owners: TiledObject[]) =>
        owners.forEach((owner) => addReferences(owner, ids)),
      );
      return ids;
    },
    memory: {
      layers: written,
      hasFigures: (layer, figureOf) => {
        references[layers.indexOf(layer)] = referencesIfUnchanged(groupOf(layer), figureOf);
        return references[layers.indexOf(layer)] !== undefined;
      },
    },
    selection: () => selectedLayers(map).map((layer) => layers[handles.indexOf(layer)]),
    handleOf,
    objectsOf,
  };
}
