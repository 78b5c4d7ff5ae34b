// What users do to a generated layer, and what must come of it. Each starts with Generate Colliders
// on Ground. `gives` has the objects of Colliders, or of each layer; `says` has a part of each
// warning of the last step.
import { ellipse, polyline, rect, SLOPE } from "../support/sketch.ts";

const C = "Colliders";
const SAVE = ["save"];
const paint = (x, y = 0, letter = "#", layer = "Ground") => ["paint", layer, x, y, letter];
const erase = (x, y = 0) => paint(x, y, ".");
const around = (x, y) =>
  [-1, 0, 1].flatMap((v) => [-1, 0, 1].filter((u) => u || v).map((u) => [x + u, y + v]));
const SHORTEN = ["nudge", C, 0, { width: -32 }];
const DELETE = ["delete", C, 0];
const DUPLICATE = ["duplicate", { [C]: "Copy" }];
const gaps = (...figures) => figures.map((figure) => `gap: ${figure}`);
const replacing = (role) => (figure) => `${figure} {replaces="${role}"}`;
const byHand = (figure) => `by hand: ${figure}`;

const ICE = { i: { properties: { surface: "ice" } }, m: { properties: { surface: "mud" } } };
const BY_SURFACE = { tiles: ICE, settings: { groupBy: "surface" } };
const THREE = ["0,0,16,16", "32,0,16,16", "64,0,16,16"];
const OUTLINE = { merge: "outline" };
const ROOM = "#####/#...#/#####";
const LEVER = ["lever: 0,0,0,0"];

