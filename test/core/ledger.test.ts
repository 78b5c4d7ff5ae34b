// The stored format. Saved maps depend on these very texts.
import fc from "fast-check";
import { expect, test } from "vitest";
import { property } from "../../src/core/model/property.ts";
import { lengthOf, printList, reprintList } from "../../src/core/ownership/entries.ts";
import { figureKey, figureOfKey, isKey } from "../../src/core/ownership/keys.ts";
import { ledgerProperties, parseLedger, readLedger } from "../../src/core/ownership/ledger.ts";
import { lookOf } from "../../src/core/ownership/looks.ts";
import { createEditor, layerAt } from "../ownership/in-memory.ts";
import { addLayer, setProperties } from "../support/memory-map.ts";
import {
  ellipse,
  frame,
  mapOf,
  marker,
  polygon,
  polyline,
  rect,
  SLOPE,
} from "../support/sketch.ts";

const CELL = { width: 16, height: 8 };

test.each([
  ["3,-4,2,1", rect(48, -32, 32, 8)],
  ["4095,4096,4096,4095", rect(65520, 32768, 65536, 32760)],
  ["~8,0,16,8", rect(8, 0, 16, 8)],
  ["~0,4,16,8", rect(0, 4, 16, 8)],
  ["~0,0,8,8", rect(0, 0, 8, 8)],
  ["~0,0,16,4", rect(0, 0, 16, 4)],
  ["~1048590,0,16,8", rect(1048590, 0, 16, 8)],
  ["~0.333,1234.57,16,8", rect(0.333, 1234.57, 16, 8)],
  ["0,0,1,1@-31.5", rect(0, 0, 16, 8, -31.5)],
  ["0,0,1,1@45", rect(0, 0, 16, 8, 45)],
  ["e0,0,1,2", ellipse(0, 0, 16, 16)],
  ["~c0,0,4,12", frame("capsule")(0, 0, 4, 12)],
  ["~o4,4,0,0", marker],
  ["p4,2,,1,-1,", { ...polygon("0,0 0,8 -16,8"), x: 64, y: 16 }],
  ["~l,,2.5,3", polyline("0,0 2.5,3")],
])("the key %s", (key, figure) => {
  expect([figureKey(figure, CELL), figureOfKey(key, CELL), isKey(key)]).toEqual([
    key,
    figure,
    true,
  ]);
});

test("a key is the same once TMX has rounded the figure", () => {
  const keys = [1, -1].flatMap((sign) => [
    rect(sign * 1048592, 0, 16, 8),
    rect(0, sign * 1048592, 16, 8),
  ]);
  expect(keys.map((figure) => figureKey(figure, CELL))).toEqual([
    "~1048590,0,16,8",
    "~0,1048590,16,8",
    "~-1048590,0,16,8",
    "~0,-1048590,16,8",
  ]);
  expect(
    ["1,2,3", "x1,2,3,4", "1,2,3,4x", "p", "p,", "l1,2,3", "", "1,2,3,4@"].filter(isKey),
  ).toEqual([]);
});

