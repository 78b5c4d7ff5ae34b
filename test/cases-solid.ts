// What is solid: with no settings, and under rules. cases.ts explains the fields.
import { polygon, rect } from "./support/sketch.ts";

const flagged = (properties) => ({ properties });
const classed = (className) => ({ className });
const shaped = (...shapes) => ({ shapes });
const tagged = (shape, properties, className = "") => ({ ...shape, properties, className });

const FULL = rect(0, 0, 16, 16);
const RING = "www/w#w/www";
const RING_BOXES = ["0,0,48,16", "0,16,16,16", "32,16,16,16", "0,32,48,16"];
const ONE_WAY = { "=": flagged({ oneway: true }) };
const FIRST = ["0,0,16,16"];

const ring = (tile) => ({ rows: RING, tiles: { w: tile }, gives: RING_BOXES });
const spelled = (tiles) =>
  Object.fromEntries(tiles.map((tile) => [`a ring of ${JSON.stringify(tile)}`, ring(tile)]));

const conventions = {
  ...spelled([
    flagged({ isSolid: true }),
    flagged({ is_solid: "1" }),
    flagged({ ge_collide: true }),
    flagged({ blocking: true }),
    flagged({ wall_collision: "" }),
    flagged({ passable: false }),
    flagged({ canWalk: false }),
    flagged({ nonwalkable: true }),
    flagged({ type: "solid" }),
    flagged({ Collision: "top_left" }),
    classed("SolidCollision"),
    classed("wall_left"),
  ]),
  "a floor of which only the ring has shapes": { ...ring(shaped(FULL)), says: "(solid: shapes)" },
  "a walkable middle": {
    rows: "###/#f#/###",
    tiles: { f: flagged({ walkable: true }) },
    gives: RING_BOXES,
    says: '(solid: not property:walkable): on "Ground", tiles without "walkable"',
  },
  "names that are about something else": {
    rows: "abc#",
    tiles: {
      a: flagged({ blocksLight: true }),
      b: flagged({ wall_jump: true }),
      c: flagged({ step_sound: "water", waterproof: true }),
    },
    gives: ["0,0,64,16"],
  },
  "classes Solid, Water and none": {
    rows: "sw#",
    tiles: { s: classed("Solid"), w: classed("Water") },
    gives: FIRST,
    sensors: ['16,0,16,16 {kind="water"}'],
  },
  "two flags at once": {
    rows: "ab#",
    tiles: { a: flagged({ solid: true }), b: flagged({ collidable: true }) },
    gives: ["0,0,32,16"],
    says: "(solid: property:solid or property:collidable)",
    warns: ["STI"],
  },
  "kinds as the values of a flag": {
    rows: "snlo",
    tiles: Object.fromEntries(
      ["solid", "none", "ladder", "oneway"].map((kind) => [kind[0], flagged({ collision: kind })]),
    ),
    gives: ["0,0,16,16", "48,0,16,16 {oneway=true}"],
    sensors: ['32,0,16,16 {kind="ladder"}'],
  },
  "a flag beats a kind": {
    rows: "cw#",
    tiles: { c: { className: "Water", properties: { collides: true } }, w: classed("Water") },
    gives: FIRST,
    sensors: ['16,0,16,16 {kind="water"}'],
  },
  "spikes and a ladder among unmarked ground": {
    rows: "#sl#",
    tiles: { s: classed("Spike"), l: flagged({ climbable: true }) },
    gives: ["0,0,16,16", "48,0,16,16"],
    sensors: ['16,0,16,16 {kind="spikes"}', '32,0,16,16 {kind="ladder"}'],
  },
  "the top of a ladder feeds both layers": {
    rows: "t/l",
    tiles: { t: flagged({ ladder: true, oneway: true }), l: flagged({ ladder: true }) },
    gives: ["0,0,16,16 {oneway=true}"],
    sensors: ['0,0,16,32 {kind="ladder"}'],
  },
  "a few blocks do not unmark the ground": {
    rows: "..b...../......../########/########/......../........",
    tiles: { b: classed("Block") },
    gives: ["32,0,16,16", "0,32,128,32"],
  },
  "slopes do not unmark the ground": {
    rows: "......../..s####./.s#####./........",
    tiles: { s: shaped(polygon("0,16 16,0 16,16")) },
    gives: 4,
    says: "whole cells for 9 tiles with no collision shape",
  },
  "a member of a class": {
    rows: "b#",
    tiles: {
      b: flagged({ body: { type: "class", propertytype: "Body", members: { solid: true } } }),
    },
    gives: FIRST,
    says: "(solid: property:body.solid)",
  },
};

