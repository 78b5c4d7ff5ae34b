// Random users. Beside the map it keeps its own notes of what they did, and after each step it holds
// the result against the promises in docs/editor.md. It shares no logic with the core.
import { expect } from "vitest";
import { pathOf } from "../../src/core/model/layer-tree.ts";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { depthAt, describeFigure } from "../support/checker.ts";
import { everyLayer, viewOf } from "../support/memory-map.ts";
import { mapOf, SLOPE } from "../support/sketch.ts";
import { DAMAGE } from "./damage.ts";
import { createEditor, layerAt, statuses } from "./in-memory.ts";

/** Outlines are hollow, so they have stories of their own. */
const METHODS = SETTINGS.merge.field.choices.filter((merge) => merge !== "outline");

/** Two points on each side of a slope. */
const IN_CELL = [
  [3.3, 4.1],
  [11.2, 2.3],
  [5.4, 13.2],
  [12.6, 11.7],
];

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

const generatedLayers = (map) =>
  viewOf(map)
    .layers.filter(({ data }) => data.properties.some(({ name }) => name === "colliders:source"))
    .map((layer) => ({
      path: pathOf(layer),
      layer: layer.data,
      tiles: (layer.parent?.data ?? map).layers.find(({ kind }) => kind === "tiles"),
    }));

function randomSteps(editor, { below, pick, forTiled }) {
  const { map } = editor;
  const all = generatedLayers(map);
  const { path, layer, tiles } = pick(all);
  const group = path.split("/")[0];
  const { width, height } = map.size;
  const index = below(layer.objects.length || 1);
  const object = layer.objects[index];
  const onObject = (name, ...args) => (object ? [[name, path, index, ...args]] : []);
  const isBox = object?.figure.shape === "rectangle";
  // Where a move of the map and a move by hand would leave the very same map, a save comes between.
  const witnesses = all.map((each) => each.layer.objects.filter((o) => o.isAsSaved).length);
  const guard =
    Math.min(...witnesses) < 3 || all.some((each) => each.layer.isDamaged) ? [["save"]] : [];
  const choices = [
    [30, () => [["paint", `${group}/${tiles.name}`, below(width), below(height), pick("..###s")]]],
    [22, () => [["save"]]],
    [4, () => [["generate", ...pick([[], [path]])]]],
    [1, () => [["rebuild", path]]],
    [6, () => (editor.canUndo() ? [["undo"]] : [])],
    [4, () => (map.isJustResized ? [] : onObject("delete"))],
    [
      3,
      () => (map.isJustResized ? [] : onObject("nudge", { x: pick([3, -5, 40]), y: pick([0, 7]) })),
    ],
    [
      3,
      () =>
        isBox && object.figure.width > 8 && !map.isJustResized
          ? onObject("nudge", { width: -7 })
          : [],
    ],
    [1, () => onObject("name", "door")],
    [1, () => (map.layers.some(({ name }) => name === "Things") ? [] : onObject("refer"))],
    [1, () => [["draw", path, 1 + 16 * below(width), 16 * below(height), 9, 9]]],
    [
      4,
      () => {
        const size = [4 + below(5), 3 + below(3)];
        const offset =
          guard.length > 0
            ? size.map((to, i) => below(Math.max(0, to - [width, height][i]) + 1))
            : [below(5) - 2, below(3) - 1];
        if (guard.length > 0 && (size[0] < width || size[1] < height)) return [];
        return [...guard, ["resize", ...size, ...offset, !forTiled && below(2) === 0], ...guard];
      },
    ],
    [
      2,
      () => {
        if (all.length > 2) return [];
        const name = `Copy ${map.nextLayerId}`;
        const copy = pick([
          [["duplicate", { [path]: name }]],
          [
            ["duplicate", { [group]: name }],
            ["offset", name, 200, 8],
          ],
        ]);
        return [...guard, ...copy];
      },
    ],
    [
      2,
      () =>
        all.length > 1
          ? [
              ["save"],
              [
                "remove",
                all.some((each) => each.tiles === tiles && each.layer !== layer) ? path : group,
              ],
            ]
          : [],
    ],
    [
      2,
      () => [
        ["save"],
        [
          "damage",
          path,
          pick(["objects", "objects", "origin"]),
          pick(Object.keys(DAMAGE)),
          below(20),
        ],
      ],
    ],
    [1, () => (isBox && !object.isTouched ? [["double", path, index], ["save"]] : [])],
  ];
  let roll = below(choices.reduce((sum, [weight]) => sum + weight, 0));
  return choices.find(([weight]) => (roll -= weight) < 0)[1]();
}

