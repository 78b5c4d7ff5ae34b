// Taking a hole out of a collider.
import fc from "fast-check";
import { expect, test } from "vitest";
import { clipFigure } from "../../src/core/ownership/clip.ts";
import { cross, depthAt, describeFigure, totalDepthAt } from "../support/checker.ts";
import { ellipse, frame, polygon, polyline, rect } from "../support/sketch.ts";

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const describe = (figure) => describeFigure(figure, "", []);

test("clipping leaves sound pieces outside the hole, and says if that is not all", () => {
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
const WEDGE = polygon("300,0 300,200 0,200");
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
  [
    "eight vertices",
    polygon("16,0 32,0 48,16 48,32 32,48 16,48 0,32 0,16"),
    rect(0, 0, 48, 8),
    ["polygon 8,8 40,8 48,16 48,32 32,48 16,48 0,32 0,16"],
  ],
  ["a slope that touches a box", polygon("16,0 16,16 0,16"), polygon("0,0 16,0 0,16"), APART],
  ["a long slope that overlaps by a rounding error", WEDGE, rect(0, 199.95, 300, 8), APART],
  ["a long leftover of rounding", WEDGE, rect(0, 0, 300, 199.95), []],
  ["a long hair", WEDGE, rect(0, 0, 300, 199.6), HELD],
  ["a crumb", BOX, polygon("2.2,-1 20,-1 20,20 -1,20 -1,2.2"), HELD],
  ["a blade", rect(0, 0, 200, 16), polygon("0,0 200,0 200,15.1 -20,16.1"), HELD],
  ["a side under a pixel", BOX, polygon("0,0.5 16,8 16,16 0,16"), HELD],
  ["a corner that is all but straight", BOX, polygon("16,0.9 4,0 4,-4 16,-4"), HELD],
  ["a thin wall far away", rect(-900, -900, 0.1, 8), rect(-900, -896, 8, 8), ["-900,-900,0.1,4"]],
  ["a narrow leftover", BOX, rect(0.3, 0, 16, 16), ["0,0,0.3,16"]],
  ["boxes that overlap by a hair, far to the left", at(BOX, -64, 0), rect(-48.05, 0, 8, 8), APART],
  ["or far up", at(BOX, 0, -64), rect(0, -48.05, 8, 8), APART],
  ["an ellipse, though a polygon could stand in", ellipse(0, 0, 64, 64), rect(0, 8, 64, 64), HELD],
  ["a large capsule", frame("capsule")(0, 0, 64, 96), rect(0, 8, 64, 96), HELD],
  ["a box in a round hole", rect(8, 8, 16, 16), ellipse(0, 0, 32, 32), []],
  ["a box in the corner of a round hole's frame", rect(0, 0, 4, 4), ellipse(0, 0, 32, 32), APART],
  ["a box in a lying capsule", rect(4, 4, 88, 4), frame("capsule")(0, 0, 96, 12), []],
  ["a box in its shoulder", rect(1, 16, 4, 4), frame("capsule")(0, 0, 32, 96), []],
  ["a box in a capsule's end", rect(4, 4, 4, 88), frame("capsule")(0, 0, 12, 96), []],
  ["a box in the corner of its frame", rect(31, 95, 4, 4), frame("capsule")(0, 0, 32, 96), APART],
  ["a line along an outline, against its way", polyline("12,0 4,0"), LOOP, HELD],
  ["a level line in a box", polyline("4,4 8,4"), BOX, HELD],
  ["a box in the bend of a line", rect(8, 2, 4, 4), polyline("0,0 16,0 16,16 4,16 4,0"), APART],
  [
    "lines that a rounding error has parted",
    polyline("0,0 99,0"),
    polyline("9,0.02 50,-0.02"),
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

const points = fc.record({ x: whole(3, 6), y: whole(-6, -3) });
const lineOf = (...corners) => ({ ...polyline("0,0"), points: corners });

test("two lines meet if they cross or share a stretch", () => {
  const ends = fc.tuple(points, points).filter(([a, b]) => a.x !== b.x || a.y !== b.y);
  fc.assert(
    fc.property(ends, ends, ([a, b], [c, d]) => {
      const isCrossing = cross(a, b, c) * cross(a, b, d) < 0 && cross(c, d, a) * cross(c, d, b) < 0;
      const [one, other] = [
        [a, b],
        [c, d],
      ].map((pair) => pair.map(({ x, y }) => 10 * x + y).sort((u, v) => u - v));
      const isInLine = cross(a, b, c) === 0 && cross(a, b, d) === 0;
      const isShared = isInLine && one[0] < other[1] && other[0] < one[1];
      expect(clipFigure(lineOf(a, b), lineOf(c, d), []) !== undefined).toBe(isCrossing || isShared);
    }),
    { numRuns: 600 },
  );
});

test("two outlines meet if their solids overlap, wherever they start", () => {
  const boxes = fc.tuple(points, whole(1, 4), whole(1, 4), whole(0, 3));
  const outlineOf = ([{ x, y }, w, h, start], slant) => {
    const corners = [
      [x, y],
      [x + w, y],
      [x + w, y + h],
      [x, y + h],
    ];
    const loop = [0, 1, 2, 3, 4].map((i) => corners[(start + i) % 4]);
    return lineOf(...loop.map(([u, v]) => ({ x: 8 * (u - slant * v), y: 8 * (v + slant * u) })));
  };
  fc.assert(
    fc.property(boxes, boxes, whole(0, 1), (first, second, slant) => {
      const [[a, aw, ah], [b, bw, bh]] = [first, second];
      const overlap = a.x < b.x + bw && b.x < a.x + aw && a.y < b.y + bh && b.y < a.y + ah;
      const clipped = clipFigure(outlineOf(first, slant), outlineOf(second, slant), []);
      expect(clipped !== undefined).toBe(overlap);
    }),
    { numRuns: 300 },
  );
});
