// The steps of in-memory.ts, played in a real editor.
import { readText } from "../../src/tiled/host/files.ts";
import { allLayers, wholeList } from "../../src/tiled/host/quirks.ts";
import { readObjects, SHAPES } from "../../src/tiled/read/objects.ts";
import { describeObject } from "./describe.ts";

const pathOf = (layer) => (layer.parentLayer ? `${pathOf(layer.parentLayer)}/` : "") + layer.name;

function play(d, { file, letters, steps }) {
  let map = d.open(file);
  const at = (path) => d.layer(map, path);
  const trigger = (action, layers) => {
    map.currentLayer = layers[0];
    map.selectedLayers = layers;
    tiled.trigger(action);
  };
  const editFile = (change) => {
    tiled.mapFormat("tmx").write(map, file);
    tiled.close(map);
    const text = change(readText(file));
    const output = new TextFile(file, TextFile.WriteOnly);
    output.write(text);
    output.commit();
    map = d.open(file);
  };
  const commands = {
    generate: (...paths) =>
      paths.length > 0 ? d.generate(map, ...paths) : tiled.trigger("UpdateAllColliders"),
    rebuild: (path) => trigger("RebuildColliders", [at(path)]),
    save: () => tiled.trigger("Save"),
    undo: () => map.undo(),
    outside: (...some) => {
      some.forEach(([name, ...args]) => edits[name](...args));
      commands.reopen();
    },
    reopen: () => editFile((text) => text),
    double: (path, index) => {
      const element = new RegExp(`<object id="${at(path).objectAt(index).id}"[^>]*/>`);
      editFile((text) => text.replace(element, "$&$&"));
    },
    lowerCounter: () => editFile((text) => text.replace(/nextobjectid="\d+"/, 'nextobjectid="1"')),
  };
  const edits = {
    paint: (path, x, y, letter) => {
      const edit = at(path).edit();
      edit.setTile(x, y, letter === "." ? null : map.tilesets[0].tile(letters.indexOf(letter)));
      edit.apply();
    },
    nudge: (path, index, by) =>
      Object.keys(by).forEach((field) => (at(path).objectAt(index)[field] += by[field])),
    drag: (path, index, point, dx, dy) => {
      const object = at(path).objectAt(index);
      object.polygon = object.polygon.map(({ x, y }, i) =>
        i === point ? Qt.point(x + dx, y + dy) : Qt.point(x, y),
      );
    },
    name: (path, index, name) => (at(path).objectAt(index).name = name),
    delete: (path, index) => at(path).removeObjectAt(index),
    style: (path, index, className, values = {}) => {
      const object = at(path).objectAt(index);
      object.type = className;
      Object.keys(object.properties()).forEach((name) => object.removeProperty(name));
      Object.keys(values).forEach((name) => object.setProperty(name, values[name]));
    },
    draw: (path, x, y, width, height, shape = "rectangle") =>
      at(path).addObject(Object.assign(new MapObject(SHAPES[shape]), { x, y, width, height })),
    refer: (path, index) => {
      const things = new ObjectGroup("Things");
      map.addLayer(things);
      things.addObject(new MapObject("lever"));
      things.objectAt(0).setProperty("opens", at(path).objectAt(index));
    },
    resize: (width, height, dx, dy, removesObjects) =>
      map.resize(Qt.size(width, height), Qt.point(dx, dy), Boolean(removesObjects)),
    duplicate: (names) => {
      const originals = Object.keys(names).map(at);
      trigger("DuplicateLayers", originals);
      const top = originals[originals.length - 1];
      const siblings = wholeList(() => (top.parentLayer ?? map).layers);
      Object.values(names).forEach(
        (name, i) => (siblings[siblings.indexOf(top) + 1 + i].name = name),
      );
    },
    group: (name) => {
      trigger(
        "GroupLayers",
        wholeList(() => map.layers),
      );
      map.layerAt(0).name = name;
    },
    remove: (path) => (at(path).parentLayer ?? map).removeLayer(at(path)),
    rename: (path, name) => (at(path).name = name),
    offset: (path, x, y) => (at(path).offset = Qt.point(x, y)),
    set: (path, name, value) =>
      value === null ? at(path).removeProperty(name) : at(path).setProperty(name, value),
  };

  const states = steps.map(([name, ...args]) => {
    const thrown = commands[name]
      ? commands[name](...args)
      : map.macro("Step", () => void edits[name](...args));
    if (thrown instanceof Error) throw thrown;
    const state = {
      said: d.heard("alert").concat(d.heard("error"), d.heard("warn")),
      layers: {},
      ids: [],
    };
    allLayers(map).forEach((layer) => {
      if (!layer.isObjectLayer) return;
      const objects = wholeList(() => layer.objects);
      state.layers[pathOf(layer)] = readObjects(objects, []).map(describeObject);
      objects.forEach(({ id }) => state.ids.push(id));
    });
    return state;
  });
  tiled.close(map);
  return states;
}

export const playAll = (d, stories) => stories.map((story) => play(d, story));
