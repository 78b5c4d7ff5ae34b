// The editor remembers layers between runs. That must save work, and change nothing else.
import fc from "fast-check";
import { expect, test } from "vitest";
import { prepareSave } from "../../src/core/sync/runs.ts";
import { addLayer, viewOf } from "../support/memory-map.ts";
import { mapOf, SLOPE } from "../support/sketch.ts";
import { createEditor, layerAt } from "./in-memory.ts";
import { playRandomly } from "./model.ts";
import { STORIES } from "./stories.ts";

const SAVE = ["save"];
const GENERATE = ["generate", "Ground"];

/** One for all tests, as an editor has one for all maps. */
const written = [];

function expectSameAsAfresh({ sketch, steps }) {
  const [remembering, afresh] = [written, undefined].map((w) => createEditor(mapOf(sketch), w));
  for (const step of steps) {
    // A function may change the map itself, and returns the step that follows.
    const [given] = [afresh, remembering].map((e) => (typeof step === "function" ? step(e) : step));
    const [ours, theirs] = [remembering, afresh].map((editor) =>
      JSON.stringify([editor.play(given), editor.map.layers, editor.canUndo()], (name, value) =>
        name === "cells" ? undefined : value,
      ),
    );
    if (ours !== theirs) expect(JSON.parse(ours)).toEqual(JSON.parse(theirs));
  }
  expect(remembering.map).toEqual(afresh.map);
}

test.each(STORIES)("remembering changes nothing: $name", expectSameAsAfresh);

test.each(Array.from({ length: Number(process.env.STEPS ?? 1000) / 50 }, (_, i) => i))(
  "remembering changes nothing in the random steps from seed %i",
  (seed) => expectSameAsAfresh(playRandomly(seed, 50)),
);

const ERASE = ["paint", "Ground", 0, 0, "."];
const onLayer = (name, value) => ["set", "Colliders", `colliders:${name}`, value];
const directly =
  (change) =>
  ({ map }) => {
    change(map, layerAt(map, "Colliders"));
    return ["paint", "Ground", 1, 0, "#"];
  };
const originWith =
  (change) =>
  ({ map }) => {
    const { text } = layerAt(map, "Colliders").properties.find(({ name }) =>
      name.endsWith("origin"),
    );
    return onLayer("origin", JSON.stringify({ ...JSON.parse(text), ...change }));
  };

test.each(
  Object.entries({
    "the class is taken back": [onLayer("objectClass", "Floor"), SAVE, onLayer("objectClass", "")],
    "the looks are lost": [onLayer("objectClass", "Floor"), SAVE, onLayer("looks", undefined)],
    "the count tells of a loss": [originWith({ count: 9 }), ["paint", "Ground", 1, 0, "#"]],
    "the keys have another unit": [originWith({ cell: { width: 8, height: 8 } })],
    "the tile size changes": [directly((map) => (map.grid = { ...map.grid, width: 32 }))],
    "the map grows": [["resize", 20, 3, 0, 0]],
    "the layer gets another id": [directly((_, layer) => (layer.id = 77))],
    "the source is found by its name": [directly((map) => (layerAt(map, "Ground").id = 77))],
    "the source is only a guess": [
      ["rename", "Ground", "Old"],
      ["paint", "Old", 11, 0, "#"],
      SAVE,
      ["rename", "Old", "Ground"],
      directly((_, layer) => (layer.id = 77)),
    ],
    "another layer has one of its ids": [
      directly((map, { objects }) => addLayer(map, "Own", "objects", { objects: [objects[4]] })),
    ],
    "one collider takes another's place": [
      directly((_, { objects }) => (objects[3] = { ...objects[4] })),
    ],
    "the objects are in another order": [directly((_, { objects }) => objects.reverse())],
    "a collider is doubled and then replaced": [["double", "Colliders", 2], SAVE],
    "a deletion is mended": [
      ["delete", "Colliders", 2],
      SAVE,
      ["draw", "Colliders", 64, 0, 16, 16],
    ],
  }),
)("remembering changes nothing if %s", (_, steps) =>
  expectSameAsAfresh({
    sketch: { rows: "#.".repeat(6) },
    steps: [GENERATE, ...steps, SAVE, ERASE, SAVE],
  }),
);

