import { deflateSync, gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/core/model/text.ts";
import { mapsOfWorld } from "../../src/core/project/map-files.ts";
import { parseDocument } from "../../src/formats/parse/document.ts";
import { decode } from "../../src/formats/parse/encoding.ts";
import { relativePath, resolvePath, urlOf } from "../../src/formats/parse/paths.ts";
import { readProject } from "../../src/formats/read/project.ts";
import { boxesIn, generated, NOWHERE } from "../support/files.ts";
import { json, PROJECT, tmx, typedMap } from "./samples.ts";

const ROWS = "#.#/##.";
const CELLS = Buffer.from(Uint32Array.of(1, 0, 1, 1, 1, 0).buffer);
const BOXES = ["0,0,16,16", "32,0,16,16", "0,16,32,16"];
// CELLS, from zstd -19.
const ZSTD = "KLUv/QRoVQAAgoEBgBCAiIABAOXDzcY=";
const base64 = (bytes, compression = "") =>
  `<data encoding="base64" compression="${compression}">\n ${Buffer.from(bytes).toString("base64")}\n</data>`;
const chunk = (x, y, width, height, cells) =>
  `<chunk x="${x}" y="${y}" width="${width}" height="${height}">${cells}</chunk>`;
const withData = (data) => tmx(ROWS, { data });
const withLayer = (layer) => JSON.stringify(json(ROWS, layer));
const zstdFrame = (header, blocks) => Buffer.from([0x28, 0xb5, 0x2f, 0xfd, ...header, ...blocks]);

const ENCODINGS = {
  CSV: tmx(ROWS),
  "CSV with a last comma": withData('<data encoding="csv">1,0,1,1,1,0,</data>'),
  CDATA: withData('<data encoding="csv"><![CDATA[1,0,1,1,1,0]]></data>'),
  tags: withData(
    `<data>${[1, 0, 1, 1, 1].map((gid) => `<tile${gid ? ' gid="1"' : ""}/>`).join("")}</data>`,
  ),
  Base64: withData(base64(CELLS)),
  zlib: withData(base64(deflateSync(CELLS), "zlib")),
  gzip: withData(base64(gzipSync(CELLS), "gzip")),
  Zstandard: withData(base64(Buffer.from(ZSTD, "base64"), "zstd")),
  "chunks in any order": withData(
    `<data encoding="csv">${chunk(1, 1, 2, 1, "1,0") + chunk(1, 0, 2, 1, "0,1") + chunk(0, 0, 1, 2, "1,1")}</data>`,
  ),
  "flipped cells": withData('<data encoding="csv">2147483649,2147483648,1,1,536870913,0</data>'),
  "a DOCTYPE": tmx(ROWS).replace("<map", '<!DOCTYPE map SYSTEM "map.dtd">\n<map'),
  JSON: withLayer({}),
  "JSON with zlib": withLayer({
    encoding: "base64",
    compression: "zlib",
    data: deflateSync(CELLS).toString("base64"),
  }),
  "JSON with chunks": withLayer({
    data: undefined,
    chunks: [{ x: 0, y: 0, width: 3, height: 2, data: [1, 0, 1, 1, 1, 0] }],
  }),
};

test.each(Object.keys(ENCODINGS))("reads %s", (name) => {
  expect(boxesIn(generated(ENCODINGS[name]))).toEqual(BOXES);
});

test("reads JSON as Tiled 1.0 wrote it", () => {
  const map = json("#s", { id: undefined });
  map.tilesets[0].tiles = {
    1: { objectgroup: { objects: [{ x: 0, y: 8, width: 16, height: 8 }] } },
  };
  map.tilesets[0].tileproperties = { 1: { collides: "true" } };
  map.tilesets[0].tilepropertytypes = { 1: { collides: "bool" } };
  map.properties = { "colliders:wallAnchor": "center" };
  const text = generated(JSON.stringify(map));
  expect(boxesIn(text)).toEqual(["16,8,16,8"]);
  expect(text).toContain('{"name":"colliders:wallAnchor","type":"string","value":"center"}');
});

test("takes class defaults from an old project's object types", () => {
  const types =
    '<objecttypes><objecttype name="Wall"><property name="collides" type="bool" default="true"/></objecttype></objecttypes>';
  const files = {
    ...NOWHERE.files,
    document: (path) => path === "/p/types.xml" && parseDocument(types).fields,
  };
  const project = readProject({ objectTypesFile: "types.xml" }, "/p/game.tiled-project", files);
  const text = tmx("#s").replace('<tile id="1">', '<tile id="0" type="Wall"/><tile id="1">');
  const request = { settings: { solid: "property:collides" } };
  expect(boxesIn(generated(text, ["Ground"], request, { folder: "/", files, project }))).toEqual([
    "0,0,16,16",
  ]);
});

test("a world names maps, and matches its neighbours", () => {
  const world = { maps: [{ fileName: "a/b.tmx" }, null], patterns: [{ regexp: "x(\\d+)-(\\d+)" }] };
  expect(mapsOfWorld(world, ["x2-1.tmx", "y.tmx", ".x0-0.tmx", "x1-1.tmx"])).toEqual([
    "a/b.tmx",
    "x1-1.tmx",
    "x2-1.tmx",
  ]);
});

test.each([
  ["/game/maps/", "../art/a.tsx", "/game/art/a.tsx", "file:///game/art/a.tsx"],
  ["C:/game/maps/", "../a.tsx", "C:/game/a.tsx", "file:///C:/game/a.tsx"],
  ["C:/game/", "D:/art/a.tsx", "D:/art/a.tsx", "file:///D:/art/a.tsx"],
  ["//host/share/maps/", "a.tsx", "//host/share/maps/a.tsx", "file://host/share/maps/a.tsx"],
  ["/game/", "ext:a.png", "ext:a.png", "ext:a.png"],
])("from %s, %s leads to %s and back", (folder, reference, path, url) => {
  expect([resolvePath(folder, reference), relativePath(folder, path), urlOf(path)]).toEqual([
    path,
    reference,
    url,
  ]);
  expect(resolvePath(folder, reference.replace("../", "..\\"))).toBe(path);
});

describe("refuses", () => {
  const flipped = deflateSync(CELLS, { level: 0 });
  flipped[11] ^= 1;
  const entities = '<!DOCTYPE map [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>';
  const runs = Array.from({ length: 9999 }, () => [0x02, 0x00, 0x10, 1]).flat();
  const BAD = {
    "an empty file": [() => " \n", "it is empty"],
    "a cut file": [() => tmx(ROWS).slice(0, -9), "cut short or damaged"],
    "conflict markers": [
      () => tmx(ROWS).replace("1,0,1", "<<<<<<< ours\n1,0,1"),
      "conflict markers",
    ],
    "a Git LFS pointer": [() => "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"],
    "a tileset": [() => '<tileset name="a"/>', "not a Tiled map"],
    "too few cells": [() => withData('<data encoding="csv">1,0</data>'), "holds 2 cells, not 6"],
    "too many cells": [() => withLayer({ data: Array(7).fill(1) }), "holds 7 cells, not 6"],
    "text among the cells": [
      () => withData('<data encoding="csv">1,x,1,1,1,0</data>'),
      "cell 2 is no whole number",
    ],
    "a tile of no tileset": [
      () => tmx(ROWS).replace('firstgid="1"', 'firstgid="2"'),
      "no tileset holds the tile 1",
    ],
    "a flipped bit": [() => withData(base64(flipped, "zlib")), "checksum"],
    "an unknown compression": [() => withData(base64(CELLS, "lzma")), '"base64 lzma"'],
    "overlapping chunks": [
      () =>
        withData(
          `<data encoding="csv">${chunk(0, 0, 2, 1, "1,1") + chunk(1, 0, 1, 1, "1")}</data>`,
        ),
      "overlap",
    ],
    "a zlib bomb": [
      () => withData(base64(deflateSync(Buffer.alloc(1e8)), "zlib")),
      "too many cells",
    ],
    "a Zstandard bomb": [
      () => withData(base64(zstdFrame([0, 0x38], runs), "zstd")),
      "too many cells",
    ],
    "a Zstandard window of a gigabyte": [
      () => withData(base64(zstdFrame([0, 0xa0], runs), "zstd")),
      "too much memory",
    ],
    "a vast layer": [() => withLayer({ width: 1e6, height: 1e6 }), "limit of 67,108,864 cells"],
    "declared entities": [
      () => tmx(ROWS).replace("<map", `${entities}<map`).replace("Start", "&b;"),
      "Named entity isn't defined: &b;",
    ],
    "deep groups": [
      () => tmx(ROWS, { more: "<group>".repeat(200) + "</group>".repeat(200) }),
      "100 levels",
    ],
    "very deep XML": [() => "<map>".repeat(1e5) + "</map>".repeat(1e5), "100 levels"],
    "very deep JSON": [
      () => withLayer({ x: "X" }).replace('"X"', "[".repeat(1e5) + "]".repeat(1e5)),
      "100 levels",
    ],
    "millions of tags": [() => `<map>${"<a/>".repeat(3e6)}</map>`, "3,000,000 tags"],
  };
  test.each(Object.keys(BAD))("%s", (name) => {
    const [make, cause] = BAD[name];
    expect(() => generated(make())).toThrow(cause);
  });

  test("a class that holds itself", () => {
    const members = [{ name: "a", type: "class", propertyType: "A", value: {} }];
    const propertyTypes = [{ name: "A", type: "class", members }];
    expect(() => readProject({ propertyTypes }, "/p", NOWHERE.files)).toThrow("100 levels");
  });

  test("bytes that are no UTF-8, and an unknown encoding", () => {
    expect(() => decode(Buffer.from("<map name='é'/>", "latin1"))).toThrow("not valid UTF-8");
    expect(() => decode(Buffer.from('<?xml version="1.0" encoding="Klingon"?>'))).toThrow(
      "Save the file as UTF-8",
    );
  });
});

describe("a mangled map is refused, or gets colliders that are then fresh", () => {
  const context = { ...NOWHERE, project: readProject(PROJECT, "/p", NOWHERE.files) };
  const check = (text) => {
    let result;
    try {
      result = generated(text, ["Ground"], {}, context);
    } catch (error) {
      if (error instanceof Refusal) return;
      throw error;
    }
    expect(generated(result, [], {}, context)).toBe(result);
  };
  const seeds = [
    ...Object.values(ENCODINGS),
    typedMap().text,
    tmx("s#/##"),
    JSON.stringify(json("s#/##")),
  ];
  const all = seeds.concat(seeds.map((text) => generated(text).replace("1,0,1", "1,1,1")));
  const VALUES = [
    "",
    "0",
    "-1",
    "1.5",
    "1e9",
    "4294967296",
    "1e400",
    "NaN",
    "true",
    "group",
    "class",
    "list",
    "__proto__",
    "<",
  ];

  test("characters", () => {
    const change = fc.tuple(
      fc.nat(),
      fc.nat(12),
      fc.constantFrom(...VALUES, '"', "/>", "}", ",", "\r", "&"),
    );
    const property = fc.property(fc.constantFrom(...all), change, (text, [place, length, put]) => {
      const at = place % text.length;
      check(text.slice(0, at) + put + text.slice(at + length));
    });
    fc.assert(property, { unbiased: true });
  });

  test("XML attributes", () => {
    const changes = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...VALUES)), {
      minLength: 1,
      maxLength: 3,
    });
    const xml = fc.constantFrom(...all.filter((text) => text.startsWith("<")));
    const property = fc.property(xml, changes, (text, list) => {
      const count = text.match(/="[^"]*"/g).length;
      const values = new Map(list.map(([place, value]) => [place % count, `="${value}"`]));
      let index = 0;
      check(text.replace(/="[^"]*"/g, (old) => values.get(index++) ?? old));
    });
    fc.assert(property, { unbiased: true });
  });

  test("JSON values", () => {
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, [], {}, [null], ...VALUES),
    );
    const maps = fc.constantFrom(...all.filter((text) => text.startsWith("{")));
    const property = fc.property(maps, fc.nat(), value, (text, place, put) => {
      const slotsOf = (owner) =>
        typeof owner === "object" && owner
          ? Object.keys(owner).flatMap((key) => [[owner, key], ...slotsOf(owner[key])])
          : [];
      const map = JSON.parse(text);
      const slots = slotsOf(map);
      const [owner, key] = slots[place % slots.length];
      owner[key] = put;
      check(JSON.stringify(map));
    });
    fc.assert(property, { unbiased: true });
  });
});
