// Where shapes land, in figures worked out from how Tiled draws. test/tiled/rendering.test.ts
// compares such places with Tiled's own picture.
import fc from "fast-check";
import { expect, test } from "vitest";
import { touching } from "../../src/core/geometry/figures.ts";
import {
  describeColliders,
  ellipse,
  frame,
  planOf,
  polygon,
  polyline,
  rect,
} from "../support/sketch.ts";

const capsule = frame("capsule");
const ISOMETRIC = { orientation: "isometric", size: [32, 16] };
const OBLIQUE = { orientation: "oblique", size: [16, 8], skew: [4, 8] };
const STAGGERED = { orientation: "staggered", size: [32, 16] };
const HEXAGONAL = { orientation: "hexagonal", size: [32, 32], sideLength: 16 };
const CORNER = rect(0, 0, 4, 2);
const BALL = ellipse(0, 0, 4, 4);

function collidersOf(sketch) {
  const settings = { solid: "all", snap: 0, ...sketch.settings };
  return describeColliders(planOf({ ...sketch, settings }).colliders);
}

test.each([
  [
    "stretched to the grid",
    CORNER,
    { tileset: { size: [8, 32], offset: [1, 4], fit: "stretch" } },
    "2,2,8,1",
  ],
  ["fitted to the grid", CORNER, { tileset: { size: [8, 32], fit: "keepAspect" } }, "6,0,2,1"],
  ["a stretched circle", BALL, { tileset: { size: [8, 32], fit: "stretch" } }, "ellipse 0,0,8,2"],
  [
    "a halved capsule",
    capsule(0, 0, 8, 16),
    { tileset: { size: [32, 32], fit: "stretch" } },
    "capsule 0,0,4,8",
  ],
  ["a turned circle", ellipse(8, 0, 10, 10, 30), {}, "ellipse 4.83,1.83,10,10"],
  ["a turned square", rect(8, 0, 4, 4, 30), {}, "8,0,4,4 @30"],
  ["in a shifted row", BALL, { rows: "../.s", map: STAGGERED }, "ellipse 48,8,4,4"],
  ["in the row after it", BALL, { rows: ".../.../..s", map: STAGGERED }, "ellipse 64,16,4,4"],
  [
    "in a shifted column",
    BALL,
    { rows: "..../..../...s", map: { ...STAGGERED, axis: "x" } },
    "ellipse 48,40,4,4",
  ],
  [
    "on hexagons",
    BALL,
    { rows: "./s", map: { ...HEXAGONAL, size: [28, 32] } },
    "ellipse 14,24,4,4",
  ],
  [
    "on hexagons in columns",
    BALL,
    { rows: ".s", map: { ...HEXAGONAL, size: [32, 28], axis: "x" } },
    "ellipse 24,14,4,4",
  ],
  [
    "turned with a hexagon by 60 degrees",
    ellipse(22, 14, 4, 4),
    { map: HEXAGONAL, flips: 4 },
    "ellipse 18,20.93,4,4",
  ],
  ["by 120", ellipse(22, 14, 4, 4), { map: HEXAGONAL, flips: 8 }, "ellipse 10,20.93,4,4"],
  ["and by both", ellipse(22, 14, 4, 4), { map: HEXAGONAL, flips: 12 }, "ellipse 6,14,4,4"],
  [
    "a diamond on an isometric map",
    polygon("16,0 32,8 16,16 0,8"),
    { rows: "../.s", map: ISOMETRIC },
    "16,16,16,16",
  ],
  ["a line on an oblique map", polyline("0,8 3,8 3,5"), { map: OBLIQUE }, "polyline 0,8 4,6 6,2"],
  ["a line with a repeated point", polyline("0,0 0,8 0,8 8,8"), {}, "polyline 0,0 0,8 8,8"],
])("a tile's shape: %s", (_, shape, { flips, ...sketch }, expected) => {
  expect(collidersOf({ rows: "s", tiles: { s: { shapes: [shape], flips } }, ...sketch })).toEqual([
    expected,
  ]);
});

