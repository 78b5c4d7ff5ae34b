// Bridges, cuts, and objects as sources. cases.ts explains the fields.
import { ellipse, marker, polygon, polyline, rect, SLOPE } from "./support/sketch.ts";

const BRIDGE = { b: { properties: { bridge: true } } };
const BANKS = ["0,0,16,16", "32,0,16,16"];
const cutBy = (...objects) => ({ objects, name: "Gaps", role: "cut" });
const placed = (tile, ...box) => ({ ...rect(...box), tile });

const bridges = {
  "a bridge": {
    layers: [{ rows: "###" }, { rows: ".b." }],
    tiles: BRIDGE,
    settings: { bridges: "property:bridge" },
    gives: BANKS,
    says: "1 bridge tile to walk on",
  },
  "a bridge spares what lies above it": {
    layers: [{ rows: "###" }, { rows: "bb." }, { rows: "#.." }],
    tiles: BRIDGE,
    settings: { bridges: "property:bridge" },
    gives: BANKS,
  },
  "a bridge on a layer with an offset": {
    layers: [{ rows: "###" }, { rows: "b..", offset: [20, 0] }],
    tiles: BRIDGE,
    settings: { bridges: "property:bridge" },
    gives: ["0,0,20,16", "36,0,12,16"],
  },
  "a bridge that is an object": {
    layers: [{ rows: "###" }, { objects: [placed("b", 16, 16, 16, 16)] }],
    tiles: BRIDGE,
    settings: { bridges: "property:bridge" },
    gives: BANKS,
  },
  "a bridge clears sensors too": {
    layers: [{ rows: "www#" }, { rows: ".b.." }],
    tiles: { ...BRIDGE, w: { className: "Lava" } },
    settings: { bridges: "property:bridge" },
    gives: ["48,0,16,16"],
    sensors: BANKS.map((box) => `${box} {kind="lava"}`),
  },
  "a marked bridge needs no setting": {
    layers: [{ rows: "www" }, { rows: ".bw" }],
    tiles: { ...BRIDGE, w: { properties: { collides: true } } },
    gives: ["0,0,16,16", "32,0,16,16"],
  },
};

const cuts = {
  "cut by tiles": {
    layers: [{ rows: "###" }, { rows: ".s.", name: "Gaps", role: "cut" }],
    tiles: { s: SLOPE },
    gives: BANKS,
    says: 'cut out "Gaps"',
  },
  "cut by an object": {
    layers: [{ rows: "###" }, cutBy(rect(20, 0, 8, 16), marker, polyline("0,0 9,9"))],
    gives: ["0,0,20,16", "28,0,20,16"],
    says: "skipped 2 shapes",
  },
  "cut by a triangle": {
    layers: [{ rows: "##" }, cutBy(polygon("0,0 16,0 0,16"))],
    gives: ["polygon 16,0 16,16 0,16", "16,0,16,16"],
  },
  "a cut slope": {
    layers: [{ rows: "s" }, cutBy(rect(8, 0, 8, 16))],
    tiles: { s: SLOPE },
    gives: ["polygon 8,8 8,16 0,16"],
  },
  "a cut that only touches a round shape": {
    layers: [{ rows: "o" }, cutBy(rect(16, 0, 8, 16))],
    tiles: { o: { shapes: [ellipse(0, 0, 16, 16)] } },
    gives: ["ellipse 0,0,16,16"],
  },
  "a cut line": {
    layers: [{ rows: "l" }, cutBy(rect(4, 0, 8, 16))],
    tiles: { l: { shapes: [polyline("0,0 16,0")] } },
    gives: ["polyline 0,0 4,0", "polyline 12,0 16,0"],
  },
  "a cut outline": {
    layers: [{ rows: "###" }, cutBy(rect(20, 0, 8, 16))],
    settings: { merge: "outline" },
    gives: 2,
  },
  "a cut thin wall": {
    layers: [{ rows: "###" }, cutBy(rect(20, 0, 8, 16))],
    settings: { merge: "walls", wallThickness: 8 },
    gives: ["4,8,16,8", "28,8,16,8"],
  },
  "cut hexagons": {
    layers: [{ rows: "###" }, { rows: ".#.", name: "Gaps", role: "cut" }],
    map: { orientation: "hexagonal", sideLength: 8 },
    gives: 2,
  },
};