const edits = {
  "a shortened collider's area stays free, also through Generate": {
    rows: "####.",
    steps: [SHORTEN, SAVE, paint(4), SAVE, ["generate", "Ground"]],
    gives: { [C]: [byHand("0,0,32,16"), "64,0,16,16"], Gaps: gaps("0,0,64,16") },
  },
  "a deleted floor stays free, and a tile painted beside it is solid": {
    rows: "####.",
    steps: [DELETE, paint(4), SAVE],
    gives: { [C]: ["64,0,16,16"], Gaps: gaps("0,0,64,16") },
  },
  "deleting the gap brings the floor back": {
    rows: "####.",
    steps: [DELETE, paint(4), SAVE, ["delete", "Gaps", 0], SAVE],
    gives: { [C]: ["0,0,80,16"], Gaps: [] },
  },
  "so does Rebuild Colliders, and the layer of gaps goes": {
    rows: "####.",
    steps: [DELETE, paint(4), SAVE, ["rebuild", C]],
    gives: ["0,0,80,16"],
  },
  "so does deleting that layer": {
    rows: "####.",
    steps: [DELETE, paint(4), SAVE, ["remove", "Gaps"], SAVE, SAVE],
    gives: ["0,0,80,16"],
  },
  "a gap goes with its tiles, so they are solid when painted again": {
    rows: "##.#",
    steps: [DELETE, SAVE, erase(0), erase(1), SAVE, paint(0), paint(1), SAVE],
    gives: ["48,0,16,16", "0,0,32,16"],
  },
  "it stays while any tile is under it": {
    rows: "##.#",
    steps: [DELETE, SAVE, erase(0), SAVE, paint(0), SAVE],
    gives: { [C]: ["48,0,16,16"], Gaps: gaps("0,0,32,16") },
  },
  "an object that lies where a gap goes is pointed out": {
    rows: "###.#",
    steps: [SHORTEN, SAVE, erase(0), erase(1), erase(2), SAVE],
    gives: [byHand("0,0,16,16"), THREE[2]],
    says: ["still collides"],
  },
  "but only once": {
    rows: "###.#",
    steps: [SHORTEN, SAVE, erase(0), erase(1), erase(2), SAVE, SAVE],
    gives: [byHand("0,0,16,16"), THREE[2]],
  },
  "a gap that the user drew stays, with no tiles under it and through a rebuild": {
    rows: "#.###",
    steps: [
      DELETE,
      SAVE,
      ["draw", "Gaps", 48, 0, 16, 16],
      ["draw", "Gaps", 99, 0, 4, 4],
      ["rebuild", C],
    ],
    gives: { [C]: THREE, Gaps: ["48,0,16,16", "99,0,4,4"] },
  },
  "undoing the save and the edit leaves the map as it was": {
    rows: "####.#",
    steps: [DELETE, SAVE, ["undo"], ["undo"], SAVE],
    gives: ["0,0,64,16", "80,0,16,16"],
  },
  "an edit after undoing a refresh is still told from painting": {
    rows: "#.#..",
    steps: [paint(4), SAVE, ["undo"], DELETE, SAVE],
    gives: { [C]: THREE.slice(1), Gaps: gaps(THREE[0]) },
  },
  "so is one in a map that was just opened": {
    rows: "#.#..",
    steps: [["reopen"], DELETE, paint(4), SAVE],
    gives: { [C]: THREE.slice(1), Gaps: gaps(THREE[0]) },
  },
  "a block is cut around a gap in whole floors": {
    rows: ".../.#./...",
    steps: [DELETE, SAVE, ...around(1, 1).map(([x, y]) => paint(x, y)), SAVE],
    gives: {
      [C]: ["0,0,48,16", "0,16,16,16", "32,16,16,16", "0,32,48,16"],
      Gaps: gaps("16,16,16,16"),
    },
  },
  "a collider deleted along with its tiles leaves no gap": {
    rows: "#.#",
    steps: [DELETE, erase(0), SAVE],
    gives: [THREE[1]],
  },
  "a collider moved along with its tiles is no edit": {
    rows: "#..#",
    steps: [["nudge", C, 0, { x: 16 }], erase(0), paint(1), SAVE, paint(0), SAVE],
    gives: ["48,0,16,16", "0,0,32,16"],
  },
  "the only collider can be moved, even by whole cells": {
    rows: "##...",
    steps: [["nudge", C, 0, { x: 16 }], paint(4), SAVE],
    gives: { [C]: [byHand("16,0,32,16"), THREE[2]], Gaps: gaps("0,0,32,16") },
  },
  "so can all of them": {
    rows: "#.#..",
    steps: [["nudge", C, 0, { x: 16 }], ["nudge", C, 1, { x: 16 }], SAVE],
    gives: { [C]: ["16,0,16,16", "48,0,16,16"].map(byHand), Gaps: gaps(THREE[0], THREE[1]) },
  },
  "deleting one of two crossing walls leaves the crossing solid": {
    rows: ".#./###/.#.",
    settings: { merge: "walls" },
    steps: [DELETE, SAVE],
    gives: { [C]: ["16,0,16,48"], Gaps: gaps("0,16,16,16", "32,16,16,16") },
  },
  "a deleted slope keeps its own half of the cell free": {
    rows: "s.#",
    tiles: { s: SLOPE },
    settings: { merge: "fewest" },
    steps: [["delete", C, 1], SAVE, paint(0), SAVE],
    gives: { [C]: [THREE[1], "polygon 0,0 16,0 0,16"], Gaps: gaps("polygon 16,0 16,16 0,16") },
  },
  "a deleted ellipse stays away": {
    rows: "e.#",
    tiles: { e: { shapes: [ellipse(1, 2, 13, 9)] } },
    steps: [["delete", C, 1], SAVE, ["reopen"], SAVE],
    gives: { [C]: [THREE[1]], Gaps: gaps("ellipse 1,2,13,9") },
  },
  "so does a deleted line, and it takes nothing from the wall that it touches": {
    rows: "ll#.",
    tiles: { l: { shapes: [polyline("0,4 16,4")] } },
    steps: [["delete", C, 1], SAVE, paint(3, 0, "l"), SAVE],
    gives: { [C]: [THREE[1], "polyline 48,4 64,4"], Gaps: gaps("polyline 0,4 32,4") },
  },
  "so does a step of the stairs that a slope became": {
    rows: "s",
    tiles: { s: SLOPE },
    settings: { slopes: "steps" },
    steps: [DELETE, SAVE],
    gives: { [C]: ["8,4,8,4", "4,8,12,4", "0,12,16,4"], Gaps: gaps("12,0,4,4") },
  },
  "a gap lies where its collider did, whatever the layer's offset": {
    rows: "#.#",
    steps: [["offset", C, 5, 7], SAVE, DELETE, SAVE],
    gives: { [C]: ["27,-7,16,16"], Gaps: gaps(THREE[0]) },
  },
  "each generated layer has gaps of its own": {
    rows: "#.l.#.l",
    tiles: { l: { properties: { ladder: true } } },
    steps: [DELETE, ["delete", "Sensors", 0], ["delete", "Sensors", 0], SAVE],
    gives: {
      [C]: [THREE[2]],
      Sensors: [],
      Gaps: gaps(THREE[0]),
      "Gaps (Ground)": gaps(...[THREE[1], "96,0,16,16"].map(replacing("ladder"))),
    },
  },
};

