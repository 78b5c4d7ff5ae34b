// A map as plain data, and the smallest host that can be built on it. It holds no policy.
//   map    { grid, size, isInfinite, properties, layers, nextLayerId, nextObjectId }
//   layer  { id, name, kind, offset, parallax, properties }, and `cells`, `objects` or `layers` by its kind
//   cell   { x, y, tile, flips }
import { createPatchSorter } from "../../src/core/geometry/patches.ts";
import { property } from "../../src/core/model/property.ts";

export const everyLayer = ({ layers = [] }) =>
  layers.flatMap((each) => [each, ...everyLayer(each)]);

/** With `memory`, a list to keep between runs, it is a host that remembers. */
export function viewOf(map, memory?) {
  const layers = [];
  const addAll = (owner, parent?) =>
    owner.layers?.forEach((data) => {
      const {
        id,
        name,
        className = "",
        kind,
        offset,
        parallax = { x: 1, y: 1 },
        properties,
      } = data;
      const info = { id, name, className, kind, offset, parallax, properties, parent, data };
      layers.push(info);
      addAll(data, info);
    });
  addAll(map);
  const { grid, size, isInfinite, properties, projectProperties = [], hasProject = true } = map;
  const materials = () => layers.flatMap(({ data }) => data.objects ?? []).map((o) => o.material);
  return {
    grid,
    size,
    isInfinite,
    properties,
    projectProperties,
    hasProject,
    layers,
    readLayerDefaults: (className) => map.layerDefaults?.[className] ?? [],
    readCells: ({ data }, keyOf) => {
      const { turns, patches, indexOf, addRun } = createPatchSorter(keyOf);
      const cells = data.cells.slice().sort((a, b) => a.y - b.y || a.x - b.x);
      cells.forEach(({ x, y, tile, flips = 0 }) => {
        const index = indexOf(tile);
        addRun(16 * index + (turns[index] ? flips : 0), y, x, x + 1);
      });
      return { patches, missingTilesets: [], missingImages: [], ...data.missing };
    },
    readSourceObjects: ({ data }) => ({
      objects: data.objects.map(({ id, name, figure, material, placed }) => ({
        id,
        name,
        figure,
        ...material,
        placed,
      })),
      missingFiles: data.missingFiles ?? [],
    }),
    readTerrains: () =>
      Object.values(map.tiles ?? {})
        .flatMap(({ terrains = [] }) => terrains.flat())
        .filter(Boolean),
    readObjects: ({ data }) => data.objects.map((object, index) => ({ ...object, index })),
    readObjectIds: ({ data }) => (data.objects ?? []).map(({ id }) => id),
    readReferences: () =>
      [map, ...layers, ...materials()].flatMap((owner) =>
        owner.properties.flatMap(({ value }) => value?.object ?? []),
      ),
    readFolders: () => map.folders ?? [],
    memory,
  };
}

export function addLayer(map, name, kind, contents = {}) {
  const layer = { id: map.nextLayerId++, name, kind, offset: { x: 0, y: 0 }, properties: [] };
  map.layers.push(Object.assign(layer, contents));
  return layer;
}

export function setProperties(owner, edits) {
  const set = Object.entries(edits).filter(([, value]) => value !== undefined);
  owner.properties = owner.properties
    .filter(({ name }) => !(name in edits))
    .concat(set.map(([name, value]) => property(name, value)));
}

export function applyEdits(map, edits) {
  const made = new Map();
  const idOf = (layer) => (layer.data ?? made.get(layer)).id;
  const takenIds = new Set(
    everyLayer(map).flatMap(({ objects = [] }) => objects.map(({ id }) => id)),
  );
  const freeId = () => {
    while (takenIds.has(map.nextObjectId)) map.nextObjectId++;
    return map.nextObjectId++;
  };
  edits.forEach(
    ({ layer, removesLayer, name: newName, className, remove, change, add, properties }) => {
      const { layers } = layer.parent?.data ?? map;
      if (removesLayer) return void layers.splice(layers.indexOf(layer.data), 1);
      if (!layer.data) {
        made.set(
          layer,
          addLayer(map, layer.name, "objects", { objects: [], isHidden: layer.isHidden }),
        );
        layers.push(map.layers.pop());
      }
      const data = layer.data ?? made.get(layer);
      data.name = newName ?? data.name;
      data.className = className ?? layer.className;
      if (remove.some((index, i) => index <= remove[i - 1])) throw new Error("Not ascending");
      const added = add.map(({ name = "", figure, material }) => ({
        id: freeId(),
        name,
        figure,
        material,
      }));
      for (const { index, ...fields } of change) {
        const object = data.objects[index];
        object.name = fields.name ?? object.name;
        object.material = fields.material ?? object.material;
      }
      data.objects &&= data.objects.filter((_, index) => !remove.includes(index)).concat(added);
      setProperties(data, properties(idOf));
    },
  );
}
