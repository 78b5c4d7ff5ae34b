// What users do to a generated layer, and what must come of it. Each starts with Generate Colliders
// on Ground. `gives` has the objects of Colliders, or of each layer; `says` has a part of each
// warning of the last step; `check` is the status of the first generated layer before the last step.
import { ellipse, SLOPE } from "../support/sketch.ts";

const C = "Colliders";
const SAVE = ["save"];
const paint = (x, y = 0, letter = "#", layer = "Ground") => ["paint", layer, x, y, letter];
const erase = (x, y = 0) => paint(x, y, ".");
const SHORTEN = ["nudge", C, 0, { width: -32 }];
const DELETE = ["delete", C, 0];
const DUPLICATE = ["duplicate", { [C]: "Copy" }];
const [EDITED, DELETED, MISFIT, STRAY, HELD] = [
  "moved or resized by hand",
  "1 collider deleted by hand",
  "no longer fits the tiles",
  "may be left over",
  "Held back 1 new collider",
];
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
    steps: [DELETE, SAVE, ...[0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => paint(x, y))), SAVE],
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
    steps: [SHORTEN, SAVE, ["nudge", C, 0, { width: 32 }], SAVE, paint(4), SAVE],
    gives: ["0,0,80,16"],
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
    steps: [DELETE, SAVE, ...[0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => paint(x, y))), SAVE],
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
    steps: [["damage", C, "objects", "lose"], erase(2), SAVE, SAVE],
    gives: THREE.slice(0, 2),
    says: [STRAY],
    check: "stale",
  },
  "until it is named": {
    rows: "#.#",
    steps: [["damage", C, "objects", "lose"], erase(2), SAVE, ["name", C, 1, "mine"], SAVE],
    gives: THREE.slice(0, 2),
    check: "fresh",
  },
  "or the layer is rebuilt": {
    rows: "#.#",
    steps: [["damage", C, "objects", "lose"], erase(2), SAVE, ["rebuild", C]],
    gives: [THREE[0]],
  },
  "the other side's shorter floor is reported": {
    rows: "###",
    steps: [["draw", C, 0, 0, 32, 16], SAVE],
    gives: ["0,0,48,16", "0,0,32,16"],
    says: [STRAY],
    check: "stale",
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
  "so does one of two with different ids": {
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
  "a collider gives up an id that the user's object got too": {
    rows: "#.#",
    steps: [["lowerCounter"], ["draw", C, 99, 0, 5, 5], SAVE],
    gives: [THREE[1], "99,0,5,5", THREE[0]],
    check: "stale",
  },
};

export const STORIES = [handEdits, resizes, copies, usersObjects, damage]
  .flatMap(Object.entries)
  .map(([name, { steps, gives, says = [], check, ...sketch }]) => ({
    name,
    sketch,
    steps: [["generate", "Ground"], ...steps],
    gives: Array.isArray(gives) ? { [C]: gives } : gives,
    says,
    check,
  }));
