// What the user is told about a run, and what is offered instead.
import { expect, test } from "vitest";
import { withFlag } from "../../src/cli/options.ts";
import { candidatesFor } from "../../src/core/dialog/session.ts";
import { headlineOf, summaryOf } from "../../src/core/report/summary.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { describeRule, parseRule } from "../../src/core/rules/rule.ts";
import {
  ellipse,
  levelOf,
  marker,
  polygon,
  polyline,
  rect,
  SLOPE,
  updatesOf,
} from "../support/sketch.ts";

test.each([
  ["all", "all tiles"],
  ["not all", "tiles that are not painted"],
  ["not empty", "tiles that are painted"],
  ["empty and layer:floor", 'unpainted cells on a layer with "floor"'],
  ["all and not shapes", "tiles without collision shapes"],
  ["not layer:depth=2", 'tiles on a layer without "depth" = 2'],
  [
    "shapes and not class:Tree and property:a",
    'tiles with collision shapes, not of class "Tree" and with "a"',
  ],
  ["property:type=rock or class:Wall", 'tiles with "type" = rock, and tiles of class "Wall"'],
])("the rule %s in words", (rule, words) => {
  expect(describeRule(parseRule(rule))).toBe(words);
});

const TILES = {
  c: { properties: { collides: true } },
  s: SLOPE,
  "/": SLOPE,
  "=": { ...SLOPE, properties: { oneway: true } },
  e: { shapes: [ellipse(0, 0, 8, 8)] },
  u: { shapes: [polyline("0,0 0,16"), polyline("4,4 12,4")] },
  m: { shapes: [rect(0, 0, 16, 16), marker, marker] },
  b: { properties: { bridge: true } },
  l: { className: "Ladder" },
  p: { className: "Platform" },
  r: { className: "Ramp" },
  R: { className: "Ramp", ...SLOPE },
  t: { className: "Tree" },
};
const BOX = rect(0, 32, 8, 8);
const HEX = { orientation: "hexagonal", sideLength: 8 };
const ALL = { solid: "all" };
const ON_GROUND = ': on "Ground", all tiles';
const BY_RULE = ` (solid: all)${ON_GROUND}`;
const CONVEX = 'set "Merge into" to "Convex polygons, no seams" in Collider Settings';
const NOT_RECTANGLES = "staggered and hexagonal cells are not rectangles, so";
const layersCalled = (...names) => names.map((name) => ({ name, rows: "#" }));

