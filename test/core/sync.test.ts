// Targets, settings and messages, through a map in memory.
import { expect, test } from "vitest";
import { pathOf } from "../../src/core/model/layer-tree.ts";
import { property } from "../../src/core/model/property.ts";
import * as messages from "../../src/core/sync/messages.ts";
import { editsOf, prepareNamed, prepareRun, prepareSave } from "../../src/core/sync/runs.ts";
import { hasTargets, layersCalled, targetsFor } from "../../src/core/sync/selection.ts";
import { allTargets } from "../../src/core/sync/targets.ts";
import { createEditor, layerAt } from "../ownership/in-memory.ts";
import { addLayer, applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf } from "../support/sketch.ts";

const TWO = { layers: [{ rows: "#.." }, { rows: "..#" }] };
const GENERATE = ["generate", "Ground"];
const ORIGIN =
  '{"layer":3,"size":{"width":32,"height":16},"cell":{"width":16,"height":16},"sources":[[1,"Ground"]],"count":1}';
const REMEDIES = { replace: "replace it", rebuild: "rebuild it" };

function after(sketch, ...steps) {
  const editor = createEditor(mapOf(sketch));
  steps.forEach(editor.play);
  return editor.map;
}

const select = (view, paths) => view.layers.filter((layer) => paths.includes(pathOf(layer)));

function runOn(map, paths, request = {}) {
  const view = viewOf(map);
  return prepareRun(targetsFor(view, select(view, paths)), { handEdits: "replace", ...request });
}

const valuesOf = ({ properties }) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));
const sourcesOf = (targets) =>
  targets.map(({ name, sources }) => `${name} < ${sources.map(pathOf).join()}`);
const causes = ({ failures }) =>
  failures.map(({ target, error }) => messages.failureOf(target, error.message));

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
])("targets: %s", (_, steps, paths, expected) => {
  const map = after(TWO, ...steps);
  const { updates, failures } = runOn(map, paths);
  expect([sourcesOf(updates.map(({ target }) => target)), failures]).toEqual([expected, []]);
  const view = viewOf(map);
  expect(hasTargets(view, select(view, paths))).toBe(expected.length > 0);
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
  expect([allTargets(view), hasTargets(view, select(view, ["Sky"]))]).toEqual([[], false]);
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
    property("colliders:engine", "godot"),
  ];
  const [edit] = editsOf(runOn(map, ["Ground"]));
  expect(edit.layer).toEqual({
    kind: "new",
    name: "Colliders",
    className: "collision",
    color: "#ff8000",
  });
  applyEdits(map, [edit]);
  expect(valuesOf(layerAt(map, "Colliders"))).toEqual({
    collidable: true,
    "colliders:merge": "rows",
    "colliders:engine": "godot",
    "colliders:solid": "all",
    "colliders:source": "1",
    "colliders:version": 2,
    "colliders:objects": "1:0,0,1,1",
    "colliders:origin":
      '{"layer":3,"size":{"width":16,"height":16},"cell":{"width":16,"height":16},"sources":[[1,"Ground"]],"count":1}',
  });
  setProperties(map, { "colliders:merge": "outline" });
  expect(editsOf(runOn(map, ["Ground"]))).toEqual([]);
});

test("auto is not settled while there are no tiles", () => {
  const erase = ["paint", "Ground", 0, 0, "."];
  const map = after(
    { rows: "#" },
    GENERATE,
    ["set", "Colliders", "colliders:solid", "auto"],
    erase,
    ["save"],
  );
  expect(valuesOf(layerAt(map, "Colliders"))["colliders:solid"]).toBe("auto");
});

test("overrides go to the named layers, or to all; rebuilding too", () => {
  const map = after(TWO, GENERATE, ["generate", "Ground 2"], ["draw", "Colliders", 5, 5, 1, 1]);
  const request = { handEdits: "forget", overrides: { snap: 2 } };
  const touched = (names) =>
    prepareNamed(viewOf(map), names, request).updates.map(({ touches }) => touches);
  expect([touched(["Ground 2"]), touched([])]).toEqual([
    ["nothing", "settings"],
    ["objects", "settings"],
  ]);
});

