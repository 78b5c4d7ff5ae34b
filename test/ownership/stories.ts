// What users do to a generated layer, and what must come of it. Each starts with Generate Colliders
// on Ground. `gives` has the objects of Colliders, or of each layer; `says` has a part of each
// warning of the last step; `check` is the status of the first generated layer before the last step.
import { ellipse, rect, SLOPE } from "../support/sketch.ts";

const C = "Colliders";
const SAVE = ["save"];
const paint = (x, y = 0, letter = "#", layer = "Ground") => ["paint", layer, x, y, letter];
const erase = (x, y = 0) => paint(x, y, ".");
const around = (x, y) =>
  [-1, 0, 1].flatMap((v) => [-1, 0, 1].filter((u) => u || v).map((u) => [x + u, y + v]));
const SHORTEN = ["nudge", C, 0, { width: -32 }];
const LENGTHEN = ["nudge", C, 0, { width: 32 }];
const DELETE = ["delete", C, 0];
const DUPLICATE = ["duplicate", { [C]: "Copy" }];
const [EDITED, DELETED, MISFIT, STRAY, HELD] = [
  "moved or resized by hand",
  "1 collider deleted by hand",
  "no longer fits the tiles",
  "may be left over",
  "Held back 1 new collider",
];
const ICE = { i: { properties: { surface: "ice" } }, m: { properties: { surface: "mud" } } };
const BY_SURFACE = { tiles: ICE, settings: { groupBy: "surface" } };
/** Two colliders in one place, which differ only in their properties. */
const ICE_ON_MUD = { ...BY_SURFACE, layers: [{ rows: "i." }, { rows: "m." }] };
const BOTH = ["generate", "Ground", "Ground 2"];
const [ICY, MUDDY] = ['0,0,16,16 {surface="ice"}', '0,0,16,16 {surface="mud"}'];
const WALLS = { settings: { objectClass: "Wall" } };
const LOSE_LIST = ["damage", C, "objects", "lose"];
const THREE = ["0,0,16,16", "32,0,16,16", "64,0,16,16"];
const OUTLINE = { merge: "outline" };
const ROOM = "#######/#.....#/#.....#/#.....#/#######";

