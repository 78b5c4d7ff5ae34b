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
  "a floor of which only the ring has shapes": {
    ...ring(shaped(FULL)),
    says: "marked as solid or with collision shapes",
  },
  "a walkable middle": {
    rows: "###/#f#/###",
    tiles: { f: flagged({ walkable: true }) },
    gives: RING_BOXES,
    says: 'on "Ground", all tiles but those marked otherwise',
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
    says: "the tiles marked as solid",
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
    settings: { merge: "fewest" },
    gives: 4,
    says: "whole cells for 9 tiles with no collision shape",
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
    settings: { merge: "fewest" },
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
    warns: ["The whole map came out solid. If that is wrong, select the tiles that should block"],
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
    tiles: { u: flagged({ collideLater: true }) },
    gives: ["0,0,32,16"],
    warns: ['It is not clear whether tiles with "collideLater" are solid'],
  },
  "platforms that may be one-way": {
    rows: "cp",
    tiles: { c: flagged({ solid: true }), p: flagged({ platform: true }) },
    gives: ["0,0,32,16"],
    warns: ["Made 1 tile marked as platforms solid on all sides"],
  },
  "slopes that have no shape": {
    rows: "sc",
    tiles: { c: flagged({ solid: true }), s: flagged({ slope: "0_1" }) },
    gives: ["0,0,32,16"],
    warns: ["Made full blocks of 1 tile marked as slopes"],
  },
  "a layer that is called Ladders": {
    layers: [{ rows: "#." }, { rows: ".#", name: "Ladders" }],
    gives: ["0,0,32,16"],
    warns: ["run Mark Tiles as Sensors"],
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
  "Godot's own colliders are switched off without a word": {
    rows: "s",
    tiles: { s: shaped(FULL) },
    settings: { engine: "godot" },
    gives: FIRST,
  },
};

const sides = (name) => ({ l: flagged({ [name]: "left" }), r: flagged({ [name]: "right" }) });
const SIDES = {
  rows: "l.r/l.r",
  tiles: sides("oneway"),
  gives: ['0,0,16,32 {oneway="left"}', '32,0,16,32 {oneway="right"}'],
};
const NEIGHBOURS = ['0,0,16,16 {oneway="left"}', '16,0,16,16 {oneway="right"}'];

const carriedValues = {
  "each one-way collider carries its own tile's value": SIDES,
  "and does so under groupBy": { ...SIDES, settings: { groupBy: "oneway" } },
  "and under another name for one-way": { ...SIDES, tiles: sides("jumpThrough") },
  "unlike one-way values never merge": { rows: "lr", tiles: sides("oneway"), gives: NEIGHBOURS },
  "nor do those of layers": {
    layers: [
      { rows: "#.", properties: { oneway: "left" } },
      { rows: ".#", properties: { oneway: "right" } },
    ],
    gives: NEIGHBOURS,
  },
  "each sensor on a flagged layer has the kind of its own tile": {
    layers: [{ rows: "c.." }, { rows: ".da", properties: { sensor: true } }],
    tiles: { c: flagged({ collides: true }), d: classed("Door"), a: classed("Alarm") },
    gives: FIRST,
    sensors: ['16,0,16,16 {kind="Door"}', '32,0,16,16 {kind="Alarm"}'],
  },
  "sensors that are grouped by their flag's value": {
    rows: "lr",
    tiles: sides("sensor"),
    settings: { sensor: true, groupBy: "sensor", engine: "godot" },
    gives: ["left", "right"].map(
      (kind, i) => `${16 * i},0,16,16 {godot_node_type="area" kind="${kind}" sensor=true}`,
    ),
  },
};

const NAVIGATION = tagged(FULL, {}, "navigation");
const OCCLUDER = tagged(FULL, {}, "occluder");
const SLAB = rect(0, 8, 16, 8);
const room = (shape, settings = {}) => ({
  rows: "####/#ff#/####",
  tiles: { "#": shaped(FULL), f: shaped(shape) },
  settings,
  gives: ["0,0,64,16", "0,16,16,16", "48,16,16,16", "0,32,64,16"],
  says: "left out the shapes for navigation or light",
});
const OTHER_USES = [
  NAVIGATION,
  OCCLUDER,
  tagged(FULL, { navigation_layer: 0 }),
  tagged(FULL, { occlusion_layer: 0 }),
  tagged(FULL, { godot_node_type: "navigation" }, "Floor"),
  tagged(FULL, { "unity:layer": "Shadows" }),
  tagged(FULL, {}, "LightOccluder2D"),
  tagged(FULL, {}, "nav_mesh"),
];

