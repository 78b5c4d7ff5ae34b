// The MapView of a map in a file.
import { Refusal } from "../../core/base/text.ts";
import type { LayerInfo, MapView } from "../../core/model/map-view.ts";
import { isJsonMap } from "../../core/sync/map-files.ts";
import { flagOf, integerOf, listOf, textOf } from "../parse/fields.ts";
import type { Fields } from "../parse/fields.ts";
import { cellCountOf } from "../parse/gids.ts";
import { checkFileLimit } from "../parse/limits.ts";
import { readCells } from "./cells.ts";
import type { Context } from "./context.ts";
import { readGrid } from "./grid.ts";
import { readLayers } from "./layers.ts";
import type { FileLayer, Layers } from "./layers.ts";
import { readObject } from "./objects.ts";
import { allProperties, ownProperties, referencesOf } from "./properties.ts";
import { readSourceObjects } from "./source-objects.ts";
import { tileFinder } from "./tilesets.ts";

export interface FileView extends Omit<MapView, "layers">, Layers {
  context: Context;
}

export function viewOf(map: Fields, context: Context): FileView {
  if (map.type !== "map" && !isJsonMap(map)) {
    throw new Refusal("This file is not a Tiled map. Name a map, a folder or a world.");
  }
  const { project } = context;
  const grid = readGrid(map);
  const tree = readLayers(map, context);
  const findTile = tileFinder(listOf(map.tilesets), context);
  const own = (layer: LayerInfo): FileLayer => layer as FileLayer;
  const unpacked = new Map<LayerInfo, number>();
  const checkSize = (layer: LayerInfo): void => {
    unpacked.set(layer, cellCountOf(own(layer).fields));
    checkFileLimit("layerCells", unpacked.get(layer) ?? 0);
    checkFileLimit(
      "mapCells",
      Array.from(unpacked.values()).reduce((sum, count) => sum + count),
    );
  };
  return {
    ...tree,
    context,
    grid,
    size: { width: integerOf(map.width), height: integerOf(map.height) },
    isInfinite: flagOf(map.infinite),
    properties: allProperties(map, textOf(map.class), "map", context),
    projectProperties: project
      ? ownProperties(project.fields, { ...context, folder: project.folder })
      : [],
    hasProject: project !== undefined,
    readLayerDefaults: (className) => allProperties({}, className, "layer", context),
    readCells: (layer, keyOf) => {
      checkSize(layer);
      return readCells(own(layer).fields, findTile, grid, keyOf);
    },
    readSourceObjects: (layer) => readSourceObjects(own(layer).objects, findTile, grid, context),
    readObjects: (layer) =>
      own(layer).objects.map(({ id, fields }) => readObject(fields, id, context)),
    readObjectIds: (layer) => own(layer).objects.map(({ id }) => id),
    readReferences: () =>
      [{ fields: map }, ...tree.layers, ...tree.layers.flatMap(({ objects }) => objects)].flatMap(
        ({ fields }) => referencesOf(fields, context),
      ),
  };
}
