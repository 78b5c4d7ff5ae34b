// Detail that is too fine for Box2D, and loops that break the terms of the triangulation.
import fc from "fast-check";
import { expect, test } from "vitest";
import { isValidPolygon, toleranceOn } from "../../src/core/geometry/box2d.ts";
import { seamlessPieces } from "../../src/core/geometry/convex.ts";
import { partition } from "../../src/core/geometry/partition.ts";
import { cornersOf } from "../../src/core/geometry/union.ts";
import { finderOf, weld } from "../../src/core/geometry/weld.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import { cross, signedArea, totalDepthAt } from "../support/checker.ts";
import { polygon } from "../support/sketch.ts";

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const points = fc.record({ x: whole(0, 6), y: whole(0, 6) });
const ringOf = (text) => polygon(text).points;
const textOf = (ring) => ring.map(({ x, y }) => `${x},${y}`).join(" ");
const SQUARE = "0,0 40,0 40,40 0,40";

// With a tolerance of half a pixel. A sliver is a stretch of solid that is given back to be thickened.
test.each([
  ["a corner on whole pixels stays", ["0,0 39.8,0 40,0 40,40 0,40"], [SQUARE], 0],
  ["even if it comes second", ["0.2,0.2 0,0 40,0 40,40 0,40"], [SQUARE], 0],
  ["a short spike goes", ["0,0 20,0 20,-7 20.2,0 40,0 40,40 0,40"], [SQUARE], 0],
  ["a long one is a sliver", ["0,0 20,0 20,-9 20.2,0 40,0 40,40 0,40"], [SQUARE], 1],
  ["but not if it has no width", ["0,0 20,0 20,-90 20.002,0 40,0 40,40 0,40"], [SQUARE], 0],
  ["a short sliver is kept if it is all there is", ["0,0 3,0 3,0.2"], [], 1],
  ["a crack closes", ["0,0 20,0 20,30 20.2,0 40,0 40,40 0,40"], [SQUARE], 0],
  [
    "so does a gap between loops",
    ["0,0 20,0 20,40 0,40", "20.2,0 40,0 40,40 20.2,40"],
    [SQUARE],
    0,
  ],
  [
    "an edge bends to a corner that it grazes",
    [SQUARE, "10,-9 30,-9 20,-0.2"],
    ["20,-0.2 40,0 40,40 0,40 0,0", "10,-9 30,-9 20,-0.2"],
    0,
  ],
])("welding: %s", (_, given, loops, slivers) => {
  const welded = weld(given.map(ringOf), 0.5);
  expect([welded.loops.map(cornersOf).map(textOf), welded.slivers.length]).toEqual([
    loops,
    slivers,
  ]);
});

test("whole pixels are welded too where the tiles are huge", () => {
  const notched = [ringOf("0,0 399,0 399,1 400,1 400,400 0,400")];
  expect([1, 2].map((tolerance) => weld(notched, tolerance).loops[0].length)).toEqual([6, 4]);
});

test("Box2D takes every small polygon that counts as valid", () => {
  const tolerance = toleranceOn({ width: 16, height: 8 });
  const rings = fc
    .tuple(fc.uniqueArray(whole(0, 59), { minLength: 3, maxLength: 6 }), whole(2, 30), whole(1, 8))
    .map(([ticks, width, height]) =>
      ticks
        .sort((a, b) => a - b)
        .map((tick) => (tick * Math.PI) / 30)
        .map((angle) => ({
          x: (width * Math.cos(angle)) / 10,
          y: (height * Math.sin(angle)) / 10,
        })),
    );
  const valid = fc.sample(rings, 1000).filter((ring) => isValidPolygon(ring, tolerance));
  const figures = valid.map((ring) => ({ ...polygon("0,0"), points: ring }));
  expect(faultsForBox2d(figures, 16)).toEqual([]);
  expect(figures.length).toBeGreaterThan(200);
});

test("any loops are cut into convex pieces of their own area, or else refused", () => {
  const loops = fc.array(
    fc.uniqueArray(points, { minLength: 3, maxLength: 6, selector: JSON.stringify }),
    {
      minLength: 1,
      maxLength: 2,
    },
  );
  const areaOf = (rings) => rings.reduce((sum, ring) => sum + signedArea(ring), 0);
  fc.assert(
    fc.property(loops, (given) => {
      const pieces = partition(given, 0);
      if (!pieces) return;
      expect(areaOf(pieces)).toBe(areaOf(given));
      for (const ring of pieces) {
        const at = (i) => ring[i % ring.length];
        expect(ring.every((point, i) => cross(point, at(i + 1), at(i + 2)) > 0)).toBe(true);
      }
    }),
    { numRuns: 1000 },
  );
});

test("loops that cross are united, and then cut without a seam", () => {
  const loops = ["0,8 48,8 48,24 0,24", "16,0 32,0 32,32 16,32"].map(ringOf);
  const figures = seamlessPieces(loops, toleranceOn({ width: 16, height: 16 }));
  const depths = [4, 16, 28].map((y) =>
    [8, 24, 40].map((x) => totalDepthAt(figures, x, y)).join(""),
  );
  expect(depths).toEqual(["010", "111", "010"]);
});

test("the points near an edge are all found, and none from far away", () => {
  fc.assert(
    fc.property(fc.array(points, { minLength: 20 }), points, points, (all, a, b) => {
      const isWithin = (point, axis, margin) =>
        point[axis] >= Math.min(a[axis], b[axis]) - margin &&
        point[axis] <= Math.max(a[axis], b[axis]) + margin;
      const near = (margin) => all.filter((p) => isWithin(p, "x", 1) && isWithin(p, "y", margin));
      const found = finderOf(all, 2)(a, b, 1);
      expect(near(1).filter((point) => !found.includes(point))).toEqual([]);
      expect(found.filter((point) => !near(2).includes(point))).toEqual([]);
    }),
  );
});