const shapesAndLayers = {
  "one-way needs no second flag": {
    rows: "coo",
    tiles: { c: flagged({ collides: true }), o: flagged({ one_way: true }) },
    gives: ["0,0,16,16", "16,0,32,16 {one_way=true}"],
  },
  "one-way on a shape": {
    rows: "#==/#==",
    tiles: { "=": shaped(tagged(FULL, { one_way: true })) },
    gives: ["0,0,16,32", "16,0,32,16 {one_way=true}", "16,16,32,16 {one_way=true}"],
  },
  "one-way as a shape's class": {
    rows: "#==/#==",
    tiles: { "=": shaped(tagged(FULL, {}, "one-way")) },
    gives: ["0,0,16,32", "16,0,32,16 {oneway=true}", "16,16,32,16 {oneway=true}"],
  },
  "one-way on the layer, but for a tile that says no": {
    layers: [{ rows: "##n/##.", properties: { oneway: true } }],
    tiles: { n: flagged({ oneway: false }) },
    gives: ["0,0,32,16 {oneway=true}", "0,16,32,16 {oneway=true}", "32,0,16,16"],
  },
  "one-way rows of two layers with an offset": {
    layers: [{ rows: "=" }, { rows: "=", offset: [0, 16] }],
    tiles: ONE_WAY,
    gives: ["0,0,16,16 {oneway=true}", "0,16,16,16 {oneway=true}"],
  },
  "thin one-way rows stay apart": {
    rows: "==/==",
    tiles: ONE_WAY,
    settings: { wallThickness: 4 },
    gives: ["6,12,20,4 {oneway=true}", "6,28,20,4 {oneway=true}"],
  },
  "a thin one-way row meets the wall beside it": {
    rows: "#=",
    tiles: ONE_WAY,
    settings: { wallThickness: 4 },
    gives: ["6,12,10,4", "16,12,10,4 {oneway=true}"],
  },
  "a sensor shape over a solid one": {
    rows: "ss",
    tiles: { s: shaped(rect(0, 8, 16, 8), tagged(rect(0, 0, 16, 8), { sensor: true })) },
    gives: ["0,8,32,8"],
    sensors: ['0,0,32,8 {kind="trigger"}'],
  },
  "one shape collides and one does not": {
    rows: "s",
    tiles: {
      s: shaped(
        tagged(rect(0, 0, 5, 16), { collidable: true }),
        tagged(rect(8, 0, 8, 16), { collidable: false }),
      ),
    },
    gives: ["0,0,5,16"],
    warns: ["STI"],
  },
  "a flag on a tile, then on a shape": {
    rows: "cs#",
    tiles: {
      c: flagged({ collidable: true }),
      s: shaped(tagged(polygon("0,0 16,16 0,16"), { collidable: true })),
    },
    gives: 2,
    says: "from 2 tiles",
    warns: ["STI"],
  },
  "a flag on the layer and on one tile": {
    layers: [{ rows: "#c#", properties: { collidable: true } }],
    tiles: { c: flagged({ collidable: true }) },
    gives: ["0,0,48,16"],
    warns: ["STI"],
  },
};

const doubts = {
  "a whole map that is solid": {
    rows: "###/#d#/###",
    tiles: { d: classed("Tree") },
    gives: ["0,0,48,48"],
    warns: [
      'The whole map came out solid. If that is wrong, set solid to class:Tree (tiles of class "Tree": 1)',
    ],
  },
  "a likelier source": {
    layers: [
      { rows: "#.", name: "Clouds" },
      { rows: ".#", name: "collision", role: "other" },
    ],
    gives: FIRST,
    warns: ['The layer "collision" looks more like what is solid'],
  },
  "a layer for collision gets no advice": {
    layers: [
      { rows: "####/#.s#/####", name: "Collision" },
      { rows: "####/####/####", name: "Walls", role: "other" },
    ],
    tiles: { s: shaped(FULL) },
    gives: 4,
  },
  "a selected layer that gives nothing": {
    layers: [{ rows: "c..." }, { rows: "..#.", name: "Crates" }],
    tiles: { c: flagged({ collides: true }) },
    gives: FIRST,
    says: 'nothing on "Crates" is solid',
    warns: ['Nothing on "Crates" is solid'],
  },
  "a flag that says neither yes nor no": {
    rows: "u#",
    tiles: { u: flagged({ collideLeft: true }) },
    gives: ["0,0,32,16"],
    warns: ["It is not clear what property:collideLeft says"],
  },
  "platforms that may be one-way": {
    rows: "cp",
    tiles: { c: flagged({ solid: true }), p: flagged({ platform: true }) },
    gives: ["0,0,32,16"],
    warns: ["Took 1 platform tile for solid on all sides"],
  },
  "slopes that have no shape": {
    rows: "sc",
    tiles: { c: flagged({ solid: true }), s: flagged({ slope: "0_1" }) },
    gives: ["0,0,32,16"],
    warns: ["Took whole cells for 1 slope tile"],
  },
  "a layer that is called Ladders": {
    layers: [{ rows: "#." }, { rows: ".#", name: "Ladders" }],
    gives: ["0,0,32,16"],
    warns: ['give it the property "ladder"'],
  },
};