test("a ledger is written in id order, 16 ids a line, and read back with any line ends", () => {
  const ice = '["",["surface","ice"]]';
  const entries = [
    { id: 14, status: "ours", key: "0,0,1,1", look: ice },
    { id: 15, status: "edited", key: "~3,0,16,8", look: "" },
    { id: 16, status: "misfit", key: "2,0,1,1", look: '["Wall"]' },
    { id: 17, status: "stray", key: "4,0,1,1", look: ice },
  ];
  const origin = {
    layer: 3,
    size: CELL,
    cell: CELL,
    sources: [
      [1, "A"],
      [2, "B"],
    ],
  };
  const holes = ["9,0,1,1", "7,0,1,1"];
  const stored = ledgerProperties(printList({ entries: entries.toReversed(), holes }), {
    ...origin,
    count: lengthOf({ entries, holes }),
  });
  expect(stored).toMatchObject({
    "colliders:source": "1,2",
    "colliders:objects":
      "14:0,0,1,1:0 15!~3,0,16,8\n 16*2,0,1,1:1 17?4,0,1,1:0\n -9,0,1,1\n -7,0,1,1",
    "colliders:looks": `[${ice},["Wall"]]`,
  });
  const read = (changes) => {
    const layer = { properties: [] };
    setProperties(layer, { ...stored, ...changes });
    return parseLedger(readLedger(layer));
  };
  for (const space of ["\r\n", "\t", " "]) {
    const text = `${stored["colliders:objects"].replace(/\s+/g, space)} -x 7 9: 0:1,1,1,1 8x1,1,1,1 x1,1,1,1`;
    expect(read({ "colliders:objects": text })).toMatchObject({ entries, holes, lostEntries: 0 });
  }
  expect(read({ "colliders:objects": "14:0,0,1,1 -9,0,1,1" }).lostEntries).toBe(4);
  for (const looks of ["[1,", "[7,[7]]", '[["",7],7]']) {
    expect(read({ "colliders:looks": looks }).entries.map(({ look }) => look)).toEqual([
      "",
      "",
      "",
      "",
    ]);
  }
  const broken = [
    { size: undefined },
    { sources: 1 },
    { sources: [[1, "A"], 2] },
    { cell: { width: 0, height: 8 } },
    { cell: { width: 8, height: 0 } },
  ];
  for (const change of broken) {
    expect(read({ "colliders:origin": JSON.stringify({ ...origin, ...change }) })).toMatchObject({
      origin: undefined,
      isFormat1: false,
    });
  }
});

test("a look has its properties by name, and no folder of this machine", () => {
  const properties = [property("sound", "file:///home/a/game/ice.ogg"), property("grip", 0.5)];
  expect(lookOf({ className: "Ice", properties })).toBe(
    '["Ice",["grip","0.5"],["sound","ice.ogg"]]',
  );
  expect(properties[0].name).toBe("sound");
});

test("entries that share an id are written in the same order, however they come", () => {
  const entries = ["0,0,1,1", "2,0,1,1"].map((key) => ({ id: 7, status: "ours", key, look: "" }));
  const written = [entries, entries.toReversed()].map(
    (list) => printList({ entries: list, holes: [] }).words,
  );
  expect(written).toEqual(Array(2).fill("7:0,0,1,1 7:2,0,1,1"));
});

test("entries are written in id order, however they come", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 40 })), (ids) => {
      const entries = ids.map((id) => ({ id, status: "ours", key: "0,0,1,1", look: "" }));
      const found = printList({ entries, holes: [] }).words.match(/\d+(?=:)/g) ?? [];
      expect(found.map(Number)).toEqual(ids.toSorted((a, b) => a - b));
    }),
  );
});

test("a list that is reprinted in part is the list printed whole", () => {
  const look = fc.constantFrom("", "", '["A"]', '["B"]');
  const fate = fc.constantFrom("stays", "stays", "stays", "stays", "goes", "comes", "changes");
  const member = fc.record({ id: fc.integer({ min: 1, max: 300 }), look, next: look, fate });
  const members = fc.uniqueArray(member, { selector: ({ id }) => id, maxLength: 40 });
  const entryOf = (id, key, text) => ({ id, status: "ours", key, look: text });
  fc.assert(
    fc.property(members, fc.subarray(["9,9,1,1"]), (all, holes) => {
      const stays = all.filter((each) => each.fate === "stays").sort((a, b) => a.id - b.id);
      const isFirst = (m) => m.look !== "" && m === stays.find((each) => each.look === m.look);
      const fated = all.map((m) => (isFirst(m) ? { ...m, fate: "changes", next: m.look } : m));
      const withFate = (...fates) => fated.filter((each) => fates.includes(each.fate));
      const asWas = (...fates) => withFate(...fates).map((m) => entryOf(m.id, "0,0,1,1", m.look));
      const entries = withFate("comes", "changes").map((m) => entryOf(m.id, "1,0,1,1", m.next));
      const text = printList({ entries: asWas("stays", "goes", "changes"), holes: [] });
      expect(reprintList(text, asWas("goes", "changes"), { entries, holes })).toEqual(
        printList({ entries: asWas("stays").concat(entries), holes }),
      );
    }),
    { numRuns: 1000 },
  );
});

