import { expect, test } from "vitest";
import { collidersFromGrid, createTerrain } from "../../src/library/index.ts";
import { caves } from "../../tools/bench/maps.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import { faultsOfPieces, ringOfFigure } from "../support/pieces.ts";
import { randomFrom } from "../support/random.ts";

const pointsOf = (text) =>
  text.split(" ").map((pair) => ({ x: Number(pair.split(",")[0]), y: Number(pair.split(",")[1]) }));
const SHAPES = [
  "0,0 16,0 16,16 0,16",
  "0,16 16,0 16,16",
  "0,0 16,16 0,16",
  "0,0 16,0 16,16",
  "0,0 16,0 0,16",
  "0,16 16,8 16,16",
  "0,8 16,0 16,16 0,16",
  "0,8 16,8 16,16 0,16",
].map(pointsOf);
const tiles = Object.fromEntries(
  SHAPES.map((points, i) => [i + 1, i === 0 ? "solid" : { points }]),
);
const OPTIONS = { tiles, tileWidth: 16 };

const solidOf = (rows) =>
  rows.flatMap((row, y) =>
    row.flatMap((value, x) =>
      value ? [SHAPES[value - 1].map((at) => ({ x: at.x + 16 * x, y: at.y + 16 * y }))] : [],
    ),
  );
const boxes = (colliders) => colliders.map((c) => [c.x, c.y, c.width, c.height].join()).sort();

const wholeFrom = (seed) => {
  const random = randomFrom(seed);
  return (below) => Math.floor(random() * below);
};

test("through 10,000 changes the cover stays exact, convex and seamless, and the pieces few", () => {
  const random = wholeFrom(Number(process.env.SEED ?? 1));
  for (let level = 0; level < 20; level++) {
    const size = 10;
    const { solid } = caves(size + level);
    const rows = Array.from({ length: size }, (_, y) =>
      Array.from(solid.subarray(y * (size + level)).slice(0, size)),
    );
    const terrain = createTerrain(rows, OPTIONS);
    const known = new Map(terrain.colliders.map((each) => [each.id, each]));
    const slopes = level % 4;
    for (let step = 0; step < 500; step++) {
      const changes = Array.from({ length: random(10) === 0 ? 4 : 1 }, () => ({
        x: random(size),
        y: random(size),
        value: random(8) < slopes ? 2 + random(7) : Number(random(4) > level % 3),
      }));
      changes.forEach(({ x, y, value }) => (rows[y][x] = value));
      const { added, removed } = terrain.set(changes);
      expect(removed.filter(({ id }) => !known.delete(id))).toEqual([]);
      added.forEach((each) => known.set(each.id, each));
      const faults = faultsOfPieces([...known.values()], solidOf(rows));
      expect(faults.concat(faultsForBox2d(added, 16)), `level ${level}, step ${step}`).toEqual([]);
    }
    expect(terrain.colliders).toEqual([...known.values()]);
    const fresh = collidersFromGrid(rows, { ...OPTIONS, merge: "convex" });
    expect(known.size).toBeLessThanOrEqual(1.25 * fresh.length);
  }
});

test("long cuts through a large rock leave no sliver", () => {
  const random = wholeFrom(7);
  const rows = Array.from({ length: 40 }, () => Array(300).fill(1));
  const terrain = createTerrain(rows, { tileWidth: 16 });
  for (let step = 0; step < 150; step++) {
    const [x, y] = [random(300), random(40)];
    rows[y][x] = 0;
    expect(faultsForBox2d(terrain.set([{ x, y, value: 0 }]).added, 16)).toEqual([]);
  }
  const whole = collidersFromGrid(rows, { tileWidth: 16 }).map(ringOfFigure);
  expect(faultsOfPieces(terrain.colliders, whole)).toEqual([]);
});

test("a change gives only what came and went, and the rows are not changed", () => {
  const rows = [[1, 1, 1, 0, 0, 1]];
  const terrain = createTerrain(rows);
  const [floor, far] = terrain.colliders;
  expect(terrain.set([{ x: 0, y: 0, value: true }])).toEqual({ added: [], removed: [] });
  const { added, removed } = terrain.set([{ x: 1, y: 0, value: 0 }]);
  expect([boxes(added), removed]).toEqual([["0,0,1,1", "2,0,1,1"], [floor]]);
  expect(terrain.colliders).toEqual([far, ...added]);
  expect(new Set([floor, far, ...added].map(({ id }) => id)).size).toBe(4);
  expect(rows).toEqual([[1, 1, 1, 0, 0, 1]]);
});

test("platforms and sensors stay apart from the walls, and each row of platforms keeps its face", () => {
  const kinds = { 1: "solid", 2: "oneway", 3: { sensor: "ladder" } };
  const terrain = createTerrain(
    [
      [1, 2, 0, 3],
      [1, 2, 2, 0],
    ],
    { tiles: kinds },
  );
  const { added, removed } = terrain.set([
    { x: 2, y: 0, value: 1 },
    { x: 2, y: 0, value: 2 },
    { x: 3, y: 1, value: 3 },
  ]);
  const having = (name) => boxes(terrain.colliders.filter(({ properties }) => properties[name]));
  expect([having("oneway"), having("sensor")]).toEqual([["1,0,2,1", "1,1,2,1"], ["3,0,1,2"]]);
  expect([added.length, removed.length]).toEqual([2, 2]);
});

test("an isometric terrain is dug in screen space", () => {
  const options = { tileWidth: 32, tileHeight: 16, orientation: "isometric", space: "screen" };
  const terrain = createTerrain(
    [
      [1, 1, 1],
      [0, 0, 0],
    ],
    options,
  );
  const { added } = terrain.set([{ x: 2, y: 0, value: 0 }]);
  expect(added.map(ringOfFigure)).toEqual([pointsOf("32,0 64,16 48,24 16,8")]);
});

test.each([
  [{ x: 0, y: 0, value: 0 }, "changes is an object"],
  [[null], "changes[0] is null"],
  [[{ x: 0, y: 0 }], "must be { x, y, value }"],
  [
    [
      { x: 0, y: 0, value: 0 },
      { x: 2, y: 0, value: 0 },
    ],
    "changes[1].x is 2, but must be a whole number from 0 to 1",
  ],
  [[{ x: 0, y: 0.5, value: 0 }], "changes[0].y is 0.5"],
])("a bad change is named, and leaves the terrain as it was: %j", (changes, message) => {
  const terrain = createTerrain([[1, 1]]);
  const before = terrain.colliders;
  expect(() => terrain.set(changes)).toThrow(message);
  expect(terrain.colliders).toEqual(before);
  expect(terrain.set([{ x: 0, y: 0, value: 0 }]).removed).toEqual(before);
});
