import fc from "fast-check";
import { expect, test } from "vitest";
import { boundsOfFigure, pathOfFigure } from "../../src/core/geometry/figures.ts";
import { signedArea } from "../../src/core/model/geometry.ts";
import { shapesFor } from "../../src/core/tiles/marking.ts";
import { traceTiles } from "../../src/core/tiles/trace.ts";
import { figuresOf } from "../support/sketch.ts";

/** `isOpaque` is asked about the middle of each pixel, in sixteenths of the tile. */
const art = (isOpaque, size = 16) => ({
  width: size,
  height: size,
  isOpaque: (x, y) => isOpaque(((x + 0.5) * 16) / size, ((y + 0.5) * 16) / size),
});

/** Ground two pixels under its line, with tufts of grass that reach up to it. */
const grassy = (line) => (x, y) => y > line(x) + (Math.floor(x) % 3 === 0 ? 0 : 2);
const rounded = (radius) => (x, y) =>
  Math.hypot(Math.max(0, radius - x), Math.max(0, radius - y)) <= radius;

const cornersOf = ({ x, y, points }) =>
  points
    .map((p) => `${x + p.x},${y + p.y}`)
    .sort()
    .join(" ");
const boxOf = ({ x, y, width, height }) => [x, y, width, height].join();

test.each([
  ["a block", () => true, "0,0,16,16"],
  ["grass", grassy(() => 0), "0,0,16,16"],
  ["a rounded corner", rounded(5), "0,0,16,16"],
  ["a corner that is rounded half way", rounded(8), "0,0,16,16"],
  ["grass with a rounded corner", (x, y) => rounded(5)(x, y) && grassy(() => 0)(x, y), "0,0,16,16"],
  ["a slab", (_, y) => y > 8, "0,8,16,8"],
  ["a thin plank", (_, y) => y < 2, "0,0,16,2"],
  ["a frame", (x, y) => Math.min(x, y, 16 - x, 16 - y) < 2, "0,0,16,16"],
  ["a crate on the floor", (x, y) => x > 2 && x < 14 && y > 3, "2,3,12,13"],
])("%s is a box", (_, isOpaque, box) => {
  const [{ kind, figures }] = traceTiles([art(isOpaque)]);
  expect([kind, figures.map(boxOf)]).toEqual(["box", [box]]);
});

const TURNS = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => (x, y, size) => {
  const [u, v] = bits & 4 ? [y, x] : [x, y];
  return [bits & 1 ? size - u : u, bits & 2 ? size - v : v];
});

test.each([1, 2, 3, 4])("each tile of a ramp over %i is a slope, however it is turned", (run) => {
  for (const size of [24, 72]) {
    for (let step = 0; step < run; step++) {
      for (const turn of TURNS) {
        const line = (x) => 16 - (16 * step + x) / run;
        const isOpaque = (x, y) => {
          const [u, v] = turn(x, y, 16);
          return v > line(u);
        };
        const [{ kind, figures }] = traceTiles([art(isOpaque, size)]);
        expect(kind).toBe("slope");
        const corners = figures[0].points.map(({ x, y }) =>
          turn(x + figures[0].x, y + figures[0].y, size),
        );
        const wanted = [0, 16].flatMap((x) =>
          [16, line(x)].map((y) => [x, y].map((n) => Math.round((n * size) / 16))),
        );
        expect(new Set(corners.map(String))).toEqual(new Set(wanted.map(String)));
      }
    }
  }
});

test("a grassy hill is one straight ramp under convex, and flat grass is one collider", () => {
  const drawn = {
    a: grassy((x) => 16 - x / 2),
    b: grassy((x) => 8 - x / 2),
    g: grassy(() => 0),
    e: (x, y) => rounded(4)(x, y) && grassy(() => 0)(x, y),
    d: () => true,
  };
  const traced = traceTiles(Object.values(drawn).map((each) => art(each)));
  const tiles = Object.fromEntries(
    Object.keys(drawn).map((letter, i) => [letter, { shapes: traced[i].figures }]),
  );
  const settings = { merge: "convex", solid: "all" };
  expect(figuresOf({ rows: "....ab/..abdd/abdddd", tiles, settings }).map(cornersOf)).toEqual([
    "0,48 96,0 96,48",
  ]);
  expect(figuresOf({ rows: "egggg/ddddd", tiles, settings }).map(boxOf)).toEqual(["0,0,80,32"]);
});

test("ledges of slightly different art meet", () => {
  const ledges = [5, 6, 5].map((depth) => art((_, y) => y < depth));
  expect(traceTiles(ledges).map(({ figures }) => boxOf(figures[0]))).toEqual(
    Array(3).fill("0,0,16,5"),
  );
});