test.each([
  ["a stretched capsule", capsule(0, 0, 8, 16), { tileset: { size: [32, 16], fit: "stretch" } }],
  [
    "a turned ellipse that is stretched",
    ellipse(8, 0, 8, 6, 30),
    { tileset: { size: [32, 16], fit: "stretch" } },
  ],
  [
    "an ellipse on an isometric map",
    ellipse(8, 4, 16, 8, 45),
    { map: { ...ISOMETRIC, size: [32, 16] } },
  ],
  ["a turned box on an oblique map", rect(8, 0, 8, 4, 30), { map: { ...OBLIQUE, skew: [0, 0] } }],
])("%s becomes polygons", (_, shape, sketch) => {
  const colliders = collidersOf({ rows: "s", tiles: { s: { shapes: [shape] } }, ...sketch });
  expect([...new Set(colliders.map((text) => text.split(" ")[0]))]).toEqual(["polygon"]);
});

const PROP = { ...rect(100, 200, 32, 48), tile: "s" };

test.each([
  ["unspecified", "100,152"],
  ["topleft", "100,200"],
  ["top", "84,200"],
  ["topright", "68,200"],
  ["left", "100,176"],
  ["center", "84,176"],
  ["right", "68,176"],
  ["bottomleft", "100,152"],
  ["bottom", "84,152"],
  ["bottomright", "68,152"],
])("a tile object with the alignment %s", (alignment, corner) => {
  const sketch = { layers: [{ objects: [PROP] }], tiles: { s: { shapes: [CORNER] } } };
  expect(collidersOf({ ...sketch, tileset: { alignment } })).toEqual([`${corner},8,6`]);
});

test.each([
  ["flipped sideways", { flips: 1 }, "124,152,8,6"],
  ["flipped upside down", { flips: 2 }, "100,194,8,6"],
  ["with a drawing offset", { tileset: { offset: [1, 2] } }, "102,158,8,6"],
  ["that keeps its aspect", { tileset: { fit: "keepAspect" } }, "100,160,8,4"],
  ["a quarter turned", { object: { rotation: 90 } }, "142,200,6,8"],
  ["on a layer with an offset", { offset: [3, 5] }, "103,157,8,6"],
  ["whose shapes do not count", { settings: { tileShapes: false } }, "100,152,32,48"],
  ["whose shapes are snapped", { settings: { snap: 5 } }, "100,152,10,8"],
])("a tile object %s", (_, { flips, object, offset = [0, 0], ...sketch }, expected) => {
  const layers = [{ objects: [{ ...PROP, ...object }], offset }];
  expect(collidersOf({ layers, tiles: { s: { shapes: [CORNER], flips } }, ...sketch })).toEqual([
    expected,
  ]);
});

test.each([
  ["isometric", ISOMETRIC],
  ["oblique", OBLIQUE],
])("a drawn shape stays as it is on an %s map", (_, map) => {
  const layers = [{ objects: [rect(1.5, 2, 8, 4), ellipse(20, 0, 8, 4)] }];
  expect(collidersOf({ layers, map, settings: { snap: 4 } })).toEqual([
    "1.5,2,8,4",
    "ellipse 20,0,8,4",
  ]);
});

test("a tile object stands on the middle of its foot on an isometric map", () => {
  const tiles = { s: { shapes: [polygon("16,0 32,8 16,16 0,8")] } };
  const layers = [{ objects: [{ ...rect(32, 48, 32, 16), tile: "s" }] }];
  expect(collidersOf({ layers, tiles, map: ISOMETRIC })).toEqual(["16,32,16,16"]);
});

test("touching finds just the boxes that overlap or touch, in their order", () => {
  const whole = (max) => fc.noBias(fc.nat(max));
  const box = fc
    .tuple(whole(8), whole(8), whole(3), whole(3))
    .map(([left, top, width, height]) => ({
      left,
      top,
      right: left + width,
      bottom: top + height,
    }));
  const meet = (a, b) =>
    a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
  fc.assert(
    fc.property(fc.array(box), fc.array(box), (boxes, others) => {
      expect(touching(boxes, others)).toEqual(
        boxes.map((each) => others.flatMap((other, i) => (meet(each, other) ? [i] : []))),
      );
    }),
  );
});
