// Holds a layer against the promises in docs/own-changes.md after a run. It shares no logic with the core.
import { expect } from "vitest";
import { depthAt, describeFigure } from "../support/checker.ts";

/** Two points on each side of a slope. */
const IN_CELL = [
  [3.3, 4.1],
  [11.2, 2.3],
  [5.4, 13.2],
  [12.6, 11.7],
];

/** In and around the map. */
function samplesOf({ size }, { cells }) {
  const samples = [];
  for (let y = -3; y < size.height + 3; y++) {
    for (let x = -4; x < size.width + 4; x++) {
      const tile = cells.find((cell) => cell.x === x && cell.y === y)?.tile;
      for (const [u, v] of IN_CELL) {
        const isSolid = tile && (!tile.collision || u + v > 16);
        samples.push({ x: 16 * x + u, y: 16 * y + v, isSolid });
      }
    }
  }
  return samples;
}

const covers = (list, { x, y }) => list.some(({ figure }) => depthAt(figure, x, y));
const describe = (list) => list.map(({ id, figure }) => `${id} ${describeFigure(figure, "", [])}`);

/** For each kind of run, the objects that it must not touch. */
const STAYS = {
  save: (object) => object.isNamed || object.isDrawn || object.isEdited,
  generate: (object) => object.isNamed || object.isDrawn,
  rebuild: (object) => object.isNamed,
};

export const RUNS = Object.keys(STAYS);

/** `old` has the layer's objects before the run. This brings the layer's notes up to date too. */
export function checkLayer({ map, layer, tiles, old, run, warnings, status }) {
  const { objects } = layer;
  const samples = samplesOf(map, tiles);
  expect(describe(objects), "the user's objects stay").toEqual(
    expect.arrayContaining(describe(old.filter(STAYS[run]))),
  );

  noteRun(layer, run, old, samples);
  const added = objects.filter(({ id }) => !old.some((each) => each.id === id));
  const held = layer.vacated.filter(({ holds }) => holds);
  const refilled = samples.filter((s) => covers(held, s) && covers(added, s));
  expect(refilled, "an edit holds for its area").toEqual([]);

  const ours = objects.filter(({ isTouched }) => !isTouched);
  const ghosts = samples.filter((s) => !s.isSolid && covers(ours, s));
  if (!layer.wasDamaged) expect(ghosts, "no ghost").toEqual([]);

  const gaps = samples.filter((s) => s.isSolid && !covers(objects, s));
  if (!warnings.join().includes("Held back") && !layer.isInDoubt) {
    const unasked = gaps.filter((s) => !covers(layer.vacated, s));
    expect(unasked, "no gap but where the user made one").toEqual([]);
  }

  if (ghosts.length + gaps.length > 0) {
    expect([warnings.length > 0, status], "what is amiss is reported").toEqual([true, "stale"]);
  }
  if (ours.length === objects.length && layer.vacated.length === 0 && !layer.wasDamaged) {
    const alarms = warnings.filter((text) => !text.endsWith("Replaced"));
    expect([alarms, status], "no false alarm").toEqual([[], "fresh"]);
  }
}

function noteRun(layer, run, old, samples) {
  if (run === "rebuild") layer.wasDamaged = false;
  layer.vacated = run === "save" ? (layer.vacated ?? []) : [];
  for (const hole of layer.vacated) {
    // A collider that went together with its tiles promises nothing.
    hole.holds ??=
      hole.wasOurs && samples.some((s) => s.isSolid && covers([hole], s) && !covers(old, s));
    if (layer.isDamaged) hole.holds = false;
  }
  // With no collider left to go by, a hole also holds where the tiles suggest that it has moved.
  layer.isInDoubt = layer.vacated.length > 0 && (layer.isInDoubt || old.every((o) => !o.isAsSaved));
  layer.isDamaged = false;
  for (const object of layer.objects) {
    object.isAsSaved = true;
    if (run !== "save") object.isEdited = false;
  }
}