test("other art is a polygon of few corners, and next to no art is nothing", () => {
  const disc = art((x, y) => Math.hypot(x - 8, y - 8) < 6, 128);
  const blade = art((x, y) => Math.abs(x - 8 - Math.sin(y)) < 0.6 && y > 6);
  const [ball, ...rest] = traceTiles([disc, blade, art(() => false), art(() => true, 0)]);
  expect(ball.kind).toBe("polygon");
  const { x, y, points } = ball.figures[0];
  expect(points.length).toBeLessThanOrEqual(8);
  for (const point of points) {
    expect(Math.abs(Math.hypot(x + point.x - 64, y + point.y - 64) - 48)).toBeLessThan(5);
  }
  expect(rest.map(({ kind }) => kind)).toEqual(["nothing", "nothing", "nothing"]);
});

test.each([
  ["a block that stops short of two edges", (x, y) => x < 14 && y < 14, "0,0,16,16"],
  ["a post against a wall", (x) => x > 14, "14,0,2,16"],
  ["a slab with a tuft", (x, y) => y > 8 || (x > 7 && x < 8 && y > 4), "0,8,16,8"],
  ["a ledge that is nearly half way up", (_, y) => y > 7, "0,8,16,8"],
  ["a wall that is nearly half way across", (x) => x > 7, "8,0,8,16"],
  ["a prop that floats", (x, y) => x > 2 && x < 7 && y > 1 && y < 9, "2,1,5,8"],
  ["a sign that hangs from one edge", (x, y) => x > 13 && y > 2 && y < 14, "13,2,3,12"],
  [
    "a ladder",
    (x, y) => x > 4 && x < 12 && (x < 5 || x > 11 || Math.floor(y) % 5 === 0),
    "4,0,8,16",
  ],
])("%s is traced to its box", (_, isOpaque, box) => {
  expect(traceTiles([art(isOpaque)])[0].figures.map(boxOf)).toEqual([box]);
});

test("ledges that differ by more than a slip stay apart", () => {
  const depths = [10, 11, 24, 9, 23, 24];
  const ledges = depths.map((depth) => art((_, y) => y < depth / 2, 32));
  expect(traceTiles(ledges).map(({ figures }) => figures[0].height)).toEqual([
    10, 10, 24, 10, 24, 24,
  ]);
});

test("art that is not square is traced in its own pixels", () => {
  const oblong = (isOpaque) => ({ width: 64, height: 24, isOpaque });
  const [slab, slope] = traceTiles([
    oblong((x, y) => x < 32 && y >= 0),
    oblong((x, y) => y / 24 > x / 64),
  ]);
  expect([slab.figures.map(boxOf), slope.figures.map(cornersOf)]).toEqual([
    ["0,0,32,24"],
    ["0,0 0,24 64,24"],
  ]);
});

test("an L keeps its inner corner, and loses its tufts and specks", () => {
  const isBody = (x, y) => x < 6 || y > 10;
  const isStray = (x, y) => (x > 12 && x < 15 && y > 1 && y < 4) || (x > 9 && x < 10 && y > 8);
  const [{ kind, figures }] = traceTiles([art((x, y) => isBody(x, y) || isStray(x, y))]);
  expect([kind, figures.map(cornersOf)]).toEqual(["polygon", ["0,0 0,16 16,10 16,16 6,0 6,10"]]);
});

test("separate parts each get a shape", () => {
  const [{ figures }] = traceTiles([art((x) => x < 4 || x > 12)]);
  expect(figures.map(boxOf)).toEqual(["0,0,4,16", "12,0,4,16"]);
});

test("large art is sampled, not read pixel by pixel", () => {
  let reads = 0;
  const [{ figures }] = traceTiles([art(() => ++reads > 0, 256)]);
  expect([figures.map(boxOf), reads <= 32 * 32]).toEqual([["0,0,256,256"], true]);
});

test("art with many corners keeps eight", () => {
  const cross = art((x, y) => Math.abs(x - 8) < 3 || Math.abs(y - 8) < 3);
  expect(traceTiles([cross])[0].figures[0].points).toHaveLength(8);
});

/** `isOpaque` is asked about whole pixels. */
const tracingOf = (size, isOpaque) => traceTiles([{ width: size, height: size, isOpaque }])[0];
const inRange = (value, from, to) => from <= value && value < to;

