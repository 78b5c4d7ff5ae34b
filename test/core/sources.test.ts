// What later runs do with sensors, advice, groups and cuts.
import { expect, test } from "vitest";
import { property } from "../../src/core/model/property.ts";
import { cutTargetsFor } from "../../src/core/sync/cuts.ts";
import { warningsOf } from "../../src/core/sync/messages.ts";
import { editsOf, prepareNamed, prepareRun, prepareSave } from "../../src/core/sync/runs.ts";
import { targetsFor } from "../../src/core/sync/selection.ts";
import { addLayer, applyEdits, everyLayer, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, rect } from "../support/sketch.ts";

/** Each action returns the warnings and refusals that it gave. */
function open(sketch) {
  const map = mapOf(sketch);
  const layer = (name) => everyLayer(map).find((each) => each.name === name);
  const act = (prepare) => {
    const run = prepare(viewOf(map));
    applyEdits(map, editsOf(run));
    return [
      ...run.updates.flatMap((update) => warningsOf(update, {}).map(({ text }) => text)),
      ...run.failures.map(({ error }) => error.message),
    ];
  };
  const on =
    (targetsOf) =>
    (...names) =>
      act((view) => {
        const selection = view.layers.filter(({ name }) => names.includes(name));
        return prepareRun(targetsOf(view, selection), { handEdits: "replace" });
      });
  return {
    map,
    layer,
    generate: on(targetsFor),
    cut: on(cutTargetsFor),
    save: () => act(prepareSave),
    program: (names, request) =>
      act((view) => prepareNamed(view, names, { handEdits: "keep", ...request })),
    remove: (name) => (map.layers = map.layers.filter((each) => each.name !== name)),
    paint: (name, x, tile) =>
      layer(name).cells.push({
        x,
        y: 0,
        tile: { id: 9, tileset: "tiles", className: "", properties: [], ...tile },
      }),
    boxes: (name = "Colliders") =>
      layer(name) && describeColliders(layer(name).objects).map((text) => text.split(" ")[0]),
    value: (name, key) => layer(name).properties.find((each) => each.name === key)?.value,
  };
}

const saying = (...parts) => parts.map((part) => expect.stringContaining(part));
const TILES = { c: { properties: { collides: true } }, l: { className: "Ladder" } };
const WITH_LADDER = { rows: "cl....", tiles: TILES };
const COLLIDES = { properties: [property("collides", true)] };

test("a layer of sensors has nothing that makes a loader take it for walls", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  const marks = (name) => [m.layer(name).className, m.value(name, "collidable")];
  expect([marks("Colliders"), marks("Sensors")]).toEqual([
    ["collision", true],
    ["", undefined],
  ]);
  setProperties(m.layer("Colliders"), { "colliders:sensor": true });
  m.save();
  expect(marks("Colliders")).toEqual(["", undefined]);
  setProperties(m.layer("Colliders"), { "colliders:sensor": false });
  m.save();
  expect(marks("Colliders")).toEqual(["collision", true]);
});

test("deleted sensors stay away without a word, until the rule is auto again", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  m.remove("Sensors");
  expect([m.generate("Ground"), m.save(), m.boxes("Sensors")]).toEqual([[], [], undefined]);
  setProperties(m.layer("Colliders"), { "colliders:solid": "auto" });
  m.generate("Ground");
  expect(m.boxes("Sensors")).toEqual(["16,0,16,16"]);
});

test("deleted colliders come back beside their sensors", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  m.remove("Colliders");
  m.generate("Ground");
  expect(m.map.layers.map(({ name }) => name)).toEqual(["Ground", "Sensors", "Colliders"]);
});

test("a layer of nothing but ladders gets nothing but sensors, however often it is run", () => {
  const m = open({ rows: "ll", tiles: TILES });
  expect([m.generate("Ground"), m.generate("Ground")]).toEqual([[], []]);
  expect(m.map.layers.map(({ name }) => name)).toEqual(["Ground", "Sensors"]);
});

