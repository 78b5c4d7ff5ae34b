import { expect, test } from "vitest";
import {
  isIgnoredName,
  isJsonMap,
  isMapFile,
  looksLikeJsonMap,
  mapsOfWorld,
} from "../../src/core/project/map-files.ts";

test.each([
  ['{"type":"map","layers":[]}', true],
  ['\uFEFF{"orientation":"orthogonal","layers":[]}', true],
  ['{"type":"map","tilesets":[]}', false],
  ['{"type":"style","layers":[]}', false],
  ['{"name":"game"}', false],
  ['{"infinite" : false,\n<<<<<<<', true],
  ['{"layers":[', false],
  ['["infinite",', false],
])("whether %j in a folder is a map", (text, isMap) => {
  expect([looksLikeJsonMap(text), isJsonMap(null)]).toEqual([isMap, false]);
});

test.each([
  ["a.tmx", "yes", false],
  ["A.TMJ", "yes", false],
  ["a.Json", "maybe", false],
  ["a.tmx.bak", "no", false],
  ["a.jsonl", "no", false],
  [".a.tmx", "yes", true],
  ["node_modules", "no", true],
])("the name %s", (name, isMap, isIgnored) => {
  const answers = ["{}", '{"type":"map","layers":[]}'].map((text) => isMapFile(name, () => text));
  expect(answers).toEqual([isMap === "yes", isMap !== "no"]);
  expect(isIgnoredName(name)).toBe(isIgnored);
});

test("a world has the maps that it lists, then those that its patterns match", () => {
  const world = {
    maps: [{ fileName: "hub.tmx" }, null, { fileName: 7 }],
    patterns: [{ regexp: "(m)(\\d)" }],
  };
  const neighbours = ["m2.tmx", ".m3.tmx", "other.tmx", "m1.tmx"];
  expect(mapsOfWorld(world, neighbours)).toEqual(["hub.tmx", "m1.tmx", "m2.tmx"]);
  expect([null, { maps: "a" }].flatMap((broken) => mapsOfWorld(broken, neighbours))).toEqual([]);
});

test.each([
  ["m(?P<x>\\d)-(?P<y>\\d)", ["m1-2.tmx"]],
  ["m(?<x>\\d)-(?'y'\\d)", ["m1-2.tmx"]],
  ["(?i)m(\\d)-(\\d)\\.(?:tmx|tmj)", ["M3-4.tmx", "m1-2.tmx"]],
  ["m(\\d)-(\\d)\\.(tmx|tmj)", []],
  ["m(\\d)", []],
])("the pattern %s finds what Tiled finds", (regexp, maps) => {
  expect(mapsOfWorld({ patterns: [{ regexp }] }, ["m1-2.tmx", "M3-4.tmx"])).toEqual(maps);
});
