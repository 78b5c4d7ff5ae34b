// What later runs do with sensors, advice, groups and cuts.
import { expect, test } from "vitest";
import { property } from "../../src/core/model/property.ts";
import { summaryOf } from "../../src/core/report/summary.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { addLayer, applyEdits, everyLayer, setProperties, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, rect, updatesOf } from "../support/sketch.ts";

/** Each action returns the warnings and refusals that it gave. */
function open(sketch) {
  const map = mapOf(sketch);
  const layer = (name) => everyLayer(map).find((each) => each.name === name);
  const act = (intentFor) => {
    const view = viewOf(map);
    const run = prepareRun(view, intentFor(view));
    applyEdits(map, editsOf(run));
    return [
      ...run.updates.flatMap((update) => warningsOf(update).map(({ text }) => text)),
      ...run.failures.map(({ error }) => error.message),
    ];
  };
  const on =
    (kind) =>
    (...names) =>
      act((view) => ({ kind, selection: view.layers.filter(({ name }) => names.includes(name)) }));
  return {
    map,
    layer,
    generate: on("generate"),
    cut: on("cut"),
    save: () => act(() => ({ kind: "save" })),
    program: (layers, request) => act(() => ({ kind: "program", layers, ...request })),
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

const HILLS = { rows: "..#", name: "Hills", parallax: [0.5, 0.5] };

test("a parallax layer stays out of its group's colliders, until it is selected itself", () => {
  const m = open({ group: {}, layers: [{ rows: "#.." }, HILLS] });
  m.generate("World");
  m.generate("World");
  m.save();
  expect(m.boxes()).toEqual(["0,0,16,16"]);
  m.generate("Hills");
  m.generate("World");
  m.save();
  expect(m.boxes()).toEqual(["0,0,16,16", "32,0,16,16"]);
});

test("a group that has only backgrounds makes no layer, and the summary says why", () => {
  const layers = [HILLS, { ...HILLS, name: "Sky", parallax: [0, 0] }];
  expect(summaryOf(updatesOf({ group: {}, layers })[0])).toContain(
    'no layer was made. There are no colliders from "Hills" and "Sky", which have parallax.',
  );
});

test("deleted sensors stay away without a word, until they are asked for", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  m.remove("Sensors");
  expect([m.generate("Ground"), m.save(), m.boxes("Sensors")]).toEqual([[], [], undefined]);
  m.program(["Ground"], { settings: { sensor: true } });
  expect(m.boxes("Sensors")).toEqual(["16,0,16,16"]);
});

test("two layers of walls from one source get one layer of sensors", () => {
  const m = open({ ...WITH_LADDER, rows: "#." });
  m.generate("Ground");
  m.map.layers.push({
    ...structuredClone(m.layer("Colliders")),
    id: m.map.nextLayerId++,
    name: "Copy",
  });
  m.layer("Ground").cells.push({ x: 1, y: 0, tile: m.map.tiles.l });
  m.save();
  expect(namesIn(m)).toEqual(["Ground", "Colliders", "Copy", "Sensors"]);
});

test("sensors that give up their rule while none is painted stay empty", () => {
  const m = open(WITH_LADDER);
  m.program(["Ground"], { settings: { sensor: true, solid: "class:Ladder" } });
  m.layer("Ground").cells.pop();
  m.program(["Sensors"], { settings: { solid: "auto" } });
  expect(m.boxes("Sensors")).toEqual([]);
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
  m.program(["Ground"], { settings: { solid: "all", engine: "love" } });
  expect(["solid", "engine"].map((name) => m.value("Sensors", `colliders:${name}`))).toEqual([
    undefined,
    "love",
  ]);
  expect(m.boxes()).toEqual(["0,0,32,16"]);
});

test("a program can ask for sensors by surface beside the walls", () => {
  const m = open({ rows: "#i", tiles: { i: { properties: { surface: "ice" } } } });
  m.generate("Ground");
  const settings = { sensor: true, solid: "property:surface", groupBy: ["surface"] };
  m.program(["Ground"], { settings });
  expect([m.boxes(), m.boxes("Sensors")]).toEqual([["0,0,32,16"], ["16,0,16,16"]]);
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

const TWO = { layers: [{ rows: "cl...." }, { rows: "...lc." }], tiles: TILES };
const namesIn = ({ map }) => everyLayer(map).map(({ name }) => name);
const sourceIds = (m, ...names) => names.map((name) => m.value(name, "colliders:source"));

test("a layer that joins the sensors leaves the walls alone", () => {
  const m = open(TWO);
  m.generate("Ground");
  m.generate("Sensors", "Ground 2");
  expect(sourceIds(m, "Colliders", "Sensors")).toEqual(["1", "1,3"]);
});

test("a layer that joins one set of walls reaches no other walls or sensors", () => {
  const m = open({ ...TWO, layers: [...TWO.layers, { rows: ".....c" }] });
  m.generate("Ground");
  m.generate("Ground 2");
  m.generate("Colliders", "Ground 3");
  const names = ["Colliders", "Sensors", "Colliders (Ground 2)", "Sensors (Ground 2)"];
  expect(sourceIds(m, ...names)).toEqual(["1,5", "1,5", "3", "3"]);
});

test("new tiles that are selected with a source of sensors get walls of their own", () => {
  const m = open({ layers: [{ rows: "l." }, { rows: ".c" }], tiles: TILES });
  m.generate("Ground");
  m.generate("Ground", "Ground 2");
  expect(sourceIds(m, "Sensors", "Colliders")).toEqual(["1", "3"]);
});

test("a layer that was turned into sensors gets no walls beside it", () => {
  const m = open({ rows: "##.." });
  m.generate("Ground");
  setProperties(m.layer("Colliders"), { "colliders:sensor": true });
  m.generate("Ground");
  expect(namesIn(m)).toEqual(["Ground", "Colliders"]);
});

test("the user's class and flag on a generated layer stay", () => {
  const m = open({ rows: "#..." });
  m.generate("Ground");
  m.layer("Colliders").className = "Mine";
  setProperties(m.layer("Colliders"), { collidable: false });
  m.paint("Ground", 1);
  m.save();
  expect(m.value("Colliders", "collidable")).toBe(false);
  setProperties(m.layer("Colliders"), { "colliders:sensor": true });
  m.save();
  expect(m.layer("Colliders").className).toBe("Mine");
});

test("sensors share the snap of the walls, but not what would spoil them", () => {
  const spoiling = {
    merge: "outline",
    groupBy: "tile",
    objectClass: "Wall",
    wallThickness: 4,
    wallAnchor: "center",
  };
  const m = open({ ...WITH_LADDER, settings: { ...spoiling, snap: 2 } });
  m.generate("Ground");
  const stored = (names) => names.map((name) => m.value("Sensors", `colliders:${name}`));
  expect([stored(Object.keys(spoiling)).filter(Boolean), stored(["snap"])]).toEqual([[], [2]]);
  m.program([], { settings: { sensor: false } });
  expect(stored(["sensor"])).toEqual([true]);
});

test("a program's settings all go to sensors that it names, or that are alone", () => {
  for (const [rows, name] of [
    ["cl", "Sensors"],
    ["ll", "Ground"],
  ]) {
    const m = open({ rows, tiles: TILES });
    m.generate("Ground");
    m.program([name], { settings: { merge: "rows" } });
    expect(m.value("Sensors", "colliders:merge")).toBe("rows");
  }
});

test("a program that asks for sensors reuses them, and turns only named walls into them", () => {
  const m = open(WITH_LADDER);
  const request = { settings: { sensor: true } };
  m.generate("Ground");
  m.program(["Ground"], request);
  expect(m.value("Colliders", "colliders:sensor")).toBeUndefined();
  m.program(["Colliders"], request);
  expect([namesIn(m), m.value("Colliders", "colliders:sensor")]).toEqual([
    ["Ground", "Colliders", "Sensors"],
    true,
  ]);
});

test("sensors of another rule get a layer of their own, once", () => {
  const m = open(WITH_LADDER);
  m.generate("Ground");
  for (let run = 0; run < 2; run++) {
    m.program(["Ground"], { settings: { sensor: true, solid: "all" } });
    expect(namesIn(m)).toEqual(["Ground", "Colliders", "Sensors", "Sensors (Ground)"]);
  }
  expect(m.value("Sensors", "colliders:solid")).toBeUndefined();
});

test("a program keeps the edits on layers that it does not name, unless it replaces all", () => {
  const m = open({ layers: [{ rows: "#." }, { rows: ".#" }] });
  m.generate("Ground");
  m.generate("Ground 2");
  m.layer("Colliders").objects.pop();
  m.program(["Ground 2"], { discards: "all" });
  expect(m.boxes()).toEqual([]);
  m.program(["Ground 2"], { discards: "edits" });
  expect(m.boxes()).toEqual(["0,0,16,16"]);
});

test("tiles that the rule makes walls are not made sensors too", () => {
  const m = open({ ...WITH_LADDER, settings: { solid: "all" } });
  m.generate("Ground");
  expect(namesIn(m)).toEqual(["Ground", "Colliders"]);
});

test("an engine's advice comes when it is chosen, and again with the tips when a layer joins", () => {
  const tiles = { s: { shapes: [rect(0, 0, 8, 8)] } };
  const ground = { rows: "s.", properties: { solid: true } };
  const m = open({ layers: [ground, { rows: ".#", name: "Ladders" }], tiles });
  m.generate("Ground");
  const choose = () => m.program([], { settings: { engine: "excalibur", unmarked: "solid" } });
  expect([choose(), choose()]).toEqual([saying("Excalibur also"), []]);
  expect([m.generate("Ground", "Ladders"), m.generate("Ground")]).toEqual([
    [...saying('The layer "Ladders" became plain walls'), ...saying("Excalibur also")],
    [],
  ]);
});

test("a cut spares the sensors, unless they are selected or alone", () => {
  const gaps = { objects: [rect(8, 0, 16, 16)], name: "Gaps" };
  const after = (rows, ...selection) => {
    const m = open({ layers: [{ rows }, gaps], tiles: TILES });
    m.generate("Ground");
    m.cut("Gaps", ...selection);
    return [m.boxes(), m.boxes("Sensors")];
  };
  expect([after("cl"), after("cl", "Sensors"), after(".l")]).toEqual([
    [["0,0,8,16"], ["16,0,16,16"]],
    [["0,0,16,16"], ["24,0,8,16"]],
    [undefined, ["24,0,8,16"]],
  ]);
});

test("a program's cut spares the sensors, and cannot be a generated layer", () => {
  const m = open({ layers: [{ rows: "cl" }, { rows: "##", name: "Gaps" }], tiles: TILES });
  m.generate("Ground");
  m.program([], { cut: ["Gaps"] });
  expect([m.boxes(), m.boxes("Sensors")]).toEqual([[], ["16,0,16,16"]]);
  expect(() => m.program([], { cut: ["Sensors"] })).toThrow('"Sensors" is a generated layer');
});

test("a source that is cut out is a source no more, also in a group", () => {
  const m = open({ layers: [{ rows: "###" }, { rows: ".#." }] });
  m.generate("Ground", "Ground 2");
  m.cut("Ground 2");
  expect([sourceIds(m, "Colliders"), m.boxes()]).toEqual([["1"], ["0,0,16,16", "32,0,16,16"]]);
  m.remove("Colliders");
  addLayer(m.map, "Group", "group", { layers: m.map.layers.splice(0) });
  m.generate("Group");
  m.cut("Ground 2");
  expect([m.boxes().length, m.save()]).toEqual([2, []]);
});

test("a cut that changes no collider yet is stored, and none ends it", () => {
  const m = open({ layers: [{ rows: "#." }, { rows: ".#", name: "Gaps" }] });
  m.generate("Ground");
  m.cut("Gaps");
  m.paint("Ground", 1);
  expect([m.save(), m.boxes()]).toEqual([[], ["0,0,16,16"]]);
  setProperties(m.layer("Colliders"), { "colliders:cut": " None" });
  expect([m.save(), m.boxes()]).toEqual([[], ["0,0,32,16"]]);
});

test("a pasted layer does not cut out a stranger that has its cut's id", () => {
  const m = open(WITH_GAP);
  m.generate("Ground");
  m.cut("Gaps");
  m.layer("Colliders").id = 50;
  m.layer("Gaps").name = "Enemies";
  expect([m.save(), m.boxes()]).toEqual([saying('"Gaps" is not in this map'), ["0,0,48,16"]]);
});

test("colliders stay while a file is missing that their objects need", () => {
  const m = open(WITH_GAP);
  m.generate("Ground");
  m.cut("Gaps");
  m.layer("Gaps").missingFiles = ["a.tx", "b.tx"];
  expect(m.save()).toEqual(saying("The file a.tx and b.tx is missing"));
});

const inherited = (name) => ({
  className: "Rock",
  properties: [{ ...property(name, true), isInherited: true }],
});

test.each([
  [{ solid: "all", groupBy: "icy" }, "icy", true],
  [{ solid: "all", bridges: "property:deck" }, "deck", true],
  [{ solid: "all" }, "oneway", true],
  [{ solid: "all" }, "one_way", true],
  [{ solid: "all" }, "icy", false],
  [{ solid: "class:Rock" }, "Rock", false],
])("under %j, a class's default for %s needs the project: %s", (settings, name, isNeeded) => {
  const m = open({ rows: "#...", settings });
  m.paint("Ground", 2, inherited(name));
  m.generate("Ground");
  m.map.hasProject = false;
  expect(m.save()).toEqual(isNeeded ? saying("--project") : []);
  expect(m.program([], { discards: "all" })).toEqual([]);
});

test.each([
  ["property:solid", "Rock", "--project"],
  ["property:solid", "", "No painted tile is solid"],
  ["class:Wall", "Rock", "No painted tile is solid"],
  ["property:solid or class:Rock", "Rock"],
])(
  "a layer of format 1 under %s, on tiles of class %j, with no project",
  (solid, className, part?) => {
    const m = open({ rows: "##.." });
    m.generate("Ground");
    m.paint("Ground", 2, { className });
    setProperties(m.layer("Colliders"), {
      "colliders:solid": solid,
      "colliders:version": 1,
      "colliders:objects": "1:0,0,32,16",
      "colliders:origin": undefined,
    });
    m.map.hasProject = false;
    expect(m.save()).toEqual(part ? saying(part) : []);
  },
);

test("a name that tiles and objects share means the tiles, and a wrong one lists both", () => {
  const m = open({ layers: [{ rows: "#" }, { name: "Ground", objects: [rect(20, 0, 8, 8)] }] });
  m.program(["Ground"]);
  expect(m.boxes()).toEqual(["0,0,16,16"]);
  addLayer(m.map, "Sky", "image");
  expect(() => m.program(["Sky"])).toThrow(
    /tile layers: "Ground"\. Its object layers: "Ground"\.$/,
  );
  m.map.layers = [];
  expect(() => m.program(["Sky"])).toThrow(/tile layers: none\.$/);
});

test("colliders lie on their tiles when their own layer has an offset", () => {
  const m = open({ rows: "#" });
  m.generate("Ground");
  m.layer("Colliders").offset = { x: 3, y: 5 };
  expect([m.save(), m.boxes()]).toEqual([[], ["-3,-5,16,16"]]);
});

test("a layer whose tiles are all erased says so, and nothing of its settings", () => {
  const m = open({ rows: "#", settings: { groupBy: "surface" } });
  m.generate("Ground");
  m.layer("Ground").cells = [];
  expect(
    prepareRun(viewOf(m.map), { kind: "save" }).updates.map((update) => summaryOf(update)),
  ).toEqual(['Colliders: no colliders from 0 tiles: on "Ground", the tiles marked as solid']);
});

test("a missing image is warned of once, and a missing tileset stops a run with bridges", () => {
  const settings = { solid: "all", tileShapes: false };
  const m = open({ layers: [{ rows: "#" }, { rows: "#" }], settings });
  for (const layer of m.map.layers) {
    layer.missing = { missingImages: ["a.png"], missingTilesets: ["b.tsx"] };
  }
  expect(m.generate("Ground", "Ground 2")).toEqual(saying("The image a.png is missing"));
  for (const settings of [{ bridges: "class:A" }, { solid: "shapes" }]) {
    expect(m.program([], { settings })).toEqual(saying("The file b.tsx is missing"));
  }
});

test("a group is no source as a whole unless it is selected and all its tiles are free", () => {
  const m = open({ layers: [{ rows: "#.." }, { rows: ".#." }] });
  addLayer(m.map, "Group", "group", { layers: m.map.layers.splice(0) });
  m.generate("Ground", "Ground 2");
  expect(sourceIds(m, "Colliders")).toEqual(["1,3"]);
  m.remove("Colliders");
  m.generate("Ground");
  m.generate("Group");
  expect(sourceIds(m, "Colliders")).toEqual(["1,3"]);
});

test("a group that is cut out takes its layers with it, but not the colliders in it", () => {
  const m = open({ layers: [{ rows: "###" }, { rows: ".#.", groupOffset: [0, 0] }] });
  m.generate("Ground");
  m.layer("Group").layers.push(m.map.layers.pop());
  m.cut("Group");
  expect([m.save(), m.boxes()]).toEqual([[], ["0,0,16,16", "32,0,16,16"]]);
});

test("each layer is updated once, also if it is selected with its twin", () => {
  const m = open(TWO);
  m.generate("Ground");
  m.generate("Colliders", "Sensors", "Ground 2");
  expect([m.boxes().length, m.boxes("Sensors").length]).toEqual([2, 2]);
});

test("new sensors are not cut with their walls", () => {
  const m = open({ layers: [{ rows: "cl" }, { rows: "##", name: "Secret" }], tiles: TILES });
  m.paint("Ground", 2, TILES.l);
  m.program(["Ground"], { cut: ["Secret"] });
  expect(m.boxes("Sensors")).toEqual(["16,0,32,16"]);
});

test("sensors that lie under a bridge at first get their layer with the first that does not", () => {
  const tiles = { ...TILES, b: { properties: { bridge: true } } };
  const m = open({ layers: [{ rows: "cl.." }, { rows: ".b.." }], tiles });
  m.generate("Ground", "Ground 2");
  m.save();
  expect(namesIn(m)).toEqual(["Ground", "Ground 2", "Colliders"]);
  m.paint("Ground", 3, TILES.l);
  m.save();
  expect(m.boxes("Sensors")).toEqual(["48,0,16,16"]);
});

test("sensors that have a source of their own still get the walls' new one", () => {
  const m = open({
    layers: [{ rows: "cl...." }, { rows: "...l.." }, { rows: ".....l" }],
    tiles: TILES,
  });
  m.generate("Ground");
  m.generate("Sensors", "Ground 2");
  m.generate("Colliders", "Ground 3");
  expect(m.boxes("Sensors")).toEqual(["16,0,16,16", "48,0,16,16", "80,0,16,16"]);
});

test("a border around a group that has lost its last layer is no fault", () => {
  const m = open({ group: {}, layers: [{ rows: "#" }], settings: { border: "all" } });
  m.generate("World");
  m.layer("World").layers = [];
  expect([m.save(), m.boxes()]).toEqual([[], []]);
});

test.each([
  [[4, 0], [0, 0], "0,16,32,16"],
  [[0, 0], [4, 0], "0,16,32,16"],
  [[4, 0], [4, 0], "4,16,32,16"],
])("with sources at %j and %j, the border lies at %s", (first, second, border) => {
  const layers = [
    { rows: "..", offset: first },
    { rows: "..", offset: second },
  ];
  const m = open({ layers, settings: { border: "bottom" } });
  m.generate("Ground", "Ground 2");
  expect(m.boxes()).toEqual([border]);
});

test("walls whose sensor setting is typed as off are walls", () => {
  const m = open({ layers: [{ rows: "#." }, { rows: ".#" }] });
  m.generate("Ground");
  setProperties(m.layer("Colliders"), { "colliders:sensor": "Off" });
  m.generate("Ground", "Ground 2");
  expect(m.boxes()).toEqual(["0,0,32,16"]);
});

test("a pasted layer prefers tiles to objects of its source's name", () => {
  const m = open({ layers: [{ rows: "#." }, { name: "Ground", objects: [rect(20, 0, 8, 8)] }] });
  m.program(["Ground"]);
  const [tiles, objects, colliders] = m.map.layers;
  Object.assign(m.map, { layers: [objects, { ...tiles, id: 40 }, { ...colliders, id: 50 }] });
  expect([m.save(), sourceIds(m, "Colliders")]).toEqual([[], ["40"]]);
  m.layer("Colliders").id = 60;
  m.map.layers.splice(1, 1);
  expect([m.save(), sourceIds(m, "Colliders")]).toEqual([[], ["3"]]);
});

const GENERATED = ["Colliders", "Sensors"];

test.each([
  ["a source that adds nothing", (m) => m.generate("Colliders", "Empty")],
  ["a cut that takes nothing", (m) => m.cut("Empty")],
  ["a setting that changes nothing", (m) => m.program([], { settings: { snap: 2 } })],
  ["a first run", () => {}],
])("after %s, a program finds nothing more to write", (_, act) => {
  const m = open({ layers: [{ rows: "cl" }, { rows: "..", name: "Empty" }], tiles: TILES });
  m.generate("Ground");
  act(m);
  const { updates } = prepareRun(viewOf(m.map), { kind: "program" });
  expect(updates.map(({ config, touches }) => [config.name, touches])).toEqual(
    GENERATED.map((name) => [name, "nothing"]),
  );
});

test.each([
  ["a source that adds nothing", ["Colliders", "Empty"], {}],
  ["a cut that takes nothing", [], { cut: ["Empty"] }],
])("%s is worth writing for a program", (_, names, request) => {
  const m = open({ layers: [{ rows: "#." }, { rows: "..", name: "Empty" }] });
  m.generate("Ground");
  const { updates } = prepareRun(viewOf(m.map), { kind: "program", layers: names, ...request });
  expect(updates.map(({ touches }) => touches)).toEqual(["setup"]);
});

test("a wrong setting is blamed on its owner", () => {
  const m = open({ rows: "#", settings: { snap: "x" } });
  expect(() => m.generate("Ground")).toThrow("of the map cannot be");
  m.map.projectProperties = m.map.properties.splice(0);
  expect(() => m.generate("Ground")).toThrow("of the project cannot be");
});

test("a tile with a flag of its own does not hide one that has it from its class", () => {
  const m = open({ rows: "c...", tiles: TILES, settings: { solid: "property:collides" } });
  m.paint("Ground", 1, inherited("collides"));
  m.generate("Ground");
  m.map.hasProject = false;
  expect(m.save()).toEqual(saying("--project"));
});