/** The notes live on the map's own layers and objects, so that undoing and copying carry them. */
function playAndCheck(editor, step) {
  const [name, path, index] = step;
  const before = structuredClone(editor.map);
  const said = editor.play(step);
  const { map } = editor;
  if (["nudge", "delete", "name", "refer"].includes(name)) {
    const [layer, old] = [layerAt(map, path), layerAt(before, path).objects[index]];
    if (name === "nudge" || name === "delete") {
      (layer.vacated ??= []).push({ figure: old.figure, wasOurs: !old.isTouched });
    }
    if (name !== "delete") {
      Object.assign(layer.objects[index], { isTouched: true, isAsSaved: false });
    }
    if (name === "name") layer.objects[index].isKept = true;
    if (name === "nudge") layer.objects[index].isEdited = true;
  }
  if (name === "draw") {
    Object.assign(layerAt(map, path).objects.at(-1), { isTouched: true, isDrawn: true });
  }
  if (name === "damage") Object.assign(layerAt(map, path), { isDamaged: true, wasDamaged: true });
  if (name === "resize") {
    map.isJustResized = true;
    for (const hole of everyLayer(map).flatMap(({ vacated = [] }) => vacated)) {
      hole.figure = {
        ...hole.figure,
        x: hole.figure.x + 16 * step[3],
        y: hole.figure.y + 16 * step[4],
      };
    }
  }
  if (!["save", "generate", "rebuild"].includes(name)) return;

  const ids = everyLayer(map).flatMap(({ objects = [] }) => objects.map(({ id }) => id));
  expect(new Set(ids).size, "no id is doubled").toBe(ids.length);
  generatedLayers(map).forEach((each, i) => {
    const isTarget = name === "save" || !path || each.path === path || path === "Ground";
    if (!isTarget) return;
    const old = everyLayer(before).find(({ id }) => id === each.layer.id)?.objects ?? [];
    checkLayer({ ...each, map, old, name, said, status: statuses(map)[i] });
  });
  if (name === "save") {
    map.isJustResized = false;
    const again = createEditor(structuredClone(map));
    again.play(["save"]);
    expect(again.canUndo(), "a second save changes nothing").toBe(false);
  }
}

function checkLayer({ map, path, layer, tiles, old, name, said, status }) {
  const samples = [];
  for (let y = -3; y < map.size.height + 3; y++) {
    for (let x = -4; x < map.size.width + 4; x++) {
      const tile = tiles.cells.find((cell) => cell.x === x && cell.y === y)?.tile;
      for (const [u, v] of IN_CELL) {
        samples.push({
          x: 16 * x + u,
          y: 16 * y + v,
          isSolid: tile && (!tile.collision || u + v > 16),
        });
      }
    }
  }
  const covers = (list, { x, y }) => list.some(({ figure }) => depthAt(figure, x, y));
  const describe = (list) =>
    list.map(({ id, figure }) => `${id} ${describeFigure(figure, "", [])}`);
  const { objects } = layer;
  const warnings = said.filter((text) => text.startsWith(`${path}: `));

  const mustStay = old.filter(
    (o) =>
      o.isKept || (name === "save" ? o.isEdited || o.isDrawn : name === "generate" && o.isDrawn),
  );
  expect(describe(objects), "the user's objects stay").toEqual(
    expect.arrayContaining(describe(mustStay)),
  );

  if (name !== "save") {
    layer.vacated = [];
    for (const object of objects) object.isEdited = false;
  }
  if (name === "rebuild") layer.wasDamaged = false;
  const vacated = (layer.vacated ??= []);
  for (const hole of vacated) {
    // A collider that went together with its tiles promises nothing.
    hole.holds ??=
      hole.wasOurs && samples.some((s) => s.isSolid && covers([hole], s) && !covers(old, s));
    if (layer.isDamaged) hole.holds = false;
  }
  const added = objects.filter(({ id }) => !old.some((each) => each.id === id));
  const held = vacated.filter(({ holds }) => holds);
  expect(
    samples.filter((s) => covers(held, s) && covers(added, s)),
    "an edit holds for its area",
  ).toEqual([]);

  const ours = objects.filter(({ isTouched }) => !isTouched);
  const ghosts = samples.filter((s) => !s.isSolid && covers(ours, s));
  const gaps = samples.filter((s) => s.isSolid && !covers(objects, s));
  if (!layer.wasDamaged) expect(ghosts, "no ghost").toEqual([]);
  // With no collider left to go by, a hole also holds where the tiles suggest that it has moved.
  layer.isInDoubt = vacated.length > 0 && (layer.isInDoubt || old.every((o) => !o.isAsSaved));
  if (!warnings.join().includes("Held back") && !layer.isInDoubt) {
    expect(
      gaps.filter((s) => !covers(vacated, s)),
      "no gap but where the user made one",
    ).toEqual([]);
  }
  if (ghosts.length + gaps.length > 0) {
    expect([warnings.length > 0, status], "what is amiss is reported").toEqual([true, "stale"]);
  }
  if (ours.length === objects.length && vacated.length === 0 && !layer.wasDamaged) {
    expect(
      [warnings.filter((text) => !text.endsWith("Replaced")), status],
      "no false alarm",
    ).toEqual([[], "fresh"]);
  }
  layer.isDamaged = false;
  for (const object of objects) object.isAsSaved = true;
}