const handEdits = {
  "a shortened collider's area stays free": {
    rows: "####.",
    steps: [SHORTEN, SAVE, paint(4), SAVE],
    gives: ["0,0,32,16", "64,0,16,16"],
    says: [EDITED],
  },
  "a deleted collider's area stays free": {
    rows: "####.",
    steps: [DELETE, SAVE, paint(4), SAVE],
    gives: ["64,0,16,16"],
    says: [DELETED],
    check: "stale",
  },
  "the same with no save between": {
    rows: "####.",
    steps: [DELETE, paint(4), SAVE],
    gives: ["64,0,16,16"],
    says: [DELETED],
  },
  "a block is cut around the area in whole floors": {
    rows: ".../.#./...",
    steps: [DELETE, SAVE, ...around(1, 1).map(([x, y]) => paint(x, y)), SAVE],
    gives: ["0,0,48,16", "0,16,16,16", "32,16,16,16", "0,32,48,16"],
    says: [DELETED],
  },
  "the area stays free through erasing and repainting": {
    rows: "##.#",
    steps: [DELETE, SAVE, erase(0), erase(1), SAVE, paint(0), SAVE],
    gives: ["48,0,16,16"],
    says: [DELETED],
  },
  "a collider deleted along with its tiles leaves no trace": {
    rows: "#.#",
    steps: [DELETE, erase(0), SAVE, paint(0), SAVE],
    gives: ["32,0,16,16", "0,0,16,16"],
  },
  "a collider moved along with its tiles is no edit": {
    rows: "#..#",
    steps: [["nudge", C, 0, { x: 16 }], erase(0), paint(1), SAVE, paint(0), SAVE],
    gives: ["48,0,16,16", "0,0,32,16"],
  },
  "a collider that is put back is ours again": {
    rows: "####.",
    steps: [SHORTEN, SAVE, LENGTHEN, SAVE, paint(4), SAVE],
    gives: ["0,0,80,16"],
  },
  "it keeps the class that it was given meanwhile": {
    rows: "####.",
    steps: [SHORTEN, ["style", C, 0, "Door"], SAVE, LENGTHEN, paint(4), SAVE],
    gives: ["0,0,64,16 <Door>", "0,0,80,16"],
    says: [MISFIT],
  },
  "a deleted collider that is drawn again is ours again": {
    rows: "##.",
    steps: [DELETE, SAVE, ["draw", C, 0, 0, 32, 16], SAVE, paint(2), SAVE],
    gives: ["0,0,48,16"],
  },
  "an object that is drawn where a collider and its tiles once were is the user's": {
    rows: "#.#",
    steps: [DELETE, SAVE, erase(0), ["draw", C, 0, 0, 16, 16], ["style", C, 1, "Water"], SAVE],
    gives: ["32,0,16,16", "0,0,16,16 <Water>"],
  },
  "so is one that takes the place of a part of a floor": {
    rows: "#.",
    steps: [DELETE, SAVE, paint(1), ["draw", C, 0, 0, 16, 16], ["style", C, 0, "Door"], SAVE],
    gives: ["0,0,16,16 <Door>", "16,0,16,16"],
    says: [DELETED],
  },
  "of two colliders in one place, the deleted one stays away": {
    ...ICE_ON_MUD,
    steps: [BOTH, DELETE, SAVE, SAVE],
    gives: [MUDDY],
    says: [DELETED],
  },
  "a collider that is moved onto a deleted one stands for it": {
    rows: "#.#",
    steps: [["delete", C, 1], ["nudge", C, 0, { x: 32 }], SAVE, erase(2), SAVE],
    gives: [],
    says: [DELETED],
  },
  "one that is moved onto another does not displace it": {
    rows: "#.#",
    steps: [["nudge", C, 0, { x: 32 }], SAVE, erase(2), SAVE],
    gives: ["32,0,16,16"],
    says: [EDITED],
  },
  "whichever comes first": {
    rows: "#.#",
    steps: [["nudge", C, 1, { x: -32 }], SAVE, erase(0), SAVE],
    gives: ["0,0,16,16"],
    says: [EDITED],
  },
  "a deletion that keeps no tile free is not reported": {
    rows: "#.#",
    steps: [DELETE, SAVE, erase(0), SAVE],
    gives: ["32,0,16,16"],
  },
  "a room that is moved with most of its tiles is no edit": {
    rows: "#.#.#.#/......./.......",
    steps: [
      ...[0, 1, 2].map((i) => ["nudge", C, i, { y: 32 }]),
      erase(0),
      erase(2),
      erase(4),
      paint(0, 2),
      paint(2, 2),
      SAVE,
    ],
    gives: ["0,32,16,16", "32,32,16,16", "96,0,16,16"],
  },
  "but a collider that is moved without its tiles is one": {
    rows: "#.#.#.#/......./.......",
    steps: [
      ...[32, 32, 16].map((y, i) => ["nudge", C, i, { y }]),
      erase(0),
      erase(2),
      paint(0, 2),
      paint(2, 2),
      SAVE,
    ],
    gives: ["0,32,16,16", "32,32,16,16", "64,16,16,16", "96,0,16,16"],
    says: [EDITED],
  },
  "even if another one went the same way with its tiles": {
    rows: "#.#.#/...../.....",
    steps: [...[0, 1].map((i) => ["nudge", C, i, { y: 32 }]), erase(0), paint(0, 2), SAVE],
    gives: ["0,32,16,16", "32,32,16,16", "64,0,16,16"],
    says: [EDITED],
  },
  "a collider that is parked one map's width away stays there": {
    rows: "#.#",
    steps: [["nudge", C, 0, { x: 48 }], SAVE],
    gives: ["48,0,16,16", "32,0,16,16"],
    says: [EDITED],
  },
  "colliders that were all moved by hand stay": {
    rows: "#.#..",
    steps: [["nudge", C, 0, { x: 16 }], ["nudge", C, 1, { x: 16 }], SAVE],
    gives: ["16,0,16,16", "48,0,16,16"],
    says: [EDITED, EDITED],
  },
  "deleting one of two crossing walls leaves the other whole": {
    rows: ".#./###/.#.",
    settings: { merge: "walls" },
    steps: [DELETE, SAVE, SAVE],
    gives: ["16,0,16,48"],
    says: [DELETED],
  },
  "a deleted slope keeps its own half of the cell free": {
    rows: "s.#",
    tiles: { s: SLOPE },
    steps: [["delete", C, 1], SAVE, paint(0), SAVE],
    gives: ["32,0,16,16", "polygon 0,0 16,0 0,16"],
    says: [DELETED],
  },
  "an ellipse cannot be clipped, so it is held back": {
    rows: "#.#",
    tiles: { e: { shapes: [ellipse(0, 0, 24, 16)] } },
    steps: [DELETE, SAVE, paint(0, 0, "e"), SAVE],
    check: "stale",
    gives: ["32,0,16,16"],
    says: [DELETED, HELD],
  },
  "an outline that grows from a deleted one is held back": {
    rows: "##..#",
    settings: OUTLINE,
    steps: [DELETE, SAVE, paint(2), SAVE],
    gives: ["polyline 64,0 80,0 80,16 64,16 64,0"],
    says: [DELETED, HELD],
  },
  "so is one around it": {
    rows: ".../.#./...",
    settings: OUTLINE,
    steps: [DELETE, SAVE, ...around(1, 1).map(([x, y]) => paint(x, y)), SAVE],
    gives: [],
    says: [DELETED, HELD],
  },
  "a room and its islands follow the tiles, though the outline around them is deleted": {
    rows: ROOM,
    settings: OUTLINE,
    steps: [DELETE, SAVE, paint(3, 2), paint(5, 1), SAVE],
    gives: [
      "polyline 16,16 16,64 96,64 96,32 80,32 80,16 16,16",
      "polyline 48,32 64,32 64,48 48,48 48,32",
    ],
    says: [DELETED],
  },
  "an island in a room is held back if the deleted outline lay in that room too": {
    rows: "#########/#.......#/#.......#/#..###..#/#..###..#/#..###..#/#.......#/#########",
    settings: OUTLINE,
    steps: [["delete", C, 2], SAVE, ...around(4, 4).map(([x, y]) => erase(x, y)), SAVE],
    gives: ["polyline 0,0 144,0 144,128 0,128 0,0", "polyline 16,16 16,112 128,112 128,16 16,16"],
    says: [DELETED, HELD],
  },
  "an outline in the solid of a deleted one is held back, whatever rooms lie elsewhere": {
    rows: "###.###/###.#.#/###.###",
    settings: OUTLINE,
    steps: [DELETE, SAVE, ...around(1, 1).map(([x, y]) => erase(x, y)), SAVE],
    gives: ["polyline 64,0 112,0 112,48 64,48 64,0", "polyline 80,16 80,32 96,32 96,16 80,16"],
    says: [DELETED, HELD],
  },
  "Generate Colliders ends every edit": {
    rows: "####.#.",
    steps: [SHORTEN, ["delete", C, 1], SAVE, ["generate", C], paint(4), SAVE],
    gives: ["0,0,96,16"],
  },
  "undoing the save and the edit forgets it": {
    rows: "####.",
    steps: [DELETE, SAVE, ["undo"], ["undo"], paint(4), SAVE],
    gives: ["0,0,80,16"],
  },
};

