// Corners of planning that no host has a part in, so that they need not run in Tiled.
import fc from "fast-check";
import { expect, test } from "vitest";
import { planLevel } from "../../src/core/plan/plan.ts";
import { adviceOn } from "../../src/core/report/warnings.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import {
  describeColliders,
  ellipse,
  figuresOf,
  levelOf,
  marker,
  planOf,
  polygon,
  polyline,
  rect,
  SLOPE,
} from "../support/sketch.ts";

const flagged = (properties, className?) => ({ properties, className });
const shaped = (...shapes) => ({ s: { shapes } });
const lines = (...texts) => ({
  rows: "s",
  tiles: shaped(...texts.map(polyline)),
  settings: { snap: 0 },
});
const solid = (rule, sketch) => ({ ...sketch, settings: { ...sketch.settings, solid: rule } });
const cutBy = (objects, sketch) => ({
  ...sketch,
  layers: [{ rows: sketch.rows }, { objects, role: "cut" }],
});
const cell = (x, y = 0) => `${16 * x},${16 * y},16,16`;
const loop = (x, y) =>
  `polyline ${x},${y} ${x + 16},${y} ${x + 16},${y + 16} ${x},${y + 16} ${x},${y}`;
const FULL = rect(0, 0, 16, 16);
const BRIDGES = {
  tiles: { b: flagged({ bridge: true }) },
  settings: { bridges: "property:bridge" },
};
const PLANK = { ...rect(0, 0, 8, 2), properties: { oneway: true } };
const VALUES = {
  rows: "a.b.c.d",
  tiles: {
    a: flagged({ v: "1.0" }),
    b: flagged({ v: "" }),
    c: flagged({ v: 0 }),
    d: flagged({ v: "No" }),
  },
};

const rules = {
  "a number matches however it is written": [solid("property:v=1", VALUES), cell(0)],
  "an empty text is not zero": [solid("property:v=0", VALUES), cell(4)],
  "false matches all that is not true": [solid("property:v=false", VALUES), cell(4), cell(6)],
  "not all is the unpainted cells": [solid("not all", { rows: "#." }), cell(1)],
  "not class leaves them out": [solid("not class:A", { rows: "#." }), cell(0)],
  "unpainted cells can have a condition": [
    solid("empty and layer:floor or all", { rows: "#." }),
    cell(0),
  ],
  "objects paint no cell": [
    solid("empty", { layers: [{ rows: "#." }, { objects: [marker], offset: [3, 3] }] }),
    cell(1),
  ],
  "nor do they leave any unpainted": [solid("empty", { layers: [{ objects: [marker] }] })],
  "an empty infinite map has no unpainted cells": [
    solid("empty", { rows: ".", map: { infinite: true } }),
  ],
  "a class may look like two terms": [
    solid("class:Odds and all", { rows: "a#", tiles: { a: { className: "Odds and all" } } }),
    cell(0),
  ],
  "a layer's rule keeps the shapes and values of its tiles": [
    solid("layer:front or class:A", {
      layers: [{ rows: "#is", properties: { front: true } }],
      tiles: { i: flagged({ v: 1 }), ...shaped(rect(0, 0, 8, 8)) },
      settings: { groupBy: "v" },
    }),
    cell(0),
    `${cell(1)} {v=1}`,
    "32,0,8,8",
  ],
  "shapes of one tile can differ in class": [
    solid("class:A", {
      rows: "s",
      tiles: shaped({ ...rect(0, 0, 8, 8), className: "A" }, rect(8, 8, 8, 8)),
    }),
    "0,0,8,8",
  ],
  "or in a value": [
    solid("property:v=1", {
      rows: "s",
      tiles: shaped(...[1, 2].map((v) => ({ ...rect(0, 4 * v, 8, 2), properties: { v } }))),
    }),
    "0,4,8,2",
  ],
  "without its shapes a tile is one piece": [
    {
      rows: "s",
      tiles: shaped(...[1, 2].map((v) => ({ ...FULL, properties: { v } }))),
      settings: { tileShapes: false, groupBy: "v" },
    },
    `${cell(0)} {v=1}`,
  ],
  "drawn shapes say nothing about the tiles": [
    {
      layers: [
        { rows: "#" },
        { objects: [{ ...rect(32, 0, 8, 8), properties: { collides: true } }] },
      ],
    },
    cell(0),
    "32,0,8,8 {collides=true}",
  ],
  "a flagged layer leaves out the others": [
    { layers: [{ rows: "#.", properties: { collides: true } }, { rows: ".#" }] },
    cell(0),
  ],
};

