// Shapes as a mouse draws them: crossing themselves, and missing each other by a hair.
import fc from "fast-check";
import { expect, test } from "vitest";
import { adviceOn } from "../../src/core/report/warnings.ts";
import { FREEHAND_POLYGONS, FREEHAND_SQUARES } from "../cases-geometry.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import { totalDepthAt } from "../support/checker.ts";
import { distance, distanceToEdge, edgesOf, ringOfFigure } from "../support/pieces.ts";
import { complete, figuresOf, planOf, polygon, rect } from "../support/sketch.ts";

const TILE = 32;
const map = { size: [TILE, TILE] };
const whole = (min, max) => fc.noBias(fc.integer({ min, max }));

/** Near the quarters of the cell, so that edges graze each other; or anywhere in it. */
const coordinate = fc
  .tuple(whole(0, 4), whole(-1000, 1000), fc.constantFrom(0, 2e-6, 1e-4, 3e-4, 1e-3, 4e-3))
  .map(([quarter, slip, scale]) => 8 * quarter + slip * scale);
const scribble = fc
  .array(fc.tuple(coordinate, coordinate), { minLength: 3, maxLength: 9 })
  .map((points) => polygon(points.join(" ")));
/** The rectangle keeps a tile whose scribbles have no area from filling its cell. */
const tile = fc
  .array(scribble, { minLength: 1, maxLength: 2 })
  .map((shapes) => ({ shapes: [rect(0, 0, 4, 4), ...shapes] }));
const sketches = fc.record({
  map: fc.constant(map),
  tiles: fc.record({ a: tile, b: tile }),
  rows: fc.constantFrom("ab/ba", "aa/b#", "a#/.b", "aa/aa"),
});

const shapesOf = (sketch) =>
  complete(sketch).layers[0].cells.flatMap(
    ({ x, y, tile: { shapes = [rect(0, 0, TILE, TILE)] } }) =>
      shapes.map((shape) => ({ ...shape, x: TILE * x, y: TILE * y })),
  );

const SAMPLES = Array.from({ length: 32 * 32 }, (_, i) => ({
  x: 2 * (i % 32) + 0.41,
  y: 2 * (i >> 5) + 0.57,
}));

test.each(["fewest", "outline", "convex"])(
  "%s covers them, in shapes that Box2D takes",
  (merge) => {
    fc.assert(
      fc.property(sketches, (sketch) => {
        const figures = figuresOf({ ...sketch, settings: { solid: "all", merge, snap: 0 } });
        expect(faultsForBox2d(figures, TILE)).toEqual([]);
        const shapes = shapesOf(sketch);
        const edges = shapes.map(ringOfFigure).flatMap(edgesOf);
        const covers = (all, { x, y }) => totalDepthAt(all, x, y) > 0;
        const wrong = SAMPLES.filter((point) => covers(figures, point) !== covers(shapes, point));
        expect(
          wrong.filter((point) => !edges.some((edge) => distanceToEdge(point, edge) < TILE / 40)),
        ).toEqual([]);
      }),
      { numRuns: Number(process.env.RUNS ?? 100) },
    );
  },
);

test.each(["fewest", "outline", "convex"])(
  "%s thickens a hairline, rather than lose it",
  (merge) => {
    const tiles = { s: { shapes: [polygon("0,0 32,31.9 32,32 0,0.1")] } };
    const figures = figuresOf({
      rows: "s",
      map,
      tiles,
      settings: { solid: "all", merge, snap: 0 },
    });
    expect(faultsForBox2d(figures, TILE)).toEqual([]);
    expect([1, 16, 31].map((at) => totalDepthAt(figures, at, at))).toEqual([1, 1, 1]);
  },
);

test("an outline has no tiny edge where two shapes nearly meet", () => {
  const tiles = {
    a: { shapes: [polygon("0,2 33,1 33,32 0,32")] },
    b: { shapes: [rect(0, 1, 32, 31)] },
  };
  const figures = figuresOf({ rows: "ab", map, tiles, settings: { merge: "outline" } });
  expect(figures).toHaveLength(1);
  const lengths = edgesOf(ringOfFigure(figures[0])).map(([a, b]) => distance(a, b));
  expect(Math.min(...lengths)).toBeGreaterThanOrEqual(0.25);
});

test("no loop touches itself where shapes cross", () => {
  const tiles = { s: { shapes: [polygon("4,16 4,8 16,12 16,8"), polygon("4,0 16,16 4,12")] } };
  const figures = figuresOf({ rows: "s", tiles, settings: { merge: "outline" } });
  expect(figures.length).toBeGreaterThan(0);
  expect(faultsForBox2d(figures, 16)).toEqual([]);
});

const warningsOf = (sketch) => adviceOn(planOf(sketch)).map(({ text }) => text);

test("a warning names the snap that closes gaps", () => {
  expect(warningsOf(FREEHAND_SQUARES)).toEqual([
    expect.stringContaining(" to 4 in Collider Settings"),
  ]);
  expect(warningsOf(FREEHAND_POLYGONS)).toEqual([
    expect.stringContaining(" to 8 in Collider Settings"),
  ]);
});

test("shapes that stand back on purpose, or have no neighbour, get no warning", () => {
  expect(warningsOf({ rows: "ss", tiles: { s: { shapes: [rect(1, 1, 14, 14)] } } })).toEqual([]);
  expect(warningsOf({ ...FREEHAND_SQUARES, rows: "a.b" })).toEqual([]);
});
