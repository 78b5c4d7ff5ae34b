import { expect, test } from "vitest";
import { checkLimit } from "../../src/core/model/limits.ts";
import { property } from "../../src/core/model/property.ts";
import { planWarnings } from "../../src/core/report/warnings.ts";
import {
  DEFAULTS,
  needsClass,
  readSettings,
  settingEdits,
  SETTINGS,
} from "../../src/core/settings/settings.ts";
import { polyline, planOf } from "../support/sketch.ts";

test("the defaults are the documented ones", () => {
  expect(DEFAULTS).toEqual({
    merge: "fewest",
    smooth: "floors",
    wallThickness: 0,
    wallAnchor: "bottom",
    solid: "auto",
    unmarked: "auto",
    bridges: "",
    sensor: false,
    walkable: false,
    clearance: 0,
    tileShapes: true,
    slopes: "keep",
    snap: 1,
    groupBy: [],
    separate: "auto",
    border: "",
    objectClass: "",
    engine: "auto",
    underscores: false,
    onSave: true,
  });
});

test.each([
  ["solid", "property:"],
  ["solid", "not auto"],
  ["snap", "1,5"],
  ["snap", ""],
  ["onSave", "maybe"],
])("%s = %j is refused with the valid values", (name, text) => {
  expect(() => readSettings([property(`colliders:${name}`, text)], "the map")).toThrow(
    /cannot be .*Valid values: ./,
  );
});

test("a changed setting replaces other spellings, and a default is not stored", () => {
  const properties = [property("Colliders:Merge", "rows"), property("colliders:snap", 4)];
  expect(settingEdits(properties, { ...DEFAULTS, merge: "walls" })).toStrictEqual({
    "Colliders:Merge": undefined,
    "colliders:merge": "walls",
    "colliders:snap": undefined,
  });
});

test.each([
  [{ engine: "excalibur" }, "Excalibur makes no collider from a line"],
  [{ engine: "gamemaker" }, "skips objects without a class"],
])("an engine warns of what it would ignore: %j", (settings, warning) => {
  const warnings = planWarnings(
    planOf({
      rows: "e#",
      tiles: { e: { shapes: [polyline("0,0 8,4")] } },
      settings,
    }),
  );
  expect(warnings.map(({ text }) => text)).toContainEqual(expect.stringContaining(warning));
});

test("a rule that matches no painted tile is warned about", () => {
  const warningsOf = (rows) =>
    planWarnings(planOf({ rows, settings: { solid: "property:colides" } })).map(({ text }) => text);
  expect(warningsOf("#")).toEqual([
    expect.stringContaining('"property:colides". Check its spelling'),
  ]);
  expect(warningsOf(".")).toEqual([]);
});

test.each([
  ["objects", "100,000 colliders", "smaller maps."],
  ["cells", "16,777,216 cells", "a solid rule that covers less."],
  ["corners", "400,000 corners", "simpler tile shapes."],
  ["patches", "500,000 separate patches of paint", "smaller maps."],
  ["shapes", "500,000 tile shapes", "tileShapes off."],
  ["runs", "2,000,000 runs of like tiles", "smaller maps."],
  ["strips", "2,000,000 strips between slopes", "raise snap."],
  ["crossings", "20,000,000 crossings of possible cuts", "merge = rows."],
])("the limit on %s lets its own figure through, and names a remedy", (limit, words, remedy) => {
  const most = Number(words.replace(/\D/g, ""));
  expect(() => checkLimit(limit, most)).not.toThrow();
  expect(() => checkLimit(limit, most + 1)).toThrow(
    new RegExp(`more than the limit of ${words}. Split the map.*${remedy}$`),
  );
});

const read = (name, text) => readSettings([property(name, text)], "the map");

test.each([
  ...["true", "Yes", " on ", "1"].map((text) => ["sensor", text, true]),
  ...["FALSE", "no", "off", "0"].map((text) => ["sensor", text, false]),
  ["snap", " 12.25 ", 12.25],
  ["snap", ".25", 0.25],
  ["snap", "2.", 2],
  ["solid", " AUTO ", "auto"],
  ["solid", "NOT  Shapes AND layer : a = b=c ", "not shapes and layer:a=b=c"],
  ["solid", "class:a and all", "class:a and all"],
  ["solid", "not  class: a or b ", "not class:a or b"],
  ["solid", "class:a=b", "class:a=b"],
  ["bridges", "None", ""],
  ["bridges", "", ""],
  ["groupBy", " a, b,,a ", ["a", "b"]],
  ["groupBy", "None", []],
  ["solid", "Marked OR Terrain : Dark Dirt", "marked or terrain:Dark Dirt"],
  ["separate", "None", ""],
  ["border", " Left , top", "top,left"],
  ["border", "left,right,top,bottom", "all"],
  ["objectClass", " Wall ", "Wall"],
  ["objectClass", "none", ""],
])("%s may be typed as %j", (name, text, value) => {
  expect(read(`Colliders:  ${name}`, text)).toEqual({ [name]: value });
});

