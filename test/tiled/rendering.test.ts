// Tiles whose opaque pixels are their shape, drawn by Tiled, against our colliders.
import { readFileSync } from "node:fs";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { figureOfJson, totalDepthAt } from "../support/checker.ts";
import { ellipse, polygon, rect } from "../support/sketch.ts";
import { inEachTiled, runProgram } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const SHAPES = [
  rect(0, 0, 20, 8),
  polygon("0,8 14,8 6,14 10,30 0,30"),
  rect(16, 12, 12, 6, 31),
  ellipse(12, 22, 16, 9),
];
const LETTERS = "abcdefghijklmnop".split("");
const GAP = ".".repeat(18);
const rowsOf = (letters) =>
  [
    GAP,
    GAP,
    GAP,
    GAP,
    ...letters
      .join("")
      .match(/..../g)
      .flatMap((four) => [`...${four.split("").join("...")}..`, GAP, GAP, GAP, GAP, GAP]),
  ].join("/");

const SQUARE = { size: [32, 32] };
const HEXAGONS = { orientation: "hexagonal", size: [32, 32], sideLength: 16 };
const SETUPS = {
  "one cell large": { map: SQUARE },
  "large, with a drawing offset": { map: SQUARE, tileset: { size: [40, 56], offset: [5, -7] } },
  "a collection on a wide grid": {
    map: { size: [40, 24] },
    tileset: { size: [30, 44], collection: true },
  },
  stretched: {
    map: { size: [48, 40] },
    tileset: { size: [32, 36], offset: [3, 2], fit: "stretch" },
    since: 9,
  },
  "fitted with its aspect kept": {
    map: { size: [48, 40] },
    tileset: { size: [32, 36], offset: [3, 2], fit: "keepAspect" },
    since: 9,
  },
  isometric: {
    map: { orientation: "isometric", size: [64, 32] },
    tileset: { size: [40, 48], offset: [4, 6] },
  },
  oblique: { map: { orientation: "oblique", size: [32, 32], skew: [8, 4] }, since: 12 },
  staggered: {
    map: { orientation: "staggered", size: [48, 32], shifted: "even" },
    tileset: { size: [32, 40] },
  },
  "staggered columns": {
    map: { orientation: "staggered", size: [49, 33], axis: "x" },
    tileset: { size: [32, 40] },
  },
  hexagonal: { map: HEXAGONS, flips: 16 },
  "hexagonal columns": { map: { ...HEXAGONS, axis: "x", shifted: "even" }, flips: 16 },
};

const OBJECT_SETUPS = {
  "at the bottom left, with a drawing offset": { tileset: { size: [32, 36], offset: [5, -7] } },
  "at the top right": { tileset: { alignment: "topright" } },
  "centred, with their aspect kept": {
    tileset: { alignment: "center", fit: "keepAspect", offset: [3, 2] },
    since: 9,
  },
  isometric: { map: SETUPS.isometric.map, tileset: { size: [32, 36], offset: [4, 6] } },
  oblique: SETUPS.oblique,
};

inEachTiled((run, version) => {
  const setups = Object.entries(SETUPS).filter(([, { since = 8 }]) => isAtLeast(version, since));

  test.each(setups)("shapes land on their pixels under every flip: %s", async (_, setup) => {
    const letters = LETTERS.slice(0, setup.flips ?? 8);
    const tiles = Object.fromEntries(
      letters.map((letter, flips) => [letter, { shapes: SHAPES, flips }]),
    );
    const file = writeMap({ ...setup, rows: rowsOf(letters), tiles, settings: { snap: 0 } });
    await expectCollidersOnPixels(run, version, file, ["Ground"], 200 * letters.length);
  });

  const objectSetups = Object.entries(OBJECT_SETUPS).filter(([, { since = 8 }]) =>
    isAtLeast(version, since),
  );

  test.each(objectSetups)("tile objects land on their pixels: %s", async (_, setup) => {
    const tiles = Object.fromEntries(
      LETTERS.slice(0, 4).map((letter, flips) => [letter, { shapes: SHAPES, flips }]),
    );
    const objects = ["a", "b", "c", "d", "#", "b"].map((tile, i) => ({
      ...rect(100 + 140 * (i % 3), 100 + 150 * (i % 2), 32 + 4 * i, 52 - 4 * i, [0, 90, 33][i % 3]),
      tile,
    }));
    const layers = [{ rows: Array(16).fill(".".repeat(16)).join("/") }, { objects, name: "Props" }];
    const file = writeMap({
      map: SQUARE,
      ...setup,
      layers,
      tiles,
      settings: { snap: 0, solid: "all" },
    });
    await expectCollidersOnPixels(run, version, file, ["Props"], 1500);
  });
});

async function expectCollidersOnPixels(run, version, file, layers, leastPixels) {
  runProgram(version, "tmxrasterizer", ["--no-smoothing", file, `${file}.png`]);
  const picture = PNG.sync.read(readFileSync(`${file}.png`));

  const { objects, axes } = await run(
    (d, { path, names }) => {
      const map = d.open(path);
      d.generate(map, ...names);
      const corners = [map.screenToPixel(0, 0), map.screenToPixel(1, 0), map.screenToPixel(0, 1)];
      return {
        objects: d.objectLayers(map).pop().objects,
        axes: corners.map(({ x, y }) => ({ x, y })),
      };
    },
    { path: file, names: layers },
  );
  const figures = objects.map(figureOfJson);
  const [origin, right, down] = axes;
  const toObject = (x, y, axis) =>
    origin[axis] + x * (right[axis] - origin[axis]) + y * (down[axis] - origin[axis]);
  const collides = (x, y) => {
    const [px, py] = [toObject(x, y, "x"), toObject(x, y, "y")];
    return (
      totalDepthAt(
        figures.filter((f) => Math.abs(f.x - px) + Math.abs(f.y - py) < 150),
        px,
        py,
      ) > 0
    );
  };

  // Pixels are squares, so one on an edge may differ, but none further in or out.
  const around = [-1.4, 0, 1.4].flatMap((dx) => [-1.4, 0, 1.4].map((dy) => [dx, dy]));
  let opaque = 0;
  const wrong = [];
  for (let y = 0; y < picture.height; y++) {
    for (let x = y % 2; x < picture.width; x += 2) {
      const isOpaque = picture.data[4 * (y * picture.width + x) + 3] > 127;
      opaque += +isOpaque;
      const agrees = ([dx, dy]) => collides(x + 0.51 + dx, y + 0.52 + dy) === isOpaque;
      if (!agrees([0, 0]) && !around.some(agrees)) wrong.push([x, y]);
    }
  }
  expect(opaque).toBeGreaterThan(leastPixels);
  expect(wrong.slice(0, 10)).toEqual([]);
}
