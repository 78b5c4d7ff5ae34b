// Selections, settings and messages, through a map in memory.
import { expect, test } from "vitest";
import { layersCalled, storedConfigs } from "../../src/core/config/config.ts";
import { canGenerate } from "../../src/core/config/configure.ts";
import { pathOf } from "../../src/core/model/map.ts";
import { property } from "../../src/core/model/property.ts";
import { makesNoLayer } from "../../src/core/plan/plan.ts";
import { summaryOf } from "../../src/core/report/summary.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { editsOf, failureOf, prepareRun, slowdownOf } from "../../src/core/update/run.ts";
import { createEditor, layerAt } from "../edits/in-memory.ts";
import { addLayer, applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf } from "../support/sketch.ts";

const TWO = { layers: [{ rows: "#.." }, { rows: "..#" }] };
const GENERATE = ["generate", "Ground"];

function after(sketch, ...steps) {
  const editor = createEditor(mapOf(sketch));
  steps.forEach(editor.play);
  return editor.map;
}

const select = (view, paths) => view.layers.filter((layer) => paths.includes(pathOf(layer)));

const saveOf = (map) => prepareRun(viewOf(map), { kind: "save" });

function runOn(map, paths) {
  const view = viewOf(map);
  return prepareRun(view, { kind: "generate", selection: select(view, paths) });
}

const valuesOf = ({ properties }) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));
const sourcesOf = (configs) =>
  configs.map(({ name, sources }) => `${name} < ${sources.map(pathOf).join()}`);
const causes = ({ failures }) =>
  failures.map(({ config, error }) => failureOf(config, error.message));

test.each([
  ["new layers are united", [], ["Ground", "Ground 2"], ["Colliders < Ground,Ground 2"]],
  ["a source finds its layer", [GENERATE], ["Ground"], ["Colliders < Ground"]],
  ["a layer finds its source", [GENERATE], ["Colliders"], ["Colliders < Ground"]],
  [
    "another source gets a free name",
    [GENERATE],
    ["Ground 2"],
    ["Colliders (Ground 2) < Ground 2"],
  ],
  [
    "and yet another",
    [GENERATE, ["duplicate", { Colliders: "Colliders (Ground 2)" }]],
    ["Ground 2"],
    ["Colliders (Ground 2 2) < Ground 2"],
  ],
  ["a new source joins", [GENERATE], ["Ground", "Ground 2"], ["Colliders < Ground,Ground 2"]],
  [
    "it joins the selected layer",
    [GENERATE, ["duplicate", { Colliders: "Copy" }]],
    ["Ground", "Ground 2", "Copy"],
    ["Colliders < Ground", "Copy < Ground,Ground 2"],
  ],
  [
    "a lost source is replaced",
    [GENERATE, ["remove", "Ground"]],
    ["Colliders", "Ground 2"],
    ["Colliders < Ground 2"],
  ],
  ["nothing selected, nothing to do", [GENERATE], [], []],
])("selections: %s", (_, steps, paths, expected) => {
  const map = after(TWO, ...steps);
  const { updates, failures } = runOn(map, paths);
  expect([sourcesOf(updates.map(({ config }) => config)), failures]).toEqual([expected, []]);
  const view = viewOf(map);
  expect(canGenerate(view, select(view, paths))).toBe(expected.length > 0);
});

test("only an object layer with a source property of its own is a generated one", () => {
  const map = mapOf({ rows: "#" });
  const source = property("colliders:source", "1");
  map.layers[0].properties.push(source);
  addLayer(map, "Things", "objects", {
    objects: [],
    properties: [{ ...source, isInherited: true }],
  });
  addLayer(map, "Sky", "image");
  const view = viewOf(map);
  expect([storedConfigs(view), canGenerate(view, select(view, ["Sky"]))]).toEqual([[], false]);
});

