// Plays a user's steps on a map in memory. in-tiled.ts plays the same steps in a real editor.
// A step is a name from `RUNS` or `STEPS`, and its arguments. Layers go by path, and objects by index.
import { pathOf } from "../../src/core/model/map.ts";
import { property } from "../../src/core/model/property.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { rememberLayers } from "../../src/core/update/edits.ts";
import { editsOf, failureOf, prepareRun, prepareWhole } from "../../src/core/update/run.ts";
import { addLayer, applyEdits, everyLayer, setProperties, viewOf } from "../support/memory-map.ts";
import { frame, mapOf, rect } from "../support/sketch.ts";
import { describeObject } from "./describe.ts";

const infoAt = (view, path) => view.layers.find((layer) => pathOf(layer) === path);
export const layerAt = (map, path) => infoAt(viewOf(map), path).data;
const ownerOf = (map, path) => infoAt(viewOf(map), path).parent?.data ?? map;

function finish(map, run) {
  applyEdits(map, editsOf(run));
  const said = run.failures.map(({ config, error }) => failureOf(config, error.message));
  said.push(...run.updates.flatMap((update) => warningsOf(update)).map(({ text }) => text));
  return { said, isUndoStep: editsOf(run).length > 0 };
}

const selecting = (kind) => (view, paths) => ({
  kind,
  selection: paths.map((path) => infoAt(view, path)),
});

/** The intent of each. With no layer, `generate` is Update All Colliders. */
export const RUNS = {
  generate: (view, paths) =>
    paths.length > 0 ? selecting("generate")(view, paths) : { kind: "refresh" },
  rebuild: selecting("rebuild"),
  walkable: selecting("walkable"),
  save: () => ({ kind: "save" }),
};

const STEPS = {
  paint: (map, path, x, y, letter) => {
    const layer = layerAt(map, path);
    layer.cells = layer.cells.filter((cell) => cell.x !== x || cell.y !== y);
    if (letter !== ".") layer.cells.push({ x, y, tile: map.tiles[letter] });
  },
  /** Adds to `x`, `y`, `width` and `height`. */
  nudge: (map, path, index, by) => {
    const object = layerAt(map, path).objects[index];
    object.figure = { ...object.figure };
    for (const [field, amount] of Object.entries(by)) object.figure[field] += amount;
  },
  /** Moves one point of a polygon or a line. */
  drag: (map, path, index, point, dx, dy) => {
    const object = layerAt(map, path).objects[index];
    const points = object.figure.points.map((p, i) =>
      i === point ? { x: p.x + dx, y: p.y + dy } : p,
    );
    object.figure = { ...object.figure, points };
  },
  name: (map, path, index, name) => void (layerAt(map, path).objects[index].name = name),
  delete: (map, path, index) => void layerAt(map, path).objects.splice(index, 1),
  /** Replaces the class and all properties. */
  style: (map, path, index, className, values = {}) => {
    const properties = Object.entries(values).map(([name, value]) => property(name, value));
    layerAt(map, path).objects[index].material = { className, properties };
  },
  draw: (map, path, x, y, width, height, shape = "rectangle") => {
    const material = { className: "", properties: [] };
    layerAt(map, path).objects.push({
      id: map.nextObjectId++,
      name: "",
      figure: frame(shape)(x, y, width, height),
      material,
    });
  },
  /** From a new object on a new layer. */
  refer: (map, path, index) => {
    const { id } = layerAt(map, path).objects[index];
    const material = {
      className: "",
      properties: [{ ...property("opens", id), value: { object: id } }],
    };
    const lever = { id: map.nextObjectId++, name: "lever", figure: rect(0, 0, 0, 0), material };
    addLayer(map, "Things", "objects", { objects: [lever] });
  },
  resize: (map, width, height, dx, dy, removesObjects) => {
    map.size = { width, height };
    for (const layer of everyLayer(map)) {
      layer.cells &&= layer.cells
        .map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }))
        .filter(({ x, y }) => x >= 0 && y >= 0 && x < width && y < height);
      for (const object of layer.objects ?? []) {
        object.figure = {
          ...object.figure,
          x: object.figure.x + 16 * dx,
          y: object.figure.y + 16 * dy,
        };
      }
      const isOutside = ({ figure: f }) =>
        f.shape === "rectangle" &&
        (f.x + f.width < 0 || f.y + f.height < 0 || f.x > 16 * width || f.y > 16 * height);
      if (removesObjects) layer.objects &&= layer.objects.filter((object) => !isOutside(object));
    }
  },
  /** `names` has the new name of each layer's copy. They are siblings, listed from the bottom up. */
  duplicate: (map, names) => {
    const paths = Object.keys(names).reverse();
    const { layers } = ownerOf(map, paths[0]);
    const above = layers.indexOf(layerAt(map, paths[0])) + 1;
    for (const path of paths) {
      const copy = { ...structuredClone(layerAt(map, path)), name: names[path] };
      for (const layer of [copy, ...everyLayer(copy)]) {
        layer.id = map.nextLayerId++;
        for (const object of layer.objects ?? []) object.id = map.nextObjectId++;
      }
      layers.splice(above, 0, copy);
    }
  },
  /** Puts all layers in one group. */
  group: (map, name) => void addLayer(map, name, "group", { layers: map.layers.splice(0) }),
  remove: (map, path) => {
    const [layer, { layers }] = [layerAt(map, path), ownerOf(map, path)];
    layers.splice(layers.indexOf(layer), 1);
  },
  rename: (map, path, name) => void (layerAt(map, path).name = name),
  offset: (map, path, x, y) => void (layerAt(map, path).offset = { x, y }),
  set: (map, path, name, value) =>
    setProperties(layerAt(map, path), { [name]: value ?? undefined }),
  /** TMX keeps six digits. */
  reopen: (map) => {
    for (const object of everyLayer(map).flatMap(({ objects = [] }) => objects)) {
      const [x, y] = [object.figure.x, object.figure.y].map((n) => Number(n.toPrecision(6)));
      object.figure = { ...object.figure, x, y };
    }
    return { said: [], reopens: true };
  },
  /** These two edit the file, as a merge would. */
  double: (map, path, index) => {
    const { objects } = layerAt(map, path);
    objects.splice(index, 0, { ...objects[index] });
    return { said: [], reopens: true };
  },
  lowerCounter: (map) => {
    map.nextObjectId = 1;
    return { said: [], reopens: true };
  },
};

