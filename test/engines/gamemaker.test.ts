// The trap that docs/engines/gamemaker.md names. test/tiled/export.test.ts has what works.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { SLOPE } from "../support/sketch.ts";
import { exportMap, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

inEachTiled((run, version) => {
  test("a polygon with no class becomes a broken path, and we warn of it", async () => {
    const file = writeMap({ rows: ".s", tiles: { s: SLOPE }, settings: { engine: "gamemaker" } });
    const script = (d, path) => {
      d.generate(d.open(path), "Ground");
      tiled.trigger("Save");
      return d.heard("warn");
    };
    expect((await run(script, file)).join()).toContain("Set objectClass");
    exportMap(version, "yy", file, `${file}.yy`);
    const [path] = /paths\/.*?\.yy/.exec(readFileSync(`${file}.yy`, "utf8"));
    expect(existsSync(join(dirname(file), path))).toBe(false);
  });
});