test.each([
  [
    { rows: "a#", tiles: { a: { properties: { v: 1 } } }, settings: { groupBy: "v" } },
    `2 rectangles from 2 tiles${ON_GROUND}`,
  ],
  [{ rows: "#.#" }, `2 rectangles from 2 tiles${ON_GROUND}`],
  [
    { rows: "ss#", settings: { ...ALL, merge: "fewest" } },
    `1 rectangle and 2 polygons from 3 tiles${BY_RULE}; to join the slopes without seams, ${CONVEX}; whole cells for 1 tile with no collision shape`,
  ],
  [{ rows: "s", settings: { merge: "convex" } }, `1 polygon from 1 tile${ON_GROUND}`],
  [
    { rows: "s.u", settings: { merge: "outline" } },
    `1 outline and 2 other shapes from 2 tiles${ON_GROUND}`,
  ],
  [{ rows: "=.e", settings: ALL }, `1 polygon and 1 other shape from 2 tiles${BY_RULE}`],
  [{ rows: "sm#", settings: { tileShapes: false } }, `1 rectangle from 3 tiles${ON_GROUND}`],
  [
    { rows: "mm" },
    `1 rectangle from 2 tiles${ON_GROUND}; skipped 4 shapes (points, text or no area)`,
  ],
  [
    { rows: "#", settings: { groupBy: "surface, Class, tile" } },
    `1 rectangle from 1 tile${ON_GROUND}; no solid tile has "surface"`,
  ],
  [
    { rows: "#", map: HEX, settings: { wallThickness: 4 } },
    `1 outline from 1 tile${ON_GROUND}; ${NOT_RECTANGLES} they get outlines (to fill them, ${CONVEX}) and their walls cannot be thin`,
  ],
  [{ rows: "#", map: HEX, settings: { merge: "convex" } }, `1 polygon from 1 tile${ON_GROUND}`],
  [{ rows: "#", map: HEX, settings: { slopes: "box" } }, `1 rectangle from 1 tile${ON_GROUND}`],
  [
    { layers: layersCalled("A", "B", "C", "D") },
    '1 rectangle from 4 tiles: on "A", "B", "C" and "D", all tiles',
  ],
  [
    { layers: layersCalled("A", "B", "C", "D", "E") },
    '1 rectangle from 5 tiles: on "A", "B", "C" and 2 more layers, all tiles',
  ],
  [
    { layers: [{ objects: [BOX, marker] }] },
    '1 rectangle from 1 object: on "Ground", the shapes as drawn; skipped 1 shape (points, text or no area)',
  ],
  [
    { layers: [{ rows: "c" }, { objects: [BOX, { ...BOX, tile: "t" }] }] },
    '2 rectangles from 1 tile and 1 object: on "Ground" and "Ground 2", the tiles marked as solid, and all tiles on some layers; left out 1 object',
  ],
  [
    { layers: [{ rows: "##" }, { rows: ".b" }], settings: { bridges: "property:bridge" } },
    '1 rectangle from 2 tiles: on "Ground" and "Ground 2", all tiles; 1 bridge tile to walk on',
  ],
  [
    {
      layers: [
        { rows: "#" },
        {
          name: "Gaps",
          role: "cut",
          objects: [
            BOX,
            marker,
            ...["0,40 8,40", "0,40 0,48", "0,40 8,40 8,48 0,40"].map(polyline),
            polygon("0,40 8,40 8,48"),
          ],
        },
      ],
    },
    `1 rectangle from 1 tile${ON_GROUND}; cut out "Gaps"; skipped 3 shapes (points, text or no area)`,
  ],
  [
    { layers: [{ rows: "#." }, { rows: "#." }], settings: { solid: "empty" } },
    '1 rectangle from 1 tile (solid: empty): on "Ground" and "Ground 2", unpainted cells',
  ],
])("the summary of %j", (sketch, summary) => {
  expect(summaryOf(updatesOf({ tiles: TILES, ...sketch })[0])).toBe(`Colliders: ${summary}`);
});

test.each([
  [
    { layers: [{ rows: "#l" }, { rows: "#." }, { objects: [BOX] }] },
    'Sensors: 1 rectangle from 1 tile: on "Ground", "Ground 2" and "Ground 3", the tiles marked as sensors',
  ],
  [
    { layers: [{ objects: [{ ...BOX, className: "Exit" }] }] },
    'Sensors: 1 rectangle from 1 object: on "Ground", the tiles marked as sensors',
  ],
  [
    { layers: [{ rows: "." }, { rows: "." }] },
    'Found no solid tiles on "Ground" and "Ground 2", so no layer was made. Paint some, or pick another layer.',
  ],
  [
    { rows: "t#.", settings: { solid: "class:Rock" } },
    'Found no solid tiles on "Ground" (solid: class:Rock), so no layer was made. If that is wrong, change the rule, or set "Solid tiles" to "As the tiles are marked" in Collider Settings.',
  ],
])("the last summary of %j", (sketch, summary) => {
  expect(summaryOf(updatesOf({ tiles: TILES, ...sketch }).at(-1))).toBe(summary);
});

const other = (name, rest = {}) => ({ name, rows: ".#", role: "other", ...rest });
const LIKELIER = "looks more like what is solid. To use it instead";
const FAR = "a million pixels or more from the origin";
const STI = 'rename that property to "collides"';
const tagged = (properties, rest = {}) => ({ layers: [{ rows: "#.", properties }], ...rest });