const S = "Sensors";
const POOL = {
  tiles: { w: { className: "Water" }, c: { className: "Coin" } },
  settings: { engine: "love" },
};
const WATER = '0,0,48,16 {kind="water" sensor=true}';
const COIN = '16,0,16,16 {column=1 kind="pickup" row=0 sensor=true}';
const WITH_ITEMS = ["generate", "Ground", "Ground 2"];
const WALL = "64,0,16,16";

const overlaps = {
  "a coin that is deleted stays away, and the water around it stays": {
    ...POOL,
    layers: [{ rows: "www.#" }, { rows: ".c..." }],
    steps: [WITH_ITEMS, ["delete", S, 1], SAVE],
    gives: { [C]: [WALL], [S]: [WATER], Gaps: gaps(replacing("pickup")("16,0,16,16")) },
  },
  "the gap goes with that coin, though the water is still under it": {
    ...POOL,
    layers: [{ rows: "www.#" }, { rows: ".c..." }],
    steps: [WITH_ITEMS, ["delete", S, 1], SAVE, paint(1, 0, ".", "Ground 2"), SAVE],
    gives: { [C]: [WALL], [S]: [WATER] },
  },
  "a coin that is painted into a named pool gets its sensor": {
    ...POOL,
    layers: [{ rows: "www.#" }, { rows: "....." }],
    steps: [WITH_ITEMS, ["name", S, 0, "pool"], SAVE, paint(1, 0, "c", "Ground 2"), SAVE],
    gives: {
      [C]: [WALL],
      [S]: [`pool: ${WATER}`, COIN],
      Gaps: gaps(replacing("water")("0,0,48,16")),
    },
  },
  "Rebuild Colliders neither doubles a named coin nor takes the water around it": {
    ...POOL,
    layers: [{ rows: ".w..#" }, { rows: ".c..." }],
    steps: [WITH_ITEMS, ["name", S, 1, "key"], SAVE, ["rebuild", S]],
    gives: {
      [C]: [WALL],
      [S]: ['16,0,16,16 {kind="water" sensor=true}', `key: ${COIN}`],
      Gaps: gaps(replacing("pickup")("16,0,16,16")),
    },
  },
  "a wall that is deleted leaves no block in the plank that crosses it": {
    layers: [{ rows: ".#./.#." }, { rows: "ooo/..." }],
    tiles: { o: { properties: { oneway: true } } },
    steps: [WITH_ITEMS, DELETE, SAVE],
    gives: { [C]: ["0,0,48,16 {oneway=true}"], Gaps: gaps(replacing("plain")("16,0,16,32")) },
  },
  "a named sensor that is drawn by hand is a sensor": {
    ...POOL,
    rows: "www.#",
    steps: [
      ["draw", S, 99, 0, 5, 5],
      ["name", S, 1, "exit"],
      ["style", S, 1, "", { to: 1.5 }],
      SAVE,
    ],
    gives: { [C]: [WALL], [S]: [WATER, "exit: 99,0,5,5 {sensor=true to=1.5}"] },
  },
  "GameMaker is told the new size of a collider": {
    rows: "###",
    settings: { engine: "gamemaker", objectClass: "Wall" },
    steps: [["nudge", C, 0, { width: 32 }], SAVE, ["nudge", C, 0, { height: 8 }], SAVE],
    gives: { [C]: [byHand("0,0,80,24 <Wall> {scaleX=5 scaleY=1.5}")], Gaps: gaps("0,0,48,16") },
  },
};

const outlines = {
  "a corner that is dragged inwards stays, and the loop still follows its tiles": {
    rows: "###.../###...",
    settings: OUTLINE,
    steps: [["drag", C, 0, 2, 0, -8], paint(5), SAVE, erase(0), SAVE],
    gives: {
      [C]: ["polyline 80,0 96,0 96,16 80,16 80,0", "polyline 16,0 48,0 48,24 0,32 0,16 16,16 16,0"],
      Gaps: gaps("polygon 48,24 48,32 0,32"),
    },
  },
  "what a corner gains by being dragged outwards is the user's": {
    rows: "##..../......",
    settings: OUTLINE,
    steps: [["drag", C, 0, 2, 0, 8], paint(5), SAVE],
    gives: [
      "polyline 0,0 32,0 32,16 0,16 0,0",
      "polyline 80,0 96,0 96,16 80,16 80,0",
      byHand("polyline 0,16 32,16 32,24 16,20 0,16"),
    ],
  },
  "a room keeps its walls when the outline around it is deleted": {
    rows: ROOM,
    settings: OUTLINE,
    steps: [DELETE, SAVE],
    gives: {
      [C]: [byHand("polyline 16,16 16,32 64,32 64,16 16,16")],
      Gaps: gaps("0,0,80,16", "0,16,16,16", "64,16,16,16", "0,32,80,16"),
    },
  },
  "a named loop stays whole, and other islands follow their tiles": {
    rows: "#.#.",
    settings: OUTLINE,
    steps: [["name", C, 0, "door"], paint(3), SAVE],
    gives: {
      [C]: ["door: polyline 0,0 16,0 16,16 0,16 0,0", "polyline 32,0 64,0 64,16 32,16 32,0"],
      Gaps: gaps(THREE[0]),
    },
  },
};

