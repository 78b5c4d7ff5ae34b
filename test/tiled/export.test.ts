import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { describeLayer } from "../support/checker.ts";
import { exportMap, generateAndSave, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

inEachTiled((run, version) => {
  const exported = (file, format, name) => {
    const target = join(dirname(file), name);
    exportMap(version, format, file, target);
    return readFileSync(target, "utf8");
  };

  test("TMX, JSON and Lua exports hold the rectangles", async () => {
    const file = writeMap({ rows: "#../###" });
    await run(generateAndSave, file);
    const expected = ["0,0,16,16", "0,16,48,16"];
    const boxesIn = (text, pattern) =>
      Array.from(text.matchAll(pattern), (match) => match.slice(1).join());
    const inTmx = /<object id="\d+" x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g;
    const inLua =
      /shape = "rectangle",\s+x = (\d+),\s+y = (\d+),\s+width = (\d+),\s+height = (\d+)/g;
    expect(boxesIn(exported(file, "tmx", "out.tmx"), inTmx)).toEqual(expected);
    expect(boxesIn(exported(file, "lua", "out.lua"), inLua)).toEqual(expected);
    expect(describeLayer(JSON.parse(exported(file, "json", "out.json")).layers[1])).toEqual(
      expected,
    );
  });

  const forGameMaker = async () => {
    const settings = { engine: "gamemaker", objectClass: "obj_wall", wallThickness: 8 };
    const file = writeMap({ rows: "#../###", map: { size: [16, 32] }, settings });
    await run(generateAndSave, file);
    return file;
  };
  const SIZES = ["obj_wall,4,24,8,32", "obj_wall,4,56,40,8"];

  // Debian's "1.11.0" is the preview 1.11.90, whose .yy exporter sees no object's own properties.
  if (version.version !== "1.11.0") {
    test("Tiled's GameMaker exporter keeps our sizes", async () => {
      const text = exported(await forGameMaker(), "yy", "room.yy");
      const { layers } = JSON.parse(text.replace(/,(\s*[\]}])/g, "$1"));
      const instances = layers.flatMap((layer) => layer.instances ?? []);
      const boxes = instances.map((i) =>
        [i.objectId.name, i.x, i.y, 16 * i.scaleX, 32 * i.scaleY].join(),
      );
      expect(boxes.sort()).toEqual(SIZES);
    });
  }

  test("Tiled's GameMaker 1.4 exporter keeps our sizes", async ({ skip }) => {
    // Debian's builds have every exporter, so there a missing one is a failure.
    const lacksIt = isAtLeast(version, 12) && (await run(() => !tiled.mapFormat("gmx")));
    skip(lacksIt, "this build of Tiled has no such exporter");
    const text = exported(await forGameMaker(), "gmx", "room.gmx");
    const instances = text.matchAll(
      /objName="(\w+)" x="(\d+)" y="(\d+)".*? scaleX="([\d.]+)" scaleY="([\d.]+)"/g,
    );
    const boxes = Array.from(instances, ([, name, x, y, w, h]) =>
      [name, x, y, 16 * w, 32 * h].join(),
    );
    expect(boxes.sort()).toEqual(SIZES);
  });
});