/** A step that starts with "outside" is done in a text editor, so the editor does not see it. */
export function createEditor(map) {
  const history = [];
  let memory = [];
  const open = () => {
    history.length = 0;
    memory = [];
    rememberLayers(viewOf(editor.map, memory));
  };
  const run = (name, paths) => {
    const view = viewOf(editor.map, memory);
    return finish(editor.map, prepareRun(view, RUNS[name](view, paths)));
  };
  const editor = {
    map,
    forgetHistory: () => history.splice(0),
    canUndo: () => history.length > 0,
    /** Returns what the user is told. */
    play: ([name, ...args]) => {
      if (name === "outside") {
        args.concat([["reopen"]]).forEach(editor.play);
        return [];
      }
      if (name === "undo") {
        const { nextLayerId, nextObjectId } = editor.map;
        editor.map = { ...history.pop(), nextLayerId, nextObjectId };
        return [];
      }
      const before = structuredClone(editor.map);
      const outcome = name in RUNS ? run(name, args) : STEPS[name](editor.map, ...args);
      const { said = [], isUndoStep = true, reopens } = outcome ?? {};
      if (reopens) open();
      else if (isUndoStep) history.push(before);
      return said;
    },
  };
  open();
  return editor;
}

/** The run of `generate` or `check`, which remembers nothing. */
export const commandLineRun = (map) => prepareWhole(viewOf(map), { kind: "program" });

export function describeLayers(map) {
  const layers = viewOf(map).layers.filter(({ kind }) => kind === "objects");
  return Object.fromEntries(
    layers.map((layer) => [pathOf(layer), layer.data.objects.map(describeObject)]),
  );
}

/** After each step: what was said, the objects of each object layer, and all their ids. */
export function playInMemory({ sketch, steps }) {
  const editor = createEditor(mapOf(sketch));
  return steps.map((step) => ({
    said: editor.play(step),
    layers: describeLayers(editor.map),
    ids: everyLayer(editor.map).flatMap(({ objects = [] }) => objects.map(({ id }) => id)),
    map: structuredClone(editor.map),
  }));
}
