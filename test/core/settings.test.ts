import { expect, test } from "vitest";
import { checkLimit } from "../../src/core/base/limits.ts";
import { property } from "../../src/core/model/property.ts";
import { DEFAULTS } from "../../src/core/settings/settings.ts";
import { readSettings, settingEdits } from "../../src/core/settings/stored-settings.ts";
import { ellipse, planOf } from "../support/sketch.ts";

test("the defaults are the documented ones", () => {
  expect(DEFAULTS).toEqual({
    merge: "fewest",
    smooth: "floors",
    wallThickness: 0,
    wallAnchor: "bottom",
    solid: "auto",
    bridges: "",
    sensor: false,
    tileShapes: true,
    slopes: "keep",
    snap: 1,
    groupBy: [],
    objectClass: "",
    engine: "generic",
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
  [{ engine: "excalibur", merge: "outline" }, "Excalibur makes no collider from a polyline"],
  [{ engine: "gamemaker", tileShapes: false }, "Set objectClass"],
  [{ engine: "gamemaker", objectClass: "wall" }, "1 collider will not work. GameMaker rooms"],
  [{ engine: "excalibur" }, "shrinks an ellipse"],
])("an engine warns of what it would ignore: %j", (settings, warning) => {
  const { warnings } = planOf({
    rows: "e#",
    tiles: { e: { shapes: [ellipse(0, 0, 8, 4)] } },
    settings,
  });
  expect(warnings).toContainEqual(expect.stringContaining(warning));
});

test("a rule that matches no painted tile is warned about", () => {
  const warningsOf = (rows) => planOf({ rows, settings: { solid: "property:colides" } }).warnings;
  expect(warningsOf("#")).toEqual([
    expect.stringContaining('"property:colides". Check its spelling'),
  ]);
  expect(warningsOf(".")).toEqual([]);
});

test("a limit lets its own figure through", () => {
  expect(() => checkLimit("objects", 100_000)).not.toThrow();
  expect(() => checkLimit("objects", 100_001)).toThrow(
    "more than the limit of 100,000 colliders. Split the map",
  );
});