test("a layer that joins the colliders joins their sensors", () => {
  const m = open({ layers: [{ rows: "cl...." }, { rows: "...lc." }], tiles: TILES });
  m.generate("Ground");
  m.generate("Colliders", "Ground 2");
  expect([m.boxes(), m.boxes("Sensors")]).toEqual([
    ["0,0,16,16", "64,0,16,16"],
    ["16,0,16,16", "48,0,16,16"],
  ]);
});

test("a program's rule goes to the walls, and its engine to the sensors too", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  m.program(["Ground"], { overrides: { solid: "all", engine: "godot" } });
  expect(["solid", "engine"].map((name) => m.value("Sensors", `colliders:${name}`))).toEqual([
    "class:Ladder",
    "godot",
  ]);
  expect(m.boxes()).toEqual(["0,0,32,16"]);
});

test("a program can ask for sensors by surface beside the walls", () => {
  const m = open({ rows: "#i", tiles: { i: { properties: { surface: "ice" } } } });
  m.generate("Ground");
  const overrides = { sensor: true, solid: "property:surface", groupBy: ["surface"] };
  m.program(["Ground"], { overrides });
  expect([m.boxes(), m.boxes("Sensors")]).toEqual([["0,0,32,16"], ["16,0,16,16"]]);
});

test("a convention that the tiles gain is offered once, and never on a save", () => {
  const m = open({ rows: "##.." });
  m.generate("Ground");
  m.paint("Ground", 2, COLLIDES);
  expect(m.save()).toEqual([]);
  expect(m.generate("Ground")).toEqual(
    saying('or to property:collides (tiles with "collides": 1)'),
  );
  expect([m.generate("Ground"), m.boxes()]).toEqual([[], ["0,0,48,16"]]);
});

test("ladders that are painted later are pointed out", () => {
  const m = open({ rows: "c...", tiles: TILES });
  m.generate("Ground");
  m.paint("Ground", 2, { className: "Ladder" });
  expect(m.generate("Ground")).toEqual(saying("To get a layer of sensors"));
});

test("a rule that was chosen against the flags is not questioned", () => {
  const m = open({ rows: "c#", tiles: TILES, settings: { solid: "all" } });
  expect([m.generate("Ground"), m.generate("Ground")]).toEqual([[], []]);
});

test("a group stays live, and its object layers stay out", () => {
  const m = open({
    layers: [{ rows: "#...", groupOffset: [0, 0] }, { objects: [rect(0, 32, 8, 8)] }],
  });
  const moveIn = () => m.layer("Group").layers.push(m.map.layers.pop());
  moveIn();
  m.generate("Group");
  addLayer(m.map, "Later", "tiles", { cells: [] });
  moveIn();
  m.paint("Later", 1);
  expect([m.save(), m.boxes()]).toEqual([[], ["0,0,32,16"]]);
  m.generate("Later", "Ground 2");
  expect([m.value("Colliders", "colliders:source"), m.boxes()]).toEqual([
    "2,3",
    ["0,0,32,16", "0,32,8,8"],
  ]);
});

const WITH_GAP = { layers: [{ rows: "###." }, { objects: [rect(20, 0, 8, 16)], name: "Gaps" }] };

test("a cut holds through painting and saving, and ends with its layer", () => {
  const m = open(WITH_GAP);
  m.generate("Ground");
  m.cut("Gaps");
  m.paint("Ground", 3);
  expect([m.save(), m.generate("Gaps"), m.boxes()]).toEqual([[], [], ["0,0,20,16", "28,0,36,16"]]);
  m.remove("Gaps");
  expect([m.save(), m.save(), m.boxes()]).toEqual([saying('"Gaps"'), [], ["0,0,64,16"]]);
});

test("the only source cannot be cut out of its own colliders", () => {
  const m = open(WITH_GAP);
  m.generate("Ground");
  expect(() => m.cut("Ground")).toThrow("would leave nothing");
});

test("colliders that rest on class defaults stay while the project is missing", () => {
  const m = open({ rows: "#..." });
  const tile = {
    className: "Rock",
    properties: [{ ...property("solid", true), isInherited: true }],
  };
  m.paint("Ground", 2, tile);
  m.generate("Ground");
  m.layer("Ground").cells[1].tile.properties = [];
  m.map.hasProject = false;
  expect([m.save(), m.boxes()]).toEqual([saying("--project"), ["32,0,16,16"]]);
});
