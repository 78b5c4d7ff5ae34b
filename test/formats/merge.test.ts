// Nothing of the user's may vanish in a merge: it survives, or the merge is a conflict.
import { expect, test } from "vitest";
import { mergeTexts } from "../../src/cli/git-merge.ts";
import { prepareWhole, readMap } from "../../src/formats/map-file.ts";
import { mergeMaps } from "../../src/formats/merge/merge-maps.ts";
import { boxesIn, generated, NOWHERE } from "../support/files.ts";
import { json, repaint, tmx } from "./samples.ts";

// The colliders get the ids 2 to 6.
const ROWS = "#.#.#.#.#...";
const BASE = generated(tmx(ROWS), ["Ground"], { overrides: { solid: "all" } });
const cells = (...columns) => columns.map((x) => `${16 * x},0,16,16`);

const swap = (from, to) => (text) => {
  expect(text).toMatch(from);
  return text.replace(from, to);
};
const paint = (rows) => (text) => repaint(text, tmx(rows));
const remove = (id) => swap(new RegExp(`\\s*<object id="${id}" .*`), "");
const save = (text) => generated(text, []);
const set =
  (overrides, handEdits = "keep") =>
  (text) =>
    generated(text, [], { overrides, handEdits });
/** Takes the next id, as Tiled does. */
const add = (counter, before, make) => (text) => {
  const id = Number(new RegExp(`${counter}="(\\d+)"`).exec(text)[1]);
  return swap(
    before,
    (found) => `${make(id)}\n ${found}`,
  )(text).replace(`${counter}="${id}"`, `${counter}="${id + 1}"`);
};
const addObject = (before, name) =>
  add("nextobjectid", before, (id) => `<object id="${id}" name="${name}" x="0" y="99"/>`);
const addLayer = (before, name) =>
  add(
    "nextlayerid",
    before,
    (id) =>
      `<layer id="${id}" name="${name}" width="1" height="1"><data encoding="csv">1</data></layer>`,
  );
const refer = (before, id) =>
  swap(
    before,
    (found) =>
      `<properties><property name="to" type="object" value="${id}"/></properties>\n${found}`,
  );
const [THINGS, COLLIDERS] = ['<object id="1" name="Start"', '<object id="4"'];

function merge(ours, theirs, base = BASE) {
  const sides = [ours, theirs].map((steps) => steps.reduce((text, step) => step(text), base));
  const merged = mergeMaps([base, ...sides], NOWHERE, mergeTexts);
  if (merged.isClean) {
    const { view } = readMap(merged.content, NOWHERE);
    for (const ids of [view.layers.map(({ id }) => id), view.layers.flatMap(view.readObjectIds)]) {
      expect(new Set(ids).size).toBe(ids.length);
    }
    const counter = Number(/nextobjectid\D+(\d+)/.exec(merged.content)[1]);
    expect(counter).toBeGreaterThan(Math.max(...view.layers.flatMap(view.readObjectIds)));
    const { updates } = prepareWhole(view, [], { handEdits: "keep" });
    expect(updates.filter(({ touches }) => touches === "objects")).toEqual([]);
  }
  return merged;
}

const widen = (cell) => [paint(ROWS + cell), (text) => text.replaceAll('width="12"', 'width="13"')];
const FAR_EDIT = [paint("#.#.#.#.#..#"), save];

