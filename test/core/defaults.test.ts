// The project's default, and one map's part in Update Colliders in All Maps, through maps in memory.
import { expect, test } from "vitest";
import { storedConfigs } from "../../src/core/config/config.ts";
import { canGenerate } from "../../src/core/config/configure.ts";
import { defaultFrom } from "../../src/core/config/defaults.ts";
import { configToEdit } from "../../src/core/dialog/session.ts";
import { property } from "../../src/core/model/property.ts";
import { changesMap, prepareUpdate, totalsOf } from "../../src/core/project/all-maps.ts";
import { summaryOf } from "../../src/core/report/summary.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { addLayer, applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf } from "../support/sketch.ts";

const TILES = { w: { properties: { collides: true } }, l: { className: "Ladder" } };
const LAYERS = { Ground: "www.l", Secrets: ".#...", Decor: "w...w" };
const DEFAULT = {
  sourceLayers: "Ground",
  cutLayers: "Secrets",
  solid: "property:collides",
  "Sensors/sourceLayers": "Ground",
  "Sensors/solid": "class:Ladder",
};
const ADD = { adds: true, applies: false };
const APPLY = { adds: false, applies: true };

const listOf = (values) => Object.entries(values).map(([name, value]) => property(name, value));
const prefixed = (values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`colliders:${name}`, value]));
const setDefault = (map, values) => (map.projectProperties = listOf(prefixed(values)));

function levelOf(values = DEFAULT, layers = LAYERS, settings = {}) {
  const sketch = Object.entries(layers).map(([name, rows]) => ({ name, rows }));
  const map = mapOf({ layers: sketch, tiles: TILES, settings });
  setDefault(map, values);
  return map;
}

const select = (view, names) => view.layers.filter(({ name }) => names.includes(name));

function press(map, ...names) {
  const view = viewOf(map);
  const run = prepareRun(view, { kind: "generate", selection: select(view, names) });
  expect(run.failures).toEqual([]);
  applyEdits(map, editsOf(run));
  return run.updates.map((update) => summaryOf(update)).join("\n");
}

/** As in "Colliders < Ground - Secrets: 2". */
const layersOf = (map) =>
  storedConfigs(viewOf(map)).map(({ name, sources, cuts, layer }) => {
    const names = [sources, cuts].map((some) => some.map((each) => each.name).join());
    return `${name} < ${names.filter(Boolean).join(" - ")}: ${layer.data.objects.length}`;
  });

function update(map, use, { state = "closed", isTrial = false } = {}) {
  const { outcome, edits } = prepareUpdate(viewOf(map), use, state);
  if (changesMap(outcome) && !isTrial) applyEdits(map, edits);
  return outcome;
}

const BOTH = ["Colliders < Ground - Secrets: 2", "Sensors < Ground: 1"];

test.each([
  ["its source", ["Ground"], BOTH],
  ["another tile layer", ["Decor"], BOTH],
  ["its cut", ["Secrets"], BOTH],
  ["nothing", [], BOTH],
  [
    "its source and more",
    ["Ground", "Decor"],
    ["Colliders < Ground,Decor - Secrets: 3", "Sensors < Ground,Decor: 1"],
  ],
])("one key press sets a new map up, with %s selected", (_, selection, expected) => {
  const map = levelOf();
  expect(canGenerate(viewOf(map), select(viewOf(map), selection))).toBe(true);
  const summary = press(map, ...selection);
  expect(layersOf(map)).toEqual(expected);
  expect(summary.includes('not from "Decor"')).toBe(String(selection) === "Decor");
});

test.each([
  [
    "in another letter case",
    { GROUND: "w.l" },
    {},
    ["Colliders < GROUND: 1", "Sensors < GROUND: 1"],
  ],
  ["still blank", { Ground: "..." }, {}, ["Colliders < Ground: 0", "Sensors < Ground: 0"]],
  ["without the source", { Rock: "w" }, {}, []],
  ["that opts out", LAYERS, { sourceLayers: "none" }, []],
  [
    "with its own names",
    LAYERS,
    { sourceLayers: "Decor" },
    ["Colliders < Decor - Secrets: 2", BOTH[1]],
  ],
])("a map %s, in the editor and on the command line", (_, layers, own, expected) => {
  const [map, file] = [1, 2].map(() => levelOf(DEFAULT, layers, own));
  update(map, ADD);
  applyEdits(file, editsOf(prepareRun(viewOf(file), { kind: "program", defaults: ADD })));
  expect([layersOf(map), layersOf(file)]).toEqual([expected, expected]);
  expect(changesMap(update(map, { adds: true, applies: true }))).toBe(false);
});

test("in a map without the default's source, the selection counts, and none is refused", () => {
  const map = levelOf(DEFAULT, { Rock: "w" });
  expect(() => press(map)).toThrow('This map has no layer "Ground"');
  expect(update(map, ADD).details).toEqual([expect.stringContaining('no layer "Ground"')]);
  press(map, "Rock");
  expect(layersOf(map)).toEqual(["Colliders < Rock: 1"]);
});

