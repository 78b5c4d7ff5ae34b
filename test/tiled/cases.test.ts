import { beforeAll, expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { CASES, comparable } from "../cases.ts";
import { describeLayer } from "../support/checker.ts";
import { inEachTiled } from "../support/tiled.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";

inEachTiled((run, version) => {
  const cases = CASES.filter(({ since }) => isAtLeast(version, since));
  let results;

  beforeAll(async () => {
    results = await run(
      (d, maps) =>
        maps.map(({ file, layers }) => {
          let map = d.open(file);
          d.generate(map, ...layers);
          const result = { layers: d.objectLayers(map), summary: d.heard("log").join() };
          tiled.trigger("Save");
          tiled.close(map);
          map = d.open(file);
          d.generate(map, ...layers);
          result.rerunModified = map.modified;
          result.complaints = [...d.heard("alert"), ...d.heard("warn"), ...d.heard("error")];
          d.heard("log");
          tiled.close(map);
          return result;
        }),
      cases.map((sketch) => ({ file: writeMap(sketch), layers: layerPaths(sketch) })),
    );
  });

  test.each(cases)("$name", (sketch) => {
    const { layers, summary, complaints, rerunModified } = results[cases.indexOf(sketch)];
    expect(complaints).toEqual([]);
    expect(layers).toHaveLength(1);
    const [actual, expected] = comparable(describeLayer(layers[0]), sketch);
    expect(actual).toEqual(expected);
    expect(summary).toContain(sketch.says);
    expect(rerunModified).toBe(false);
  });
});
