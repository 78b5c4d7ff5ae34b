// A map as plain data, and the smallest host that can be built on it. It holds no policy.
//   map    { grid, size, isInfinite, properties, layers, nextLayerId, nextObjectId }
//   layer  { id, name, kind, offset, properties }, and `cells`, `objects` or `layers` by its kind
//   cell   { x, y, tile, flips }
import { property } from "../../src/core/model/property.ts";
import { isSameFigure } from "../../src/core/ownership/keys.ts";
import { createPatchSorter } from "../../src/core/region/patches.ts";

export const everyLayer = ({ layers = [] }) =>
  layers.flatMap((each) => [each, ...everyLayer(each)]);

/** With `written`, a list to keep between runs, it is a host that remembers. */
export function viewOf(map, written?) {
  const layers = [];
  const addAll = (owner, parent?) =>
    owner.layers?.forEach((data) => {
      const { id, name, className = "", kind, offset, properties } = data;
      const info = { id, name, className, kind, offset, properties, parent, data };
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
      const { tiles, patches, indexOf, addRun } = createPatchSorter(keyOf);
      const cells = data.cells.slice().sort((a, b) => a.y - b.y || a.x - b.x);
      cells.forEach(({ x, y, tile, flips = 0 }) => {
        const index = indexOf(tile);
        addRun(16 * index + (tiles[index].collision ? flips : 0), y, x, x + 1);
      });
      return { patches, missingTilesets: [], missingImages: [], ...data.missing };
    },
    readSourceObjects: ({ data }) => ({
      objects: data.objects.map(({ id, figure, material, placed }) => ({
        id,
        figure,
        ...material,
        placed,
      })),
      missingFiles: data.missingFiles ?? [],
    }),
    readObjects: ({ data }, indices = data.objects.keys()) =>
      Array.from(indices, (index) => ({ ...data.objects[index] })),
    readObjectIds: ({ data }) => data.objects.map(({ id }) => id),
    readReferences: () =>
      [map, ...layers, ...materials()].flatMap((owner) =>
        owner.properties.flatMap(({ value }) => value?.object ?? []),
      ),
    memory: written && {
      layers: written,
      hasFigures: ({ data }, figureOf) =>
        data.objects.every(({ id, figure }) => {
          const expected = figureOf(id);
          return expected !== undefined && isSameFigure(figure, expected);
        }),
    },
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
  edits.forEach(({ layer, className, remove, restyle, add, takenIds, properties }) => {
    const data = layer.data ?? addLayer(map, layer.name, "objects", { objects: [] });
    data.className = className ?? layer.className;
    if (remove.some((index, i) => index <= remove[i - 1])) throw new Error("Not ascending");
    const freeId = () => {
      while (takenIds.includes(map.nextObjectId)) map.nextObjectId++;
      return map.nextObjectId++;
    };
    const added = add.map((collider) => ({ id: freeId(), name: "", ...collider }));
    restyle.forEach(({ index, material }) => (data.objects[index].material = material));
    data.objects = data.objects.filter((_, index) => !remove.includes(index)).concat(added);
    setProperties(
      data,
      properties(
        data.id,
        added.map(({ id }) => id),
      ),
    );
  });
}