test.each([
  ["a floor beside walls", { layers: [{ rows: "#.", name: "Floor" }, other("Walls")] }, [LIKELIER]],
  ["scenery beside walls", { layers: [{ rows: "#.", name: "Decor" }, other("Walls")] }, [LIKELIER]],
  ["half a map beside walls", { layers: [{ rows: "###/..." }, other("Walls")] }, [LIKELIER]],
  ["ground beside walls", { layers: [{ rows: "##./..." }, other("Walls")] }, []],
  [
    "ground and a floor beside walls",
    { layers: [{ rows: "#." }, { rows: "#.", name: "Floor" }, other("Walls")] },
    [],
  ],
  ["a floor beside trees", { layers: [{ rows: "#.", name: "Floor" }, other("Trees")] }, []],
  [
    "ground beside a flagged layer",
    { layers: [{ rows: "#." }, other("B", { properties: { x: 1, solid: true } })] },
    [LIKELIER],
  ],
  [
    "or one whose flag is off",
    { layers: [{ rows: "#." }, other("B", { properties: { solid: false, x: 1 } })] },
    [],
  ],
  [
    "walls beside collision",
    { layers: [{ rows: "#.", name: "Walls" }, { rows: "#." }, other("Collision")] },
    [],
  ],
  ["flagged tiles beside collision", { layers: [{ rows: "c." }, other("Collision")] }, []],
  ["objects beside collision", { layers: [{ objects: [BOX] }, other("Collision")] }, []],
  [
    "ground with collision cut out",
    { layers: [{ rows: "#." }, other("Collision", { role: "cut" })] },
    [],
  ],
  [
    "ground beside objects for collision",
    { layers: [{ rows: "#." }, other("Collision", { objects: [BOX] })] },
    [],
  ],
  [
    "a nearly full layer for collision",
    { layers: [{ rows: "##########/#########.", name: "Collision" }] },
    [],
  ],
  ["a full one", { layers: [{ rows: "###/###", name: "Collision" }] }, ["run Mark Tiles Solid"]],
  [
    "a full infinite map",
    { rows: "...../.###./.###.", map: { infinite: true } },
    ["The whole map"],
  ],
  [
    "a map full of slopes that count as cells",
    { rows: "sss/sss", settings: { tileShapes: false } },
    ["The whole map"],
  ],
  ["a map full of sensors", { rows: "lll/lll" }, []],
  ["an idle layer that is empty", { layers: [{ rows: "c." }, { rows: ".." }] }, []],
  ["or a backdrop", { layers: [{ rows: "c." }, { rows: ".#", name: "Sky" }] }, []],
  ["or has only bridges", { layers: [{ rows: ".b" }, { rows: "c." }] }, []],
  ["or has sensors", { layers: [{ rows: "c." }, { rows: ".l" }] }, []],
  [
    "idle walls",
    { layers: [{ rows: "c../..." }, { rows: "###/###", name: "Walls" }] },
    ['Nothing on "Walls" is solid. If that is wrong'],
  ],
  [
    "idle objects",
    { layers: [{ rows: "c." }, { objects: [{ ...BOX, tile: "t" }] }] },
    ['Nothing on "Ground 2"'],
  ],
  ["a bridge above", { layers: [{ rows: "cc" }, { rows: "cb" }] }, []],
  ["a bridge on the lowest layer", { layers: [{ rows: "cb" }, { rows: "c." }] }, []],
  [
    "a bridge under another rule for bridges",
    { layers: [{ rows: "cc" }, { rows: "cb" }], settings: { bridges: "class:Tree" } },
    [],
  ],
  ["nothing but platforms", { rows: "pp" }, []],
  [
    "ramps with and without shapes",
    { rows: "rRr" },
    ["Made full blocks of 2 tiles marked as slopes"],
  ],
  ["ramps whose shapes do not count", { rows: "r", settings: { tileShapes: false } }, []],
  ["ramps that the rule leaves out", { rows: "rc", settings: { solid: "property:collides" } }, []],
  [
    "scenery among the sources",
    { layers: layersCalled("Walls", "Decor") },
    [
      'The layer "Decor" became plain walls. If it should not, select its tiles and run Mark Tiles Not Solid',
    ],
  ],
  ["water and a bridge among them", { layers: layersCalled("Water", "Bridge") }, []],
  [
    "drawn ladders",
    { layers: [{ rows: "c" }, { name: "Ladders", objects: [BOX] }] },
    ["run Mark Tiles as Sensors"],
  ],
  ["ladders alone", { layers: layersCalled("Ladders") }, []],
  [
    "ladders that are flagged or shaped",
    {
      layers: [{ rows: "#." }, { name: "Ladders", rows: "ps" }],
      tiles: { s: SLOPE, p: { className: "Wall" } },
    },
    [],
  ],
  ["a layer that STI reads", tagged({ collidable: true }), [STI]],
  [
    "an object that it reads",
    { layers: [{ objects: [{ ...BOX, properties: { collidable: true } }] }] },
    [STI],
  ],
  ["a spelling that it does not read", tagged({ Collidable: true, x: true }), []],
  ["a type that it does not read", tagged({ collidable: "true" }), []],
  [
    "a layer that Excalibur reads",
    tagged({ solid: true }, { settings: { engine: "excalibur" } }),
    ["Excalibur also makes colliders"],
  ],
  [
    "objects on such a layer",
    {
      layers: [{ objects: [BOX], properties: { solid: true } }],
      settings: { engine: "excalibur" },
    },
    [],
  ],
  ["a circle for Excalibur", { rows: "e", settings: { engine: "excalibur" } }, []],
  [
    "shapes that YATI is kept from",
    {
      layers: [{ rows: "s", properties: { collision_enabled: false } }],
      settings: { engine: "godot" },
    },
    [],
  ],
  [
    "or that it does not import",
    { layers: [{ rows: "s", properties: { no_import: true } }], settings: { engine: "godot" } },
    [],
  ],
  [
    "a prop for YATI",
    { layers: [{ objects: [{ ...BOX, tile: "s" }] }], settings: { engine: "godot" } },
    [],
  ],
  ...[
    [1e6, 0],
    [-1e6, 0],
    [0, 1e6],
    [0, -1e6],
  ].map((offset) => [
    `colliders at ${offset.join()}`,
    { layers: [{ rows: "#" }, { rows: "#", offset }] },
    [FAR],
  ]),
  ["colliders just within a million", { layers: [{ rows: "#", offset: [999_999, -999_999] }] }, []],
  [
    "a mistyped rule that still takes tiles",
    { rows: "ct", settings: { solid: "property:collides or class:Tree or clas:B" } },
    ['"class:Tree or clas:B" is read as one name, which no tile has: "clas:B" is no term.'],
  ],
  [
    "a name with an operator that tiles have",
    { rows: "a", tiles: { a: { className: "A or B" } }, settings: { solid: "class:A or B" } },
    [],
  ],
  [
    "a mistyped rule for bridges",
    { rows: "#", settings: { bridges: "class:A or clas:B" } },
    ['"clas:B" is no term'],
  ],
  [
    "sensors that are not painted yet",
    { rows: "#", settings: { sensor: true, solid: "class:Ladder" } },
    [],
  ],
  [
    "a mistyped rule for sensors",
    { rows: "#", settings: { sensor: true, solid: "class:A or clas:B" } },
    ["No painted tile is solid"],
  ],
  ["a map that is full of sensors by choice", { rows: "###/###", settings: { sensor: true } }, []],
  [
    "a full layer beside one for collision",
    { layers: [{ rows: "##########/#########." }, { rows: "#", name: "Collision" }] },
    ["Nearly the whole"],
  ],
  [
    "one tile among others that STI reads",
    { rows: "#a", tiles: { a: { properties: { collidable: true } } }, settings: ALL },
    [STI],
  ],
  ["a bar for Excalibur", { rows: "##", settings: { engine: "excalibur" } }, []],
  ["no unpainted cell", { rows: "#", settings: { solid: "empty" } }, []],
])("the warnings for %s", (_, sketch: object, parts) => {
  const warnings = updatesOf({ tiles: TILES, ...sketch }).flatMap((update) => warningsOf(update));
  expect(warnings.map(({ text }) => text)).toEqual(
    parts.map((part) => expect.stringContaining(part)),
  );
});