// ours, theirs, the boxes on the last layer, and what else the result holds.
const CLEAN = {
  "a deleted collider": [[remove(2), save], FAR_EDIT, cells(2, 4, 6, 8, 11)],
  "one deleted without a save": [[remove(2)], FAR_EDIT, cells(2, 4, 6, 8, 11)],
  "one deleted on each side": [[remove(2), save], [remove(3), save], cells(4, 6, 8)],
  "a hole that the other side paints beside": [
    [remove(6), save],
    [paint("#.#.#.#.##.."), save],
    cells(0, 2, 4, 6, 9),
  ],
  "a moved collider": [
    [swap('id="2" x="0"', 'id="2" x="3"'), save],
    FAR_EDIT,
    ["3,0,16,16", ...cells(2, 4, 6, 8, 11)],
    "2!~3,0,16,16",
  ],
  "a named and a hidden collider": [
    [swap('id="2" x', 'id="2" name="Floor" x'), save],
    [swap('id="5" x', 'id="5" visible="0" x'), ...FAR_EDIT],
    cells(0, 2, 4, 6, 8, 11),
    /name="Floor"[^]*visible="0"/,
  ],
  "a new collider that was then moved, with the id of their new object": [
    [...FAR_EDIT, swap('x="176"', 'x="177"'), save],
    [addObject(THINGS, "Key")],
    [...cells(0, 2, 4, 6, 8), "177,0,16,16"],
    /name="Key"[^]*\d!~177/,
  ],
  "an object of the user's on the layer": [
    [addObject(COLLIDERS, "Door"), save],
    FAR_EDIT,
    [...cells(0, 2, 4, 6, 8, 11), "0,99,0,0"],
    'id="7" name="Door"',
  ],
  "two new objects with one id": [
    [addObject(THINGS, "Key")],
    [addObject(COLLIDERS, "Door")],
    undefined,
    /id="7" name="Key"[^]*id="8" name="Door"/,
  ],
  "the one that is referred to keeps its id": [
    [addObject(THINGS, "Key")],
    [addObject(COLLIDERS, "Door"), refer("<tileset", 7)],
    undefined,
    /id="8" name="Key"[^]*id="7" name="Door"/,
  ],
  "two new layers with one id": [
    [addLayer('<objectgroup id="2"', "Sky")],
    [addLayer('<layer id="1"', "Sea")],
    undefined,
    /id="4" name="Sky"[^]*id="5" name="Sea"/,
  ],
  "a setting on each side": [
    [set({ wallThickness: 8 })],
    [set({ wallAnchor: "center" })],
    [4, 36, 68, 100, 132].map((x) => `${x},4,8,8`),
  ],
  "a class for all on one side": [
    [set({ objectClass: "Wall" })],
    FAR_EDIT,
    cells(0, 2, 4, 6, 8, 11),
    /id="2" type="Wall"[^]*type="Wall" x="176"/,
  ],
  "a resized map and a renamed object": [
    [...widen("#"), save],
    [swap("Start", "Begin")],
    cells(0, 2, 4, 6, 8, 12),
    "Begin",
  ],
  "a resized map and a new object": [
    [...widen("."), save],
    [addObject(THINGS, "Key")],
    cells(0, 2, 4, 6, 8),
    /width="13".*nextobjectid="8"/,
  ],
  "the generated layer deleted": [
    [swap(/ <objectgroup color[^]*<\/objectgroup>\n/, "")],
    FAR_EDIT,
    [],
    "0,0,1\n</data>",
  ],
};

test.each(Object.keys(CLEAN))("%s: clean, either way round", (name) => {
  const [a, b, boxes, holds = ""] = CLEAN[name];
  const results = [merge(a, b), merge(b, a)];
  expect(results[0].content).toMatch(holds);
  for (const { isClean, content } of results) {
    expect(isClean, content).toBe(true);
    if (boxes) expect(boxesIn(content).sort()).toEqual(boxes.toSorted());
  }
});

test("a layer with underscores merges, whichever sides have them", () => {
  const spell = set({ underscores: true });
  const ours = [remove(2), set({ wallAnchor: "center" })];
  for (const { isClean, content } of [
    merge(ours, FAR_EDIT, spell(BASE)),
    merge(ours, [spell, ...FAR_EDIT]),
    merge([spell, ...FAR_EDIT], ours),
  ]) {
    expect(isClean, content).toBe(true);
    expect(boxesIn(content).sort()).toEqual(cells(2, 4, 6, 8, 11).sort());
    expect(content).toContain("colliders_wallAnchor");
    expect(content).not.toContain("colliders:");
  }
});