const otherUses = {
  ...Object.fromEntries(
    OTHER_USES.map((shape) => [
      `a floor whose shape is ${JSON.stringify([shape.className, shape.properties])}`,
      room(shape),
    ]),
  ),
  "a floor for navigation under the rule all": room(NAVIGATION, { solid: "all" }),
  "a floor for navigation under the rule shapes": room(NAVIGATION, { solid: "shapes" }),
  "a floor for light under the rule shapes": room(OCCLUDER, { solid: "shapes" }),
  "a floor for navigation between plain walls": {
    rows: "#f",
    tiles: { f: shaped(NAVIGATION) },
    gives: FIRST,
  },
  "a plain wall that casts a shadow stays a wall": {
    rows: "#w",
    tiles: { w: shaped(tagged(SLAB, { occlusion_layer: 0 })) },
    gives: ["0,0,32,16"],
  },
  "a tile's flag does not reach its shapes for navigation or light": {
    rows: "s.n",
    tiles: {
      s: { ...shaped(OCCLUDER, SLAB, NAVIGATION), properties: { collides: true } },
      n: { ...shaped(tagged(SLAB, {}, "navigation")), properties: { collides: true } },
    },
    gives: ["0,8,16,8", "32,0,16,16"],
  },
  "shapes that are for light and for collision too, or for neither": {
    rows: "abcd",
    tiles: {
      a: shaped(tagged(SLAB, { occlusion_layer: 0, physics_layer: 0 })),
      b: shaped(tagged(SLAB, { collides: true }, "occluder")),
      c: shaped(tagged(SLAB, { navigation_layer: -1 }, "LightStone")),
      d: { ...shaped(SLAB), className: "Light" },
    },
    settings: { solid: "shapes" },
    gives: ["0,8,64,8"],
  },
  "a rule that asks for such shapes by name": {
    rows: "s.n",
    tiles: { s: shaped(OCCLUDER, SLAB), n: shaped(tagged(SLAB, { navigation_layer: 0 })) },
    settings: { solid: "class:occluder or property:navigation_layer=0" },
    gives: ["0,0,16,16", "32,8,16,8"],
  },
  "a prop's shape for light": {
    layers: [{ objects: [{ ...rect(0, 16, 16, 16), tile: "s" }] }],
    tiles: { s: shaped(OCCLUDER, SLAB) },
    gives: ["0,8,16,8"],
  },
  "objects that are drawn for navigation or light": {
    layers: [{ objects: [SLAB, ...OTHER_USES] }],
    gives: ["0,8,16,8"],
  },
  "such an object that a rule asks for": {
    layers: [{ objects: [{ ...OCCLUDER, x: 32 }, NAVIGATION] }],
    settings: { solid: "class:occluder" },
    gives: ["32,0,16,16 <occluder>"],
  },
};

const beside = (properties) => ({
  rows: "ab",
  tiles: { a: flagged(properties), b: flagged({ isSolid: true }) },
  gives: ["16,0,16,16"],
});

const explicitFlags = {
  "a false flag beats a looser word": beside({ isSolid: false, collidesWith: "bird" }),
  "a false flag beats a mask": beside({ isSolid: false, collisionMask: 1 }),
  "a false flag beats a word for a wall": beside({ collides: false, wall: true }),
  "a flag for walking beats a looser word": beside({ walkable: true, collision_type: "bird" }),
  "a loose false does not beat a flag": {
    ...beside({ isSolid: true, collisionMask: 0, wall: false }),
    gives: ["0,0,32,16"],
  },
  "a looser word still counts where no flag denies it": {
    rows: "nab",
    tiles: {
      n: flagged({ isSolid: false }),
      a: flagged({ isSolid: false, collidesWith: "bird" }),
      b: flagged({ collidesWith: "bird" }),
    },
    gives: ["32,0,16,16"],
  },
  "a false flag beats the class of a sensor": {
    rows: "#nl",
    tiles: { n: { className: "Ladder", properties: { ladder: false } }, l: classed("Ladder") },
    gives: FIRST,
    sensors: ['32,0,16,16 {kind="ladder"}'],
  },
  "a false flag beats a layer of sensors": {
    layers: [{ rows: "#.." }, { rows: ".#n", properties: { water: true } }],
    tiles: { n: flagged({ water: false }) },
    gives: FIRST,
    sensors: ['16,0,16,16 {kind="water"}'],
  },
  "a false flag beats a one-way class, unless it is about dropping": {
    rows: "nd",
    tiles: {
      n: { className: "OneWay", properties: { oneway: false } },
      d: { className: "OneWay", properties: { dropThrough: false } },
    },
    gives: [...FIRST, "16,0,16,16 {oneway=true}"],
  },
};