const resizes = {
  "a deletion moves with the map": {
    rows: "##.#",
    steps: [DELETE, SAVE, ["resize", 7, 2, 2, 1], paint(1, 1), SAVE],
    gives: ["80,16,16,16", "16,16,16,16"],
    says: [DELETED],
  },
  "a deletion moves with the map, though no collider is left": {
    rows: "####",
    steps: [DELETE, SAVE, ["resize", 7, 2, 2, 1], SAVE, paint(6, 1), SAVE],
    gives: ["96,16,16,16"],
    says: [DELETED],
  },
  "if painting leaves two ways in which it may have moved, it holds for both": {
    rows: "####",
    steps: [DELETE, SAVE, ["resize", 7, 2, 2, 1], paint(6, 1), SAVE],
    gives: [],
    says: ["deleted by hand"],
  },
  "so it does if the map keeps its size": {
    rows: "##...",
    steps: [DELETE, SAVE, ["resize", 5, 1, 3, 0], SAVE, paint(0), paint(2), SAVE],
    gives: ["32,0,16,16"],
    says: ["deleted by hand"],
  },
  "and if it is moved down": {
    rows: "##/../..",
    steps: [DELETE, SAVE, ["resize", 2, 3, 0, 2], SAVE, paint(0), paint(0, 1), SAVE],
    gives: ["0,16,16,16"],
    says: ["deleted by hand"],
  },
  "a deletion moves with a map that only grows wider": {
    rows: "##..",
    steps: [DELETE, SAVE, ["resize", 8, 1, 3, 0], SAVE, paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "or only taller": {
    rows: "#/#/./.",
    steps: [DELETE, SAVE, ["resize", 1, 8, 0, 3], SAVE, paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "or that is cropped through the deleted area": {
    rows: "....../.###../.###../.###../......",
    steps: [DELETE, SAVE, ["resize", 3, 2, -2, -2], SAVE, paint(2), SAVE],
    gives: ["32,0,16,16"],
    says: [DELETED],
  },
  "or whose contents move further than it grows": {
    rows: "##..../......",
    steps: [DELETE, SAVE, ["resize", 7, 2, 3, 1], SAVE, paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "tiles that are painted beyond the reach of a resize are not taken for the moved ones": {
    rows: "##....../......../......../........",
    steps: [
      DELETE,
      SAVE,
      ["resize", 9, 5, 1, 1],
      paint(6, 1),
      paint(7, 1),
      paint(1, 4),
      paint(2, 4),
      SAVE,
    ],
    gives: ["96,16,32,16", "16,64,32,16"],
    says: [DELETED],
  },
  "nor are those on the side to which it cannot move": {
    rows: "...../...../...##",
    steps: [
      DELETE,
      SAVE,
      ["resize", 6, 4, 0, 0],
      paint(0, 2),
      paint(1, 2),
      paint(3),
      paint(4),
      SAVE,
    ],
    gives: ["48,0,32,16", "0,32,32,16"],
    says: [DELETED],
  },
  "the colliders tell how a map has moved, however much is repainted": {
    rows: "#.#.#..",
    steps: [DELETE, SAVE, ["resize", 9, 1, 2, 0], erase(4), erase(6), paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "even a single one": {
    rows: "#.#..",
    steps: [DELETE, SAVE, ["resize", 7, 1, 2, 0], erase(4), paint(0), paint(5), SAVE],
    gives: ["0,0,16,16", "80,0,16,16"],
    says: [DELETED],
  },
  "and even if it moves further than it grows": {
    rows: "#.#.#..",
    steps: [DELETE, SAVE, ["resize", 8, 1, 2, 0], erase(4), erase(6), paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "colliders that are all dragged stay so, though the map grows on the far side": {
    rows: "#.#..",
    steps: [...[0, 1].map((i) => ["nudge", C, i, { x: 16 }]), ["resize", 7, 1, 0, 0], SAVE],
    gives: ["16,0,16,16", "48,0,16,16"],
    says: [EDITED, EDITED],
  },
  "or if the tiles fit both places as well": {
    rows: "#.#.",
    steps: [DELETE, SAVE, ["nudge", C, 0, { x: 16 }], paint(1), paint(3), SAVE],
    gives: ["48,0,16,16", "16,0,16,16"],
    says: ["deleted by hand"],
  },
  "so they do if a tile is painted instead": {
    rows: "#.#..#",
    steps: [
      ["delete", C, 2],
      SAVE,
      ...[0, 1].map((i) => ["nudge", C, i, { y: 16 }]),
      paint(4),
      SAVE,
    ],
    gives: ["0,16,16,16", "32,16,16,16", "64,0,16,16"],
    says: [EDITED, EDITED, DELETED],
  },
  "a lone collider that is dragged further than the map grows stays there": {
    rows: "#.../....",
    steps: [["nudge", C, 0, { x: 48 }], ["resize", 5, 2, 0, 0], paint(0, 1), SAVE],
    gives: ["48,0,16,16", "0,16,16,16"],
    says: [EDITED],
  },
  "so does one that is dragged by less than a cell": {
    rows: "#./..",
    steps: [["nudge", C, 0, { x: 3 }], ["resize", 4, 4, 1, 1], SAVE],
    gives: ["19,16,16,16"],
    says: [EDITED],
  },
  "or down by less than a cell": {
    rows: "#./..",
    steps: [["nudge", C, 0, { y: 3 }], ["resize", 4, 4, 1, 1], SAVE],
    gives: ["16,19,16,16"],
    says: [EDITED],
  },
  "one collider that is dragged does not outvote the others": {
    rows: "#.#.#/.....",
    steps: [["resize", 7, 2, 2, 0], ["nudge", C, 0, { x: -16 }], SAVE],
    gives: ["16,0,16,16", "64,0,16,16", "96,0,16,16"],
    says: [EDITED],
  },
  "a collider off the grid moves with the map, though the file rounds its new place": {
    rows: "t.t",
    tiles: { t: { shapes: [rect(0.333, 0, 8, 8)] } },
    settings: { snap: 0 },
    steps: [DELETE, SAVE, ["resize", 700, 1, 690, 0], ["reopen"], erase(692), paint(0), SAVE],
    gives: ["0,0,16,16"],
    says: [DELETED],
  },
  "a deletion moves with a map that has more colliders than are compared": {
    rows: `##.${"#.".repeat(40)}`,
    steps: [DELETE, SAVE, ["resize", 85, 1, 2, 0], ["resize", 6, 1, 0, 0, true], SAVE],
    gives: ["80,0,16,16"],
    says: [DELETED],
  },
  "a shortened collider moves with the map": {
    rows: "####",
    steps: [SHORTEN, SAVE, ["resize", 7, 2, 2, 1], SAVE, paint(6, 1), SAVE],
    gives: ["32,16,32,16", "96,16,16,16"],
    says: [EDITED],
  },
  "so does one that is shortened and resized before a save": {
    rows: "####",
    steps: [SHORTEN, ["resize", 7, 2, 2, 1], SAVE],
    gives: ["32,16,32,16"],
    says: [EDITED],
  },
  "growing on the left and cropping on the right is no edit": {
    rows: "##.#..",
    steps: [["resize", 8, 1, 2, 0], ["resize", 6, 1, 0, 0], paint(4), SAVE],
    gives: ["32,0,64,16"],
  },
  "the same when the only collider is cropped": {
    rows: "####/....",
    steps: [["resize", 6, 2, 2, 0], ["resize", 4, 2, 0, 0], paint(3, 1), SAVE],
    gives: ["32,0,32,16", "48,16,16,16"],
  },
  "objects that a crop removes were not deleted by hand": {
    rows: "#...#",
    steps: [["resize", 2, 1, 0, 0, true], SAVE, ["resize", 5, 1, 0, 0], paint(4), SAVE],
    gives: ["0,0,16,16", "64,0,16,16"],
  },
};

const copies = {
  "a copy follows a resize": {
    rows: "#.#",
    steps: [DUPLICATE, ["resize", 5, 1, 2, 0], erase(2), SAVE],
    gives: { [C]: ["64,0,16,16"], Copy: ["64,0,16,16"] },
  },
  "a copy's edit is replaced like the original's": {
    rows: "####",
    steps: [SHORTEN, SAVE, DUPLICATE, ["generate"]],
    gives: { [C]: ["0,0,64,16"], Copy: ["0,0,64,16"] },
    says: ["Replaced", "Replaced"],
  },
  "the same with no save between": {
    rows: "####",
    steps: [SHORTEN, DUPLICATE, ["generate"]],
    gives: { [C]: ["0,0,64,16"], Copy: ["0,0,64,16"] },
    says: ["Replaced", "Replaced"],
  },
  "an edit in a copy is no deletion": {
    rows: "####.####",
    steps: [DUPLICATE, ["nudge", "Copy", 1, { width: -32 }], ["delete", "Copy", 0], SAVE],
    gives: { [C]: ["0,0,64,16", "80,0,64,16"], Copy: ["80,0,32,16"] },
    says: [EDITED, DELETED],
  },
  "a shape that is drawn in place of a copy's collider is not taken for it": {
    rows: "#",
    steps: [
      DUPLICATE,
      ["delete", "Copy", 0],
      ["draw", "Copy", 0, 0, 16, 16, "ellipse"],
      ["generate"],
    ],
    gives: { [C]: [THREE[0]], Copy: ["ellipse 0,0,16,16", THREE[0]] },
    says: [STRAY],
  },
  "nor are boxes beside it": {
    rows: "#",
    steps: [
      ["draw", C, 16, 0, 5, 5],
      ["draw", C, 0, 16, 5, 5],
      DUPLICATE,
      ["remove", C],
      ["delete", "Copy", 0],
      ["generate"],
    ],
    gives: { Copy: ["16,0,5,5", "0,16,5,5", THREE[0]] },
    says: [STRAY, STRAY],
  },
  "the user's objects in a copy are the user's": {
    rows: "#.",
    steps: [["draw", C, 20, 0, 5, 5], DUPLICATE, erase(0), SAVE],
    gives: { [C]: ["20,0,5,5"], Copy: ["20,0,5,5"] },
  },
  "a copied group follows its own tiles": {
    rows: "#..",
    steps: [
      ["group", "G"],
      ["duplicate", { G: "Copy" }],
      ["offset", "Copy", 100, 0],
      ["rename", "Copy/Ground", "Rock"],
      paint(2, 0, "#", "Copy/Rock"),
      SAVE,
    ],
    gives: { "G/Colliders": ["0,0,16,16"], "Copy/Colliders": ["0,0,16,16", "32,0,16,16"] },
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
    check: "fresh",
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
  },
};

const usersObjects = {
  "a collider that is referred to stays": {
    rows: "#.",
    steps: [["refer", C, 0], paint(1), SAVE],
    gives: { [C]: ["0,0,16,16", "0,0,32,16"], Things: ["0,0,0,0"] },
    says: [MISFIT],
  },
  "deleting such a misfit frees no area": {
    rows: "#..",
    steps: [["name", C, 0, "door"], paint(1), SAVE, DELETE, paint(2), SAVE],
    gives: ["0,0,48,16"],
  },
  "a drawn object is the user's, with no warning": {
    rows: "#..",
    steps: [["draw", C, 0, 0, 32, 16], SAVE, erase(0), ["generate", C]],
    gives: ["0,0,32,16"],
    check: "stale",
  },
  "so it is on a layer that has no colliders, or that has lost one": {
    rows: "#.",
    steps: [["draw", C, 20, 0, 5, 5], DELETE, erase(0), SAVE, SAVE],
    gives: ["20,0,5,5"],
    check: "fresh",
  },
  "and on top of a collider, if it has another class, a name or a reference": {
    rows: "####",
    steps: [
      ...[16, 32, 48].map((width) => ["draw", C, 0, 0, width, 16]),
      ["style", C, 1, "Spikes"],
      ["name", C, 2, "exit"],
      ["refer", C, 3],
      SAVE,
    ],
    gives: {
      [C]: ["0,0,64,16", "0,0,16,16 <Spikes>", "0,0,32,16", "0,0,48,16"],
      Things: ["0,0,0,0"],
    },
  },
  "even in its very place": {
    rows: "#",
    steps: [
      ...[1, 2, 3].map(() => ["draw", C, 0, 0, 16, 16]),
      ["style", C, 1, "Spikes"],
      ["name", C, 2, "exit"],
      ["refer", C, 3],
      SAVE,
      erase(0),
      SAVE,
    ],
    gives: { [C]: ["0,0,16,16 <Spikes>", THREE[0], THREE[0]], Things: ["0,0,0,0"] },
  },
  "or if it is round, or a point": {
    rows: "#.",
    steps: [
      ["draw", C, 0, 0, 32, 16, "ellipse"],
      ...[1, 2].map(() => ["draw", C, 0, 0, 0, 0, "other"]),
      SAVE,
    ],
    gives: [THREE[0], "ellipse 0,0,32,16", "other 0,0,0,0", "other 0,0,0,0"],
  },
  "or lies in an outline": {
    rows: "##",
    settings: OUTLINE,
    steps: [["draw", C, 0, 0, 16, 16], SAVE],
    gives: ["polyline 0,0 32,0 32,16 0,16 0,0", THREE[0]],
  },
  "two equal objects of the user's both stay": {
    rows: "#",
    steps: [...[1, 2].map(() => ["draw", C, 20, 0, 5, 5]), SAVE],
    gives: [THREE[0], "20,0,5,5", "20,0,5,5"],
  },
  "a named copy of a collider stays, though the collider has that name too": {
    rows: "#",
    steps: [["draw", C, 0, 0, 16, 16], ...[0, 1].map((i) => ["name", C, i, "door"]), SAVE],
    gives: [THREE[0], THREE[0]],
  },
  "Rebuild Colliders keeps only what is named or referred to": {
    rows: "#.#.#..",
    steps: [
      ["name", C, 0, "door"],
      ["refer", C, 1],
      ["nudge", C, 2, { y: 3 }],
      ["draw", C, 99, 0, 5, 5],
      erase(0),
      erase(2),
      SAVE,
      ["rebuild", C],
    ],
    gives: { [C]: THREE, Things: ["0,0,0,0"] },
    says: ["Replaced"],
  },
};

const looks = {
  "a value that the user changed wins over ours": {
    rows: "i",
    ...BY_SURFACE,
    steps: [["style", C, 0, "", { surface: "sand" }], SAVE, paint(0, 0, "m"), SAVE],
    gives: ['0,0,16,16 {surface="sand"}'],
    check: "fresh",
  },
  "ours follow the tiles beside the user's, whatever their values": {
    rows: "i",
    ...BY_SURFACE,
    steps: [["style", C, 0, "", { sound: "ice", surface: "ice" }], paint(0, 0, "m"), SAVE],
    gives: ['0,0,16,16 {sound="ice" surface="mud"}'],
    check: "stale",
  },
  "a property that the user renamed comes back": {
    rows: "i",
    ...BY_SURFACE,
    steps: [["style", C, 0, "", { sound: "ice" }], SAVE],
    gives: ['0,0,16,16 {sound="ice" surface="ice"}'],
  },
  "a property's type follows the tiles": {
    rows: "n",
    tiles: { n: { properties: { grip: 1 } }, t: { properties: { grip: "1" } } },
    settings: { groupBy: "grip" },
    steps: [paint(0, 0, "t"), SAVE],
    gives: ['0,0,16,16 {grip="1"}'],
  },
  "one of two properties follows the tiles": {
    rows: "a",
    tiles: { a: { properties: { u: 1, v: 1 } }, b: { properties: { u: 1, v: 2 } } },
    settings: { groupBy: "u, v" },
    steps: [paint(0, 0, "b"), SAVE],
    gives: ["0,0,16,16 {u=1 v=2}"],
  },
  "the order of properties means nothing": {
    rows: "a",
    tiles: { a: { properties: { u: 1, v: 2 } } },
    settings: { groupBy: "v, u" },
    steps: [["draw", C, 0, 0, 16, 16], ["style", C, 1, "", { u: 1, v: 2 }], SAVE, SAVE],
    gives: ["0,0,16,16 {u=1 v=2}"],
    check: "fresh",
  },
  "two colliders in one place keep their properties when the layers change places": {
    ...ICE_ON_MUD,
    steps: [BOTH, paint(0, 0, "m"), paint(0, 0, "i", "Ground 2"), SAVE],
    gives: [ICY, MUDDY],
    check: "fresh",
  },
  "and when the bookkeeping is lost": {
    ...ICE_ON_MUD,
    steps: [BOTH, LOSE_LIST, erase(0), SAVE, paint(0, 0, ".", "Ground 2"), SAVE],
    gives: [ICY],
    says: [STRAY],
  },
  "whichever of them is left over": {
    ...ICE_ON_MUD,
    steps: [BOTH, LOSE_LIST, paint(0, 0, ".", "Ground 2"), SAVE, erase(0), SAVE],
    gives: [MUDDY],
    says: [STRAY],
  },
  "a new look goes to the collider, not to the user's object in its place": {
    rows: "i",
    ...BY_SURFACE,
    steps: [
      ["draw", C, 0, 0, 16, 16],
      ["style", C, 1, "", { surface: "mud" }],
      ["name", C, 1, "swamp"],
      paint(0, 0, "m"),
      SAVE,
    ],
    gives: [MUDDY, MUDDY],
  },
  "a collider that is found again does not count its class as the user's": {
    rows: "#.",
    ...WALLS,
    steps: [LOSE_LIST, SAVE, paint(1), SAVE],
    gives: ["0,0,32,16 <Wall>"],
  },
  "nor does one that is drawn again": {
    rows: "#.",
    ...WALLS,
    steps: [DELETE, SAVE, ["draw", C, 0, 0, 16, 16], SAVE, paint(1), SAVE],
    gives: ["0,0,32,16 <Wall>"],
  },
  "but a class of the user's stays on it": {
    rows: "#.",
    ...WALLS,
    steps: [DELETE, SAVE, ["draw", C, 0, 0, 16, 16], ["style", C, 0, "Door"], SAVE],
    gives: ["0,0,16,16 <Door>"],
  },
  "a moved collider of our class is replaced": {
    rows: "####",
    ...WALLS,
    steps: [SHORTEN, SAVE, ["generate", C]],
    gives: ["0,0,64,16 <Wall>"],
    says: ["Replaced"],
  },
  "Rebuild Colliders leaves a named collider its class": {
    rows: "#.#",
    steps: [...[0, 1].map((i) => ["style", C, i, "Door"]), ["name", C, 0, "door"], ["rebuild", C]],
    gives: ["0,0,16,16 <Door>", THREE[1]],
  },
};

const healed = (name, kind) => ({
  rows: "#.#.#",
  steps: [["damage", C, name, kind, 1], SAVE, erase(2), SAVE],
  gives: [THREE[0], THREE[2]],
});

const damage = {
  "a lost entry heals": healed("objects", "loseWord"),
  "a cut entry heals": healed("objects", "cutWord"),
  "a repeated entry heals": healed("objects", "repeatWord"),
  "a lost list heals": healed("objects", "lose"),
  "conflict markers heal": healed("objects", "markers"),
  "a lost origin heals": healed("origin", "lose"),
  "a lost version heals": healed("version", "lose"),
  "an orphan is reported at every save": {
    rows: "#.#",
    steps: [LOSE_LIST, erase(2), SAVE, SAVE],
    gives: THREE.slice(0, 2),
    says: [STRAY],
    check: "stale",
  },
  "until it is named": {
    rows: "#.#",
    steps: [LOSE_LIST, erase(2), SAVE, ["name", C, 1, "mine"], SAVE],
    gives: THREE.slice(0, 2),
    check: "fresh",
  },
  "moving it does not make it ours": {
    rows: "#.#",
    steps: [LOSE_LIST, erase(2), SAVE, ["nudge", C, 1, { x: 3 }], SAVE, ["generate", C]],
    gives: [THREE[0], "35,0,16,16"],
    says: [STRAY],
  },
  "it goes when the layer is rebuilt": {
    rows: "#.#",
    steps: [LOSE_LIST, erase(2), SAVE, ["rebuild", C]],
    gives: [THREE[0]],
    says: ["Replaced"],
  },
  "the other side's shorter floor is reported": {
    rows: "###",
    steps: [["draw", C, 0, 0, 32, 16], SAVE],
    gives: ["0,0,48,16", "0,0,32,16"],
    says: [STRAY],
    check: "stale",
  },
  "so is its wall across two of ours": {
    rows: "#./##",
    steps: [["draw", C, 0, 0, 16, 32], SAVE],
    gives: ["0,0,16,16", "0,16,32,16", "0,0,16,32"],
    says: [STRAY],
  },
  "but not a box that only touches one": {
    rows: "#.",
    steps: [["draw", C, 16, 0, 16, 16], SAVE],
    gives: [THREE[0], "16,0,16,16"],
  },
  "a lost entry that heals raises no alarm about new colliders": {
    rows: "#.#..",
    steps: [["damage", C, "objects", "loseWord", 0], paint(4), SAVE],
    gives: THREE,
  },
  "nor does a lost hole that has no tiles": {
    rows: "#.#",
    steps: [DELETE, SAVE, ["damage", C, "objects", "loseWord", 1], erase(0), SAVE],
    gives: [THREE[1]],
  },
  "or that Generate Colliders would fill anyway": {
    rows: "#.#",
    steps: [DELETE, SAVE, ["damage", C, "objects", "loseWord", 1], ["generate", C]],
    gives: [THREE[1], THREE[0]],
  },
  "a repeated entry is no deletion": {
    rows: "#.",
    steps: [["damage", C, "objects", "repeatWord", 0], paint(1), SAVE],
    gives: ["0,0,32,16"],
  },
  "a lost hole is reported": {
    rows: "#.#",
    steps: [DELETE, SAVE, ["damage", C, "objects", "loseWord", 1], SAVE],
    gives: [THREE[1], THREE[0]],
    says: ["deleted by hand may be back"],
  },
  "of two objects with one id and place, one stays": {
    rows: "#.#.#",
    steps: [["double", C, 1], SAVE],
    gives: THREE,
    check: "stale",
  },
  "even if it is the user's": {
    rows: "#..",
    steps: [["draw", C, 32, 0, 5, 5], ["double", C, 1], SAVE],
    gives: [THREE[0], "32,0,5,5"],
    check: "stale",
  },
  "or is named, or referred to": {
    rows: "#.#",
    steps: [["name", C, 0, "door"], ["refer", C, 1], ["double", C, 1], ["double", C, 0], SAVE],
    gives: { [C]: THREE.slice(0, 2), Things: ["0,0,0,0"] },
  },
  "but both stay if they differ in name": {
    rows: "#",
    steps: [["double", C, 0], ["name", C, 1, "door"], SAVE],
    gives: [THREE[0], THREE[0]],
  },
  "a double goes with its collider's tiles": {
    rows: "#.#",
    steps: [["draw", C, 0, 0, 16, 16], erase(0), SAVE],
    gives: [THREE[1]],
  },
  "or with the bookkeeping lost": {
    rows: "#",
    steps: [["draw", C, 0, 0, 16, 16], LOSE_LIST, SAVE],
    gives: [THREE[0]],
  },
  "a point is never a leftover": {
    rows: "#",
    steps: [["draw", C, 4, 4, 0, 0, "other"], LOSE_LIST, SAVE],
    gives: [THREE[0], "other 4,4,0,0"],
  },
  "one of two with different ids stays": {
    rows: "#.#.#",
    steps: [["draw", C, 32, 0, 16, 16], SAVE],
    gives: THREE,
    check: "stale",
  },
  "a counter that is too low gives no id twice": {
    rows: "#.#.#",
    steps: [erase(4), SAVE, ["lowerCounter"], paint(4), SAVE],
    gives: THREE,
  },
  "nor one that another layer has": {
    rows: "#..",
    steps: [DUPLICATE, ["lowerCounter"], paint(2), ["generate", C]],
    gives: { [C]: THREE.slice(0, 2), Copy: [THREE[0]] },
  },
  "a collider gives up an id that the user's object got too": {
    rows: "#.#",
    steps: [["lowerCounter"], ["draw", C, 99, 0, 5, 5], SAVE],
    gives: [THREE[1], "99,0,5,5", THREE[0]],
    check: "stale",
  },
};

export const STORIES = [handEdits, resizes, copies, usersObjects, looks, damage]
  .flatMap(Object.entries)
  .map(([name, { steps, gives, says = [], check, ...sketch }]) => ({
    name,
    sketch,
    steps: [["generate", "Ground"], ...steps],
    gives: Array.isArray(gives) ? { [C]: gives } : gives,
    says,
    check,
  }));