/** `#.s`, with the ledger that format 1 gave it. */
function format1() {
  const tiles = { s: SLOPE, e: { shapes: [ellipse(0, 0, 16, 8)] } };
  const editor = createEditor(mapOf({ rows: "#.s.", tiles }));
  const material = { className: "", properties: [] };
  const figures = [rect(0, 0, 16, 16), { ...polygon("0,0 0,16 -16,16"), x: 48 }];
  const objects = figures.map((figure, i) => ({ id: i + 1, name: "", figure, material }));
  setProperties(addLayer(editor.map, "Colliders", "objects", { objects }), {
    "colliders:source": "1",
    "colliders:version": 1,
    "colliders:solid": "all",
    "colliders:objects": "1:0,0,16,16 2:48,0,1bentb5",
    "colliders:origin": '{"layer":3,"size":{"width":64,"height":16},"sources":[[1,"Ground"]]}',
  });
  editor.map.nextObjectId = 3;
  return editor;
}

test.each([
  ["is left as it is", [], "1:0,0,16,16 2:48,0,1bentb5", 0],
  ["is upgraded when it changes", [["paint", "Ground", 2, 0, "."]], "1:0,0,1,1", 0],
  ["keeps a deletion", [["delete", "Colliders", 1]], "1:0,0,1,1\n -p3,,,1,-1,", 1],
  ["follows a resize", [["resize", 5, 1, 1, 0]], "1:1,0,1,1 2:p4,,,1,-1,", 0],
  [
    "keeps an edit whose tiles are gone",
    [
      ["nudge", "Colliders", 1, { rotation: 5 }],
      ["paint", "Ground", 2, 0, "."],
    ],
    "1:0,0,16,16 2:48,0,1bentb5",
    1,
  ],
  [
    "forgets a slope that went with its tile",
    [
      ["delete", "Colliders", 1],
      ["paint", "Ground", 2, 0, "."],
    ],
    "1:0,0,1,1",
    0,
  ],
  [
    "keeps a deleted ellipse away",
    [
      ["paint", "Ground", 3, 0, "e"],
      ["set", "Colliders", "colliders:objects", "1:0,0,16,16 2:48,0,1bentb5 3:48,0,eega2a"],
    ],
    "1:0,0,1,1 2:p3,,,1,-1,\n -~e48,0,16,8",
    1,
  ],
  [
    "is known without its origin",
    [
      ["damage", "Colliders", "origin", "lose"],
      ["paint", "Ground", 0, 0, "."],
    ],
    "2:p3,,,1,-1,",
    0,
  ],
  [
    "leaves the user's object alone",
    [["draw", "Colliders", 20, 0, 5, 5]],
    "1:0,0,16,16 2:48,0,1bentb5",
    0,
  ],
  [
    "reports orphans",
    [
      ["damage", "Colliders", "objects", "lose"],
      ["paint", "Ground", 0, 0, "."],
    ],
    "1?0,0,1,1 2:p3,,,1,-1,",
    1,
  ],
])("a layer of format 1 %s", (_, steps, objects, warnings) => {
  const editor = format1();
  steps.forEach(editor.play);
  expect(editor.play(["save"])).toHaveLength(warnings);
  const { properties } = layerAt(editor.map, "Colliders");
  expect(properties.find(({ name }) => name === "colliders:objects").text).toBe(objects);
});
