import fc from "fast-check";
import { expect, test } from "vitest";
import { toleranceOn } from "../../src/core/geometry/box2d.ts";
import { regionOf } from "../../src/core/geometry/region.ts";
import { MESHERS } from "../../src/core/mesh/meshers.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import { totalDepthAt } from "../support/checker.ts";
import {
  areasOf,
  distanceToEdge,
  edgesOf,
  faultsOfPieces,
  ringOfFigure,
  uncovered,
} from "../support/pieces.ts";
import { grids, textOf } from "../support/random.ts";
import { complete, figuresOf, polygon, SLOPE } from "../support/sketch.ts";

const settings = { solid: "all", merge: "convex" };
const SQUARE = polygon("0,0 16,0 16,16 0,16");

/** Clockwise and convex, as the checker needs them. */
const OUTLINES = {
  a: "16,0 16,16 0,16",
  b: "0,0 16,16 0,16",
  c: "0,0 16,0 0,16",
  d: "0,0 16,0 16,16",
  e: "16,8 16,16 0,16",
  f: "0,8 16,0 16,16 0,16",
  g: "0,8 16,8 16,16 0,16",
  h: "8,0 16,8 8,16 0,8",
  i: "5,0 11,0 16,5 16,11 11,16 5,16 0,11 0,5",
};
const tiles = Object.fromEntries(
  Object.entries(OUTLINES).map(([letter, points]) => [letter, { shapes: [polygon(points)] }]),
);

const solidOf = (sketch) =>
  complete(sketch).layers[0].cells.map(({ x, y, tile }) =>
    ringOfFigure({ ...(tile.shapes?.[0] ?? SQUARE), x: 16 * x, y: 16 * y }),
  );

function expectSeamless(sketch) {
  const figures = figuresOf({ ...sketch, settings });
  expect([...faultsOfPieces(figures, solidOf(sketch)), ...faultsForBox2d(figures, 16)]).toEqual([]);
}

test("the checker finds each kind of fault", () => {
  const sketch = { rows: "#./##" };
  const kinds = (figures) =>
    new Set(faultsOfPieces(figures, solidOf(sketch)).map((fault) => fault.split(":")[0]));
  const pieces = figuresOf({ ...sketch, settings });
  expect(kinds(figuresOf(sketch))).toEqual(new Set(["seam"]));
  expect(kinds(pieces.slice(1))).toEqual(new Set(["missing"]));
  expect(kinds([...pieces, pieces[0]])).toContain("overlap");
  expect(kinds(figuresOf({ rows: "##/##" }))).toEqual(new Set(["too much"]));
  expect(kinds([polygon("0,0 16,0 16,16 32,16 32,32 0,32")])).toContain("not convex");
  expect(faultsForBox2d([polygon("0,0 16,0 8,0.1")], 16)).toEqual(["a sliver: 0,0 16,0 8,0.1"]);
});

test("all 4x4 grids", () => {
  const options = { smooth: "floors", tolerance: toleranceOn({ width: 1, height: 1 }) };
  const cells = Array.from({ length: 16 }, (_, i) => ({ x: i % 4, y: i >> 2 }));
  const faults = [];
  for (let bits = 0; bits < 1 << 16; bits++) {
    const painted = cells.filter((_, i) => bits & (1 << i));
    const region = regionOf(
      painted.map(({ x, y }) => ({ left: x, top: y, right: x + 1, bottom: y + 1 })),
    );
    const squares = painted.map((at) =>
      ringOfFigure({ shape: "rectangle", ...at, width: 1, height: 1 }),
    );
    const figures = MESHERS.convex({ region, freeforms: [] }, options);
    faults.push(...faultsOfPieces(figures, squares).map((fault) => `${bits}: ${fault}`));
  }
  expect(faults).toEqual([]);
});

test("random grids", () => {
  fc.assert(fc.property(grids, (grid) => expectSeamless({ rows: textOf(grid) })));
});