const ABC = { a: classed("A"), b: classed("B"), c: classed("C") };
const LADDER = { rows: "#l", tiles: { l: classed("Ladder") } };

const withSettings = {
  or: { rows: "abc", tiles: ABC, settings: { solid: "class:A or class:B" }, gives: ["0,0,32,16"] },
  "and binds tighter than or": {
    rows: "abc",
    tiles: ABC,
    settings: { solid: "class:A OR not class:B and not class:A" },
    gives: ["0,0,16,16", "32,0,16,16"],
  },
  "a flag or empty": {
    rows: "#f.",
    tiles: { f: flagged({ f: true }) },
    settings: { solid: "property:f or empty" },
    gives: ["16,0,32,16"],
  },
  "a name with an operator in it": {
    rows: "rb",
    tiles: { r: classed("Rock or roll"), b: classed("Rock") },
    settings: { solid: "class:Rock or roll" },
    gives: FIRST,
  },
  "a layer's property": {
    layers: [
      { rows: "#.", properties: { front: true } },
      { rows: ".#", name: "Background" },
    ],
    settings: { solid: "layer:front" },
    gives: FIRST,
  },
  "grouped by a property of shapes": {
    rows: "ss",
    tiles: {
      s: shaped(
        tagged(rect(0, 8, 16, 8), { physics_layer: 0 }),
        tagged(rect(0, 0, 16, 8), { physics_layer: 1 }),
      ),
    },
    settings: { groupBy: "physics_layer" },
    gives: ["0,8,32,8 {physics_layer=0}", "0,0,32,8 {physics_layer=1}"],
  },
  "grouped by a property of layers": {
    layers: [{ rows: "#.", properties: { surface: "ice" } }, { rows: ".#" }],
    settings: { groupBy: "surface" },
    gives: ['0,0,16,16 {surface="ice"}', "16,0,16,16"],
  },
  "grouped by a property that is called class": {
    rows: "ab",
    tiles: { a: flagged({ class: "x" }), b: flagged({ class: "y" }) },
    settings: { groupBy: "property:class" },
    gives: ['0,0,16,16 {class="x"}', '16,0,16,16 {class="y"}'],
  },
  "values group as they match": {
    rows: "abcd",
    tiles: Object.fromEntries(["Ice", "ice", 1, "1"].map((v, i) => ["abcd"[i], flagged({ v })])),
    settings: { groupBy: "v", solid: "property:v=ICE or property:v=1" },
    gives: ['0,0,32,16 {v="Ice"}', "32,0,32,16 {v=1}"],
  },
  "sensors for Excalibur": {
    ...LADDER,
    settings: { engine: "excalibur", objectClass: "Wall" },
    gives: ['0,0,16,16 <Wall> {collisiontype="Fixed"}'],
    sensors: ['16,0,16,16 {collisiontype="Passive" kind="ladder" sensor=true}'],
  },
  "sensors for Godot": {
    ...LADDER,
    settings: { engine: "godot" },
    gives: FIRST,
    sensors: ['16,0,16,16 {godot_node_type="area" kind="ladder" sensor=true}'],
  },
  "sensors for any engine": {
    ...LADDER,
    settings: { engine: "generic" },
    gives: FIRST,
    sensors: ['16,0,16,16 {godot_node_type="area" kind="ladder" sensor=true unity:IsTrigger=true}'],
  },
  "Godot's own colliders": {
    rows: "s",
    tiles: { s: shaped(FULL) },
    settings: { engine: "godot" },
    gives: FIRST,
    warns: ['"collision_enabled"'],
  },
};

export const SOLID_CASES = { ...conventions, ...shapesAndLayers, ...doubts, ...withSettings };
