// What docs/engines/gamemaker.md leaves to the user. test/tiled/export.test.ts checks the sizes.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SLOPE } from "../support/sketch.ts";
import { exportMap, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

inEachTiled((run, version) => {
  async function exportRamp(settings) {
    const file = writeMap({ rows: ".s", tiles: { s: SLOPE }, settings });
    writeFileSync(join(dirname(file), "Game.yyp"), "");
    const script = (d, path) => {
      d.generate(d.open(path), "Ground");
      tiled.trigger("Save");
      return d.heard("warn").join();
    };
    const warnings = await run(script, file);
    exportMap(version, "yy", file, `${file}.yy`);
    const room = readFileSync(`${file}.yy`, "utf8");
    expect(room).not.toContain("GMRPathLayer");
    return { warnings, instances: room.split('"GMRInstance"').length - 1 };
  }

  test("with a class, a slope becomes a stair of instances", async () => {
    expect(await exportRamp({ objectClass: "obj_wall" })).toEqual({ warnings: "", instances: 4 });
  });

  test("without one it is not exported, and we warn of that", async () => {
    const warnings = expect.stringContaining("skips objects without a class");
    expect(await exportRamp({})).toEqual({ warnings, instances: 0 });
  });
});