test("random levels with slopes", () => {
  const letters = fc.noBias(
    fc.array(fc.constantFrom(..."######abcdabcdefghi".split("")), { minLength: 37, maxLength: 37 }),
  );
  fc.assert(
    fc.property(grids, letters, (grid, picks) => {
      const rows = textOf(grid).replace(/#/g, (_, i) => picks[i % picks.length]);
      expectSeamless({ rows, tiles });
    }),
  );
});

test("random levels with slanted cuts", () => {
  const corner = fc.noBias(fc.tuple(fc.nat(160), fc.nat(160)));
  const triangles = fc.array(fc.tuple(corner, corner, corner), { minLength: 1, maxLength: 2 });
  fc.assert(
    fc.property(grids, triangles, (grid, holes) => {
      const rows = textOf(grid).replace(/#/g, (_, i) => "###a##f"[i % 7]);
      const objects = holes.map((points) => polygon(points.join(" ")));
      const sketch = { layers: [{ rows }, { objects, role: "cut" }], tiles };
      const [fewest, convex] = ["fewest", "convex"].map((merge) =>
        figuresOf({ ...sketch, settings: { solid: "all", merge } }),
      );
      expect(faultsForBox2d([...fewest, ...convex], 16)).toEqual([]);
      // The rim of a cut can pass a corner by any distance, so there are slivers to thicken.
      expect(uncovered(areasOf(convex), solidOf({ rows, tiles }), 16 / 40)).toEqual([]);
      const samples = Array.from({ length: 900 }, (_, i) => [
        5.3 * (i % 30) + 0.1137,
        5.3 * (i / 30) + 0.0171,
      ]);
      const rims = areasOf(fewest).flatMap(edgesOf);
      const wrong = samples.filter(
        ([x, y]) => totalDepthAt(convex, x, y) !== totalDepthAt(fewest, x, y),
      );
      expect(
        wrong.filter(([x, y]) => rims.every((rim) => distanceToEdge({ x, y }, rim) > 16 / 40)),
      ).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 100) },
  );
});

test("a long ramp onto a plateau is one piece", () => {
  const rows = Array.from({ length: 8 }, (_, y) => "s".padStart(8 - y, ".").padEnd(10, "#")).join(
    "/",
  );
  expect(figuresOf({ rows, tiles: { s: SLOPE }, settings })).toHaveLength(1);
});

test("a piece with too many corners is split evenly", () => {
  const points = "5,0 11,0 15,3 16,8 15,13 11,16 5,16 1,13 0,8 1,3";
  const figures = figuresOf({ rows: "s", tiles: { s: { shapes: [polygon(points)] } }, settings });
  expect(figures.map((figure) => figure.points.length)).toEqual([6, 6]);
});

test("staggered and hexagonal cells give pieces that fill their outlines", () => {
  const maps = fc.record({
    axis: fc.constantFrom("x", "y"),
    sideLength: fc.constantFrom(0, 4, 10),
  });
  fc.assert(
    fc.property(grids, maps, (grid, { axis, sideLength }) => {
      const map = { orientation: sideLength > 0 ? "hexagonal" : "staggered", axis, sideLength };
      const [cell] = figuresOf({ rows: "#", map });
      const step = 8 + sideLength / 2;
      const cells = complete({ rows: textOf(grid) }).layers[0].cells.map(({ x, y }) => {
        const [dx, dy] =
          axis === "y" ? [16 * x + 8 * (y % 2), step * y] : [step * x, 16 * y + 8 * (x % 2)];
        return ringOfFigure({ ...cell, x: cell.x + dx, y: cell.y + dy });
      });
      expect(faultsOfPieces(figuresOf({ rows: textOf(grid), map, settings }), cells)).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});

test("a copy far away is cut alike", () => {
  fc.assert(
    fc.property(grids, (grid) => {
      const at = (x, y) =>
        figuresOf({
          layers: [{ rows: textOf(grid), at: [x, y] }],
          map: { infinite: true },
          settings,
        }).map((figure) => ({ ...figure, x: figure.x - 16 * x, y: figure.y - 16 * y }));
      expect(at(-40_000, 50_001)).toEqual(at(0, 0));
    }),
    { numRuns: Number(process.env.RUNS ?? 60) },
  );
});
