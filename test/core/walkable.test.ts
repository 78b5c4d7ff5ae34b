import { expect, test } from "vitest";
import { defaultFrom } from "../../src/core/config/defaults.ts";
import { configToEdit, previewer } from "../../src/core/dialog/session.ts";
import { property } from "../../src/core/model/property.ts";
import { summaryOf } from "../../src/core/report/summary.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { editsOf, prepareWhole } from "../../src/core/update/run.ts";
import { signedArea, totalDepthAt } from "../support/checker.ts";
import { addLayer, applyEdits, setProperties, viewOf } from "../support/memory-map.ts";
import { ringOfFigure } from "../support/pieces.ts";
import { ellipse, figuresOf, mapOf, polygon, polyline, rect } from "../support/sketch.ts";
import { faultsOfArea, seededLevel } from "../support/walkable.ts";

const areaOf = (figures) => figures.reduce((sum, each) => sum + signedArea(ringOfFigure(each)), 0);
const walkable = (sketch, clearance = 0) =>
  figuresOf({ ...sketch, settings: { ...sketch.settings, walkable: true, clearance } });
const NO_MATERIAL = { className: "", properties: [] };

/** A map that has had Generate Walkable Area, with the means to go on working on it. */
function opened(sketch) {
  const [map, memory] = [mapOf(sketch), []];
  const layer = (name) => map.layers.find((each) => each.name === name);
  const run = (intent, ...selected) => {
    const view = viewOf(map, memory);
    const selection = view.layers.filter(({ name }) => selected.includes(name));
    const result = prepareWhole(view, { selection, ...(intent.kind ? intent : { kind: intent }) });
    applyEdits(map, editsOf(result));
    expect(editsOf(prepareWhole(viewOf(map, memory), { kind: "save" }))).toEqual([]);
    return result.updates;
  };
  const figures = () => layer("Walkable").objects.map(({ figure }) => figure);
  /** A "." for each cell whose middle is walkable, and a "#" for the others. */
  const picture = () =>
    Array.from({ length: map.size.width }, (_, x) =>
      totalDepthAt(figures(), 16 * x + 8.3, 8.1) ? "." : "#",
    ).join("");
  const paint = (x) => layer("Ground").cells.push({ x, y: 0, tile: map.tiles["#"] });
  const draw = (name, figure) =>
    layer(name).objects.push({ id: map.nextObjectId++, name: "", figure, material: NO_MATERIAL });
  run("walkable", "Ground");
  return { map, layer, run, figures, picture, paint, draw };
}

test("the clearance is kept from a tile's shape and from the map's edge, with square corners", () => {
  const figures = walkable(
    { rows: ".../.t./...", tiles: { t: { shapes: [rect(4, 4, 8, 8)] } } },
    4,
  );
  const corners = figures.map(ringOfFigure).map((ring) => ring.map(({ x, y }) => `${x},${y}`));
  const all = corners.reduce((a, b) => a.concat(b)).sort();
  expect(all.filter((each, i) => each !== all[i - 1])).toEqual(
    "16,16 16,32 32,16 32,32 4,4 4,44 44,4 44,44".split(" "),
  );
  expect(areaOf(figures)).toBe(40 * 40 - 16 * 16);
});

test.each([
  [7, 1],
  [8, 0],
  [9, 0],
])("with a clearance of %d, a door of 16 has %d polygons in its middle", (clearance, count) => {
  const figures = walkable({ rows: "...../...../##.##/...../....." }, clearance);
  expect(totalDepthAt(figures, 40.1, 40.2)).toBe(count);
});

test("a sharp corner is bevelled at the clearance", () => {
  const spike = { rows: ".../.../.t./...", tiles: { t: { shapes: [polygon("8,0 10,16 6,16")] } } };
  const figures = walkable(spike, 4);
  expect([27.9, 28.1].map((y) => totalDepthAt(figures, 24.01, y))).toEqual([1, 0]);
});