test.each([
  ["thin", 32, (x, y) => y < 6 || (y < 14 && inRange(x, 4, 12)), "0,0,32,6 4,6,8,8"],
  ["thick", 32, (x, y) => y < 8 || (y < 14 && inRange(x, 4, 12)), "0,0,32,8 4,8,8,6"],
  ["on a wide post", 32, (x, y) => y < 2 || inRange(x, 8, 28), "0,0,32,2 8,2,20,30"],
  ["on a thin post", 16, (x, y) => y === 8 || (y > 8 && x === 5), "0,8,16,1"],
  ["under a post", 32, (x, y) => y >= 28 || inRange(x, 12, 20), "0,28,32,4 12,0,8,28"],
  [
    "on two brackets",
    16,
    (x, y) => y < 3 || (y < 8 && (inRange(x, 2, 6) || inRange(x, 10, 14))),
    "0,0,16,3 2,3,4,5 10,3,4,5",
  ],
])("a plank gets a box of its own: %s", (_, size, isOpaque, boxes) => {
  expect(tracingOf(size, isOpaque).figures.map(boxOf).join(" ")).toBe(boxes);
});

test.each([
  ["a plank on a bracket", "oneWay", (x, y) => y < 3 || (y < 8 && inRange(x, 4, 12)), "0,0,16,3"],
  ["a thick plank on a post", "oneWay", (x, y) => y < 6 || inRange(x, 6, 10), "0,0,16,6"],
  ["a plank under a post", "oneWay", (x, y) => y >= 14 || inRange(x, 6, 10), "0,14,16,2 6,0,4,14"],
  [
    "two thorns",
    "sensor",
    (x, y) => y >= 8 && (inRange(x, 1, 6) || inRange(x, 10, 15)),
    "0,8,16,8",
  ],
  ["a coin", "sensor", (x, y) => inRange(x, 5, 11) && inRange(y, 5, 11), "5,5,6,6"],
])("%s that is marked %s gets simple shapes", (_, meaning, isOpaque, boxes) => {
  const figures = shapesFor({ meaning }, tracingOf(16, isOpaque).figures, {
    width: 16,
    height: 16,
  });
  expect(figures.map(boxOf).join(" ")).toBe(boxes);
});

test("a plank keeps its whole top, whatever hangs under it", () => {
  const share = (most) => fc.integer({ min: 0, max: most }).map((percent) => percent / 100);
  const bracket = fc.record({ left: share(90), width: share(25), depth: share(70) });
  const plank = fc.record({
    size: fc.constantFrom(16, 24, 32, 64),
    top: fc.oneof(fc.constant(0), share(50)),
    thickness: share(25),
    brackets: fc.array(bracket, { maxLength: 3 }),
  });
  fc.assert(
    fc.property(fc.noBias(plank), ({ size, top, thickness, brackets }) => {
      const first = Math.round(top * size);
      const end = first + Math.max(Math.ceil(size / 32), Math.round(thickness * size));
      const isBracket = (x, y) =>
        brackets.some(
          ({ left, width, depth }) =>
            inRange(x / size, left, left + width) && y < end + depth * size,
        );
      const { figures } = tracingOf(size, (x, y) => y >= first && (y < end || isBracket(x, y)));
      const { left, top: surface, right } = boundsOfFigure(figures[0]);
      const ends = pathOfFigure(figures[0]).filter(({ y }) => y === surface);
      expect([left, right, ...ends.map(({ x }) => x).sort()]).toEqual([0, size, 0, size]);
      // It may have been raised to the tile's edge, or moved to half way.
      expect(surface).toBeLessThanOrEqual(first + size / 10);
    }),
  );
});

test.each(TURNS)("a thin limb along an edge is not flattened, however it is turned: %#", (turn) => {
  const isArt = (u, v) => v < 6 || (v < 14 && inRange(u, 4, 12));
  const { figures } = tracingOf(32, (x, y) => isArt(...turn(x, y, 31)));
  const areas = figures.map((figure) => signedArea(pathOfFigure(figure)));
  expect(areas.reduce((a, b) => a + b)).toBeGreaterThanOrEqual(32 * 6 + 8 * 8);
});

test("tufts are nothing, whatever their heights", () => {
  expect(tracingOf(32, (x, y) => y > 24 && x % 6 === 2).kind).toBe("nothing");
  const heights = fc.array(fc.integer({ min: 1, max: 16 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 9 }), fc.nat(3), heights, (step, first, tall) => {
      const isTuft = (x, y) => x % step === first && y >= 32 - tall[Math.floor(x / step)];
      expect(tracingOf(32, isTuft).kind).toBe("nothing");
    }),
  );
});
