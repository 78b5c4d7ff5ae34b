// Terrains and frames in each way that Tiled has stored them. The editor is the reference.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { expectAgreement } from "../support/agreement.ts";
import { describeLayer } from "../support/checker.ts";
import { cli, read } from "../support/cli.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const tsx = (inner) =>
  `<tileset name="t" tilewidth="16" tileheight="16" tilecount="2" columns="2">
    <image source="tiles.png" width="32" height="16"/>${inner}</tileset>`;
const tsj = (fields) =>
  JSON.stringify({
    type: "tileset",
    name: "t",
    tilewidth: 16,
    tileheight: 16,
    tilecount: 2,
    columns: 2,
    image: "tiles.png",
    imagewidth: 32,
    imageheight: 16,
    ...fields,
  });
const colours = (tag, ...names) =>
  names
    .map((name) => `<${tag} name="${name}" color="#ff0000" tile="-1" probability="1"/>`)
    .join("");
const colourList = (...names) =>
  names.map((name) => ({ name, color: "#ff0000", tile: -1, probability: 1 }));
const xmlSet = (inner, wangid, type = "") =>
  tsx(
    `<wangsets><wangset name="s" ${type} tile="-1">${inner}<wangtile tileid="0" wangid="${wangid}"/></wangset></wangsets>`,
  );
const jsonSet = (fields, wangid) =>
  tsj({ wangsets: [{ name: "s", tile: -1, ...fields, wangtiles: [{ tileid: 0, wangid }] }] });

const TOP_RIGHT = ["8,0,8,8"];
const ARM_TO_THE_RIGHT = ["4,4,12,8"];
const OLD_NAMES = [
  { name: "Grass", tile: -1 },
  { name: "Wall", tile: -1 },
];
const HALF = { objects: [{ id: 1, x: 0, y: 8, width: 16, height: 8 }], type: "objectgroup" };

/** A tileset whose first tile has some "Wall", and the colliders of that tile. */
const TILESETS = {
  "corners.tsx": [
    xmlSet(colours("wangcolor", "Grass", "Wall"), "0,2,0,1,0,1,0,1", 'type="corner"'),
    TOP_RIGHT,
  ],
  "corners.json": [
    jsonSet({ type: "corner", colors: colourList("Grass", "Wall") }, [0, 2, 0, 1, 0, 1, 0, 1]),
    TOP_RIGHT,
  ],
  "old terrains.tsx": [
    tsx(`<terraintypes><terrain name="Grass" tile="-1"/><terrain name="Wall" tile="-1"/></terraintypes>
      <tile id="0" terrain="0,1,,0"/>`),
    TOP_RIGHT,
  ],
  "old terrains.json": [
    tsj({ terrains: OLD_NAMES, tiles: [{ id: 0, terrain: [0, 1, -1, 0] }] }),
    TOP_RIGHT,
  ],
  "older terrains.json": [
    tsj({ terrains: OLD_NAMES, tiles: { 0: { terrain: [0, 0, 1, 0] } } }),
    ["0,8,8,8"],
  ],
  "old corners.tsx": [xmlSet(colours("wangcornercolor", "Grass", "Wall"), "0x10101020"), TOP_RIGHT],
  "old edges.tsx": [
    xmlSet(colours("wangedgecolor", "Grass", "Wall"), "0x1010201"),
    ARM_TO_THE_RIGHT,
  ],
  "old mixed.tsx": [
    xmlSet(
      colours("wangedgecolor", "Path", "Road") + colours("wangcornercolor", "Grass", "Wall"),
      "0x12121222",
    ),
    ["12,0,4,4"],
  ],
  "old mixed, corners first.tsx": [
    xmlSet(
      colours("wangcornercolor", "Grass", "Road") + colours("wangedgecolor", "Path", "Wall"),
      "0x21212221",
    ),
    ARM_TO_THE_RIGHT,
  ],
  "old mixed.json": [
    jsonSet(
      { edgecolors: colourList("Path", "Road"), cornercolors: colourList("Grass", "Wall") },
      [2, 2, 2, 1, 2, 1, 2, 1],
    ),
    ["12,0,4,4"],
  ],
  "frames.json": [
    tsj({
      terrains: OLD_NAMES,
      tiles: [
        { id: 0, terrain: [1, 1, 1, 1], animation: [{ tileid: 1, duration: 100 }] },
        { id: 1, objectgroup: HALF },
      ],
    }),
    ["0,8,16,8"],
  ],
};

inEachTiled((run) => {
  test("terrains in every format of tileset", async () => {
    const folder = scratchFolder();
    const maps = Object.entries(TILESETS).map(([name, [text]]) => {
      const sketch = {
        rows: "#",
        tiles: { b: {} },
        tileset: { external: true },
        settings: { solid: "terrain:Wall" },
      };
      const file = writeMap(sketch, join(folder, name, "map.tmx"));
      writeFileSync(join(folder, name, name), text);
      writeFileSync(file, read(file).replace("tiles.tsx", name));
      return { file, layers: ["Ground"] };
    });
    const results = await expectAgreement(run, folder, maps);
    Object.entries(TILESETS).forEach(([name, [, gives]], i) => {
      expect.soft(describeLayer(results[i][0]), name).toEqual(gives);
    });
  });

  test("the editor refuses an unknown terrain, and lists those that there are", async () => {
    const file = writeMap({ ...GRASS, settings: { solid: "terrain:Wal" } });
    const { said, modified } = await run((d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      return { said: [...d.heard("alert"), ...d.heard("error")].join(), modified: map.modified };
    }, file);
    expect(said).toContain('the terrain "Wal". Choose "Grass" or "Wall".');
    expect(modified).toBe(false);
  });
});

const GRASS = { rows: "g", tiles: { g: { terrain: ".G.G.G.W" } } };

test.each([
  [GRASS, "--solid", "terrain:Wal", 'the terrain "Wal". Choose "Grass" or "Wall".'],
  [GRASS, "--separate", "terrain:Ice", 'the terrain "Ice". Choose "Grass" or "Wall".'],
  [{ rows: "#" }, "--solid", "terrain:Wall", "They have none."],
  [GRASS, "--border", "up", "none, all, or some of top, right, bottom, left"],
  [GRASS, "--separate", "coins", "auto, none, all"],
])("the command line refuses a bad value and leaves the map: %#", (sketch, flag, value, words) => {
  const file = writeMap(sketch);
  const before = read(file);
  const { status, output } = cli(["generate", file, "--layer", "Ground", flag, value]);
  expect(output).toContain(words);
  expect(status).toBe(2);
  expect(read(file)).toBe(before);
});