const resizes = {
  "a moved collider and its gap move with the map": {
    rows: "##.#",
    steps: [["nudge", C, 0, { y: 3 }], SAVE, ["resize", 7, 2, 2, 1], SAVE],
    gives: { [C]: [byHand("32,19,32,16"), "80,16,16,16"], Gaps: gaps("32,16,32,16") },
  },
  "so does a deletion that was not saved first": {
    rows: "####",
    steps: [DELETE, ["resize", 7, 2, 2, 1], SAVE],
    gives: { [C]: [], Gaps: gaps("32,16,64,16") },
  },
  "and a collider that was shortened": {
    rows: "####",
    steps: [SHORTEN, ["resize", 7, 2, 2, 1], SAVE],
    gives: { [C]: [byHand("32,16,32,16")], Gaps: gaps("32,16,64,16") },
  },
  "one collider that is dragged does not outvote the others": {
    rows: "#.#.#/.....",
    steps: [["resize", 7, 2, 2, 0], ["nudge", C, 0, { x: -16 }], SAVE],
    gives: { [C]: [byHand("16,0,16,16"), THREE[2], "96,0,16,16"], Gaps: gaps(THREE[1]) },
  },
  "cropping most of the map away and painting leaves no gap": {
    rows: "##.#.#.#/......../###..###",
    steps: [["resize", 3, 1, -5, 0, true], paint(1), SAVE],
    gives: ["0,0,48,16"],
  },
  "nor does a crop that takes every collider": {
    rows: "##.....#/......../......../........",
    steps: [["resize", 3, 1, -3, -3, true], paint(1), paint(2), SAVE],
    gives: ["16,0,32,16"],
  },
  "growing on the left and cropping on the right is no edit": {
    rows: "##.#..",
    steps: [["resize", 8, 1, 2, 0], ["resize", 6, 1, 0, 0], paint(4), SAVE],
    gives: ["32,0,64,16"],
  },
  "a border stays at the edge when the tiles move within the map": {
    rows: "#.../....",
    settings: { border: "left,right" },
    steps: [["resize", 4, 2, 2, 0], SAVE],
    gives: ["-16,0,16,32", "32,0,16,16", "64,0,16,32"],
  },
  "what a crop removes cuts no notch in the new border": {
    rows: "#../.../.h.",
    tiles: { h: { shapes: [rect(0, 8, 16, 8)] } },
    settings: { border: "bottom" },
    steps: [["resize", 3, 2, 0, 0, true], SAVE],
    gives: ["0,0,16,16", "0,32,48,16"],
  },
  "colliders off the grid move with the map, though the file rounds their new place": {
    rows: "t.t",
    tiles: { t: { shapes: [rect(0.333, 0, 8, 8)] } },
    settings: { snap: 0 },
    steps: [["resize", 700, 1, 690, 0], SAVE, ["reopen"], ["resize", 3, 1, -690, 0], SAVE],
    gives: ["0.33,0,8,8", "32.33,0,8,8"],
  },
};