const TRUNK = { t: flagged({ collides: true }), c: {} };
const MARKERS = { rows: "##../....", name: "Collision" };

const mixedSources = {
  "markers beside art with a marked trunk and an unmarked crown": {
    layers: [MARKERS, { rows: "...c/...t", name: "Trees" }],
    tiles: TRUNK,
    gives: ["0,0,32,16", "48,16,16,16"],
  },
  "a pier under the markers clears nothing": {
    layers: [{ rows: "p.../....", name: "Piers" }, MARKERS, { rows: "...c/...t", name: "Trees" }],
    tiles: { ...TRUNK, p: flagged({ bridge: true }) },
    gives: ["0,0,32,16", "48,16,16,16"],
    says: "a bridge must lie above what it clears",
  },
  "a pier above the markers clears them": {
    layers: [MARKERS, { rows: "p.../....", name: "Piers" }],
    tiles: { p: flagged({ bridge: true }) },
    gives: ["16,0,16,16"],
    says: "1 bridge tile to walk on",
  },
  "spikes that have the solid flag too": {
    rows: "##ww",
    tiles: { "#": flagged({ collides: true }), w: flagged({ collides: true, type: "spikes" }) },
    gives: ["0,0,64,16"],
    warns: ["Made walls of 2 tiles marked both as solid and as spikes"],
  },
  "spikes that are collidable too": {
    rows: "##ww",
    tiles: { "#": flagged({ collidable: true }), w: flagged({ collidable: true, type: "spikes" }) },
    gives: ["0,0,64,16"],
    warns: ["marked both as solid and as spikes", "STI"],
  },
  "a source that is not collidable": {
    layers: [{ rows: "#..." }, { rows: "..#t", properties: { collidable: false } }],
    tiles: TRUNK,
    gives: FIRST,
  },
  "a source that Godot's importer is kept from": {
    layers: [{ rows: "#." }, { rows: ".#", properties: { collision_enabled: false } }],
    gives: ["0,0,32,16"],
  },
  "flagged markers spare unmarked art": {
    layers: [
      { rows: "####/####", name: "Floor" },
      { rows: "t.../....", name: "Collision" },
    ],
    tiles: TRUNK,
    gives: FIRST,
  },
  "and so do markers with shapes": {
    layers: [
      { rows: "###/###/###", name: "Floor" },
      { rows: "sss/s.s/sss", name: "Collision" },
    ],
    tiles: { s: shaped(FULL) },
    gives: RING_BOXES,
  },
  "a drawn door keeps its class and properties": {
    layers: [
      { objects: [{ ...tagged(FULL, { key: "red" }, "Door"), name: "gate" }, rect(16, 0, 16, 16)] },
    ],
    gives: ['0,0,16,16 <Door> {key="red"}', "16,0,16,16"],
  },
  "a rule judges drawn objects by their class": {
    layers: [{ objects: [tagged(FULL, {}, "Fixture"), tagged(rect(32, 0, 16, 16), {}, "Path")] }],
    settings: { solid: "class:Fixture" },
    gives: ["0,0,16,16 <Fixture>"],
  },
  "a layer of sensors takes walls too, if nothing is marked as a sensor": {
    rows: "t#",
    tiles: TRUNK,
    settings: { sensor: true, engine: "godot" },
    gives: ['0,0,32,16 {godot_node_type="area" sensor=true}'],
  },
  "one value for unmarked tiles holds for all sources": {
    layers: [MARKERS, { rows: "...c/...t", name: "Trees" }],
    tiles: TRUNK,
    settings: { unmarked: "solid" },
    gives: ["0,0,32,16", "48,0,16,32"],
  },
};

export const SOLID_CASES = {
  ...mixedSources,
  ...conventions,
  ...shapesAndLayers,
  ...doubts,
  ...withSettings,
  ...carriedValues,
  ...otherUses,
  ...explicitFlags,
};
