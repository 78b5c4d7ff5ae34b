import { expect, test } from "vitest";
import { decode } from "../../src/formats/parse/encoding.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { applyEdits } from "../../src/formats/write/rewrite.ts";
import { boxesIn, generated, NOWHERE, withoutOurs } from "../support/files.ts";
import { json, tmx } from "./samples.ts";

const FOREIGN_XML = `
 <!-- é 😀 <layer id="7"> -->
 <objectgroup name='Odd'  id="9">
  <object id="40" x="1.23456789" y='1048592'><capsule/><properties>
   <property name="big" type="int" value="99999999999"/>
   <property name="all" type="list"><item type="int" value="1"/></property>
  </properties></object>
  <future a="&#65;"><![CDATA[ </map> ]]></future>
 </objectgroup>
 <imagelayer name="No id"/>`;
const xml = (rows) => tmx(rows, { more: FOREIGN_XML }).replace("<map", "<?odd instruction?>\n<map");
const foreignJson = (rows, space) =>
  JSON.stringify(
    { zebra: ["BIG", "é 😀 [1, 2]"], ...json(rows, { odd: { a: null } }) },
    null,
    space,
  ).replace('"BIG"', "12345678901234567890.10");
const crlf = (text) => text.replaceAll("\n", "\r\n");
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

/** `name` is 地表 in that encoding, with one character for each byte. */
const withBytes = (rows, encoding, name) =>
  Buffer.from(tmx(rows).replace("UTF-8", encoding).replace("Things", name), "latin1");

