// The stored format. Saved maps depend on these very texts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { clipFigure } from "../../src/core/ownership/clip.ts";
import { figureKey, figureOfKey, isKey } from "../../src/core/ownership/keys.ts";
import { ledgerProperties, readLedger } from "../../src/core/ownership/ledger.ts";
import { createEditor, layerAt } from "../ownership/in-memory.ts";
import { cross, depthAt, describeFigure, totalDepthAt } from "../support/checker.ts";
import { addLayer, setProperties } from "../support/memory-map.ts";
import {
  ellipse,
  frame,
  mapOf,
  marker,
  polygon,
  polyline,
  rect,
  SLOPE,
} from "../support/sketch.ts";

const CELL = { width: 16, height: 8 };
const describe = (figure) => describeFigure(figure, "", []);

test.each([
  ["3,-4,2,1", rect(48, -32, 32, 8)],
  ["~8,0,16,8", rect(8, 0, 16, 8)],
  ["~0,4,16,8", rect(0, 4, 16, 8)],
  ["~0,0,8,8", rect(0, 0, 8, 8)],
  ["~0,0,16,4", rect(0, 0, 16, 4)],
  ["~1048590,0,16,8", rect(1048590, 0, 16, 8)],
  ["~0.333,1234.57,16,8", rect(0.333, 1234.57, 16, 8)],
  ["0,0,1,1@-31.5", rect(0, 0, 16, 8, -31.5)],
  ["e0,0,1,2", ellipse(0, 0, 16, 16)],
  ["~c0,0,4,12", frame("capsule")(0, 0, 4, 12)],
  ["~o4,4,0,0", marker],
  ["p4,2,,1,-1,", { ...polygon("0,0 0,8 -16,8"), x: 64, y: 16 }],
  ["~l,,2.5,3", polyline("0,0 2.5,3")],
])("the key %s", (key, figure) => {
  expect([figureKey(figure, CELL), figureOfKey(key, CELL), isKey(key)]).toEqual([
    key,
    figure,
    true,
  ]);
});

test("a key is the same once TMX has rounded the figure", () => {
  const keys = [1, -1].flatMap((sign) => [
    rect(sign * 1048592, 0, 16, 8),
    rect(0, sign * 1048592, 16, 8),
  ]);
  expect(keys.map((figure) => figureKey(figure, CELL))).toEqual([
    "~1048590,0,16,8",
    "~0,1048590,16,8",
    "~-1048590,0,16,8",
    "~0,-1048590,16,8",
  ]);
  expect(["1,2,3", "x1,2,3,4", "1,2,3,4x", "p", "", "1,2,3,4@"].filter(isKey)).toEqual([]);
});

test("a ledger is written in id order, 16 ids a line, and read back with any line ends", () => {
  const ice = '["",["surface","ice"]]';
  const entries = [
    { id: 14, status: "ours", key: "0,0,1,1", look: ice },
    { id: 15, status: "edited", key: "~3,0,16,8", look: "" },
    { id: 16, status: "misfit", key: "2,0,1,1", look: '["Wall"]' },
    { id: 17, status: "stray", key: "4,0,1,1", look: ice },
  ];
  const origin = {
    layer: 3,
    size: CELL,
    cell: CELL,
    sources: [
      [1, "A"],
      [2, "B"],
    ],
  };
  const holes = ["9,0,1,1", "7,0,1,1"];
  const stored = ledgerProperties({ entries: entries.toReversed(), holes, origin });
  expect(stored).toMatchObject({
    "colliders:source": "1,2",
    "colliders:objects":
      "14:0,0,1,1:0 15!~3,0,16,8\n 16*2,0,1,1:1 17?4,0,1,1:0\n -9,0,1,1\n -7,0,1,1",
    "colliders:looks": `[${ice},["Wall"]]`,
  });
  const read = (changes) => {
    const layer = { properties: [] };
    setProperties(layer, { ...stored, ...changes });
    return readLedger(layer);
  };
  for (const space of ["\r\n", "\t", " "]) {
    const text = `${stored["colliders:objects"].replace(/\s+/g, space)} -x 7 0:1,1,1,1 8x1,1,1,1 x1,1,1,1`;
    expect(read({ "colliders:objects": text })).toMatchObject({ entries, holes, lostEntries: 0 });
  }
  expect(read({ "colliders:objects": "14:0,0,1,1 -9,0,1,1" }).lostEntries).toBe(4);
  for (const looks of ["[1,", "[7,[7]]", '[["",7],7]']) {
    expect(read({ "colliders:looks": looks }).entries.map(({ look }) => look)).toEqual([
      "",
      "",
      "",
      "",
    ]);
  }
  const broken = [
    { size: undefined },
    { sources: 1 },
    { sources: [[1, "A"], 2] },
    { cell: { width: 0, height: 8 } },
    { cell: { width: 8, height: 0 } },
  ];
  for (const change of broken) {
    expect(read({ "colliders:origin": JSON.stringify({ ...origin, ...change }) })).toMatchObject({
      origin: undefined,
      isFormat1: false,
    });
  }
});