test("the dialog of a new map starts from the default", () => {
  const view = viewOf(levelOf());
  expect(configToEdit(view, select(view, ["Decor"]))).toMatchObject({
    sources: [{ name: "Ground" }],
    cuts: [{ name: "Secrets" }],
    settings: { solid: "property:collides" },
  });
});

test("a saved default gives another map the same layers, whatever the names hold", () => {
  const layers = { 'Rock, "big"': "www.l", none: ".#...", " <b>": "w...." };
  const model = levelOf({}, layers);
  const request = {
    kind: "program",
    layers: ['Rock, "big"', " <b>"],
    cut: ["none"],
    settings: { merge: "outline", snap: 2 },
  };
  applyEdits(model, editsOf(prepareRun(viewOf(model), request)));
  model.layers[3].name = "Walls";
  model.layers[4].name = "Things/Ladders";
  const values = defaultFrom(viewOf(model), "Walls");
  const map = { ...levelOf({}, layers), projectProperties: listOf(values) };
  press(map);
  const contents = ({ layers }) => layers.map(({ objects = [] }) => describeColliders(objects));
  expect([layersOf(map), contents(map)]).toEqual([layersOf(model), contents(model)]);
  expect(layersOf(map)).toHaveLength(2);
});

test("a default that version 0.2 stored is read without complaint", () => {
  const map = levelOf({ " needs tiled-colliders 0.2 or later": true, ...DEFAULT });
  press(map);
  expect(layersOf(map)).toEqual(BOTH);
});

test.each([
  [
    "has none of its sources",
    {},
    ['This map has no layer "Level", which the project\'s default names.'],
  ],
  ["opts out", { "colliders:sourceLayers": "none" }, []],
])("a default is not applied to a map that %s", (_, own, details) => {
  const map = levelOf({}, { Ground: "w##w" });
  press(map, "Ground");
  setProperties(map, own);
  setDefault(map, { sourceLayers: "Level", solid: "all" });
  expect(update(map, APPLY)).toEqual({ status: "fresh", details, warnings: [] });
  expect(editsOf(prepareRun(viewOf(map), { kind: "program", defaults: APPLY }))).toEqual([]);
});

test("a map keeps what decides its colliders until the default is applied", () => {
  const map = levelOf();
  press(map);
  setDefault(map, { ...DEFAULT, sourceLayers: "Decor", cutLayers: "", merge: "outline" });
  expect(update(map, ADD)).toMatchObject({ status: "fresh" });
  expect(update(map, ADD, { state: "unsaved" })).toMatchObject({ status: "freshInTab" });
  const trial = update(map, APPLY, { isTrial: true });
  expect(layersOf(map)).toEqual(BOTH);
  expect(trial.details).toEqual([
    '"Colliders": 2 colliders added, 2 colliders removed; merge from fewest to outline; now made from "Decor"; no longer made from "Ground"; "Secrets" is no longer cut out',
  ]);
  expect(update(map, APPLY)).toEqual({ ...trial, status: "saved" });
  expect(layersOf(map)).toEqual(["Colliders < Decor: 2", BOTH[1]]);
  expect(update(map, APPLY).status).toBe("fresh");
});

test("a default of settings alone keeps each layer's sources and rule, and resets the rest", () => {
  const map = levelOf({ ...DEFAULT, objectClass: "Wall" });
  press(map);
  setDefault(map, { merge: "rows" });
  expect(update(map, APPLY).details).toEqual([
    '"Colliders": 2 colliders changed; merge from fewest to rows; objectClass from Wall to none',
  ]);
  expect(layersOf(map)).toEqual(BOTH);
});

test("edits by hand stay, and the report says so", () => {
  const map = levelOf();
  press(map);
  map.layers[3].objects.pop();
  setDefault(map, { ...DEFAULT, objectClass: "Wall" });
  expect(update(map, APPLY).details).toEqual([expect.stringContaining("keeps the edits by hand")]);
  expect(layersOf(map)[0]).toBe("Colliders < Ground - Secrets: 1");
});

test("an unsaved map is updated but not saved, and a refused one is left whole", () => {
  const [unsaved, faulty] = [1, 2].map(() => levelOf());
  expect(update(unsaved, ADD, { state: "unsaved" }).status).toBe("unsaved");
  press(faulty);
  faulty.layers[0].cells.shift();
  setProperties(faulty.layers[4], { "colliders:merge": "best" });
  expect(() => update(faulty, ADD)).toThrow(/"Sensors" was left as it is/);
  expect([unsaved, faulty].map(layersOf)).toEqual([BOTH, BOTH]);
});

test("a new layer says which of the default's sources the map lacks", () => {
  const map = levelOf({ sourceLayers: "Ground, Props", solid: "all" }, { Ground: "w#w" });
  const { details } = update(map, ADD);
  expect(details[0]).toContain('this map has no layer "Props"');
});

test("a bad default is refused by its name, but does not stop a map that is set up", () => {
  const map = levelOf();
  press(map);
  setDefault(map, { ...DEFAULT, "Sensors/merge": "best" });
  expect(() => update(map, APPLY)).toThrow(/for "Sensors", cannot be "best"/);
  expect(press(map, "Ground")).toContain("Colliders: 2");
});

