// One map for each version of the format, as that version saved it. Never regenerate these.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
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
});