/** `#.s`, with the ledger that format 1 gave it. */
function format1() {
  const editor = createEditor(mapOf({ rows: "#.s.", tiles: { s: SLOPE } }));
  const material = { className: "", properties: [] };
  const figures = [rect(0, 0, 16, 16), { ...polygon("0,0 0,16 -16,16"), x: 48 }];
  const objects = figures.map((figure, i) => ({ id: i + 1, name: "", figure, material }));
  setProperties(addLayer(editor.map, "Colliders", "objects", { objects }), {
    "colliders:source": "1",
    "colliders:version": 1,
    "colliders:solid": "all",
    "colliders:objects": "1:0,0,16,16 2:48,0,1bentb5",
    "colliders:origin": '{"layer":3,"size":{"width":64,"height":16},"sources":[[1,"Ground"]]}',
  });
  editor.map.nextObjectId = 3;
  return editor;
}

test.each([
  ["is left as it is", [], "1:0,0,16,16 2:48,0,1bentb5", 0],
  ["is upgraded when it changes", [["paint", "Ground", 2, 0, "."]], "1:0,0,1,1", 0],
  ["keeps a deletion", [["delete", "Colliders", 1]], "1:0,0,1,1\n -p3,,,1,-1,", 1],
  ["follows a resize", [["resize", 5, 1, 1, 0]], "1:1,0,1,1 2:p4,,,1,-1,", 0],
  [
    "keeps an edit whose tiles are gone",
    [
      ["nudge", "Colliders", 1, { rotation: 5 }],
      ["paint", "Ground", 2, 0, "."],
    ],
    "1:0,0,16,16 2:48,0,1bentb5",
    1,
  ],
  [
    "reports orphans",
    [
      ["damage", "Colliders", "objects", "lose"],
      ["paint", "Ground", 0, 0, "."],
    ],
    "1?0,0,1,1 2:p3,,,1,-1,",
    1,
  ],
])("a layer of format 1 %s", (_, steps, objects, warnings) => {
  const editor = format1();
  steps.forEach(editor.play);
  expect(editor.play(["save"])).toHaveLength(warnings);
  const { properties } = layerAt(editor.map, "Colliders");
  expect(properties.find(({ name }) => name === "colliders:objects").text).toBe(objects);
});

