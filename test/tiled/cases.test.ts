import { beforeAll, expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
import { describeLayer } from "../support/checker.ts";
import { inEachTiled } from "../support/tiled.ts";
import { layerPaths, writeMap } from "../support/tmx.ts";

/** One Tiled works through all the cases. */
const PATIENCE = 900_000;

inEachTiled((run, version) => {
  const cases = CASES.filter(({ since }) => isAtLeast(version, since));
  let results;

  beforeAll(async () => {
    results = await run(
      (d, maps) =>
        maps.map(({ file, layers, cuts }) => {
          let map = d.open(file);
          const own = d.objectLayers(map).length;
          d.generate(map, ...layers);
          if (cuts.length > 0) {
            map.selectedLayers = cuts.map((path) => d.layer(map, path));
            tiled.trigger("CutColliders");
          }
          const result = {
            layers: d.objectLayers(map).slice(own),
            summary: d.heard("log").join(),
            warnings: d.heard("warn"),
          };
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
      cases.map((sketch) => ({
        file: writeMap(sketch),
        layers: layerPaths(sketch),
        cuts: layerPaths(sketch, "cut"),
      })),
      { timeout: PATIENCE },
    );
  }, PATIENCE);

  test.each(cases)("$name", (sketch) => {
    const { layers, summary, warnings, complaints, rerunModified } = results[cases.indexOf(sketch)];
    expect(complaints).toEqual([]);
    expect(warnings).toEqual(sketch.warns.map((part) => expect.stringContaining(part)));
    const [sensors, expectedSensors] = comparableSensors(
      layers.slice(1).map(describeLayer),
      sketch,
    );
    expect(sensors).toEqual(expectedSensors);
    const [actual, expected] = comparable(describeLayer(layers[0]), sketch);
    expect(actual).toEqual(expected);
    expect(summary).toContain(sketch.says);
    expect(rerunModified).toBe(false);
  });
});
