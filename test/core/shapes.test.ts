import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeGrid } from "../../src/library/index.ts";
import { cross, depthAt, signedArea, totalDepthAt } from "../support/checker.ts";
import { grids, textOf } from "../support/random.ts";
import { complete, ellipse, figuresOf, polygon, rect } from "../support/sketch.ts";

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const frameOf = (make, rotations) =>
  fc
    .tuple(whole(-3, 8), whole(-3, 8), whole(1, 10), whole(1, 10), fc.constantFrom(...rotations))
    .map((a) => make(...a));
const upright = frameOf(rect, [0, 0, 90, 180, -90]);
// These may be concave, and may cross themselves.
const polygons = fc
  .array(fc.tuple(whole(-2, 10), whole(-2, 10)), { minLength: 3, maxLength: 12 })
  .map((points) => polygon(points.join(" ")));
const straight = fc.oneof(upright, polygons, frameOf(rect, [31, -70, 200]));

/** Each tile has one upright shape, so that none falls back to filling its cell. */
const sketchesOf = (shapes) => {
  const tile = fc.record({
    shapes: fc
      .tuple(upright, fc.array(shapes, { maxLength: 2 }))
      .map(([first, rest]) => [first, ...rest]),
    flips: whole(0, 7),
  });
  const rows = fc.array(fc.constantFrom("a", "b", "a", "b", "#", "."), {
    minLength: 9,
    maxLength: 9,
  });
  const offset = fc.tuple(whole(-3, 3), whole(-3, 3));
  return fc.record({
    map: fc.constant({ size: [8, 8] }),
    tiles: fc.record({ a: tile, b: tile }),
    tileset: fc.record({ size: fc.constantFrom([8, 8], [8, 12], [14, 8]), offset }),
    layers: fc.array(
      fc.record({ rows: rows.map((cells) => cells.join("").match(/.../g).join("/")), offset }),
      { minLength: 1, maxLength: 2 },
    ),
  });
};

/** Works backwards, from a point of the map to a point of each tile's image. */
function solidity(sketch) {
  const { layers, tileset } = complete(sketch);
  return (px, py) =>
    layers.some(({ cells, offset }) =>
      cells.some(({ x, y, tile }) => {
        let u = px - offset[0] - 8 * x;
        let v = py - offset[1] - 8 * y;
        if (!tile.shapes) return u > 0 && u < 8 && v > 0 && v < 8;
        const [width, height] = tile.flips & 4 ? [...tileset.size].reverse() : tileset.size;
        u -= tileset.offset[0];
        v -= tileset.offset[1] + 8 - height;
        if (tile.flips & 1) u = width - u;
        if (tile.flips & 2) v = height - v;
        if (tile.flips & 4) [u, v] = [v, u];
        return tile.shapes.some((shape) => depthAt(shape, u, v));
      }),
    );
}

const SAMPLES = Array.from({ length: 84 * 84 }, (_, i) => [
  (i % 84) - 28 + 0.4137,
  Math.floor(i / 84) - 28 + 0.5719,
]);

/** Pixels. Welding and thickening for Box2D move an edge by up to a fortieth of a tile. */
const SLACK = 8 / 40;

/** The samples at which two depths differ, but for those within the slack of an edge. */
function differences(actual, expected) {
  // In small steps, so as not to pass over a hairline.
  const offsets = Array.from({ length: 201 }, (_, i) => (i / 100 - 1) * SLACK * Math.SQRT2);
  const isNearEdge = (x, y) =>
    offsets.some(
      (d) => expected(x + d, y) !== expected(x, y) || expected(x, y + d) !== expected(x, y),
    );
  return SAMPLES.filter(([x, y]) => actual(x, y) !== Number(expected(x, y)) && !isNearEdge(x, y));
}

test("colliders cover exactly the union of the placed shapes", () => {
  const sketches = sketchesOf(fc.oneof(straight, frameOf(ellipse, [0, 90, 25])));
  fc.assert(
    fc.property(sketches, fc.constantFrom("fewest", "rows", "walls", "convex"), (sketch, merge) => {
      const figures = figuresOf({ ...sketch, settings: { solid: "all", merge, snap: 0 } });
      expect(
        differences((x, y) => Math.sign(totalDepthAt(figures, x, y)), solidity(sketch)),
      ).toEqual([]);
      for (const { points } of figures.filter(({ shape }) => shape === "polygon")) {
        expect(points.length).toBeLessThanOrEqual(8);
        const at = (i) => points[i % points.length];
        expect(points.every((point, i) => cross(point, at(i + 1), at(i + 2)) > 0)).toBe(true);
      }
    }),
    { numRuns: runs(60) },
  );
});

