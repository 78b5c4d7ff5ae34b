// Nothing of the user's may vanish in a merge: it survives, or the merge is a conflict.
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeTexts } from "../../src/cli/git.ts";
import { storedConfigs } from "../../src/core/config/config.ts";
import { prepareWhole } from "../../src/core/update/run.ts";
import { mergeMaps } from "../../src/formats/merge/merge-maps.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { collidersIn, generated, NOWHERE } from "../support/files.ts";
import { json, repaint, tmx } from "./samples.ts";

// The colliders get the ids 2 to 6.
const ROWS = "#.#.#.#.#...";
const BASE = generated(tmx(ROWS), ["Ground"], { settings: { solid: "all" } });
const cells = (...columns) => columns.map((x) => `${16 * x},0,16,16`);

const swap = (from, to) => (text) => {
  expect(text).toMatch(from);
  return text.replace(from, to);
};
const paint = (rows) => (text) => repaint(text, tmx(rows));
const remove = (id) => swap(new RegExp(`\\s*<object id="${id}" .*`), "");
const save = (text) => generated(text, []);
const set = (settings, discards?) => (text) => generated(text, [], { settings, discards });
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
    const { updates } = prepareWhole(view, { kind: "refresh" });
    expect(updates.flatMap(({ edits }) => edits)).toEqual([]);
    expect(merged.content).not.toContain("Set Aside");
  }
  return merged;
}

const widen = (cell) => [paint(ROWS + cell), (text) => text.replaceAll('width="12"', 'width="13"')];
const FAR_EDIT = [paint("#.#.#.#.#..#"), save];

