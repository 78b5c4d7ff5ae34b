// Random users. It notes what each step does, and checks the promises after each run.
import { expect } from "vitest";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { everyLayer } from "../support/memory-map.ts";
import { mapOf, SLOPE } from "../support/sketch.ts";
import { createEditor, statuses } from "./in-memory.ts";
import { generatedLayers, NOTE } from "./notes.ts";
import { checkLayer, RUNS } from "./promises.ts";
import { randomSteps } from "./random-steps.ts";

/** Outlines are hollow, so they have stories of their own. */
const METHODS = SETTINGS.merge.field.choices.filter((merge) => merge !== "outline");

/** Plays `length` steps from a seed, and returns them. `forTiled` leaves out what Tiled does otherwise. */
export function playRandomly(seed, length, forTiled = false) {
  let state = 1 + seed * 7919;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const pick = (items) => items[below(items.length)];
  const row = () => Array.from({ length: 6 }, () => pick("...####s")).join("");
  const rows = [`#${row().slice(1)}`, row(), row(), row()].join("/");
  const sketch = { rows, tiles: { s: SLOPE }, settings: { merge: pick(METHODS), solid: "all" } };
  const editor = createEditor(mapOf(sketch));
  const steps = [];
  const play = (step) => {
    steps.push(step);
    try {
      playAndCheck(editor, step);
    } catch (error) {
      error.message += `\nSeed ${seed}: ${JSON.stringify([rows, sketch.settings, steps])}`;
      throw error;
    }
  };
  play(["generate", "Ground"]);
  play(["group", "G"]);
  editor.forgetHistory();
  while (steps.length < length) randomSteps(editor, { below, pick, forTiled }).forEach(play);
  return { sketch, steps };
}

function playAndCheck(editor, [name, ...args]) {
  const before = structuredClone(editor.map);
  const said = editor.play([name, ...args]);
  const { map } = editor;
  NOTE[name]?.({ map, before }, ...args);
  if (!RUNS.includes(name)) return;

  const ids = everyLayer(map).flatMap(({ objects = [] }) => objects.map(({ id }) => id));
  expect(new Set(ids).size, "no id is doubled").toBe(ids.length);
  const status = statuses(map);
  generatedLayers(map).forEach(({ path, layer, tiles }, i) => {
    if (![undefined, "Ground", path].includes(args[0])) return;
    const old = everyLayer(before).find(({ id }) => id === layer.id)?.objects ?? [];
    const warnings = said.filter((text) => text.startsWith(`${path}: `));
    checkLayer({ map, layer, tiles, old, run: name, warnings, status: status[i] });
  });
  if (name === "save") {
    map.isJustResized = false;
    const again = createEditor(structuredClone(map));
    again.play(["save"]);
    expect(again.canUndo(), "a second save changes nothing").toBe(false);
  }
}