const SENSING = { sensor: true, engine: "godot" };
const AREA = 'godot_node_type="area"';

const materials = {
  "sensors on auto find their tiles": [
    { rows: "#l", tiles: { l: { className: "Spike" } }, settings: SENSING },
    `${cell(1)} {${AREA} kind="spikes" sensor=true}`,
  ],
  "or else take all, and have no kind": [
    { rows: "#", settings: SENSING },
    `${cell(0)} {${AREA} sensor=true}`,
  ],
  "a sensor's own kind wins, but not what would make it a wall": [
    {
      rows: "l",
      tiles: { l: flagged({ kind: "rope", sensor: false, godot_node_type: "static" }, "Ladder") },
      settings: { ...SENSING, groupBy: "kind, sensor, godot_node_type" },
    },
    `${cell(0)} {${AREA} kind="rope" sensor=true}`,
  ],
  "a wall's own body type wins": [
    {
      rows: "a",
      tiles: { a: flagged({ collisiontype: "Active" }) },
      settings: { engine: "excalibur", groupBy: "collisiontype" },
    },
    `${cell(0)} {collisiontype="Active"}`,
  ],
  "both spellings of one-way merge, and are written once": [
    {
      rows: "ab",
      tiles: { a: flagged({ one_way: true }), b: flagged({ oneway: true }) },
    },
    "0,0,32,16 {one_way=true}",
  ],
  "one-way stays when it is also grouped by": [
    { rows: "a", tiles: { a: flagged({ oneway: true }) }, settings: { groupBy: "oneway" } },
    `${cell(0)} {oneway=true}`,
  ],
  "a one-way layer gives its spelling, whatever other flags are off": [
    {
      layers: [{ rows: "a", properties: { one_way: true } }],
      tiles: { a: flagged({ glow: false }) },
    },
    `${cell(0)} {one_way=true}`,
  ],
  "one-way objects merge only at one height on screen": [
    {
      layers: [
        { objects: [rect(0, 4, 8, 2)], properties: { oneway: true } },
        {
          objects: [rect(8, 0, 8, 2), rect(0, 2, 8, 2)],
          properties: { oneway: true },
          offset: [0, 4],
        },
      ],
    },
    "0,4,16,2 {oneway=true}",
    "0,6,8,2 {oneway=true}",
  ],
  "unpainted cells have no tile to be grouped by": [
    solid("empty", { rows: "#.", settings: { groupBy: "tile, class" } }),
    cell(1),
  ],
};

const places = {
  "a bridge clears only what is beneath it": [
    { ...BRIDGES, layers: [{ rows: "###" }, { rows: "bb." }, { rows: "#.." }] },
    cell(0),
    cell(2),
  ],
  "each of two bridges clears its own depth": [
    {
      ...BRIDGES,
      layers: [{ rows: "#.#.#" }, { rows: "b...." }, { rows: "##..." }, { rows: ".bb.." }],
    },
    cell(0),
    cell(4),
  ],
  "a bridge spares its own layer": [
    {
      ...BRIDGES,
      layers: [{ rows: "sb" }],
      tiles: { ...BRIDGES.tiles, ...shaped(rect(0, 0, 24, 8)) },
    },
    "0,0,24,8",
  ],
  "a full square does not hide a tile's other shapes": [
    solid("all", {
      rows: "s.e",
      tiles: { ...shaped(FULL, rect(4, 16, 4, 4)), e: { shapes: [FULL, ellipse(0, 16, 4, 4)] } },
    }),
    cell(0),
    "4,16,4,4",
    cell(2),
    "ellipse 32,16,4,4",
  ],
  "a square stays one on a staggered map": [
    { rows: "s", tiles: shaped(FULL), map: { orientation: "staggered" } },
    loop(0, 0),
  ],
  "an offset of half a pixel": [
    { layers: [{ rows: "#", offset: [0.5, -0.25] }] },
    "0.5,-0.25,16,16",
  ],
  "outlines that are pinched go around each solid, not around the hollow": [
    { rows: ".#./#.#/.#.", settings: { merge: "outline" } },
    loop(16, 0),
    loop(0, 16),
    loop(32, 16),
    loop(16, 32),
  ],
  "a ninth vertex makes a second polygon": [
    {
      rows: "s",
      tiles: shaped(polygon("8,0 12,1 15,4 16,8 14,14 8,16 2,14 0,8 2,2")),
      settings: { merge: "fewest" },
    },
    "polygon 8,0 12,1 15,4 16,8 14,14 8,16 2,14 0,8",
    "polygon 8,0 0,8 2,2",
  ],
  "an upright line as a box": [
    { ...lines("4,16 4,8 4,0"), settings: { slopes: "box" } },
    "4,0,1,16",
  ],
  "a point or a line of no length is no shape": [
    { rows: "s", tiles: shaped({ ...marker, width: 4, height: 4 }, polyline("4,4 4,4")) },
    cell(0),
  ],
  "a falling line of steps": [
    { ...lines("0,0 16,8"), settings: { slopes: "steps" } },
    "0,0,8,4",
    "8,4,8,4",
  ],
  "a line of steps": [
    { ...lines("0,8 16,0"), settings: { slopes: "steps" } },
    "8,0,8,4",
    "0,4,8,4",
  ],
};