test("upright shapes merge into the same minimum as their pixels", () => {
  fc.assert(
    fc.property(sketchesOf(upright), (sketch) => {
      const isSolid = solidity(sketch);
      const pixels = Array.from({ length: 84 }, (_, y) =>
        SAMPLES.slice(84 * y, 84 * y + 84).map((p) => isSolid(...p)),
      );
      const expected = mergeGrid(pixels).map((r) => rect(r.x - 28, r.y - 28, r.width, r.height));
      expect(figuresOf({ ...sketch, settings: { solid: "all" } })).toEqual(expected);
    }),
    { numRuns: runs(60) },
  );
});

function runs(usual) {
  return Number(process.env.RUNS ?? usual);
}

/** Closed, with a turn at each vertex but a triangle's fourth, and no two edges crossing. */
function expectSoundLoops(figures) {
  const edges = figures.flatMap(({ shape, x, y, points }) => {
    expect(shape).toBe("polyline");
    expect(points.at(-1)).toEqual(points[0]);
    const ring = points.slice(1).map((point) => ({ x: x + point.x, y: y + point.y }));
    const at = (i) => ring[i % ring.length];
    const turns = ring.filter((point, i) => cross(point, at(i + 1), at(i + 2)) !== 0).length;
    expect(Math.max(turns, 4)).toBe(ring.length);
    return ring.map((point, i) => [point, at(i + 1)]);
  });
  // Welding may push a vertex that far across another loop.
  const side = ([a, b], point) => {
    const distance = cross(a, b, point) / Math.hypot(b.x - a.x, b.y - a.y);
    return Math.abs(distance) < 8 / 128 ? 0 : Math.sign(distance);
  };
  const straddles = (e, f) => side(e, f[0]) * side(e, f[1]) < 0;
  expect(edges.filter((e) => edges.some((f) => straddles(e, f) && straddles(f, e)))).toEqual([]);
}

test("outlines of cells are sound, and enclose exactly the solid", () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const loops = figuresOf({
        rows: textOf(grid),
        map: { size: [1, 1] },
        settings: { merge: "outline" },
      });
      expectSoundLoops(loops);
      expect(
        grid.map((row, y) => row.map((_, x) => totalDepthAt(loops, x + 0.5, y + 0.5))),
      ).toEqual(grid.map((row) => row.map(Number)));
      expect(loops.reduce((sum, { points }) => sum + signedArea(points), 0)).toBe(
        grid.flat().filter(Boolean).length,
      );
      for (const { points } of loops) {
        expect(new Set(points.map((p) => `${p.x},${p.y}`)).size).toBe(points.length - 1);
      }
    }),
  );
});

test("outlines of shapes are sound, and enclose exactly their union", () => {
  fc.assert(
    fc.property(sketchesOf(straight), (sketch) => {
      const loops = figuresOf({ ...sketch, settings: { solid: "all", merge: "outline", snap: 0 } });
      expectSoundLoops(loops);
      expect(differences((x, y) => totalDepthAt(loops, x, y), solidity(sketch))).toEqual([]);
    }),
    { numRuns: runs(60) },
  );
});

test("staggered and hexagonal outlines enclose exactly their cells", () => {
  const maps = fc.record({
    axis: fc.constantFrom("x", "y"),
    shifted: fc.constantFrom("odd", "even"),
    sideLength: fc.constantFrom(0, 4, 10),
  });
  fc.assert(
    fc.property(grids, maps, whole(-5, 5), (grid, { axis, shifted, sideLength }, start) => {
      const orientation = sideLength > 0 ? "hexagonal" : "staggered";
      const map = { orientation, axis, shifted, sideLength, size: [16, 16], infinite: true };
      const loops = figuresOf({ layers: [{ rows: textOf(grid), at: [start, start] }], map });
      expectSoundLoops(loops);
      const step = 8 + sideLength / 2;
      const centre = (along, across) => [
        16 * along + 8 + (Math.abs(across % 2) === +(shifted === "odd") ? 8 : 0),
        step * across + 8,
      ];
      const depthOf = (x, y) =>
        totalDepthAt(loops, ...(axis === "y" ? centre(x, y) : centre(y, x).reverse()));
      expect(grid.map((row, y) => row.map((_, x) => depthOf(start + x, start + y)))).toEqual(
        grid.map((row) => row.map(Number)),
      );
      const area = loops.reduce((sum, { points }) => sum + signedArea(points), 0);
      expect(area).toBe(16 * step * grid.flat().filter(Boolean).length);
    }),
    { numRuns: runs(150) },
  );
});