test("seeded levels with slopes get a sound area under every merge method", () => {
  for (let seed = 1; seed <= Number(process.env.RUNS ?? 300) / 3; seed++) {
    const level = seededLevel(seed);
    const settings = { merge: ["fewest", "walls", "outline", "convex"][seed % 4] };
    const clearance = [0, 2.5, 4, 7, 11][seed % 5];
    const rings = walkable({ ...level.sketch, settings }, clearance).map(ringOfFigure);
    expect(faultsOfArea(rings, level, clearance, 0.13, 500), `seed ${seed}`).toEqual([]);
  }
});

test("a circle keeps the whole clearance", () => {
  const sketch = { rows: ".../.o./...", tiles: { o: { shapes: [ellipse(0, 0, 16, 16)] } } };
  const figures = walkable(sketch, 4);
  const around = (radius) =>
    Array.from({ length: 90 }, (_, i) =>
      totalDepthAt(figures, 24 + radius * Math.cos(i), 24 + radius * Math.sin(i)),
    );
  expect([around(11.99), around(12.5)]).toEqual([Array(90).fill(0), Array(90).fill(1)]);
});

test.each([
  [
    "an isometric map, on the ground",
    { orientation: "isometric", size: [32, 16] },
    44 * 28 - 16 * 16,
  ],
  ["a hexagonal map", { orientation: "hexagonal", sideLength: 8 }, 5 * 192, 0],
])("%s", (_, map, area, clearance = 2) => {
  expect(areaOf(walkable({ rows: "#../...", map }, clearance))).toBe(area);
});

test("on an infinite map the area is the bounds of all that is painted", () => {
  const layers = [
    { rows: "#", at: [-2, -2] },
    { rows: "##/##", at: [-1, -1], role: "other" },
  ];
  const figures = walkable({ layers, map: { infinite: true } });
  expect([areaOf(figures), totalDepthAt(figures, -24, -8.5)]).toEqual([8 * 256, 1]);
});

test("one-way platforms and sensors do not block", () => {
  const tiles = { o: { properties: { oneway: true } }, H: { className: "ladder" } };
  const { picture, map } = opened({ rows: "#oH.", tiles });
  expect(picture()).toBe("#...");
  expect(map.layers.map(({ name }) => name)).toEqual([
    "Ground",
    "Colliders",
    "Sensors",
    "Walkable",
  ]);
});

test("it follows painting, a cut, and edits by hand of the walls", () => {
  const { map, layer, run, picture, paint, draw } = opened({ rows: "#.#.#......" });
  paint(6);
  run("generate", "Colliders");
  expect(picture()).toBe("#.#.#.#....");

  addLayer(map, "Door", "objects", { objects: [] });
  draw("Door", rect(0, 0, 16, 16));
  run("cut", "Door", "Walkable");
  expect(picture()).toBe("..#.#.#....");

  layer("Colliders").objects.shift();
  draw("Colliders", polygon("128,0 128,16 144,16 144,0"));
  draw("Colliders", polyline("168.3,0 168.3,16"));
  run("save");
  expect(picture()).toBe("....#.#.#.#");
  run("rebuild", "Colliders");
  expect(picture()).toBe("..#.#.#....");
});

test("it follows a second layer of walls, and their offset", () => {
  const layers = [{ rows: "#...." }, { rows: "..#..", name: "Rocks", role: "other" }];
  const { layer, run, picture } = opened({ layers });
  run("generate", "Rocks");
  expect(picture()).toBe("#.#..");
  layer("Rocks").offset = layer("Colliders (Rocks)").offset = { x: 16, y: 0 };
  run("save");
  expect(picture()).toBe("#..#.");
});

test("a polygon that is deleted by hand stays away, and without the walls the sources decide", () => {
  const { map, layer, run, picture, paint } = opened({ rows: ".#..." });
  layer("Walkable").objects.shift();
  run("save");
  map.layers.splice(map.layers.indexOf(layer("Colliders")), 1);
  paint(4);
  run("save");
  expect(picture()).toBe("##..#");
});

