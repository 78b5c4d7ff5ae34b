// A mark holds in every map that shares the tileset, on the command line and in the library alike.
// core/marking.test.ts has what the marking actions write.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { RECORD } from "../../src/core/rules/auto.ts";
import { collidersFromMap } from "../../src/library/index.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { cli, edit, read } from "../support/cli.ts";
import { boxesIn, contextOf } from "../support/files.ts";
import { writeMap } from "../support/tmx.ts";

const boxesOn = (file, name) => boxesIn(read(file), contextOf(file), name).sort();
const stored = (file) => [boxesOn(file, "Colliders"), boxesOn(file, "Sensors")];
const status = (...args) => cli(args).status;

/** Maps that share a tileset, in which the tile `x` has no mark until `markTile` gives it one. */
function project(...sketches) {
  const folder = scratchFolder();
  const write = (sketch, name, properties?, ofTileset?) =>
    writeMap(
      {
        ...sketch,
        tiles: { x: { properties } },
        tileset: { external: true, properties: ofTileset },
      },
      join(folder, name),
    );
  return {
    maps: sketches.map((sketch, i) => write(sketch, `${i}.tmx`)),
    markTile: (properties, record?) =>
      write({ rows: "." }, "spare.tmx", properties, record && { [RECORD]: record }),
    byLibrary: (file) => {
      const files = (path) => read(join(folder, path));
      const all = collidersFromMap(read(file), { files, layers: ["Ground"] });
      return [undefined, true].map((sensor) =>
        all
          .filter(({ properties }) => properties.sensor === sensor)
          .map(({ x, y, width, height }) => [x, y, width, height].join())
          .sort(),
      );
    },
  };
}

test("water that is marked as a sensor makes a closed map stale, and then is no wall in it", () => {
  const { maps, markTile, byLibrary } = project({ rows: "#x" }, { rows: "##xx" });
  expect(status("generate", ...maps, "--layer", "Ground")).toBe(0);
  expect(stored(maps[1])).toEqual([["0,0,64,16"], []]);
  markTile({ water: true });
  expect(["check", "generate", "check"].map((command) => status(command, maps[1]))).toEqual([
    1, 0, 0,
  ]);
  const wanted = [["0,0,32,16"], ["32,0,32,16"]];
  expect([stored(maps[1]), byLibrary(maps[1])]).toEqual([wanted, wanted]);
});

test.each([
  [
    "a crate that was marked on another layer leaves the floor solid",
    "solid",
    ["0,0,32,16", "48,0,16,16"],
  ],
  ["walls that were singled out leave the floor free", "free", ["48,0,16,16"]],
])("%s, in an old map and in a new one", (_, record, walls) => {
  const { maps, markTile, byLibrary } = project({ rows: "##.x" }, { rows: "##.x" });
  status("generate", maps[0], "--layer", "Ground");
  markTile({ collides: true }, record);
  expect([status("generate", maps[0]), status("generate", maps[1], "--layer", "Ground")]).toEqual([
    0, 0,
  ]);
  expect([...maps.map(stored), byLibrary(maps[1])]).toEqual(Array(3).fill([walls, []]));
});

/** Version 0.2 merged the drawn door with its neighbour, and the ladders, and ignored the bridge. */
function mapOfVersion02() {
  const file = join(scratchFolder(), "map.tmx");
  copyFileSync(join(import.meta.dirname, "../fixtures/format-2-drawn.tmx"), file);
  return file;
}

test("layers that 0.2 made keep their colliders, also once they are migrated", () => {
  const file = mapOfVersion02();
  const [text, before] = [read(file), stored(file)];
  expect([status("check", file), status("generate", file), read(file)]).toEqual([0, 0, text]);

  const [painted, erased] = [">2,2,3,1,2,2,", ">2,2,1,1,2,1,"];
  for (let round = 0; round < 2; round++) {
    edit(file, painted, erased);
    expect(status("generate", file)).toBe(0);
    expect(stored(file)).not.toEqual(before);
    edit(file, erased, painted);
    expect([status("generate", file), status("check", file), stored(file)]).toEqual([0, 0, before]);
  }
  expect(read(file).match(/colliders:version" type="int" value="3"/g)).toHaveLength(2);
  expect(read(file).match(/"(Door|key)"/g)).toHaveLength(2);
});

test("they follow the marks once they are set to auto", () => {
  const file = mapOfVersion02();
  for (const layer of ["Colliders", "Sensors"]) {
    expect(status("generate", file, "--layer", layer, "--solid", "auto")).toBe(0);
  }
  expect(read(file)).not.toContain("colliders:solid");
  expect(stored(file)).toEqual([
    ["0,32,16,16", "16,0,16,16", "16,32,16,16", "64,0,32,16"],
    ["32,0,16,16", "48,32,16,16", "64,32,16,16"],
  ]);
});
