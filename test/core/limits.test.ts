// Each limit refuses through the code that should check it. Levels are made of regions, to be quick.
import { expect, test } from "vitest";
import { configure } from "../../src/core/config/configure.ts";
import { createPatchSorter } from "../../src/core/geometry/patches.ts";
import { mergeRectangles } from "../../src/core/mesh/rectangles.ts";
import { PLAIN_TILE } from "../../src/core/model/tile.ts";
import { plan } from "../../src/core/plan/plan.ts";
import { viewOf } from "../support/memory-map.ts";
import { mapOf, polygon, rect, SLOPE } from "../support/sketch.ts";

const range = (length) => Array.from({ length }, (_, i) => i);
const block = (width, height) => [{ top: 0, bottom: height, edges: [0, width] }];
const dots = (columns, rows) =>
  range(rows).map((y) => ({ top: 2 * y, bottom: 2 * y + 1, edges: range(2 * columns) }));
/** Bars of different heights, under a comb whose teeth each start two cuts through them all. */
const comb = (teeth, bars) => [
  { top: 0, bottom: 1, edges: range(2 * teeth).map((x) => x + 1) },
  ...range(bars).map((y) => ({ top: y + 1, bottom: y + 2, edges: [-(y % 2), 2 * teeth + 1] })),
];

function planWith(cells, { tile, settings = {}, size }) {
  const map = mapOf({
    rows: "#",
    tiles: { t: tile ?? {} },
    settings: { solid: "all", ...settings },
  });
  const patches = [{ cells, tile: tile ? map.tiles.t : PLAIN_TILE, flips: 0 }];
  const view = viewOf({ ...map, size: size ?? map.size });
  const { readCells } = view;
  view.readCells = (...args) => ({ ...readCells(...args), patches });
  return plan(view, configure(view, { kind: "generate", selection: view.layers })[0]);
}

const SPIKE = { shapes: [polygon("0,16 7,0 16,16")] };
const TALL = { shapes: [polygon("0,16 7,-16000 16,16")] };

test.each([
  ["16,777,216 cells", block(4097, 4096), { settings: { solid: "class:None" } }],
  [
    "16,777,216 cells",
    block(1, 1),
    { settings: { solid: "empty" }, size: { width: 4097, height: 4096 } },
  ],
  ["400,000 corners", dots(1001, 100), { settings: { merge: "convex" } }],
  ["100,000 colliders", dots(1001, 100), {}],
  ["400,000 corners", block(400, 334), { tile: SLOPE }],
  ["500,000 tile shapes", block(1001, 500), { tile: { shapes: [rect(0, 0, 8, 8)] } }],
  ["100,000 colliders", block(1001, 100), { tile: SPIKE }],
  [
    "2,000,000 strips between slopes",
    range(2300).map((y) => ({ top: y, bottom: y + 1, edges: [2 * y, 2 * y + 1] })),
    { tile: TALL, settings: { merge: "outline" } },
  ],
])("more than %s are refused", (limit, cells, options) => {
  expect(() => planWith(cells, options)).toThrow(
    new RegExp(`more than the limit of ${limit}[a-z ]*\\. Split the map`),
  );
});

test("more than 20,000,000 crossings of possible cuts are refused", () => {
  expect(() => mergeRectangles(comb(2500, 4001), "fewest", "floors")).toThrow(
    "limit of 20,000,000 crossings",
  );
});

test("more than 2,000,000 runs of like tiles are refused", () => {
  const { addRun } = createPatchSorter(() => "");
  for (let x = 0; x < 2_000_000; x++) addRun(0, 0, x, x + 1);
  expect(() => addRun(0, 1, 0, 1)).toThrow("more than the limit of 2,000,000 runs");
});