test("clipping leaves sound pieces outside the hole, and says if that is not all", () => {
  const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
  const frames = fc
    .tuple(whole(0, 12), whole(0, 12), whole(2, 14), whole(2, 14), fc.constantFrom(0, 0, 30))
    .map((values) => rect(...values));
  const triangles = fc
    .tuple(whole(0, 12), whole(0, 12), whole(4, 16), whole(4, 16))
    .map(([x, y, w, h]) => ({ ...polygon(`0,0 0,${h} ${-w},${h}`), x: x + w, y }));
  const figures = fc.oneof(frames, triangles);
  const samples = Array.from({ length: 1600 }, (_, i) => [
    (i % 40) - 7.63,
    Math.floor(i / 40) - 4.41,
  ]);
  fc.assert(
    fc.property(figures, figures, (figure, hole) => {
      const { pieces = [figure], isIncomplete = false } = clipFigure(figure, hole, []) ?? {};
      const wanted = (x, y) => Math.max(0, depthAt(figure, x, y) - depthAt(hole, x, y));
      const isClear = ([x, y]) =>
        [-0.3, 0.3].every((dx) =>
          [-0.3, 0.3].every((dy) => wanted(x + dx, y + dy) === wanted(x, y)),
        );
      const errors = samples.filter(isClear).map((p) => totalDepthAt(pieces, ...p) - wanted(...p));
      expect(errors.filter((error) => error > 0 || (error < 0 && !isIncomplete))).toEqual([]);
      for (const { points } of pieces) {
        const at = (i) => points[i % points.length];
        const sides = points.map((p, i) => Math.hypot(at(i + 1).x - p.x, at(i + 1).y - p.y));
        expect(points.every((p, i) => sides[i] >= 1 && cross(p, at(i + 1), at(i + 2)) > 0)).toBe(
          true,
        );
      }
    }),
    { numRuns: 100 },
  );
});

const BOX = rect(0, 0, 16, 16);
const LOOP = polyline("0,0 16,0 16,16 0,16 0,0");
const at = (figure, x, y) => ({ ...figure, x, y });
const [APART, HELD] = [undefined, "held"];

test.each([
  ["boxes that touch", BOX, rect(16, 0, 8, 8), APART],
  ["boxes that overlap by a rounding error", BOX, rect(0, 15.95, 8, 8), APART],
  ["a leftover of rounding", BOX, rect(0.05, 0, 16, 16), []],
  ["a hair of a box", rect(0, 0, 16, 0.1), rect(8, 0, 8, 8), ["0,0,8,0.1"]],
  [
    "a box out of a slope",
    polygon("32,0 32,32 0,32"),
    rect(0, 0, 32, 16),
    ["polygon 16,16 32,16 32,32 0,32"],
  ],
  [
    "a slope's tip out of a box",
    polygon("0,0 16,0 32,16 0,16"),
    rect(16, 0, 16, 16),
    ["0,0,16,16"],
  ],
  ["a sliver", BOX, polygon("0,0 16,0.6 16,16 0,16"), HELD],
  [
    "a ninth vertex",
    polygon("16,0 32,0 48,16 48,32 32,48 16,48 0,32 0,16"),
    polygon("48,8 16,-4 48,-8"),
    HELD,
  ],
  ["a capsule", frame("capsule")(0, 0, 8, 32), BOX, HELD],
  ["outlines that touch", LOOP, at(LOOP, 16, 0), APART],
  ["outlines that meet in a corner", LOOP, at(LOOP, 16, 16), APART],
  ["outlines that share a floor", LOOP, at(LOOP, 8, 0), HELD],
  ["outlines that cross", LOOP, polyline("20,4 20,12 12,12 12,4 20,4"), HELD],
  ["an outline in a box", at(LOOP, 4, 4), rect(0, 0, 32, 32), HELD],
  ["an outline beside a box", at(LOOP, 0, -16), BOX, APART],
  ["a box in an outline", rect(4, 4, 4, 4), LOOP, HELD],
  ["a line in a box", polyline("4,4 4,8"), BOX, HELD],
  ["lines along each other", polyline("0,0 16,16"), polyline("24,24 8,8"), HELD],
  ["lines end to end", polyline("0,0 16,16"), polyline("16,16 24,24"), APART],
  ["lines side by side", polyline("0,0 16,16"), polyline("1,0 17,16"), APART],
  ["lines that cross", polyline("0,0 16,16"), polyline("0,16 16,0"), HELD],
  ["a line that ends on another", polyline("0,0 8,8"), polyline("0,16 16,0"), APART],
])("clipping %s", (_, figure, hole, expected) => {
  const clipped = clipFigure(figure, hole, []);
  expect(clipped && (clipped.isIncomplete ? HELD : clipped.pieces.map(describe))).toEqual(expected);
});