const tiles = {
  s: SLOPE,
  i: { properties: { surface: "ice" } },
  o: { properties: { oneWay: true } },
};
const [WIDTH, HEIGHT] = [12, 8];
const letter = fc.constantFrom(..."......####iiso".split(""));
const row = fc.string({ unit: letter, minLength: WIDTH, maxLength: WIDTH });
const paint = fc.tuple(
  fc.constant("paint"),
  fc.constant("Ground"),
  fc.nat(WIDTH - 1),
  fc.nat(HEIGHT - 1),
  letter,
);
const onObject = fc
  .tuple(
    fc.nat(),
    fc.constantFrom(
      ["delete"],
      ["name", "door"],
      ["refer"],
      ["double"],
      ["style", ""],
      ["style", "Wall", { surface: "mud" }],
      ...["x", "y", "width", "height", "rotation"].map((field) => ["nudge", { [field]: 16 }]),
    ),
  )
  .map(([n, [name, ...args]]) => ({ map }) => {
    const { length } = layerAt(map, "Colliders").objects;
    return length > 0 ? [name, "Colliders", n % length, ...args] : SAVE;
  });
const other = fc.constantFrom(
  GENERATE,
  ["rebuild", "Colliders"],
  ["lowerCounter"],
  ["resize", WIDTH + 1, HEIGHT, 1, 0],
  ["offset", "Ground", 0.3333, 16],
  ["reopen"],
  ["set", "Colliders", "colliders:merge", "rows"],
  ["set", "Colliders", "colliders:smooth", "walls"],
  ["set", "Colliders", "colliders:objectClass", "Floor"],
);
const turn = fc.oneof(
  { weight: 8, arbitrary: fc.array(paint, { maxLength: 3 }) },
  { weight: 2, arbitrary: fc.tuple(onObject, paint) },
  { weight: 2, arbitrary: fc.tuple(other) },
);
const settings = fc.record({
  solid: fc.constant("all"),
  merge: fc.constantFrom("fewest", "fewest", "rows", "walls", "convex", "outline"),
  groupBy: fc.constantFrom("", "surface"),
  engine: fc.constantFrom("generic", "generic", "excalibur", "gamemaker"),
});

test("remembering changes nothing for a painter who now and then edits a collider", () => {
  const rows = fc.array(row, { minLength: HEIGHT, maxLength: HEIGHT });
  fc.assert(
    fc.property(
      rows,
      settings,
      fc.array(turn, { minLength: 8, maxLength: 8 }),
      (all, set, turns) => {
        const sketch = { rows: `#${all.join("/").slice(1)}`, tiles, settings: set };
        expectSameAsAfresh({ sketch, steps: [GENERATE, ...turns.flatMap((t) => [...t, SAVE])] });
      },
    ),
    { numRuns: Number(process.env.RUNS ?? 100) },
  );
});

/** How many of the 40 colliders a save reads, after the steps and then erasing a tile. */
function readBySave(steps, layers = []) {
  const rows = Array(4)
    .fill("#.".repeat(10))
    .join(`/${".".repeat(20)}/`);
  const editor = createEditor(mapOf({ rows }), layers);
  editor.play(GENERATE);
  steps.forEach((step) => (typeof step === "function" ? step() : editor.play(step)));
  editor.play(["paint", "Ground", 4, 2, "."]);
  const view = viewOf(editor.map, layers);
  let count = 0;
  const readObjects = (...args) => view.readObjects(...args).filter(() => ++count);
  expect(prepareSave({ ...view, readObjects }).updates[0].edit.remove).toHaveLength(1);
  return count;
}

test("a save reads only the colliders that change, unless some are edited by hand", () => {
  const layers = [];
  expect({
    first: readBySave([]),
    later: readBySave([ERASE, SAVE]),
    named: readBySave([["name", "Colliders", 0, "door"]]),
    opened: readBySave([() => layers.splice(0), SAVE], layers),
    moved: readBySave([["nudge", "Colliders", 0, { x: 1 }]]),
    mended: readBySave([["nudge", "Colliders", 0, { x: 1 }], SAVE, GENERATE]),
  }).toEqual({ first: 1, later: 1, named: 1, opened: 1, moved: 40, mended: 1 });
});

test("only the last four layers are remembered, each once", () => {
  const layers = [];
  const widthsAfter = (...widths) => {
    for (const width of widths) {
      createEditor(mapOf({ rows: "#".repeat(width) }), layers).play(GENERATE);
    }
    return layers.map(({ figures }) => figures[0].width / 16);
  };
  expect(widthsAfter(1, 2, 3, 4, 5)).toEqual([5, 4, 3, 2]);
  expect(widthsAfter(3)).toEqual([3, 5, 4, 2]);
});
