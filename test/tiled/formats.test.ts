// One map for each version of the format, as that version saved it. Never regenerate these.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { figureOfJson, totalDepthAt } from "../support/checker.ts";
import { inEachTiled } from "../support/tiled.ts";

inEachTiled((run) => {
  test("a map of format 1 is fresh, and all its colliders are known as ours", async () => {
    const file = join(scratchFolder(), "map.tmx");
    copyFileSync(join(import.meta.dirname, "../fixtures/format-1.tmx"), file);
    const result = await run((d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      const opened = [map.modified, map.layerAt(1).objectCount];
      for (let i = 0; i < 12; i++) d.paint(map.layerAt(0), i % 6, Math.floor(i / 6));
      tiled.trigger("Save");
      return [opened, map.layerAt(1).objectCount, d.heard("warn")];
    }, file);
    expect(result).toEqual([[false, 7], 0, []]);
  });

  test("each method's colliders, and the edits to them, keep their places and ids", async () => {
    const file = join(scratchFolder(), "map.tmx");
    copyFileSync(join(import.meta.dirname, "../fixtures/format-1-methods.tmx"), file);
    const [opened, saved, resaved, painted] = await run((d, path) => {
      let map = d.open(path);
      const save = () => {
        tiled.trigger("Save");
        const said = [...d.heard("warn"), ...d.heard("error")];
        return { layers: d.objectLayers(map), said };
      };
      const states = [{ layers: d.objectLayers(map) }, save()];
      tiled.close(map);
      map = d.open(path);
      states.push(save());
      d.paint(map.layerAt(0), 8, 2, { x: 7, y: 2 });
      return [...states, save()];
    }, file);
    const objectsOf = ({ layers }) => layers.map(({ objects }) => objects);
    const unedited = ({ layers }) => layers.filter(({ name }) => !name.endsWith("edited"));
    expect(objectsOf(saved)).toEqual(objectsOf(opened));
    expect(unedited(saved)).toEqual(unedited(opened));
    expect(resaved).toEqual(saved);
    // On each of four layers: two edited colliders, and one line for the two deleted ones.
    expect(saved.said.map((text) => /was moved|out 2 colliders/.test(text))).toEqual(
      Array(12).fill(true),
    );
    const coversDeleted = ({ objects }) => totalDepthAt(objects.map(figureOfJson), 100, 40) > 0;
    expect(painted.layers.map(coversDeleted)).toEqual(Array(4).fill([true, false]).flat());
  });
});
