// Moves a box through planck, a port of Box2D, over colliders that a real Tiled exported.
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";
import { Box, Chain, Polygon, World } from "planck";
import { beforeAll, describe, expect, test } from "vitest";
import { collidersFromMap, pathsOf, readColliders } from "../../src/library/index.ts";
import { runInEditor } from "../../tools/editor.ts";
import { polygon, rect } from "../support/sketch.ts";
import { exportMap, generateAndSave, tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { COURSE, snippet, testCourse, withoutImports } from "./course.ts";
import { testShapes, testSides } from "./sides.ts";

const PIXELS = 16;
const SIZE = 24;

// A square room whose walls are stepped on the outside, so that rectangles leave seams inside.
const ROOM = Array.from({ length: SIZE }, (_, y) => {
  if (y === 0 || y === SIZE - 1) return "#".repeat(SIZE);
  const wall = "#".repeat(1 + Math.floor(y / 5));
  return wall.padStart(5, ".") + ".".repeat(SIZE - 10) + wall.padEnd(5, ".");
}).join("/");

const SURFACES = {
  floor: { start: { x: 6, y: SIZE - 1.5 }, gravity: { x: 0, y: 30 }, along: "x" },
  ceiling: { start: { x: 6, y: 1.5 }, gravity: { x: 0, y: -30 }, along: "x" },
  "left wall": { start: { x: 5.4, y: 2 }, gravity: { x: -30, y: 0 }, along: "y" },
  "right wall": { start: { x: SIZE - 5.4, y: 2 }, gravity: { x: 30, y: 0 }, along: "y" },
};
const DISTANCE = 11;
const SPEEDS = [1, 5];

/** How far a frictionless box gets when pushed for as long as `DISTANCE` takes. */
function slide(objects, { start, gravity, along }, speed) {
  const world = new World({ gravity });
  const ground = world.createBody();
  for (const { x, y, width, height, polyline } of objects) {
    const at = (dx, dy) => ({ x: (x + dx) / PIXELS, y: (y + dy) / PIXELS });
    const shape = polyline
      ? new Chain(
          polyline.slice(1).map((point) => at(point.x, point.y)),
          true,
        )
      : new Box(width / 2 / PIXELS, height / 2 / PIXELS, at(width / 2, height / 2));
    ground.createFixture(shape, { friction: 0 });
  }
  const box = world.createDynamicBody({ position: start, fixedRotation: true, allowSleep: false });
  box.createFixture(new Box(0.4, 0.5), { density: 1, friction: 0 });
  for (let step = 0; step < (60 * DISTANCE) / speed; step++) {
    const { x, y } = box.getLinearVelocity();
    box.setLinearVelocity({ x, y, [along]: speed });
    world.step(1 / 60);
  }
  return box.getPosition()[along] - start[along];
}

describe.skipIf(tileds.length === 0)("in Box2D", () => {
  const colliders = {};

  beforeAll(async () => {
    for (const merge of ["fewest", "outline"]) {
      const file = writeMap({ rows: ROOM, settings: { merge } });
      await runInEditor(tileds[0], String(generateAndSave), file);
      exportMap(tileds[0], "json", file, `${file}.json`);
      const [tiles, generated] = JSON.parse(readFileSync(`${file}.json`, "utf8")).layers;
      colliders[merge] = generated.objects;
      colliders.perTile = tiles.data.flatMap((gid, i) =>
        gid
          ? [
              {
                x: PIXELS * (i % SIZE),
                y: PIXELS * Math.floor(i / SIZE),
                width: PIXELS,
                height: PIXELS,
              },
            ]
          : [],
      );
    }
  });

  const distances = (kind, surface) =>
    SPEEDS.map((speed) => slide(colliders[kind], SURFACES[surface], speed));

  test.each([
    ...Object.keys(SURFACES).map((surface) => ["perTile", surface]),
    ["fewest", "left wall"],
  ])("a box sticks on the %s %s", (kind, surface) => {
    expect(Math.min(...distances(kind, surface))).toBeLessThan(DISTANCE / 2);
  });

  test.each([
    ["fewest", "floor"],
    ["fewest", "ceiling"],
    ...Object.keys(SURFACES).map((surface) => ["outline", surface]),
  ])("a box crosses the %s %s without losing a step", (kind, surface) => {
    for (const distance of distances(kind, surface)) expect(distance).toBeCloseTo(DISTANCE, 2);
  });
});

/** Plays trials as course.ts describes them. `before` gets the snippet's `removeBlock`. */
async function play(trials, level = COURSE, collidersOf = readColliders, merge = "convex") {
  const file = writeMap({ ...level, tileset: undefined, settings: { merge } });
  await runInEditor(tileds[0], String(generateAndSave), file);
  exportMap(tileds[0], "json", file, `${file}.json`);
  const colliders = collidersOf(readFileSync(`${file}.json`, "utf8"));
  const headings = ["Making the fixtures", "One-way platforms and sensors", "Breakable blocks"];
  const load = runInThisContext(
    `({ World, Chain, Polygon, pathsOf }, onSensor) => {
      ${withoutImports(snippet("box2d.md", ...headings))};
      return { world, addColliders, removeBlock };
    }`,
  );
  return trials.map(({ x, y, vx, vy, steps, before }) => {
    const kinds = [];
    const imports = { World, Chain, Polygon, pathsOf };
    const { world, addColliders, removeBlock } = load(imports, (kind) => kinds.push(kind));
    addColliders(colliders);
    before?.(removeBlock);
    const body = world.createDynamicBody({
      position: { x: x / PIXELS, y: (y - 7) / PIXELS },
      linearVelocity: { x: 0, y: vy / PIXELS },
      fixedRotation: true,
    });
    body.createFixture(new Box(6 / PIXELS, 7 / PIXELS), { density: 1, friction: 0 });
    const path = Array.from({ length: steps }, () => {
      body.setLinearVelocity({ x: vx / PIXELS, y: body.getLinearVelocity().y });
      world.step(1 / 60);
      return [body.getPosition().x * PIXELS, body.getPosition().y * PIXELS + 7];
    });
    return { path, kinds };
  });
}

describe.skipIf(!tileds[0])("the manual's snippet for planck", () => {
  describe("with stored colliders", () => testCourse(play));
  describe("with outlines", () =>
    testCourse((trials) => play(trials, COURSE, readColliders, "outline")));
  describe("with colliders made at run time", () =>
    testCourse((trials) => play(trials, COURSE, collidersFromMap)));
  testSides(play);
  testShapes(play);

  const drop = (x) => ({ x, y: -8, vx: 0, vy: 0, steps: 90 });
  const heightsOf = (runs) => runs.map(({ path }) => Math.round(path.at(-1)[1] + 0.5));

  test("a game removes one breakable block by its cell", async () => {
    const level = {
      rows: "...../#bbb#/...../#####",
      tiles: { b: { properties: { breakable: true } } },
    };
    const before = (removeBlock) => removeBlock(2, 1);
    const trials = [drop(40), ...[24, 40, 56].map((x) => ({ ...drop(x), before }))];
    expect(heightsOf(await play(trials, level))).toEqual([16, 16, 48, 16]);
  });

  test("a body jumps through a one-way ramp and a thin plank, and stays on them", async () => {
    const oneWay = (shape) => ({ properties: { oneway: true }, shapes: [shape] });
    const tiles = { s: oneWay(polygon("0,16 16,0 16,4 0,20")), "=": oneWay(rect(0, 0, 16, 2)) };
    const level = { rows: "......./..s..../.s..==./......./#######", tiles };
    const jump = (x) => ({ x, y: 63, vx: 0, vy: -280, steps: 120 });
    const [onRamp, onPlank] = await play([{ ...jump(32), steps: 60 }, jump(80)], level);
    // The ramp's face is the line x + y = 64, on which the box rests with its right corner.
    const [x, y] = onRamp.path.at(-1);
    expect(x + 6 + y).toBeCloseTo(64, 0);
    expect(heightsOf([onPlank])).toEqual([32]);
  });
});