test("a headline has the counts alone", () => {
  const headlines = (rows) => updatesOf({ rows, tiles: TILES }).map(headlineOf);
  expect(headlines("#.#l")).toEqual(["Colliders: 2 rectangles from 2 tiles", "Sensors: 1"]);
});

test("the command line is told of its flags", () => {
  const [sloped] = updatesOf({ rows: "s", tiles: TILES, settings: { merge: "fewest" } });
  const [update] = updatesOf({ rows: "s", tiles: TILES, settings: { engine: "gamemaker" } });
  expect(summaryOf(sloped, withFlag)).toContain("without seams, use --merge convex");
  expect(warningsOf(update, withFlag).map(({ text }) => text)).toEqual([
    expect.stringContaining("use --object-class "),
  ]);
});

test.each([
  [{ layers: [{ rows: "../cr", offset: [4, 0] }] }, { layer: 1, place: { x: 20, y: 16 } }],
  [{ layers: [{ rows: "#.", name: "Floor" }, other("Walls")] }, { layer: 3 }],
  [{ layers: [{ rows: "c" }, { objects: [{ ...BOX, tile: "p" }] }] }, { object: 200 }],
])("the warning for %j leads to %j", (sketch, target) => {
  expect(warningsOf(updatesOf({ tiles: TILES, ...sketch })[0])).toMatchObject([target]);
});