const FORMS = {
  TMX: xml,
  "TMX with CRLF": (rows) => crlf(xml(rows)),
  "TMX with CR": (rows) => xml(rows).replaceAll("\n", "\r"),
  "TMX with tabs": (rows) => xml(rows).replace(/^ +/gm, ({ length }) => "\t".repeat(length)),
  "TMX in one line": (rows) => xml(rows).replace(/\n */g, ""),
  "TMX with a byte order mark": (rows) => `\uFEFF${xml(rows)}`,
  "TMX in UTF-16": (rows) => utf16(xml(rows).replace("UTF-8", "UTF-16")),
  "TMX in big-endian UTF-16": (rows) => utf16(xml(rows)).swap16(),
  "TMX in Latin-1": (rows) =>
    Buffer.from(xml(rows).replace("UTF-8", "ISO-8859-1").replace("😀", ""), "latin1"),
  "TMX in Shift_JIS": (rows) => withBytes(rows, "Shift_JIS", "\x92\x6e\x95\x5c"),
  "TMX in GB2312": (rows) => withBytes(rows, "GB2312", "\xb5\xd8\xb1\xed"),
  "TMX with no ids": (rows) => xml(rows).replace(/ (next\w+)?id="\d+"(?!>)/g, ""),
  "minified JSON": (rows) => foreignJson(rows),
  "JSON with two spaces": (rows) => foreignJson(rows, 2),
  "JSON with tabs, CRLF and a byte order mark": (rows) =>
    `\uFEFF${crlf(foreignJson(rows, "\t"))}\r\n`,
  "JSON with no ids": (rows) =>
    foreignJson(rows, 1).replace(/"(next\w+)?id": \d+,\s*(?="[^o])/g, ""),
};

test.each(Object.keys(FORMS))(
  "in %s, all foreign bytes survive adding, restyling and removing",
  (name) => {
    const original = Buffer.from(FORMS[name]("#.s/###"));
    const { text, encode } = decode(original);
    expect(Buffer.from(encode(text))).toEqual(original);
    const lineEnds = (each) => [...new Set(each.match(/\r\n?|\n/g))];
    let current = text;
    for (const settings of [
      {},
      { objectClass: "地 <a>", engine: "excalibur" },
      { merge: "outline", engine: "generic" },
      { sensor: true },
      { sensor: false },
      { solid: "empty" },
    ]) {
      const next = decode(
        encode(generated(current, current === text ? ["Ground"] : [], { settings })),
      ).text;
      expect(next).not.toBe(current);
      expect(withoutOurs(next)).toBe(withoutOurs(text));
      expect(generated(next)).toBe(next);
      if (lineEnds(text).length > 0) expect(lineEnds(next)).toEqual(lineEnds(text));
      current = next;
    }
  },
);

test.each(["TMX in Shift_JIS", "TMX in GB2312"])("%s has its names intact", (name) => {
  expect(decode(FORMS[name]("#")).text).toContain('name="地表"');
});

test("a new layer is laid out as Tiled would", () => {
  const [, layer] = generated(tmx("s/./#"), ["Ground"], {
    settings: { solid: "all", merge: "fewest" },
  }).split(" </layer>\n");
  expect(layer.replace(/.*colliders:(checksum|origin).*\n/g, "")).toBe(
    ` <objectgroup color="#ff8000" id="3" name="Colliders" class="collision" locked="1">
  <properties>
   <property name="collidable" type="bool" value="true"/>
   <property name="colliders:solid" value="all"/>
   <property name="colliders:source" value="1"/>
   <property name="colliders:version" type="int" value="3"/>
  </properties>
  <object id="2" x="0" y="32" width="16" height="16"/>
  <object id="3" x="16" y="0">
   <polygon points="0,0 0,16 -16,16"/>
  </object>
 </objectgroup>
</map>
`,
  );
});

test.each([undefined, 2, "\t"])("JSON keeps its layout with the indentation %j", (space) => {
  let text = JSON.stringify(json("#.s/###"), null, space);
  const steps = [
    { engine: "excalibur" },
    { engine: "generic", snap: 2 },
    { solid: "class:None" },
    { solid: "all", snap: 1 },
  ];
  for (const settings of steps) {
    text = generated(text, ["Ground"], { settings });
    expect(text).toBe(JSON.stringify(JSON.parse(text), null, space));
  }
});

test("within a generated layer, the user's bytes and unchanged colliders stay", () => {
  const own = `<!-- mine --><object id='90' name="Door" x="1.23456789" y="0" odd="1"/>`;
  const before = generated(tmx("#.#"))
    .replace('<object id="3"', `${own}\n  <object id="3"`)
    .replace('<object id="2"', '<object visible="0" id="2"');
  const after = generated(before.replace("1,0,1", "1,0,0"));
  expect(after).toContain(
    `<object visible="0" id="2" x="0" y="0" width="16" height="16"/>\n  ${own}\n </objectgroup>`,
  );
  expect(after).toContain('nextobjectid="91"');
});

test("restyling and undoing it gives the same bytes", () => {
  const plain = generated(tmx("#.s"));
  const styled = generated(plain, [], { settings: { objectClass: "Wall", engine: "excalibur" } });
  expect(styled).toContain('<object id="2" type="Wall" x="0"');
  expect(generated(styled, [], { settings: { objectClass: "", engine: "auto" } })).toBe(plain);
});

test("counters that are too low give no id twice", () => {
  const text = generated(
    xml("#").replace('nextlayerid="3" nextobjectid="2"', 'nextlayerid="1" nextobjectid="1"'),
  );
  expect(text).toContain('nextlayerid="11" nextobjectid="42"');
  expect(text).toContain('<imagelayer id="3" name="No id"/>');
  expect(boxesIn(text)).toEqual(["0,0,16,16"]);
});

test("text that XML cannot hold is refused", () => {
  const request = { settings: { objectClass: "a\u0001" } };
  expect(() => generated(tmx("#"), ["Ground"], request)).toThrow("control character");
});

test("a map of format 1.9 calls an object's class `class`", () => {
  const request = { settings: { objectClass: "Wall" } };
  expect(generated(tmx("#").replace('"1.10"', '"1.9"'), ["Ground"], request)).toContain(
    '<object id="2" class="Wall"',
  );
});

test("a file property is written from the map's folder", () => {
  const properties = [{ name: "sound", type: "file", value: "../sfx/a.ogg" }];
  const tileset = { ...json("#").tilesets[0], tiles: [{ id: 0, properties }] };
  const files = { document: (path) => path === "C:/game/art/t.tsj" && tileset, imageSize() {} };
  const map = JSON.stringify({
    ...json("#"),
    tilesets: [{ firstgid: 1, source: "..\\..\\art\\t.tsj" }],
  });
  const text = generated(
    map,
    ["Ground"],
    { settings: { groupBy: ["sound"] } },
    { folder: "C:/game/maps/1/", files },
  );
  expect(JSON.parse(text).layers[2].objects[0].properties).toEqual([
    { name: "sound", type: "file", value: "../../sfx/a.ogg" },
  ]);
});

const BARE_XML = `<map orientation="orthogonal" nextlayerid="6" nextobjectid="1">
 <layer id="1" width="1" height="1">
  <data encoding="csv">0</data>
 </layer>
 <objectgroup id="2"/>
 <group id="3">
  <imagelayer id="4"/>
 </group>
 <group id="5"/>
</map>
`;
const BARE_JSON = {
  orientation: "orthogonal",
  nextlayerid: 6,
  nextobjectid: 1,
  layers: [
    { data: [0], height: 1, id: 1, type: "tilelayer", width: 1 },
    { id: 2, objects: [], type: "objectgroup" },
    { id: 3, layers: [{ id: 4, type: "imagelayer" }], type: "group" },
    { id: 5, type: "group" },
  ],
};

function withLayerProperties(text, properties, add = []) {
  const file = readMap(text, NOWHERE);
  const edits = file.view.layers.map((layer) => ({
    layer,
    remove: [],
    change: [],
    add: layer.kind === "objects" ? add : [],
    properties: () => properties,
  }));
  return applyEdits(file, edits);
}

test.each([
  ["TMX", BARE_XML],
  ["minified JSON", JSON.stringify(BARE_JSON)],
  ["indented JSON", JSON.stringify(BARE_JSON, null, 2)],
])("in %s, a layer of any kind gets its first property and loses its last", (_, bare) => {
  const layersOf = (text) => readMap(text, NOWHERE).view.layers;
  const valuesIn = (text) =>
    layersOf(text).map(({ properties }) => properties.map(({ name, value }) => [name, value]));
  const two = withLayerProperties(bare, { b: 2, a: "x" });
  expect(valuesIn(two)).toEqual(Array(5).fill(Object.entries({ a: "x", b: 2 })));
  const other = withLayerProperties(two, { a: undefined, b: undefined, c: true });
  expect(valuesIn(other)).toEqual(Array(5).fill([["c", true]]));
  expect(withLayerProperties(other, { c: undefined })).toBe(bare);

  const figure = { shape: "rectangle", x: 1, y: 2, width: 3, height: 4, rotation: 0, points: [] };
  const box = { figure, material: { className: "", properties: [] } };
  const both = withLayerProperties(bare, { a: 1 }, [box]);
  expect(layersOf(both)[1]).toMatchObject({ properties: [{ name: "a" }], objects: [{ id: 1 }] });
});

test("a named object gets no property that its template gives it", () => {
  const object = {
    name: "crate",
    width: 8,
    height: 8,
    properties: [{ name: "collisiontype", value: "Active" }],
  };
  const context = { ...NOWHERE, files: { ...NOWHERE.files, document: () => ({ object }) } };
  const text = generated(tmx("#"), ["Ground"], { settings: { engine: "excalibur" } }).replace(
    /<\/objectgroup>\s*<\/map>/,
    '<object id="9" template="crate.tj" x="40" y="0"/>$&',
  );
  expect(generated(text, [], {}, context)).toBe(text);
  object.properties = [];
  expect(generated(text, [], {}, context)).toMatch(/template="crate.tj"[^/]*value="Fixed"/);
});