const joins = {
  "three lines that meet stay apart": [
    lines("0,0 8,8", "16,0 8,8", "8,8 8,16"),
    "polyline 0,0 8,8",
    "polyline 16,0 8,8",
    "polyline 8,8 8,16",
  ],
  "lines that close make a loop with four points": [
    lines("0,0 16,0 16,16", "16,16 0,0"),
    "polyline 0,0 16,0 16,16 8,8 0,0",
  ],
  "a line falls apart where it repeats another": [
    lines("4,4 8,4 8,0", "0,0 4,4 8,4 12,8 16,8"),
    "polyline 0,0 4,4 8,4 8,0",
    "polyline 8,4 12,8 16,8",
  ],
  "a line loses its specks, but keeps its ends": [
    lines("0,0 0.05,0.05 8,0 8.5,0.5 15.95,8 16,8.05"),
    "polyline 0,0 8,0 8.5,0.5 16,8.05",
  ],
  "a speck of a line is left out": [lines("0,0 0.05,0")],
};

const HOLE = rect(4, -4, 4, 24);
const cuts = {
  "a cut parts a line": [
    cutBy([HOLE], lines("0,0 16,8 16,16")),
    "polyline 0,0 4,2",
    "polyline 8,4 16,8 16,16",
  ],
  "a slanted one parts an upright line": [
    cutBy([polygon("0,8 8,0 16,8 8,16")], lines("4,16 4,0")),
    "polyline 4,16 4,12",
    "polyline 4,4 4,0",
  ],
  "a line keeps its corners, and gains none": [
    cutBy([polygon("8,12 12,12 10,20")], lines("0,0 16,0 16,14 0,14")),
    "polyline 0,0 16,0 16,14 11.5,14",
    "polyline 8.5,14 0,14",
  ],
  "two cuts part it twice": [
    cutBy([rect(10, 0, 2, 16), HOLE], lines("16,8 0,8")),
    "polyline 16,8 12,8",
    "polyline 10,8 8,8",
    "polyline 4,8 0,8",
  ],
  "a cut beside a line leaves it whole": [
    cutBy([polygon("0,0 6,0 0,6")], lines("0,16 16,0")),
    "polyline 0,16 16,0",
  ],
  "a cut takes a line on its top, and spares one on its bottom": [
    cutBy([rect(0, 4, 16, 8)], lines("0,4 16,4", "0,12 16,12")),
    "polyline 0,12 16,12",
  ],
  "and one on its left, but not on its right": [
    cutBy([HOLE], lines("4,0 4,16", "8,0 8,16")),
    "polyline 8,0 8,16",
  ],
  "a line cuts nothing": [cutBy([polyline("0,0 16,4 8,16")], { rows: "#" }), cell(0)],
  "a ball that a cut misses stays a ball": [
    cutBy([rect(0, 0, 1, 1)], { rows: "s", tiles: shaped(ellipse(0, 0, 16, 16)) }),
    "ellipse 0,0,16,16",
  ],
  "what is left of a slope merges if it is upright": [
    cutBy(
      [rect(0, 0, 8, 16), rect(0, 0, 16, 8)],
      solid("all", { rows: "s#", tiles: { s: SLOPE }, settings: { merge: "fewest" } }),
    ),
    "16,0,16,8",
    "8,8,24,8",
  ],
  "a slanted cut that only touches changes nothing": [
    cutBy([polygon("8,24 24,8 24,24")], { rows: "#" }),
    cell(0),
  ],
};

