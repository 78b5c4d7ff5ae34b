// Random users, and the three invariants of docs/contributing.md. The checks share no logic with the
// core. The model's notes live on the map's own layers and objects, so that undoing and copying carry them:
//   layer   tilesThen   the cells of its source at the last refresh
//           gapsThen    its gaps at the last refresh
//   object  isTouched   the user has done something to it since the last refresh
import { expect } from "vitest";
import { pathOf } from "../../src/core/model/map.ts";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { editsOf } from "../../src/core/update/run.ts";
import { depthAt, describeFigure, totalDepthAt } from "../support/checker.ts";
import { applyEdits, everyLayer, viewOf } from "../support/memory-map.ts";
import { mapOf, polygon, rect, SLOPE } from "../support/sketch.ts";
import { commandLineRun, createEditor, describeLayers, layerAt, RUNS } from "./in-memory.ts";

export const METHODS = SETTINGS.merge.field.choices;

const TILES = {
  s: SLOPE,
  r: { shapes: [polygon("0,16 0,11 16,5 16,16")] },
  h: { shapes: [rect(0, 8, 16, 8)] },
  o: { properties: { oneway: true } },
};
/** No edge of a tile, nor of what the steps below make of one, comes near these. */
const IN_CELL = [
  [3.37, 4.11],
  [11.23, 2.31],
  [5.41, 13.29],
  [12.61, 11.73],
];
const SAVE = ["save"];

/** Plays `length` steps from a seed, and returns them. `forTiled` leaves out what Tiled does otherwise. */
export function playRandomly(seed, merge, length, forTiled = false) {
  let state = 1 + seed * 7919;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const pick = (items) => items[below(items.length)];
  const paints = pick(["..####", "..####s", "..#####srho"]);
  const row = () => Array.from({ length: 6 }, () => pick(`.${paints}`)).join("");
  const rows = [`#${row().slice(1)}`, row(), row(), row()].join("/");
  const sketch = { rows, tiles: TILES, settings: { merge, solid: "all" } };
  const editor = createEditor(mapOf(sketch));
  const steps = [];
  const play = (step) => {
    steps.push(step);
    try {
      playAndCheck(editor, step, merge);
    } catch (error) {
      error.message += `\nSeed ${seed}: ${JSON.stringify([rows, merge, steps])}`;
      throw error;
    }
  };
  play(["generate", "Ground"]);
  // The layer joins its tiles in the group, so that the two can be copied together.
  play(["group", "G"]);
  editor.forgetHistory();
  while (steps.length < length) nextSteps(editor, { below, pick, paints, forTiled }).forEach(play);
  return { sketch, steps };
}

const textOf = (layer, name) =>
  layer.properties.find((each) => each.name === `colliders:${name}`)?.text;

function generatedLayers(map) {
  const { layers } = viewOf(map);
  const rootOf = (layer) => (layer.parent ? rootOf(layer.parent) : layer);
  return layers
    .filter((layer) => textOf(layer, "source"))
    .map((layer) => {
      const near = layers.filter((each) => !layer.parent || rootOf(each) === rootOf(layer));
      const tiles = near.find(({ kind }) => kind === "tiles");
      // A copy of a group names the original's gaps until its first refresh.
      const [, name] = JSON.parse(textOf(layer, "origin")).cuts?.[0] ?? [];
      const gaps = near.find((each) => each.name === name);
      return {
        path: pathOf(layer),
        layer: layer.data,
        tilesPath: pathOf(tiles),
        tiles: tiles.data,
        gapsPath: gaps && pathOf(gaps),
        gaps: gaps?.data.objects ?? [],
      };
    });
}