test("a program adds the layer beside the walls, and a clearance reaches it alone", () => {
  const { map, layer, run, figures } = opened({ rows: "#.." });
  map.layers.pop();
  run({ kind: "program", settings: { walkable: true } });
  const [walls, area] = run({ kind: "program", settings: { clearance: 2, merge: "rows" } });
  expect(
    [walls, area].map(({ config: { settings } }) => [settings.clearance, settings.merge]),
  ).toEqual([
    [0, "rows"],
    [2, "fewest"],
  ]);
  expect(summaryOf(area)).toBe("Walkable: 1 polygon to walk on, 2 px from the walls");
  expect([areaOf(figures()), layer("Colliders").objects.length]).toEqual([28 * 12, 1]);
});

test.each(["-1", "wide"])("a clearance of %s is refused", (clearance) => {
  const { layer, run } = opened({ rows: "#.." });
  setProperties(layer("Walkable"), { "colliders:clearance": clearance });
  expect(() => run("save")).toThrow(`cannot be "${clearance}". Valid values: a number of pixels`);
});

test("a clearance that leaves nothing says so, and makes no layer", () => {
  const { map, run } = opened({ rows: "#.." });
  const intent = { kind: "program", settings: { walkable: true, clearance: 8 } };
  const message = /Nothing is walkable with a clearance of 8/;
  expect(warningsOf(run(intent)[1])[0].text).toMatch(message);
  map.layers.pop();
  expect(summaryOf(run(intent)[1])).toMatch(message);
  expect(map.layers).toHaveLength(2);
});

test("no engine takes it for walls", () => {
  const { layer, run } = opened({ rows: "#.." });
  const namesOf = ({ properties }) =>
    properties
      .map(({ name, text }) => `${name}=${text}`)
      .filter((each) => !each.startsWith("colliders"));
  const signsFor = (engine) => {
    run({ kind: "program", settings: { engine } });
    const area = layer("Walkable");
    return [area.className, ...namesOf(area), ...namesOf(area.objects[0].material)]
      .join(" ")
      .trim();
  };
  expect(["generic", "unity", "gamemaker", "excalibur", "melonjs", "godot"].map(signsFor)).toEqual([
    "unity:ignore=Collision godot_node_type=navigation",
    "unity:ignore=Collision",
    "noExport=true",
    "",
    "no_import=true",
    "godot_node_type=navigation",
  ]);
});

test("a project's default gives it to another map", () => {
  const { map, run } = opened({ rows: "#.." });
  run({ kind: "program", settings: { clearance: 3 } });
  const values = Object.entries(defaultFrom(viewOf(map), "Colliders"));
  const other = {
    ...mapOf({ rows: "..#" }),
    projectProperties: values.map((each) => property(...each)),
  };
  const { updates } = prepareWhole(viewOf(other), { kind: "generate", selection: [] });
  expect(updates.map((each) => summaryOf(each).split(": on")[0])).toEqual([
    "Colliders: 1 rectangle from 1 tile",
    "Walkable: 1 polygon to walk on, 3 px from the walls",
  ]);
});

test("the dialog's preview has the walls as Apply would leave them", () => {
  const { map, paint } = opened({ rows: "#.." });
  paint(1);
  const view = viewOf(map);
  const config = configToEdit(view, view.layers.slice(-1));
  const { plans, warnings } = previewer(view)({
    ...config,
    settings: { ...config.settings, clearance: 1 },
  });
  expect(plans.map(({ colliders }) => areaOf(colliders.map(({ figure }) => figure)))).toEqual([
    14 * 14,
  ]);
  expect(warnings).toEqual([]);
});

test("it lies where its tiles do, if they all have one offset", () => {
  const { figures } = opened({ layers: [{ rows: "#..", offset: [64, 32] }] });
  expect(areaOf(figures())).toBe(32 * 16);
  expect([72, 88, 104].map((x) => totalDepthAt(figures(), x, 40.5))).toEqual([0, 1, 1]);
});