const outside = {
  "a collider deleted in a text editor leaves a gap": {
    rows: "#.#",
    steps: [["outside", DELETE], SAVE],
    gives: { [C]: [THREE[1]], Gaps: gaps(THREE[0]) },
  },
  "a collider that is moved there stays": {
    rows: "#.#",
    steps: [
      ["outside", ["nudge", C, 0, { y: 3 }]],
      ["generate", C],
    ],
    gives: { [C]: [byHand("0,3,16,16"), THREE[1]], Gaps: gaps(THREE[0]) },
  },
  "with a tile painted there too, the colliders are fresh and the moved one is set aside": {
    rows: "#.#..",
    steps: [["outside", ["nudge", C, 0, { y: 3 }], paint(4)], SAVE],
    gives: { [C]: [THREE[1], THREE[0], THREE[2]], "Set Aside": ["0,3,16,16"] },
    says: ['"Set Aside"'],
  },
  "the same when it is the only collider": {
    rows: "##...",
    steps: [["outside", ["nudge", C, 0, { x: 16 }], paint(4)], SAVE],
    gives: { [C]: ["0,0,32,16", THREE[2]], "Set Aside": ["16,0,32,16"] },
    says: ['"Set Aside"'],
  },
  "tiles that are moved alone take their colliders along": {
    rows: "#..",
    steps: [["outside", erase(0), paint(2)], SAVE],
    gives: [THREE[1]],
  },
  "a map that is resized and painted without the extension has no edit": {
    rows: "#.#..",
    steps: [["outside", ["resize", 7, 1, 1, 0], paint(4)], SAVE],
    gives: ["16,0,16,16", "48,0,32,16"],
  },
  "a lost checksum loses nothing": {
    rows: "#.#",
    steps: [["set", C, "colliders:checksum", null], SAVE, erase(0), SAVE],
    gives: [THREE[1]],
  },
  "a lost origin heals": {
    rows: "#.#",
    steps: [["set", C, "colliders:origin", "<<<<<<< HEAD"], erase(0), SAVE],
    gives: [THREE[1]],
  },
  "of two objects with one id and place, one stays": {
    rows: "#.#",
    steps: [["double", C, 1], SAVE],
    gives: THREE.slice(0, 2),
  },
  "so it is if their ids differ": {
    rows: "#.#",
    steps: [["draw", C, 32, 0, 16, 16], SAVE],
    gives: THREE.slice(0, 2),
  },
  "a counter that is too low gives no id twice": {
    rows: "#.#.#",
    steps: [erase(4), SAVE, ["lowerCounter"], paint(4), SAVE],
    gives: THREE,
  },
  "a collider gives up an id that the user's object got too": {
    rows: "#.#",
    steps: [["lowerCounter"], ["draw", C, 99, 0, 5, 5], SAVE],
    gives: [THREE[1], byHand("99,0,5,5"), THREE[0]],
  },
};

const copies = {
  "a copy follows a resize": {
    rows: "#.#",
    steps: [DUPLICATE, ["resize", 5, 1, 2, 0], erase(2), SAVE],
    gives: { [C]: [THREE[2]], Copy: [THREE[2]] },
  },
  "an edit in a copy is the copy's alone": {
    rows: "#.#",
    steps: [DUPLICATE, ["delete", "Copy", 0], SAVE],
    gives: { [C]: THREE.slice(0, 2), Copy: [THREE[1]], Gaps: gaps(THREE[0]) },
  },
  "a copy gets a copy of the gaps, which outlasts a rebuild of the original": {
    rows: "#.#",
    steps: [DELETE, SAVE, DUPLICATE, SAVE, ["rebuild", C]],
    gives: { [C]: [THREE[1], THREE[0]], Copy: [THREE[1]], "Gaps (Ground)": gaps(THREE[0]) },
  },
  "a copied group follows its own tiles and gaps": {
    rows: "#.#..",
    steps: [
      ["group", "G"],
      DELETE.with(1, "G/Colliders"),
      SAVE,
      ["duplicate", { G: "Copy" }],
      ["offset", "Copy", 100, 0],
      ["rename", "Copy/Ground", "Rock"],
      paint(4, 0, "#", "Copy/Rock"),
      SAVE,
    ],
    gives: {
      "G/Colliders": [THREE[1]],
      "G/Gaps": gaps(THREE[0]),
      "Copy/Colliders": THREE.slice(1),
      "Copy/Gaps": gaps(THREE[0]),
    },
  },
  "the same when the first group is deleted": {
    rows: "#..",
    steps: [
      ["group", "G"],
      ["duplicate", { G: "Copy" }],
      ["remove", "G"],
      paint(1, 0, "#", "Copy/Ground"),
      SAVE,
    ],
    gives: { "Copy/Colliders": ["0,0,32,16"] },
  },
  "tiles and colliders that are copied together stay together": {
    rows: "#..",
    steps: [["duplicate", { Ground: "Ground 2", [C]: "Copy" }], paint(1, 0, "#", "Ground 2"), SAVE],
    gives: { [C]: ["0,0,16,16"], Copy: ["0,0,32,16"] },
  },
  "a copy ignores a backup of its tiles that was made on its own": {
    rows: "#..",
    steps: [["duplicate", { Ground: "Ground 2" }], DUPLICATE, paint(1), SAVE],
    gives: { [C]: ["0,0,32,16"], Copy: ["0,0,32,16"] },
  },
  "a copy outlives its original and its source's name": {
    rows: "##.#",
    steps: [DUPLICATE, ["remove", C], ["rename", "Ground", "Rock"], SAVE],
    gives: { Copy: ["0,0,32,16", "48,0,16,16"] },
  },
  "but it follows no stranger that has the source's id": {
    rows: "##..",
    steps: [
      DUPLICATE,
      ["remove", C],
      erase(0),
      erase(1),
      paint(2),
      ["rename", "Ground", "Sky"],
      SAVE,
    ],
    gives: { Copy: ["0,0,32,16"] },
    says: ['Its source layer "Ground" is not in this map'],
    isRefused: true,
  },
};