/** One step or a few, or none if what was drawn cannot be done now. */
function nextSteps(editor, { below, pick, paints, forTiled }) {
  const { map } = editor;
  const { width, height } = map.size;
  const all = generatedLayers(map);
  const { path, layer, tilesPath, tiles, gapsPath, gaps } = pick(all);
  const index = below(layer.objects.length || 1);
  const object = layer.objects[index];
  const onObject = (name, ...args) => (object ? [[name, path, index, ...args]] : []);
  const points = object?.figure.points.length ?? 0;

  const resize = () => {
    const removesObjects = !forTiled && below(2) === 0;
    const step = ["resize", 4 + below(5), 3 + below(3), below(5) - 2, below(3) - 1, removesObjects];
    // Tiled does not say how far a map has moved. With next to no colliders left as they were, a move
    // of the map and a move by hand can leave the very same map, so then a save comes between.
    // ANY_RESIZE leaves that out, to measure how often the guess goes wrong.
    const isClear = ({ layer }) =>
      layer.objects.filter((each) => !each.name && !each.isTouched).length > 4;
    if (process.env.ANY_RESIZE || (all.every(isClear) && !removesObjects && !map.isJustResized)) {
      return [step];
    }
    return [SAVE, step, SAVE, ["reopen"]];
  };
  const copy = () => {
    const name = `Copy ${map.nextLayerId}`;
    const group = [
      ["duplicate", { [path.split("/")[0]]: name }],
      ["offset", name, 200, 8],
    ];
    return pick([[["duplicate", { [path]: name }]], group]);
  };
  const remove = () => {
    const sharesTiles = all.some((each) => each.tiles === tiles && each.layer !== layer);
    return [SAVE, ["remove", sharesTiles ? path : path.split("/")[0]]];
  };
  const weighted = [
    [30, () => [["paint", tilesPath, below(width), below(height), pick(paints)]]],
    [20, () => [SAVE]],
    [3, () => [SAVE, ["reopen"]]],
    [4, () => [["generate", ...pick([[], [path]])]]],
    [1, () => [["rebuild", path]]],
    [6, () => (editor.canUndo() ? [["undo"]] : [])],
    [4, () => onObject("delete")],
    [3, () => onObject("nudge", { x: pick([3, -5, 16, 40]), y: pick([0, 7]) })],
    [3, () => (object?.figure.width > 8 ? onObject("nudge", { width: -7 }) : [])],
    [
      3,
      () =>
        points > 0 ? onObject("drag", 1 + below(points - 2), pick([-1, 1]), pick([-1, 1])) : [],
    ],
    [1, () => onObject("name", "door")],
    [1, () => onObject("style", "Door")],
    [1, () => (map.layers.some(({ name }) => name === "Things") ? [] : onObject("refer"))],
    [1, () => [["draw", path, 1 + 16 * below(width), 16 * below(height), 9, 9]]],
    [2, () => (gaps.length > 0 ? [["delete", gapsPath, below(gaps.length)]] : [])],
    [4, resize],
    [2, () => (all.length > 2 ? [] : copy())],
    [2, () => (all.length > 1 ? remove() : [])],
  ];
  return pick(weighted.flatMap(([weight, choice]) => Array(weight).fill(choice)))();
}

function playAndCheck(editor, [name, ...args], merge) {
  const before = structuredClone(editor.map);
  const said = editor.play([name, ...args]);
  const { map } = editor;
  if (["nudge", "drag", "name", "style", "refer", "draw"].includes(name)) {
    layerAt(map, args[0]).objects.at(name === "draw" ? -1 : args[1]).isTouched = true;
  }
  if (name === "resize" || name === "save") map.isJustResized = name === "resize";
  if (name === "resize") moveNotes(map, args[2], args[3]);
  if (!(name in RUNS)) return;

  const ids = everyLayer(map).flatMap(({ objects = [] }) => objects.map(({ id }) => id));
  expect(new Set(ids).size, "no id is doubled").toBe(ids.length);
  expect(
    said.filter((text) => !/still collides|No painted tile/.test(text)),
    "no warning",
  ).toEqual([]);
  const old = generatedLayers(before);
  generatedLayers(map).forEach((now) => {
    if (![undefined, "Ground", now.path].includes(args[0])) return;
    const then = old.find(({ layer }) => layer.id === now.layer.id);
    if (then) checkRefresh(map, then, now, name === "rebuild", merge);
    now.layer.tilesThen = structuredClone(now.tiles.cells);
    now.layer.gapsThen = structuredClone(now.gaps);
    now.layer.objects.forEach((object) => delete object.isTouched);
  });
  if (name === "save") checkSavedMap(map);
}

function moveNotes(map, dx, dy) {
  for (const { layer } of generatedLayers(map)) {
    layer.tilesThen = layer.tilesThen.map((cell) => ({ ...cell, x: cell.x + dx, y: cell.y + dy }));
    layer.gapsThen = layer.gapsThen.map((gap) => ({
      ...gap,
      figure: { ...gap.figure, x: gap.figure.x + 16 * dx, y: gap.figure.y + 16 * dy },
    }));
  }
}

const figuresOf = (objects) => objects.map(({ figure }) => figure);
const describeAll = (objects) =>
  objects.map(({ id, figure }) => `${id} ${describeFigure(figure, "", [])}`);

