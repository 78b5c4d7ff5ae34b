// Tiled's scripting differs without an editor, so the cases run this way too.
import { beforeAll, describe, expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { runInEditor } from "../../tools/editor.ts";
import { CASES, comparable } from "../cases.ts";
import { describeLayer } from "../support/checker.ts";
import { cli } from "../support/cli.ts";
import { recentTiled } from "../support/tiled.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";

describe.skipIf(!recentTiled)("generate", () => {
  const cases = CASES.filter(({ since }) => !recentTiled || isAtLeast(recentTiled, since));
  let results;

  beforeAll(async () => {
    const maps = cases.map((sketch) => ({
      file: writeMap(sketch),
      layers: layerPaths(sketch).join(),
    }));
    for (const layers of new Set(maps.map((map) => map.layers))) {
      const files = maps.filter((map) => map.layers === layers).map(({ file }) => file);
      const { status, output } = cli([
        "generate",
        ...files,
        ...layers.split(",").flatMap((name) => ["--layer", name]),
      ]);
      expect(status, output).toBe(0);
    }
    const reopen = (d, all) =>
      all.map(({ file }) => {
        const map = d.open(file);
        tiled.trigger("UpdateAllColliders");
        const result = { layer: d.objectLayers(map)[0], modified: map.modified };
        tiled.close(map);
        return result;
      });
    results = await runInEditor(recentTiled, String(reopen), maps);
  });

  test.each(cases)("$name, and the editor agrees", (sketch) => {
    const { layer, modified } = results[cases.indexOf(sketch)];
    const [actual, expected] = comparable(describeLayer(layer), sketch);
    expect(actual).toEqual(expected);
    expect(modified).toBe(false);
  });
});