const usersObjects = {
  "a collider that is referred to keeps its size, and nothing overlaps it": {
    rows: "#.",
    steps: [["refer", C, 0], paint(1), SAVE],
    gives: { [C]: [byHand(THREE[0]), "16,0,16,16"], Things: LEVER, Gaps: gaps(THREE[0]) },
  },
  "so does one with a name, a class or a property": {
    rows: "#.#.#.",
    steps: [
      ["name", C, 0, "door"],
      ["style", C, 1, "Door"],
      ["style", C, 2, "", { key: "red" }],
      paint(5),
      SAVE,
    ],
    gives: {
      [C]: [
        "door: 0,0,16,16",
        byHand("32,0,16,16 <Door>"),
        byHand('64,0,16,16 {key="red"}'),
        "80,0,16,16",
      ],
      Gaps: gaps(...THREE),
    },
  },
  "an object that is added gets a name, and takes nothing from the colliders under it": {
    rows: "##",
    steps: [["draw", C, 4, 0, 8, 8], ["draw", C, 4, 4, 0, 0, "other"], SAVE, ["generate", C]],
    gives: ["0,0,32,16", byHand("4,0,8,8"), byHand("other 4,4,0,0")],
  },
  "Rebuild Colliders keeps what the user named or refers to, and doubles neither": {
    rows: "#.#.#..",
    steps: [
      ["name", C, 0, "door"],
      ["refer", C, 1],
      ["nudge", C, 2, { y: 3 }],
      ["draw", C, 99, 0, 5, 5],
      SAVE,
      ["rebuild", C],
    ],
    gives: {
      [C]: ["door: 0,0,16,16", byHand(THREE[1]), THREE[2]],
      Things: LEVER,
      Gaps: gaps(THREE[0], THREE[1]),
    },
  },
  "a value that the user changed stays": {
    rows: "i",
    ...BY_SURFACE,
    steps: [["style", C, 0, "", { surface: "sand" }], SAVE, paint(0, 0, "m"), SAVE],
    gives: { [C]: [byHand('0,0,16,16 {surface="sand"}')], Gaps: gaps(THREE[0]) },
  },
  "ours follow the tiles": {
    rows: "i.i",
    ...BY_SURFACE,
    steps: [paint(0, 0, "m"), SAVE],
    gives: ['0,0,16,16 {surface="mud"}', '32,0,16,16 {surface="ice"}'],
  },
  "so does a property's type": {
    rows: "n",
    tiles: { n: { properties: { grip: 1 } }, t: { properties: { grip: "1" } } },
    settings: { groupBy: "grip" },
    steps: [paint(0, 0, "t"), SAVE],
    gives: ['0,0,16,16 {grip="1"}'],
  },
  "two colliders in one place keep their properties when the layers change places": {
    ...BY_SURFACE,
    layers: [{ rows: "i." }, { rows: "m." }],
    steps: [
      ["generate", "Ground", "Ground 2"],
      paint(0, 0, "m"),
      paint(0, 0, "i", "Ground 2"),
      SAVE,
    ],
    gives: ['0,0,16,16 {surface="ice"}', '0,0,16,16 {surface="mud"}'],
  },
};

export const STORIES = [edits, overlaps, outlines, resizes, outside, copies, usersObjects]
  .flatMap(Object.entries)
  .map(([name, { steps, gives, says = [], isRefused, ...sketch }]) => ({
    name,
    sketch,
    steps: [["generate", "Ground"], ...steps],
    gives: Array.isArray(gives) ? { [C]: gives } : gives,
    says,
    isRefused,
  }));