test.each([rules, materials, places, joins, cuts].flatMap(Object.entries))(
  "%s",
  (_, [sketch, ...gives]) => {
    expect(describeColliders(planOf(sketch).colliders)).toEqual(gives.sort());
  },
);

test.each([
  ["a speck", polygon("0,0 0.15,0 0,0.15")],
  ["a thin wedge", polygon("0,0 16,0 16,0.3")],
  ["a thin bar with a point", polygon("0,0 15,0 16,0.1 15,0.2 0,0.2")],
  ["a corner that is cut by a hair", polygon("0.2,0 16,0 0,16 0,0.2")],
])("Box2D takes %s under every method", (_, shape) => {
  for (const merge of ["fewest", "outline", "convex"]) {
    const figures = figuresOf({ rows: "s", tiles: shaped(shape), settings: { merge, snap: 0 } });
    expect(faultsForBox2d(figures, 16)).toEqual([]);
  }
});

test.each([
  ["left", "#s", rect(1.3, 0, 14.7, 16)],
  ["right", "s#", rect(0, 0, 14.7, 16)],
  ["top", "#/s", rect(0, 1.3, 16, 14.7)],
  ["bottom", "s/#", rect(0, 0, 16, 14.7)],
])("a gap on the %s of a shape is warned of only with a neighbour there", (_, rows, shape) => {
  const warnings = (sketch) =>
    adviceOn(planOf(solid("all", { tiles: shaped(shape), ...sketch }))).map(({ text }) => text);
  expect(warnings({ rows })).toEqual([expect.stringMatching(/ only nearly .* to 4 /)]);
  const others = [
    { rows: rows.split("").reverse().join("") },
    { rows, settings: { snap: 0 } },
    { rows, settings: { snap: 4 } },
    { rows, settings: { tileShapes: false } },
    { rows, map: { orientation: "staggered" } },
    { rows, tiles: shaped({ ...shape, shape: "ellipse" }) },
  ];
  expect(others.flatMap(warnings)).toEqual([]);
});

test.each([
  ["far from the side", rect(0, 0, 12.3, 16)],
  ["jutting out", rect(0, 0, 17.3, 16)],
])("an edge that is %s is no gap", (_, shape) => {
  expect(adviceOn(planOf(solid("all", { rows: "s#", tiles: shaped(shape) })))).toEqual([]);
});

test("a run that tells only some tiles apart gives what one that tells all apart gives", () => {
  const some = (...values) => fc.noBias(fc.constantFrom(...values));
  const tile = fc.record({
    className: some("", "A", "Wall"),
    properties: some(
      {},
      { v: 1 },
      { v: 2 },
      { collides: true },
      { oneway: true },
      { oneway: false },
      { oneway: "left" },
      { collides: false, wall: true },
    ),
    shapes: some(
      undefined,
      [rect(0, 0, 8, 8)],
      [rect(0, 8, 8, 8), { ...PLANK, className: "A" }],
      [{ ...FULL, className: "navigation" }],
      [{ ...FULL, className: "occluder" }],
    ),
  });
  const settings = fc.record({
    solid: some(
      "auto",
      "all",
      "shapes",
      "class:A",
      "not property:v=1",
      "layer:oneway and not class:A",
    ),
    bridges: some("none", "property:v=2"),
    groupBy: some("none", "v", "class", "v,tile"),
    tileShapes: fc.boolean(),
  });
  const tiles = fc.record({ a: tile, b: tile, c: tile });
  fc.assert(
    fc.property(tiles, settings, some({}, { oneway: true }), (...drawn) => {
      const layers = [{ rows: "a.b.c.#", properties: drawn[2] }];
      const sketch = { layers, tiles: drawn[0], settings: drawn[1] };
      const plan = planOf(sketch);
      const { colliders } = planLevel(
        plan.map,
        { ...plan.config, settings: plan.settings },
        levelOf(sketch),
      );
      expect(describeColliders(plan.colliders)).toEqual(describeColliders(colliders));
    }),
    { numRuns: 100 },
  );
});