const LETTERS = "abcdefghijklm";
/** One tile for each of the values. */
const valued = (count, tileOf) => ({
  rows: LETTERS.slice(0, count),
  tiles: Object.fromEntries(LETTERS.split("").map((letter) => [letter, tileOf(letter)])),
});
const offered = (sketch) => candidatesFor(levelOf(sketch));

test("a property with over 12 values is not offered as a rule, but so many classes are", () => {
  const [byValue, byClass] = [(v) => ({ properties: { v } }), (className) => ({ className })];
  expect(offered(valued(12, byValue))).toContain("property:v=l");
  expect(offered(valued(13, byValue))).toEqual(["all"]);
  expect(offered(valued(13, byClass))).toContain("class:m");
});

test("rules are offered in the order of their likelihood", () => {
  const tiles = {
    a: { className: "Solid" },
    b: { properties: { blocked: true } },
    c: { properties: { collideLeft: true, "colliders:x": 1 } },
    d: { properties: { zone: " top ", "a=b": true } },
    e: { properties: { animated: false } },
    s: SLOPE,
  };
  expect(offered({ rows: "abcdes.", tiles })).toEqual([
    "class:Solid",
    "property:blocked",
    "property:collideLeft",
    "shapes",
    "all",
    "property:animated=false",
    "property:zone=top",
    "empty",
    "not class:Solid",
    "not property:animated=false",
    "not property:blocked",
    "not property:collideLeft",
    "not property:zone=top",
  ]);
});

test("unpainted cells are not offered where the layers are out of line", () => {
  for (const offset of [
    [3, 0],
    [0, 3],
  ]) {
    const layers = [{ rows: "#." }, { rows: "#.", offset }];
    expect(offered({ layers })).toEqual(["all"]);
    expect(() => updatesOf({ layers, settings: { solid: "empty" } })).toThrow(
      "need the same offset",
    );
  }
});

test("a rule for shapes is offered, but none that reads as two or takes a whole class value", () => {
  const body = { members: { mass: 2 } };
  const tiles = { s: SLOPE, a: { className: "A or all", properties: { body, flag: "" } } };
  expect(offered({ rows: "#sa", tiles })).toEqual([
    "shapes",
    "all",
    "property:body.mass=2",
    "not property:body.mass=2",
  ]);
});
