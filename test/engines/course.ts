// One small level, and what a player must be able to do on it in every engine. The code that
// makes the colliders is taken from the manual's pages.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { SLOPE } from "../support/sketch.ts";
import { generateAndSave, runProgram, tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const ROWS = [
  "#...........................#",
  "#...........................#",
  "#...........................#",
  "#...........................#",
  "#...........................#",
  "#.aa.bb.cc..H.........s######",
  "#...........H........s#######",
  "#...........H..^....s########",
  "#############################",
];
const FLOOR = 128;
const TOP = 80;
const ONE_WAY = { oneway: 48, one_way: 96, oneWay: 144 };
const TILES = {
  s: SLOPE,
  a: { properties: { oneway: true } },
  b: { properties: { one_way: true } },
  c: { properties: { oneWay: true } },
  H: { className: "ladder" },
  "^": { className: "spikes" },
};
export const COURSE = { rows: ROWS.join("/"), tiles: TILES, tileset: { external: true } };

/**
 * A player is frictionless and 12 by 14 pixels, with its feet at `x` and `y`. It keeps the
 * speed `vx`, starts with `vy`, and falls at 600 pixels a second squared, in steps of 1/60 second.
 */
const trial = (x, y, vx, vy, steps) => ({ x, y, vx, vy, steps });
const TRIALS = {
  drop: trial(170, 40, 0, 0, 90),
  fall: trial(ONE_WAY.oneway, -200, 0, 0, 120),
  wall: trial(170, FLOOR - 1, -60, 0, 200),
  ramp: trial(290, FLOOR - 1, 60, 0, 330),
  sensors: trial(170, FLOOR - 1, 60, 0, 110),
  ...Object.fromEntries(
    Object.entries(ONE_WAY).map(([flag, x]) => [flag, trial(x, FLOOR - 1, 0, -300, 120)]),
  ),
};

function codeBlocks(page) {
  const text = readFileSync(join(ROOT, "docs/engines", page), "utf8");
  return text.split(/^## /m).flatMap((section) =>
    Array.from(section.matchAll(/^```(\w+)\n(.*?)^```/gms), ([, language, code]) => {
      return { heading: section.split("\n")[0], language, code };
    }),
  );
}

/** The code under these headings of a page in docs/engines, without its shell commands. */
export function snippet(page, ...headings) {
  const codeUnder = (wanted) => {
    const blocks = codeBlocks(page).filter(
      ({ heading, language }) => heading === wanted && language !== "sh",
    );
    if (blocks.length === 0) throw new Error(`${page} has no code under "${wanted}".`);
    return blocks.map(({ code }) => code).join("\n");
  };
  return headings.map(codeUnder).join("\n");
}

/** The body of a function that runs such code. What it imports must be among the parameters. */
export const withoutImports = (code) => code.replace(/^(import .*|await \w+\.init\(\);)$/gm, "");

/** The settings that a page's table gives for this kind of physics. */
export function settingsFor(page, physics) {
  const lines = readFileSync(join(ROOT, "docs/engines", page), "utf8").split("\n");
  const row = lines.find((line) => line.startsWith(`| ${physics}`));
  return Object.fromEntries(Array.from(row.matchAll(/`(\w+)` = `(\w+)`/g), (m) => m.slice(1)));
}

/** Generates the level's colliders in Tiled, and runs the page's export command if it has one. */
export async function writeLevel(page, settings, level = COURSE) {
  const folder = scratchFolder();
  const sketch = { ...level, tileset: { external: true }, settings };
  const file = writeMap(sketch, join(folder, "level.tmx"));
  await runInEditor(tileds[0], String(generateAndSave), file);
  const command = codeBlocks(page).find(({ language }) => language === "sh");
  if (command) {
    const [program, ...args] = command.code.trim().split(" ");
    const placed = args.map((arg) => (arg.startsWith("level.") ? join(folder, arg) : arg));
    runProgram(tileds[0], program, placed);
  }
  return folder;
}

/**
 * Declares the tests. For each trial, `play(trials)` gives `path`, where the feet were after each
 * step, and `kinds`, those of the sensors that were touched.
 */
export function testCourse(play) {
  let runs;
  beforeAll(async () => {
    const results = await play(Object.values(TRIALS));
    runs = Object.fromEntries(Object.keys(TRIALS).map((name, i) => [name, results[i]]));
  });

  const expectEnd = ({ path }, x, y) => {
    const near = (value) => expect.toSatisfy((actual) => Math.abs(actual - value) < 1, `≈${value}`);
    expect(path.at(-1)).toEqual([near(x), near(y)]);
  };

  test("a player lands on the floor", () => {
    expectEnd(runs.drop, TRIALS.drop.x, FLOOR);
    expect(runs.drop.kinds).toEqual([]);
  });

  test("it walks under the platforms, and stops at the wall", () => {
    expectEnd(runs.wall, 16 + 6, FLOOR);
  });

  test("it climbs the ramp", () => {
    expectEnd(runs.ramp, 28 * 16 - 6, TOP);
  });

  test.each(Object.keys(ONE_WAY))("it jumps through a %s platform, and lands on it", (flag) => {
    expect(Math.min(...runs[flag].path.map(([, y]) => y))).toBeLessThan(TOP - 16);
    expectEnd(runs[flag], ONE_WAY[flag], TOP);
  });

  test("a long fall ends on a platform", () => {
    expectEnd(runs.fall, TRIALS.fall.x, TOP);
  });

  test("it trips the ladder and the spikes, and neither holds it up", () => {
    const { x, vx, steps } = TRIALS.sensors;
    expect([...new Set(runs.sensors.kinds)]).toEqual(["ladder", "spikes"]);
    expectEnd(runs.sensors, x + (vx * steps) / 60, FLOOR);
  });
}

/** Runs a program of players/, which prints one line of JSON for each trial. */
export function playWith(program, args, { cwd, env }) {
  const options = { cwd, env: { ...process.env, ...env }, stdio: "pipe", timeout: 120_000 };
  return String(execFileSync(program, args, options))
    .trim()
    .split("\n")
    .map(JSON.parse);
}
