// Tiled's scripting differs without an editor, so the cases run this way too.
import { beforeAll, describe, expect, test } from "vitest";
import { isAtLeast } from "../../src/cli/find-tiled.ts";
import { runInEditor } from "../../tools/editor.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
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
      layers: [
        ...layerPaths(sketch).flatMap((name) => ["--layer", name]),
        ...layerPaths(sketch, "cut").flatMap((name) => ["--cut", name]),
      ].join(),
    }));
    for (const layers of new Set(maps.map((map) => map.layers))) {
      const files = maps.filter((map) => map.layers === layers).map(({ file }) => file);
      const { status, output } = cli(["generate", ...files, ...layers.split(",")]);
      expect(status, output).toBe(0);
    }
    const reopen = (d, all) =>
      all.map(({ file }) => {
        const map = d.open(file);
        tiled.trigger("UpdateAllColliders");
        const result = {
          layers: d.objectLayers(map).filter(({ locked }) => locked),
          modified: map.modified,
        };
        tiled.close(map);
        return result;
      });
    results = await runInEditor(recentTiled, String(reopen), maps);
  });

  test.each(cases)("$name, and the editor agrees", (sketch) => {
    const { layers, modified } = results[cases.indexOf(sketch)];
    const [actual, expected] = comparable(describeLayer(layers[0]), sketch);
    const [sensors, expectedSensors] = comparableSensors(
      layers.slice(1).map(describeLayer),
      sketch,
    );
    expect(sensors).toEqual(expectedSensors);
    expect(actual).toEqual(expected);
    expect(modified).toBe(false);
  });
});