const CONFLICTS = {
  "one collider moved to two places": [
    [swap('id="2" x="0"', 'id="2" x="3"'), save],
    [swap('id="2" x="0"', 'id="2" x="5"'), save],
    /x="3"/,
  ],
  "moved, and deleted": [[swap('id="2" x="0"', 'id="2" x="3"'), save], [remove(2), save], /x="3"/],
  "named, and its tile erased": [
    [swap('id="2" x', 'id="2" name="Floor" x')],
    [paint("..#.#.#.#..."), save],
    /Floor/,
  ],
  "one object of the user's renamed twice": [
    [swap("Start", "A")],
    [swap("Start", "B")],
    /name="A"/,
  ],
  "one setting with two values": [[set({ merge: "rows" })], [set({ merge: "walls" })], /"rows"/],
  "referred to, and its tile erased": [
    [refer("<tileset", 2)],
    [paint("..#.#.#.#..."), save],
    /refers to collider 2/,
  ],
  "a resized map, and a new object with one id on each side": [
    [...widen("."), addObject(THINGS, "Key")],
    [addObject(COLLIDERS, "Door")],
    /object with the id 7/,
  ],
  "two new objects with one id, both referred to": [
    [addObject(THINGS, "Key"), refer("<data", 7)],
    [addObject(COLLIDERS, "Door"), refer("<tileset", 7)],
    /object with the id 7/,
  ],
};

test.each(Object.keys(CONFLICTS))("%s: a conflict, either way round", (name) => {
  const [a, b, shows] = CONFLICTS[name];
  for (const { isClean, content, notes } of [merge(a, b), merge(b, a)]) {
    expect(isClean).toBe(false);
    expect(content + notes.join()).toMatch(shows);
  }
});

test("a map that grows merges with cells that the other side paints, and no id is given twice", () => {
  const base = generated(tmx("##../..../..../...."));
  const grow = [
    paint("##../..../..../..../...."),
    (text) => text.replaceAll('height="4"', 'height="5"'),
    save,
  ];
  const edit = [paint("##../##../..../...."), save];
  for (const { isClean, content, notes } of [merge(grow, edit, base), merge(edit, grow, base)]) {
    expect([isClean, notes, boxesIn(content)], content).toEqual([true, [], ["0,0,32,32"]]);
    expect(content).toMatch(/<map .*height="5"/);
  }
});

test("what one side adds while the other resizes the map is named", () => {
  for (const [step, name] of [
    [addObject(THINGS, "Key"), "Things"],
    [addLayer('<objectgroup id="2"', "Sky"), "Sky"],
  ]) {
    const wide = [...widen("."), save];
    for (const { isClean, notes } of [merge(wide, [step]), merge([step], wide)]) {
      expect([isClean, notes]).toEqual([true, [expect.stringContaining(name)]]);
    }
  }
});

test("colliders that neither side touched keep their ids", () => {
  const { content } = merge([paint("..#.#.#.#..."), save], FAR_EDIT);
  expect(content).toContain(BASE.match(/<object id="3"[^]*<object id="6".*/)[0]);
});

test("a hole that one side has filled again stays filled", () => {
  const { content } = merge([set({}, "replace")], FAR_EDIT, save(remove(2)(BASE)));
  expect(boxesIn(content).sort()).toEqual(cells(0, 2, 4, 6, 8, 11).sort());
});

test("both sides make the generated layer", () => {
  const make = (text) => generated(text);
  const { content } = merge(
    [paint("..#.#.#.#..."), make],
    [paint("#.#.#.#.#..#"), make],
    tmx(ROWS),
  );
  expect(boxesIn(content)).toEqual(cells(2, 4, 6, 8, 11));
});

test("a JSON map of one line merges its cells", () => {
  const base = generated(JSON.stringify(json(ROWS)));
  const edit = (rows) => [(text) => repaint(text, JSON.stringify(json(rows))), save];
  const { content } = merge(edit("..#.#.#.#..."), edit("#.#.#.#.#..#"), base);
  expect(boxesIn(content)).toEqual(cells(2, 4, 6, 8, 11));
});