test("the report says what each map gets, and sums them up before and after", () => {
  const map = levelOf();
  const saved = update(map, ADD);
  expect(saved).toMatchObject({
    status: "saved",
    details: [
      'New layer "Colliders": 2 colliders from "Ground", without "Secrets"',
      'New layer "Sensors": 1 collider from "Ground"',
    ],
  });
  setDefault(map, { ...DEFAULT, snap: 2, "Sensors/cutLayers": "Secrets" });
  const unsaved = update(map, APPLY, { state: "unsaved" });
  expect(unsaved.details).toEqual([
    expect.stringContaining("saving is left to you"),
    '"Colliders": the same colliders; snap from 1 to 2',
    '"Sensors": the same colliders; "Secrets" is now cut out',
  ]);
  const bare = update(levelOf(), APPLY);
  expect([bare.details, update(levelOf({}), ADD).details]).toEqual([[], []]);
  const others = ["skipped", "unreached"].map((status) => ({ status, warnings: ["!"] }));
  const all = [saved, saved, unsaved, bare, update(map, APPLY), ...others];
  expect(all.filter(changesMap)).toEqual([saved, saved, unsaved]);
  expect([totalsOf(all, true), totalsOf(all, false), totalsOf([bare], false)]).toEqual([
    "7 maps: 1 to skip, 1 to update, but not to save, 2 to update and save, 1 not looked at, 1 up to date, 1 without colliders. There are warnings for 2 maps.",
    "7 maps: 1 skipped, 1 updated, but not saved, 2 updated and saved, 1 not reached, 1 up to date, 1 without colliders. There are warnings for 2 maps.",
    "1 map: 1 without colliders.",
  ]);
});

test("a default needs walls and distinct sensors, and names a layer by its path if it must", () => {
  const map = levelOf();
  const saved = () => defaultFrom(viewOf(map), "");
  expect(saved).toThrow("no generated layer of walls");
  press(map);
  expect(saved()).toEqual(prefixed(DEFAULT));
  addLayer(map, "Group", "group", { layers: map.layers.splice(0, 1) });
  map.layers[1].name = "Ground";
  expect(saved()["colliders:sourceLayers"]).toBe("Group/Ground");
  map.layers[3].name = "";
  expect(saved).toThrow("needs a name of its own");
});

test.each([
  [{ Walls: "Ground" }, "a layer of another name that has its source", ["rows"]],
  [{ Colliders: "Decor" }, "its namesake, whatever that is made from", ["rows"]],
  [{ Walls: "Decor" }, "no layer that has neither", [undefined]],
  [
    { Walls: "Ground", Colliders: "Ground" },
    "the namesake of two that have its source",
    [undefined, "rows"],
  ],
  [{ Colliders: "Decor", Walls: "Ground" }, "its source before its name", [undefined, "rows"]],
])("among %j a default is applied to %s", (layers, _, merges) => {
  const map = levelOf({ sourceLayers: "Ground", merge: "rows" });
  const made = Object.entries(layers).map(([name, source]) => {
    const { id } = map.layers.find((each) => each.name === source);
    return addLayer(map, name, "objects", {
      objects: [],
      properties: listOf(prefixed({ source: id })),
    });
  });
  update(map, APPLY);
  const mergeOf = ({ properties }) =>
    properties.find(({ name }) => name === "colliders:merge")?.text;
  expect(made.map(mergeOf)).toEqual(merges);
});

test.each([
  ["Surfaces", "property:surface", "auto", ["Sensors", "Surfaces"]],
  ["Surfaces", "property:surface", "property:collides", ["Surfaces"]],
  ["Ladders", "class:Ladder", "auto", ["Ladders"]],
  ["Sensors", "class:Spikes", "auto", ["Sensors"]],
])("a default's %s by %s, beside walls by %s, gives %j", (name, rule, solid, expected) => {
  const own = { [`${name}/sourceLayers`]: "Ground", [`${name}/solid`]: rule };
  const map = levelOf({ sourceLayers: "Ground", solid, ...own }, { Ground: "www.l" });
  press(map, "Ground");
  expect(map.layers.map((layer) => layer.name)).toEqual(["Ground", "Colliders", ...expected]);
});

const enginesOf = (map) => storedConfigs(viewOf(map)).map(({ settings }) => settings.engine);

test("sensors of which the default says nothing follow what it changes in their walls", () => {
  const map = levelOf({}, { Ground: "w.l..", Items: "....l" });
  press(map, "Ground");
  setDefault(map, { sourceLayers: "Ground, Items", engine: "excalibur" });
  update(map, APPLY);
  expect(layersOf(map)).toEqual(["Colliders < Ground,Items: 1", "Sensors < Ground,Items: 2"]);
  expect(enginesOf(map)).toEqual(["excalibur", "excalibur"]);
  expect(update(map, APPLY).status).toBe("fresh");
});

test("a map's own engine reaches the default's sensors too", () => {
  const map = levelOf(DEFAULT, LAYERS, { engine: "excalibur" });
  press(map);
  expect(enginesOf(map)).toEqual(["excalibur", "excalibur"]);
});
