// A save never drops colliders because something that they depend on is missing.
import { rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { json } from "../formats/samples.ts";
import { cli } from "../support/cli.ts";
import { writeProject } from "../support/project.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const saveEach = (d, files) =>
  files.map((file) => {
    const map = d.open(file);
    tiled.trigger("Save");
    const result = [d.boxes(map).length, [...d.heard("warn"), ...d.heard("error")].join()];
    tiled.close(map);
    return result;
  });

/** Generates the colliders, and then deletes that neighbour of the map. */
function lose(name, file, ...flags) {
  expect(cli(["generate", file, "--layer", "Ground", ...flags]).status).toBe(0);
  rmSync(join(dirname(file), name));
  return file;
}

inEachTiled((run) => {
  test("a JSON map's tileset, or a shape's template", async () => {
    const file = writeMap({ rows: "#", tileset: { external: true } }).replace(/tmx$/, "json");
    const tilesets = [{ firstgid: 1, source: "tiles.tsx" }];
    writeFileSync(file, JSON.stringify({ ...json("#"), tilesets }));
    const shapes = [{ ...rect(0, 8, 16, 8), template: "half.tx" }];
    const files = [
      lose("tiles.tsx", file, "--solid", "all", "--tile-shapes", "false"),
      lose("half.tx", writeMap({ rows: "s", tiles: { s: { shapes } } })),
    ];
    expect(await run(saveEach, files)).toEqual([
      [1, expect.stringContaining("tiles.tsx is missing")],
      [1, expect.stringContaining("half.tx is missing")],
    ]);
  });

  test("the project that has the class defaults", async () => {
    const tiles = { t: { properties: { collides: true } }, w: { className: "Wall" } };
    const file = writeMap({ rows: "t#w", tiles });
    writeProject(file);
    expect(await run(saveEach, [lose("game.tiled-project", file)])).toEqual([
      [2, expect.stringContaining("Open the project")],
    ]);
  });
});
