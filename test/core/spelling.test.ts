// The setting `underscores`, through a map in memory.
import { expect, test } from "vitest";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { mapOf } from "../support/sketch.ts";

const LEVEL = { rows: "#.H/###", tiles: { H: { className: "ladder" } } };

function generate(map, settings = {}) {
  const run = prepareRun(viewOf(map), { kind: "program", layers: ["Ground"], settings });
  if (run.failures.length > 0) throw run.failures[0].error;
  applyEdits(map, editsOf(run));
  return map;
}

const valuesOf = ({ properties }) =>
  Object.fromEntries(properties.map(({ name, value }) => [name, value]));
const namesWithColon = ({ layers }) =>
  layers.flatMap((layer) => Object.keys(valuesOf(layer))).filter((name) => name.includes(":"));

test("the engine godot implies underscores", () => {
  const map = generate(mapOf({ ...LEVEL, settings: { engine: "godot" } }));
  expect(valuesOf(map.layers[1])).toMatchObject({ colliders_source: "1" });
});

test("new layers of walls and sensors have no colon, and are found again", () => {
  const properties = { colliders_underscores: true, colliders_merge: "rows" };
  const map = generate(generate(mapOf({ ...LEVEL, properties })));
  expect(map.layers.map(({ name }) => name)).toEqual(["Ground", "Colliders", "Sensors"]);
  expect(namesWithColon(map)).toEqual([]);
  expect(valuesOf(map.layers[1])).toMatchObject({ colliders_source: "1", colliders_merge: "rows" });
  const { updates } = prepareRun(viewOf(map), { kind: "refresh" });
  expect(updates.map(({ touches }) => touches)).toEqual(["nothing", "nothing"]);
});

test("switching it on and off renames ours, and keeps hand edits and all else", () => {
  const map = generate(mapOf({ ...LEVEL, settings: { merge: "rows" } }));
  map.layers[1].objects.pop();
  setProperties(map.layers[1], { "unity:layer": "Walls" });
  const before = structuredClone(generate(map).layers[1]);
  expect(namesWithColon(generate(map, { underscores: true }))).toEqual(["unity:layer"]);
  generate(map, { underscores: false });
  expect(valuesOf(map.layers[1])).toEqual(valuesOf(before));
  expect(map.layers[1].objects).toEqual(before.objects);
});

test("a setting that is typed with a colon counts, and is renamed", () => {
  const map = generate(mapOf({ rows: "#./##" }), { underscores: true });
  setProperties(map.layers[1], { "colliders:snap": 2 });
  expect(namesWithColon(generate(map))).toEqual([]);
  expect(valuesOf(map.layers[1])).toMatchObject({ colliders_snap: 2 });
});

test("a changed setting replaces both spellings, and a default leaves neither", () => {
  const map = generate(mapOf({ rows: "#./##" }), { underscores: true, merge: "rows", snap: 2 });
  setProperties(map.layers[1], { "colliders:merge": "walls", "colliders:snap": 3 });
  const values = valuesOf(generate(map, { merge: "convex", snap: 1 }).layers[1]);
  expect(Object.entries(values).filter(([name]) => /merge|snap/.test(name))).toEqual([
    ["colliders_merge", "convex"],
  ]);
});

test("a setting that is an enum stays one", () => {
  const map = generate(mapOf({ rows: "#./##" }));
  const type = { name: "Merge", type: "enum", storageType: "int", values: ["fewest", "rows"] };
  map.layers[1].properties.push({ name: "colliders:merge", text: "1", value: 1, enumType: type });
  const values = valuesOf(generate(map, { underscores: true }).layers[1]);
  expect(values.colliders_merge).toEqual({ type, number: 1 });
});

test("without the setting, a user's own colliders_ property is left alone", () => {
  const map = generate(mapOf({ rows: "#", properties: { colliders_count: 3 } }));
  setProperties(map.layers[1], { colliders_count: 3 });
  expect(valuesOf(generate(map).layers[1])).toMatchObject({ colliders_count: 3 });
});

test("with it, a misspelt setting is refused", () => {
  const map = generate(mapOf({ rows: "#" }), { underscores: true });
  setProperties(map.layers[1], { colliders_marge: "rows" });
  expect(() => generate(map)).toThrow('"colliders_marge" of this layer is not a setting');
});