test.each([
  ["nothing", [], "fresh", "fresh"],
  ["nothing", [["rename", "Ground", "Rock"]], "fresh", "fresh"],
  ["bookkeeping", [["resize", 5, 1, 0, 0]], "fresh", "fresh"],
  ["bookkeeping", [["delete", "Colliders", 0]], "stale", "stale"],
  ["settings", [["damage", "Colliders", "objects", "lose"]], "fresh", "updated"],
  [
    "settings",
    [["set", "Colliders", "colliders:origin", ORIGIN.replace(":1}", ":2}")]],
    "fresh",
    "updated",
  ],
  ["bookkeeping", [["set", "Colliders", "colliders:objects", "7:0,0,1,1"]], "fresh", "fresh"],
  ["bookkeeping", [["set", "Colliders", "colliders:objects", "1*0,0,1,1"]], "fresh", "fresh"],
  [
    "bookkeeping",
    [["set", "Colliders", "colliders:origin", ORIGIN.replace("[[1,", "[[7,")]],
    "fresh",
    "fresh",
  ],
  ["settings", [["set", "Colliders", "colliders:objects", "-5,0,1,1"]], "fresh", "updated"],
  ["objects", [["paint", "Ground", 1, 0, "#"]], "stale", "updated"],
])(
  "an update that touches %s, after %j, is %s, and %s once written",
  (touches, steps, ...status) => {
    const [update] = prepareSave(viewOf(after({ rows: "#." }, GENERATE, ...steps))).updates;
    expect(update.touches).toBe(touches);
    expect([false, true].map((isWritten) => messages.statusOf(update, isWritten))).toEqual(status);
  },
);

test("a save passes over a layer that has opted out, even a broken one", () => {
  const set = (name, value) => ["set", "Colliders", `colliders:${name}`, value];
  const map = after({ rows: "#" }, GENERATE, set("merge", "wrong"), set("onSave", "no"));
  expect(prepareSave(viewOf(map))).toEqual({ updates: [], failures: [] });
});