test.each([
  ["merge", "few", "Valid values: fewest, rows, walls, outline, convex"],
  ["border", "left,up", "Valid values: none, all, or some of top, right, bottom, left"],
  ["separate", "coins", '"coins" is no term. Valid values: auto, none, all, empty'],
  ["solid", "terrain:", 'A name is missing after "terrain:"'],
  ["sensor", "2", "Valid values: true, false."],
  ["snap", "-1", "Valid values: a number of pixels"],
  ["snap", "1px", "Valid values: a number of pixels"],
  ["solid", "", "Valid values: auto, all, empty"],
  ["bridges", "auto", '"auto" is no term. Valid values: none, all, empty'],
  ["solid", "not  class:", 'A name is missing after "class:".'],
  ["solid", "layer:=1", 'A name is missing after "layer:".'],
  ["solid", "subclass:Wall", '"subclass:Wall" is no term.'],
  ["solid", "all   shapes", '"and" or "or" is missing before "shapes".'],
  ["solid", "knot shapes", '"knot" is no term.'],
  ["solid", "my shapes", '"my" is no term.'],
])("the refusal of %s = %j names the property and the remedy", (name, text, remedy) => {
  expect(() => read(`colliders:${name}`, text)).toThrow(
    `The property "colliders:${name}" of the map cannot be "${text}". ${remedy}`,
  );
});

test("an unknown setting is refused with the known ones, and other properties pass", () => {
  expect(() => read("colliders:merj", "rows")).toThrow("with one of: merge, smooth, ");
  expect(read("merge", "wrong")).toEqual({});
});

test("each setting has words for the dialog and the help", () => {
  for (const [name, { label, help, field }] of Object.entries(SETTINGS)) {
    const choices = field.choices?.map((choice) => field.words[choice]) ?? [];
    expect([label, help, field.kind, field.expected, ...choices].every(Boolean), name).toBe(true);
  }
});

const typed = (name, text, values, isInherited = false) => ({
  ...property(`colliders:${name}`, text),
  enumType: values && { name: "E", values },
  isInherited,
});
const METHODS = ["Fewest", "Rows"];

test("an enum that is stored as a number is read by its name, and an empty default is none", () => {
  const properties = [
    typed("merge", "1", METHODS),
    typed("snap", "2", ["4", "8", "16", "2"]),
    typed("slopes", "", undefined, true),
  ];
  expect(readSettings(properties, "")).toEqual({ merge: "rows", snap: 2 });
});

test.each([
  ["stays an enum, even at its default", [typed("merge", "Rows", METHODS)], {}, [], { merge: 0 }],
  [
    "becomes text if its enum lacks the value",
    [typed("merge", "Rows", METHODS)],
    { merge: "walls" },
    [],
    { merge: "walls" },
  ],
  [
    "takes the map's enum",
    [],
    { merge: "rows" },
    [typed("engine", "A", ["A"]), typed("merge", "Rows", METHODS)],
    { merge: 1 },
  ],
  [
    "is the enum's none if it is empty",
    [typed("objectClass", "Wall", ["Wall", "None"])],
    {},
    [],
    { objectClass: 1 },
  ],
  ["overrides its class", [typed("merge", "rows", undefined, true)], {}, [], { merge: "fewest" }],
  [
    "is left to its class",
    [typed("merge", "walls"), typed("merge", "rows", undefined, true)],
    { merge: "rows" },
    [],
    { merge: undefined },
  ],
  ["is not written again", [typed("merge", "ROWS")], { merge: "rows" }, [], {}],
])("a stored setting %s", (_, properties, wanted, models, expected) => {
  const edits = Object.entries(settingEdits(properties, { ...DEFAULTS, ...wanted }, models));
  expect(edits.map(([name, value]) => [name.split(":")[1], value?.number ?? value])).toEqual(
    Object.entries(expected),
  );
});

test("a layer needs its class only for a default of it that is in force and unusual", () => {
  const needs = (text, merge, isInherited = true) =>
    needsClass([typed("merge", text, undefined, isInherited)], { ...DEFAULTS, merge });
  expect([
    needs("rows", "rows"),
    needs("rows", "walls"),
    needs("fewest", "fewest"),
    needs("rows", "rows", false),
  ]).toEqual([true, false, false, false]);
});