test("a program names a layer by its path, or by its name if that is unique", () => {
  const map = after(
    TWO,
    ["group", "A"],
    ["duplicate", { A: "B" }],
    ["rename", "B/Ground 2", "Rock"],
  );
  const found = (name) => layersCalled(viewOf(map), name).map(pathOf);
  expect(["B/Ground", "Rock", "A"].map(found)).toEqual([["B/Ground"], ["B/Rock"], ["A"]]);
  expect(() => found("Ground")).toThrow(
    'called "Ground". Name one of these: "A/Ground", "B/Ground".',
  );
  expect(() => found("Sky")).toThrow(
    /There is no .*"Sky".*"A\/Ground", "A\/Ground 2", "B\/Ground"/,
  );
});

test("a new layer takes the map's settings over the project's, and then only its own", () => {
  const map = mapOf({ rows: "#", settings: { merge: "Rows", snap: 1 } });
  map.projectProperties = [
    property("colliders:merge", "walls"),
    property("colliders:engine", "love"),
  ];
  const [edit] = editsOf(runOn(map, ["Ground"]));
  expect(edit.layer).toMatchObject({
    name: "Colliders",
    className: "collision",
    color: "#ff8000",
  });
  applyEdits(map, [edit]);
  expect(valuesOf(layerAt(map, "Colliders"))).toEqual({
    collidable: true,
    "colliders:merge": "rows",
    "colliders:engine": "love",
    "colliders:guesses": "1=solid",
    "colliders:source": "1",
    "colliders:version": 3,
    "colliders:checksum": expect.any(String),
    "colliders:origin": '{"layer":3,"sources":[[1,"Ground"]]}',
  });
  setProperties(map, { "colliders:merge": "outline" });
  expect(editsOf(runOn(map, ["Ground"]))).toEqual([]);
});

test("a program's settings go to the named layers, or to all; rebuilding too", () => {
  const map = after(
    TWO,
    GENERATE,
    ["generate", "Ground 2"],
    ["draw", "Colliders", 5, 5, 1, 1],
    ["save"],
  );
  const request = { kind: "program", discards: "all", settings: { snap: 2 } };
  const touched = (names) =>
    prepareRun(viewOf(map), { ...request, layers: names }).updates.map(({ touches }) => touches);
  expect([touched(["Ground 2"]), touched([])]).toEqual([
    ["nothing", "setup"],
    ["colliders", "setup"],
  ]);
});

test.each([
  ["nothing", []],
  ["bookkeeping", [["rename", "Ground", "Rock"]]],
  ["nothing", [["resize", 5, 1, 0, 0]]],
  ["colliders", [["paint", "Ground", 1, 0, "#"]]],
])("an update touches %s after %j", (touches, steps) => {
  const [update] = saveOf(after({ rows: "#." }, GENERATE, ...steps)).updates;
  expect(update.touches).toBe(touches);
});

test("a save passes over a layer that has opted out, even a broken one", () => {
  const set = (name, value) => ["set", "Colliders", `colliders:${name}`, value];
  const map = after({ rows: "#" }, GENERATE, set("merge", "wrong"), set("onSave", "no"));
  expect(saveOf(map)).toEqual({ updates: [], failures: [] });
});

test.each([
  [[["remove", "Ground"]], 'Its source layer "Ground" is not in this map. To make it'],
  [
    [["set", "Colliders", "colliders:source", "1, 8,9"]],
    'with the id "8" and with the id "9" is not',
  ],
  [
    [["set", "Colliders", "colliders:version", 4]],
    "A newer tiled-colliders made it (colliders:version is 4)",
  ],
  [
    [["set", "Colliders", "colliders:merj", "rows"]],
    '"colliders:merj" of this layer is not a setting',
  ],
])("a layer is left as it is after %j", (steps, cause) => {
  const run = saveOf(after(TWO, GENERATE, ["generate", "Ground 2"], ...steps));
  expect(causes(run)).toEqual([expect.stringMatching(/^"Colliders" was left as it is. /)]);
  expect([causes(run)[0], run.updates.length]).toEqual([expect.stringContaining(cause), 1]);
});

