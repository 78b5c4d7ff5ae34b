// What the model knows of the user's doings. The notes live on the map's own layers and objects, so
// that undoing and copying carry them.
//   object  isTouched      the user has done anything to it: isDrawn, isEdited, isNamed, or referred to it
//           isAsSaved      the last run saw it as it is
//   layer   vacated        [{ figure, wasOurs, holds }] for each object that was deleted or edited
//           isDamaged      since the last run; `wasDamaged`: since the last rebuild
//           isInDoubt      a run had no untouched object to tell it where the holes are
//   map     isJustResized  since the last save
import { pathOf } from "../../src/core/model/layer-tree.ts";
import { everyLayer, viewOf } from "../support/memory-map.ts";
import { layerAt } from "./in-memory.ts";

export const generatedLayers = (map) =>
  viewOf(map)
    .layers.filter(({ data }) => data.properties.some(({ name }) => name === "colliders:source"))
    .map((layer) => ({
      path: pathOf(layer),
      layer: layer.data,
      tiles: (layer.parent?.data ?? map).layers.find(({ kind }) => kind === "tiles"),
    }));

const touch = ({ map }, path, index, notes = {}) =>
  Object.assign(layerAt(map, path).objects.at(index), { isTouched: true, isAsSaved: false }, notes);

function vacate({ map, before }, path, index) {
  const { figure, isTouched } = layerAt(before, path).objects[index];
  (layerAt(map, path).vacated ??= []).push({ figure, wasOurs: !isTouched });
}

/** By a step's name. Each takes the map after and before it, then its arguments. */
export const NOTE = {
  delete: vacate,
  nudge: (maps, path, index) => {
    vacate(maps, path, index);
    touch(maps, path, index, { isEdited: true });
  },
  name: (maps, path, index) => touch(maps, path, index, { isNamed: true }),
  refer: touch,
  draw: (maps, path) => touch(maps, path, -1, { isDrawn: true }),
  damage: ({ map }, path) =>
    Object.assign(layerAt(map, path), { isDamaged: true, wasDamaged: true }),
  resize: ({ map }, _width, _height, dx, dy) => {
    map.isJustResized = true;
    for (const hole of everyLayer(map).flatMap(({ vacated = [] }) => vacated)) {
      const { x, y } = hole.figure;
      hole.figure = { ...hole.figure, x: x + 16 * dx, y: y + 16 * dy };
    }
  },
};