const CRATE = { c: { shapes: [rect(0, 0, 16, 16)] } };
const QUARTER = { shapes: [rect(0, 0, 8, 4)] };
const prop = (object, tiles, rest = {}) => ({
  layers: [{ rows: "#" }, { objects: [object], name: "Props" }],
  tiles,
  ...rest,
});
const withGround = (box) => ["0,0,16,16", box];

const objects = {
  "a tile object": {
    ...prop(placed("c", 40, 32, 16, 16), CRATE),
    gives: withGround("40,16,16,16"),
    says: 'from 1 tile and 1 object: on "Ground" and "Props", all tiles',
  },
  "a tile object merges with the ground": {
    ...prop(placed("#", 16, 16, 24, 16)),
    gives: ["0,0,40,16"],
  },
  "a scaled tile object": {
    ...prop(placed("q", 40, 32, 32, 8), { q: QUARTER }),
    gives: withGround("40,24,16,2"),
  },
  "a flipped tile object": {
    ...prop(placed("q", 40, 32, 16, 16), { q: { ...QUARTER, flips: 3 } }),
    gives: withGround("48,28,8,4"),
  },
  "a rotated tile object": {
    ...prop(placed("q", 40, 32, 16, 16, 90), { q: QUARTER }),
    gives: withGround("52,32,4,8"),
  },
  "an aligned tile object": {
    ...prop(placed("c", 40, 32, 16, 16), CRATE, { tileset: { alignment: "center" } }),
    gives: withGround("32,24,16,16"),
  },
  "a tile object from a template, with its class": {
    ...prop({ ...placed("c", 40, 32, 32, 16), template: "crate.tx", className: "Crate" }, CRATE),
    tileset: { external: true },
    settings: { groupBy: "class" },
    gives: withGround("40,16,32,16 <Crate>"),
  },
  "an object's flag beats its tile's": {
    layers: [
      {
        objects: [
          placed("c", 0, 16, 16, 16),
          { ...placed("c", 32, 16, 16, 16), properties: { collides: false } },
        ],
      },
    ],
    tiles: { c: { properties: { collides: true } } },
    gives: ["0,0,16,16"],
    says: "left out 1 object",
  },
  "drawn shapes are solid whatever the rule, unless they are marked": {
    layers: [
      { rows: "c#" },
      { objects: [rect(0.5, 32, 10, 4), { ...rect(20, 32, 4, 4), className: "Ladder" }, marker] },
    ],
    tiles: { c: { properties: { collides: true } } },
    gives: ["0,0,16,16", "0.5,32,10,4"],
    sensors: ['20,32,4,4 <Ladder> {kind="ladder"}'],
    says: "skipped 1 shape",
  },
};

const GROUND = { rows: "#.." };
const hills = (rest = {}) => ({ rows: "..#", name: "Hills", parallax: [0.5, 0.5], ...rest });
const LEFT_OUT = { gives: ["0,0,16,16"], says: 'no colliders from "Hills", which has parallax' };

const parallax = {
  "a parallax layer in a selected group": { group: {}, layers: [GROUND, hills()], ...LEFT_OUT },
  "parallax on one axis": { group: {}, layers: [hills({ parallax: [1, 0] }), GROUND], ...LEFT_OUT },
  "parallax from an inner group": {
    group: {},
    layers: [GROUND, hills({ parallax: [1, 1], groupOffset: [0, 0], groupParallax: [2, 2] })],
    ...LEFT_OUT,
  },
  "parallax factors that cancel out": {
    group: {},
    layers: [GROUND, hills({ groupOffset: [0, 0], groupParallax: [2, 2] })],
    gives: BANKS,
  },
  "a parallax layer gives no sensors either": {
    group: {},
    layers: [GROUND, hills({ rows: "..w" })],
    tiles: { w: { className: "Water" } },
    ...LEFT_OUT,
  },
  "a parallax layer that is selected itself": { layers: [GROUND, hills()], gives: BANKS },
  "a parallax layer that is selected with its group": {
    group: {},
    layers: [GROUND, hills({ isSelected: true })],
    gives: BANKS,
  },
  "a selected group that has parallax itself": {
    group: { parallax: [0.5, 0.5] },
    layers: [GROUND, hills()],
    ...LEFT_OUT,
  },
  "a group whose layers all have the same parallax": {
    group: {},
    layers: [{ ...GROUND, parallax: [0.5, 0.5] }, hills()],
    gives: BANKS,
  },
};

export const SOURCE_CASES = { ...bridges, ...cuts, ...objects, ...parallax };