test.each([
  [[["remove", "Ground"]], 'Its source layer "Ground" is not in this map. Bring that back'],
  [
    [["set", "Colliders", "colliders:source", "1, 8,9"]],
    'with the id "8" and with the id "9" is not',
  ],
  [
    [["set", "Colliders", "colliders:version", 3]],
    "colliders:version is 3, and this tiled-colliders knows only 2",
  ],
  [
    [["set", "Colliders", "colliders:merj", "rows"]],
    '"colliders:merj" of this layer is not a setting',
  ],
])("a layer is left as it is after %j", (steps, cause) => {
  const run = prepareSave(viewOf(after(TWO, GENERATE, ["generate", "Ground 2"], ...steps)));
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

test("the summary says what was made, joined and replaced", () => {
  const map = after(TWO, GENERATE, ["nudge", "Colliders", 0, { x: 3 }]);
  expect(runOn(map, ["Ground", "Ground 2"]).updates.map(messages.summaryOf)).toEqual([
    expect.stringMatching(
      /^Colliders: 2 rectangles from 2 tiles.*; now made from "Ground 2" too; replaced 1 collider edited by hand$/,
    ),
  ]);
});

test("no layer is made for no colliders, but one that is there is emptied", () => {
  const run = runOn(mapOf({ layers: [{ rows: "." }, { rows: "." }] }), ["Ground", "Ground 2"]);
  const [update] = run.updates;
  expect([editsOf(run), messages.statusOf(update, true)]).toEqual([[], "skipped"]);
  expect(messages.summaryOf(update)).toMatch(
    /^Found no solid tiles on "Ground".*"Ground 2".*no layer was made/,
  );
  expect(
    layerAt(after({ rows: "#" }, GENERATE, ["paint", "Ground", 0, 0, "."], GENERATE), "Colliders")
      .objects,
  ).toEqual([]);
});

test("warnings lead to their objects, name the host's remedy, and stop at ten of a kind", () => {
  const nudges = Array.from({ length: 12 }, (_, i) => ["nudge", "Colliders", i, { y: 3 }]);
  const map = after(
    { rows: "#.".repeat(13) },
    GENERATE,
    ["name", "Colliders", 0, "door"],
    ...nudges,
  );
  const warnings = messages.warningsOf(prepareSave(viewOf(map)).updates[0], REMEDIES);
  expect(warnings.map(({ object }) => object)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, undefined]);
  expect([0, 1, 10].map((i) => warnings[i].text)).toEqual([
    expect.stringMatching(/^Collider 1 "door" was moved.*To match the tiles again, replace it\./),
    expect.stringMatching(/^Collider 2 was moved/),
    "The same goes for 2 more colliders.",
  ]);
});

test("a change of over 20,000 objects is asked about", () => {
  const slowdown = (add, restyle, remove) =>
    messages.slowdownOf(
      [1, 2].map(() => ({
        edit: { add: Array(add), restyle: Array(restyle), remove: Array(remove) },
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
  expect(causes(prepareSave(viewOf(map)))).toEqual([
    expect.stringContaining("Run Generate Colliders to go ahead"),
  ]);
});

test("a value that the user changed wins over ours, and ours follow the settings", () => {
  const tiles = { i: { properties: { surface: "ice" } } };
  const editor = createEditor(mapOf({ rows: "i.i.i", tiles, settings: { groupBy: "surface" } }));
  editor.play(GENERATE);
  const objects = () => layerAt(editor.map, "Colliders").objects;
  objects()[0].material = { className: "", properties: [property("surface", "mud")] };
  objects()[1].material = { className: "Door", properties: [] };
  editor.play(["save"]);
  expect(describeColliders(objects())[1]).toBe('32,0,16,16 <Door> {surface="ice"}');
  editor.play(["set", "Colliders", "colliders:groupBy", "none"]);
  editor.play(["set", "Colliders", "colliders:objectClass", "Wall"]);
  editor.play(["save"]);
  const expected = ['0,0,16,16 <Wall> {surface="mud"}', "32,0,16,16 <Door>", "64,0,16,16 <Wall>"];
  expect(describeColliders(objects())).toEqual(expected);

  [0, 2, 4].forEach((x) => editor.play(["paint", "Ground", x, 0, "."]));
  expect(editor.play(["save"])).toHaveLength(2);
  expect(describeColliders(objects())).toEqual(expected.slice(0, 2));
  editor.play(["paint", "Ground", 0, 0, "#"]);
  editor.play(["rebuild", "Colliders"]);
  expect(describeColliders(objects())).toEqual(["0,0,16,16 <Wall>"]);
});

test("a clipped collider tells its engine its own size", () => {
  const settings = { engine: "gamemaker", objectClass: "wall" };
  const map = after(
    { rows: "##.", settings },
    GENERATE,
    ["delete", "Colliders", 0],
    ["paint", "Ground", 2, 0, "#"],
    ["save"],
  );
  expect(describeColliders(layerAt(map, "Colliders").objects)).toEqual([
    "32,0,16,16 <wall> {scaleX=1 scaleY=1}",
  ]);
});

test("an edit by hand survives a new tile size", () => {
  const map = after({ rows: "#.#" }, GENERATE, ["delete", "Colliders", 0], ["save"]);
  map.grid = { ...map.grid, width: 32 };
  applyEdits(map, editsOf(prepareSave(viewOf(map))));
  expect(describeColliders(layerAt(map, "Colliders").objects)).toEqual([
    "16,0,16,16",
    "64,0,32,16",
  ]);
});

test("and a new tile height", () => {
  const map = after({ rows: "#.#" }, GENERATE, ["delete", "Colliders", 0], ["save"]);
  map.grid = { ...map.grid, height: 32 };
  applyEdits(map, editsOf(prepareSave(viewOf(map))));
  expect(describeColliders(layerAt(map, "Colliders").objects)).toEqual([
    "0,16,16,16",
    "32,0,16,32",
  ]);
});

test.each([
  ["is named", ["name", "Colliders", 0, "door"]],
  ["is referred to", ["refer", "Colliders", 0]],
])("a collider that %s and shares its id is reported", (_, step) => {
  const map = after(
    { rows: "#" },
    GENERATE,
    step,
    ["lowerCounter"],
    ["draw", "Colliders", 50, 0, 5, 5],
  );
  const [update] = prepareSave(viewOf(map)).updates;
  expect([messages.statusOf(update, true), messages.warningsOf(update, REMEDIES)]).toEqual([
    "stale",
    [{ object: 1, text: expect.stringContaining("has the same id as another object") }],
  ]);
});

test("objects that Offset Map wraps around were not moved by hand", () => {
  const map = after({ rows: "#.#.##" }, GENERATE);
  const [{ cells }, { objects }] = map.layers;
  for (const cell of cells) cell.x = (cell.x + 1) % 6;
  objects.forEach((object, i) => (object.figure = { ...object.figure, x: [16, 48, -16][i] }));
  expect(createEditor(map).play(["save"])).toEqual([]);
  expect(describeColliders(map.layers[1].objects)).toEqual([
    "0,0,32,16",
    "48,0,16,16",
    "80,0,16,16",
  ]);
});
