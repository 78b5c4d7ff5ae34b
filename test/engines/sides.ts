// More levels for the player of course.ts: a platform in each of the four directions, and odd shapes.
import { beforeAll, expect, test } from "vitest";
import { rect } from "../support/sketch.ts";

const turned = (flips) => ({ properties: { oneway: true }, flips });
const LEVEL = {
  rows: [
    "....................",
    "....................",
    "....................",
    ".^^..vv.............",
    "..........<.....>...",
    "..........<.....>...",
    "####################",
  ].join("/"),
  tiles: { "^": turned(0), v: turned(2), "<": turned(6), ">": turned(5) },
};
const FLOOR = 96;

const fall = (x) => ({ x, y: 20, vx: 0, vy: 0, steps: 90 });
const jump = (x) => ({ x, y: FLOOR - 1, vx: 0, vy: -300, steps: 30 });
const walk = (x, vx) => ({ x, y: FLOOR - 1, vx, vy: 0, steps: 60 });

const lowest = (path) => Math.max(...path.map(([, y]) => y));
const highest = (path) => Math.min(...path.map(([, y]) => y));
const lastX = (path) => path.at(-1)[0];

/** What is tried, the trial, what is measured, and its least and greatest right value. */
const CHECKS = [
  ["top stops a fall", fall(32), lowest, 47, 52],
  ["top lets a jump through", jump(32), highest, 0, 32],
  ["bottom stops a jump", jump(96), highest, 74, 80],
  ["bottom lets a fall through", fall(96), lowest, FLOOR - 1, FLOOR + 5],
  ["left stops a walk from the left", walk(140, 60), lastX, 153, 155],
  ["left lets a walk from the right through", walk(196, -60), lastX, 135, 137],
  ["right stops a walk from the right", walk(292, -60), lastX, 277, 279],
  ["right lets a walk from the left through", walk(236, 60), lastX, 295, 297],
];

/** Declares the tests. `play(trials, level)` is as for `testCourse`. */
export function testSides(play) {
  let runs;
  beforeAll(async () => {
    runs = await play(
      CHECKS.map(([, trial]) => trial),
      LEVEL,
    );
  });

  test.each(CHECKS)("a platform that is solid from the %s", (_, trial, measure, least, most) => {
    const value = measure(runs[CHECKS.findIndex((check) => check[1] === trial)].path);
    expect(value).toBeGreaterThanOrEqual(least);
    expect(value).toBeLessThanOrEqual(most);
  });
}

/** Declares a test that a player lands on an ellipse, and on a rectangle that is turned. */
export function testShapes(play) {
  test("a player lands on an ellipse and on a turned rectangle", async () => {
    const tiles = {
      o: { shapes: [{ ...rect(0, 4, 16, 12), shape: "ellipse" }] },
      r: { shapes: [{ ...rect(8, 2, 8, 8), rotation: 45 }] },
    };
    const level = { rows: "...../.o.r./...../#####", tiles };
    // Rapier lets a capsule sink onto a corner that is exactly below its axis.
    const drops = [24, 56.25].map((x) => ({ x, y: 10, vx: 0, vy: 0, steps: 12 }));
    const [onEllipse, onCorner] = (await play(drops, level)).map(({ path }) => path.at(-1)[1]);
    expect(Math.abs(onEllipse - 20)).toBeLessThan(1.5);
    expect(Math.abs(onCorner - 18)).toBeLessThan(1.5);
  });
}