// ours, theirs, the boxes on the generated layer, and what else the result holds.
const CLEAN = {
  "a deleted collider": [[remove(2), save], FAR_EDIT, cells(2, 4, 6, 8, 11)],
  "one deleted without a save": [[remove(2)], FAR_EDIT, cells(2, 4, 6, 8, 11)],
  "one deleted on each side": [[remove(2), save], [remove(3), save], cells(4, 6, 8)],
  "a gap that the other side paints beside": [
    [remove(6), save],
    [paint("#.#.#.#.##.."), save],
    cells(0, 2, 4, 6, 9),
  ],
  "a moved collider": [
    [swap('id="2" x="0"', 'id="2" x="3"'), save],
    FAR_EDIT,
    ["3,0,16,16", ...cells(2, 4, 6, 8, 11)],
    'id="2" name="by hand" x="3"',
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
    /name="Key"[^]*name="by hand" x="177"/,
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
  "a resized map, and a new object with one id on each side": [
    [...widen("."), addObject(THINGS, "Key")],
    [addObject(COLLIDERS, "Door")],
    undefined,
    /id="7" name="Key"[^]*id="8" name="Door"/,
  ],
  "one collider deleted on both sides": [
    [remove(2), save],
    [...FAR_EDIT, remove(2), save],
    cells(2, 4, 6, 8, 11),
    /^(?![^]*"gap"[^]*"gap")[^]*"gap"/,
  ],
  "a Gaps layer on each side, with different ids": [
    [addLayer('<layer id="1"', "Sky"), remove(2), save],
    [remove(3), save],
    cells(4, 6, 8),
    /^(?![^]*"Gaps"[^]*<objectgroup[^]*"Gaps")[^]*"gap"[^]*"gap"/,
  ],
  "deleted and painted without a save": [
    [remove(2), paint("#.#.#.#.##..")],
    FAR_EDIT,
    [...cells(2, 4, 6, 11), "128,0,32,16"],
  ],
  "moved and painted without a save": [
    [swap('id="2" x="0"', 'id="2" x="3"'), paint("#.#.#.#.##..")],
    FAR_EDIT,
    ["3,0,16,16", ...cells(2, 4, 6, 11), "128,0,32,16"],
  ],
  "deleted, and its tile erased": [
    [remove(2), save],
    [paint("..#.#.#.#..."), save],
    cells(2, 4, 6, 8),
    /^(?![^]*Gaps)/,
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
    if (boxes) expect(collidersIn(content).sort()).toEqual(boxes.toSorted());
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
    expect(collidersIn(content).sort()).toEqual(cells(2, 4, 6, 8, 11).sort());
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
    /id="2" name="by hand"/,
  ],
  "a new reference to an object that the other side deletes": [
    [refer("<tileset", 1)],
    [swap(/<object id="1" name.*/, "")],
    /refers to object 1/,
  ],
  "a new gap, and tiles that have moved": [
    [remove(2), save],
    [paint(".#.#.#.#.#.."), save],
    /moved the tiles.*"Gaps"/,
  ],
  "a new gap, and a resized map": [[remove(2), save], [...widen("."), save], /resized.*"Gaps"/],
  "renumbered tiles, and a painted one": [
    [swap('firstgid="1"', 'firstgid="2"'), swap(/1(?=,0)/g, "2")],
    FAR_EDIT,
    /renumbered/,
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
    expect([isClean, notes, collidersIn(content)], content).toEqual([true, [], ["0,0,32,32"]]);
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

test("a gap that one side has filled again stays filled", () => {
  const { content } = merge([set({}, "edits")], FAR_EDIT, save(remove(2)(BASE)));
  expect(collidersIn(content).sort()).toEqual(cells(0, 2, 4, 6, 8, 11).sort());
});

test("a side that removes the Gaps layer removes only the gaps that it knew", () => {
  const base = save(remove(2)(BASE));
  const [rebuild, cut] = [[set({}, "all")], [remove(3), save]];
  for (const { isClean, content, notes } of [
    merge(rebuild, cut, base),
    merge(cut, rebuild, base),
  ]) {
    expect([isClean, notes], content).toEqual([true, []]);
    expect(collidersIn(content).sort()).toEqual(cells(0, 4, 6, 8).sort());
  }
  const reshape = [swap('name="gap" x="0"', 'name="gap" x="8"'), save];
  expect(merge(rebuild, reshape, base).isClean).toBe(false);
});

// As version 0.2 saved it. The collider of the first cell was deleted by hand.
const FORMAT_2 = tmx(ROWS, {
  more: `
 <objectgroup color="#ff8000" id="3" name="Colliders" class="collision" locked="1">
  <properties>
   <property name="colliders:objects" value="3:2,0,1,1 4:4,0,1,1 5:6,0,1,1 6:8,0,1,1 -0,0,1,1"/>
   <property name="colliders:origin" value='{"layer":3,"sources":[[1,"Ground"]],"size":{"width":192,"height":16},"cell":{"width":16,"height":16},"count":5}'/>
   <property name="colliders:solid" value="all"/>
   <property name="colliders:source" value="1"/>
   <property name="colliders:version" type="int" value="2"/>
  </properties>
${[3, 4, 5, 6].map((id) => `  <object id="${id}" x="${32 * id - 64}" y="0" width="16" height="16"/>`).join("\n")}
 </objectgroup>`,
}).replace('nextlayerid="3" nextobjectid="2"', 'nextlayerid="4" nextobjectid="7"');

test.each([
  ["neither side has migrated", [paint("#.#.#.#.#..#")], cells(4, 6, 8, 11)],
  ["one side has migrated", FAR_EDIT, cells(4, 6, 8, 11)],
  ["one side has rebuilt", [set({}, "all")], cells(0, 4, 6, 8)],
])("edits in format 2 hold when %s", (_, theirs, boxes) => {
  const ours = [addObject(THINGS, "Key"), remove(3)];
  for (const { isClean, content } of [
    merge(ours, theirs, FORMAT_2),
    merge(theirs, ours, FORMAT_2),
  ]) {
    expect(isClean, content).toBe(true);
    expect(collidersIn(content).sort()).toEqual(boxes.sort());
    expect(content).toContain('name="Key"');
  }
});

test("maps in format 1 merge, with an edit by hand", () => {
  const base = readFileSync("test/fixtures/format-1.tmx", "utf8");
  const ids = Array.from(base.matchAll(/<object id="(\d+)"[^>]*\/>/g), ([, id]) => id).slice(-2);
  const [a, b] = ids.map((id) =>
    swap(new RegExp(`\\s*<object id="${id}"(?![^]*<object id="${id}").*`), ""),
  );
  const { isClean, content } = merge([a], [b], base);
  expect(isClean, content).toBe(true);
  expect(collidersIn(content).sort()).toEqual(collidersIn(save(a(b(base)))).sort());
  expect(content.match(/name="gap"/g)).toHaveLength(2);
});

test("after a conflict is resolved, generate gives fresh colliders and keeps the gaps", () => {
  const ours = [remove(2), swap("Start", "A"), save];
  const { content } = merge(ours, [swap("Start", "B"), ...FAR_EDIT]);
  const resolved = save(content.replace(/<{7}[^]*?={7}\n([^]*?)>{7}.*\n/, "$1"));
  expect(collidersIn(resolved).sort()).toEqual(cells(2, 4, 6, 8, 11).sort());
  expect(resolved).not.toContain("Set Aside");
});

test("both sides make the generated layer", () => {
  const make = (text) => generated(text);
  const { content } = merge(
    [paint("..#.#.#.#..."), make],
    [paint("#.#.#.#.#..#"), make],
    tmx(ROWS),
  );
  expect(collidersIn(content)).toEqual(cells(2, 4, 6, 8, 11));
});

test("a JSON map of one line merges its cells", () => {
  const base = generated(JSON.stringify(json(ROWS)));
  const edit = (rows) => [(text) => repaint(text, JSON.stringify(json(rows))), save];
  const { content } = merge(edit("..#.#.#.#..."), edit("#.#.#.#.#..#"), base);
  expect(collidersIn(content)).toEqual(cells(2, 4, 6, 8, 11));
});

test("an object that one side changes and the other deletes is a conflict among its like", () => {
  const objects = [5, 6, 7].map((id) => ({ a: 0, b: 0, c: 0, id, x: 0, y: 0, z: 0 }));
  const print = (list) => () =>
    JSON.stringify(json("#", { type: "objectgroup", objects: list }), null, 1);
  for (const key of ["a", "z"]) {
    const changed = print(objects.with(1, { ...objects[1], [key]: 1 }));
    expect(merge([changed], [print(objects.toSpliced(1, 1))], print(objects)()).isClean).toBe(
      false,
    );
  }
});

const WIDTH = 12;
const CHANGES = {
  paint: (map, n) => (map.layers[1].data[n % (3 * WIDTH)] ^= 1),
  remove: (map, n) => map.layers[2].objects.splice(n % map.layers[2].objects.length, 1),
  move: (map, n) => (map.layers[2].objects[n % map.layers[2].objects.length].y += 1000),
  add: (map, n) => map.layers[0].objects.push({ id: map.nextobjectid++, name: `thing ${n}` }),
};

test("random edits to a JSON map all hold, unless the merge is a conflict", () => {
  const print = (map) => JSON.stringify(map, null, 1);
  const base = generated(print(json("##.#.##.#.#./............/#.##.#.#.##.")));
  const apply =
    ([kind, n]) =>
    (text) => {
      const map = JSON.parse(text);
      CHANGES[kind](map, n);
      return save(print(map));
    };
  const objectsOf = (map) => map.layers.flatMap(({ objects = [] }) => objects);
  const named = (map) =>
    objectsOf(map).flatMap(({ name, x, y }) => (name && name !== "gap" ? `${name} ${x},${y}` : []));
  const covers = (map, name, i) =>
    objectsOf(map).some(({ x, y, width, height, ...each }) => {
      const [left, top] = [16 * (i % WIDTH), 16 * Math.floor(i / WIDTH)];
      return each.name === name && left >= x && left < x + width && top >= y && top < y + height;
    });
  const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(999)), {
    maxLength: 3,
  });
  let clean = 0;
  for (const pair of fc.sample(fc.noBias(fc.tuple(steps, steps)), 100)) {
    const texts = pair.map((all) => all.map(apply).reduce((text, step) => step(text), base));
    const { isClean, content } = merge([() => texts[0]], [() => texts[1]], base);
    if (!isClean) continue;
    clean++;
    const [old, merged, ...sides] = [base, content, ...texts].map((text) => JSON.parse(text));
    const tiles = old.layers[1].data.map(
      (gid, i) => sides.map((map) => map.layers[1].data[i]).find((each) => each !== gid) ?? gid,
    );
    const solid = tiles.map((gid, i) => gid > 0 && !sides.some((map) => covers(map, "gap", i)));
    expect(merged.layers[1].data).toEqual(tiles);
    expect(tiles.map((_, i) => covers(merged, "", i))).toEqual(solid);
    expect(new Set(named(merged))).toEqual(new Set(sides.flatMap(named)));
  }
  expect(clean).toBeGreaterThan(70);
});

test("sensors that one side has just got follow what the other has changed in their walls", () => {
  const withLadder = swap('<tile id="1"', '<tile id="1" type="Ladder"');
  const items = add(
    "nextlayerid",
    "</map>",
    (id) =>
      `<layer id="${id}" name="Items" width="4" height="1"><data encoding="csv">0,0,0,2</data></layer>`,
  );
  const base = items(generated(withLadder(tmx("#...")), ["Ground"]));
  const ours = [swap("1,0,0,0", "1,2,0,0"), save];
  const theirs = [
    swap("0,0,0,2", "0,0,0,1"),
    (text) => generated(text, ["Colliders", "Items"], { settings: { engine: "excalibur" } }),
  ];
  for (const { isClean, content } of [merge(ours, theirs, base), merge(theirs, ours, base)]) {
    const configs = storedConfigs(readMap(content, NOWHERE).view);
    expect(isClean).toBe(true);
    expect(
      configs.map(({ name, sources, settings }) => [name, sources.length, settings.engine]),
    ).toEqual([
      ["Colliders", 2, "excalibur"],
      ["Sensors", 2, "excalibur"],
    ]);
  }
});