function checkRefresh(map, then, now, isRebuild, merge) {
  const [old, objects] = [then.layer.objects, now.layer.objects];
  const isKept = ({ name }) => name === "door" || (name !== "" && !isRebuild);
  expect(describeAll(objects), "the user's objects stay").toEqual(
    expect.arrayContaining(describeAll(old.filter(isKept))),
  );
  const users = objects.filter(({ name }) => name !== "");
  const claimed = users.filter(({ id }) =>
    old.some((each) => each.id === id && !each.name && !each.isTouched),
  );
  // An outline's island is taken over whole. A reference outlasts the refresh that named its object.
  if (merge !== "outline") expect(describeAll(claimed), "only edits are named").toEqual([]);

  const faults = samplesOf(map).flatMap(([x, y]) => {
    const cellIn = (cells) =>
      cells.find((each) => each.x === Math.floor(x / 16) && each.y === Math.floor(y / 16));
    const isTile = (cells) => {
      const cell = cellIn(cells);
      const shape = cell?.tile.collision?.shapes[0];
      return cell !== undefined && (!shape || depthAt(shape, x - 16 * cell.x, y - 16 * cell.y) > 0);
    };
    const [seen, result, usersOwn] = [old, objects, users].map((some) =>
      totalDepthAt(figuresOf(some), x, y),
    );
    // A hole's outline that was moved away from its island has no meaning as an area.
    if (seen < 0 || usersOwn < 0) return [];
    const roleIn = (cells) => (cellIn(cells)?.tile.properties.length > 0 ? "one-way" : "plain");
    // A gap that names a role leaves the tiles of the other role alone.
    const isInGap = (cells, gaps) => {
      const role = roleIn(cells);
      const meant = gaps.filter(({ material }) => (material.properties[0]?.text ?? role) === role);
      return totalDepthAt(figuresOf(meant), x, y) > 0;
    };
    const isDue = isTile(now.tiles.cells) && !isInGap(now.tiles.cells, then.gaps);
    const wasDue =
      isTile(then.layer.tilesThen) && !isInGap(then.layer.tilesThen, then.layer.gapsThen);
    const [isPainted, isErased] = [isDue && !wasDue, wasDue && !isDue];
    // A wall painted over a platform that is edited in the same step, or the reverse, may win or lose.
    const isSwapped = isDue && wasDue && roleIn(now.tiles.cells) !== roleIn(then.layer.tilesThen);
    if (isSwapped && (seen === 0 || usersOwn > 0)) return [];

    const wanted = isRebuild ? isTile(now.tiles.cells) : isPainted || (seen > 0 && !isErased);
    if (result > 0 !== (wanted || usersOwn > 0)) {
      return [`${x},${y} is ${result > 0 ? "" : "not "}solid`];
    }
    // Whoever paints under an object of their own, or rebuilds over one, asks for both.
    const allowed = Math.max(seen, 1, isPainted || isRebuild ? usersOwn + 1 : 0);
    return merge !== "walls" && result > allowed ? [`${x},${y} has an overlap`] : [];
  });
  expect(faults, "the solid is what the user saw, with what they painted and erased").toEqual([]);
}

/** In and around the map. */
function samplesOf({ size }) {
  const samples = [];
  for (let y = -2; y < size.height + 2; y++) {
    for (let x = -3; x < size.width + 3; x++) {
      samples.push(...IN_CELL.map(([u, v]) => [16 * x + u, 16 * y + v]));
    }
  }
  return samples;
}

function checkSavedMap(map) {
  const again = createEditor(structuredClone(map));
  again.play(["reopen"]);
  expect(
    [again.play(SAVE).filter((text) => !text.includes("No painted tile")), again.canUndo()],
    "a second save does nothing",
  ).toEqual([[], false]);
  expect(editsOf(commandLineRun(again.map)), "check passes").toEqual([]);

  // Changes that are made outside Tiled: to the tiles, to the colliders, and to both.
  const [{ path, layer, tilesPath }] = generatedLayers(map);
  const paint = ["paint", tilesPath, map.nextObjectId % 4, 0, map.nextObjectId % 3 ? "#" : "."];
  const edit = layer.objects.length > 0 ? [["nudge", path, 0, { x: 3 }]] : [];
  again.play(["outside", ...[[paint], edit, [paint, ...edit]][map.nextObjectId % 3]]);
  const file = structuredClone(again.map);
  applyEdits(file, editsOf(commandLineRun(file)));
  again.play(SAVE);
  expect(describeLayers(again.map), "the editor and the command line agree").toEqual(
    describeLayers(file),
  );
}