test.each([
  [0, 16],
  [16, 0],
])("a tile size of %i by %i is refused", (...size) => {
  expect(causes(runOn(mapOf({ rows: "#", map: { size } }), ["Ground"]))).toEqual([
    `No colliders were made. The map's tile size is ${size.join(" by ")}. Set it in Map Properties.`,
  ]);
});

test("a missing tileset stops a run only if the colliders depend on it", () => {
  const tiles = { "=": { properties: { oneway: true } } };
  const refusals = (rows, settings) => {
    const map = after({ rows, tiles, settings }, GENERATE);
    map.layers[0].missing = { missingTilesets: ["a.tsx", "b.tsx"] };
    return causes(runOn(map, ["Ground"]));
  };
  const refused = [expect.stringContaining("The file a.tsx and b.tsx is missing")];
  const plain = { solid: "all", tileShapes: false };
  expect([refusals("#", plain), refusals("#.", { solid: "empty" })]).toEqual([[], []]);
  expect([
    refusals("#", {}),
    refusals("#=", plain),
    refusals("#", { ...plain, groupBy: "a" }),
  ]).toEqual([refused, refused, refused]);
});

test("the summary says what was made, joined and kept", () => {
  const map = after(TWO, GENERATE, ["nudge", "Colliders", 0, { x: 3 }]);
  expect(runOn(map, ["Ground", "Ground 2"]).updates.map((update) => summaryOf(update))).toEqual([
    expect.stringMatching(
      /^Colliders: 1 rectangle from 2 tiles.*; now made from "Ground 2" too; kept the edits by hand$/,
    ),
  ]);
});

test("no layer is made for no colliders, but one that is there is emptied", () => {
  const run = runOn(mapOf({ layers: [{ rows: "." }, { rows: "." }] }), ["Ground", "Ground 2"]);
  const [update] = run.updates;
  expect([editsOf(run), makesNoLayer(update.plan)]).toEqual([[], true]);
  expect(summaryOf(update)).toMatch(
    /^Found no solid tiles on "Ground".*"Ground 2".*no layer was made/,
  );
  expect(
    layerAt(after({ rows: "#" }, GENERATE, ["paint", "Ground", 0, 0, "."], GENERATE), "Colliders")
      .objects,
  ).toEqual([]);
});

test("a change of over 20,000 objects is asked about", () => {
  const slowdown = (add, change, remove) =>
    slowdownOf(
      [1, 2].map(() => ({
        edits: [{ add: Array(add), change: Array(change), remove: Array(remove) }],
      })),
    );
  expect(slowdown(5000, 5000, 10_000)).toBeUndefined();
  expect([slowdown(5000, 5001, 0), slowdown(0, 0, 10_001)]).toEqual(
    Array(2).fill(expect.stringContaining("This changes 20,002 objects")),
  );
});

test("such a change is left out of a save", () => {
  const map = mapOf({ rows: "#.".repeat(20_001) });
  addLayer(map, "Colliders", "objects", {
    objects: [],
    properties: [property("colliders:source", "1")],
  });
  expect(causes(saveOf(map))).toEqual([
    expect.stringContaining("Run Generate Colliders to go ahead"),
  ]);
});

test("objects that Offset Map wraps around were not moved by hand", () => {
  const map = mapOf({ rows: "#.#.##" });
  const memory = [];
  const play = (intent) => {
    const run = prepareRun(viewOf(map, memory), intent);
    applyEdits(map, editsOf(run));
    return run.updates.flatMap((update) => warningsOf(update));
  };
  play({ kind: "program", layers: ["Ground"] });
  const [{ cells }, { objects }] = map.layers;
  for (const cell of cells) cell.x = (cell.x + 1) % 6;
  objects.forEach((object, i) => (object.figure = { ...object.figure, x: [16, 48, -16][i] }));
  expect(play({ kind: "save" })).toEqual([]);
  expect(describeColliders(map.layers[1].objects)).toEqual([
    "0,0,32,16",
    "48,0,16,16",
    "80,0,16,16",
  ]);
});
