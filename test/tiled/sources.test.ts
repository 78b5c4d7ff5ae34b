// What only the editor's view can get wrong about sources. The rest is in the tables of cases.
import { cpSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

inEachTiled((run) => {
  test("the harbour example is fresh", async () => {
    const folder = scratchFolder();
    for (const name of ["harbour.tmx", "harbour.tsx", "harbour.png"]) {
      cpSync(join(ROOT, "examples", name), join(folder, name));
    }
    const result = await run(
      (d, file) => {
        const map = d.open(file);
        d.generate(map, "Ground");
        return [map.modified, d.heard("warn"), d.heard("log").join()];
      },
      join(folder, "harbour.tmx"),
    );
    expect(result).toEqual([false, [], expect.stringMatching(/3 objects.*bridge.*Secret/)]);
  });

  test("an object whose template, tileset or image is missing stops the run", async () => {
    const crate = { ...rect(0, 16, 16, 16), tile: "#", template: "crate.tx" };
    const lost = ["crate.tx", "tiles.tsx", "tiles.png"];
    const files = lost.map((name) => {
      const file = writeMap({ layers: [{ objects: [crate] }], tileset: { external: true } });
      rmSync(join(dirname(file), name));
      return file;
    });
    const said = await run(
      (d, all) =>
        all.map((file) => {
          d.generate(d.open(file), "Ground");
          return d.heard("alert").join();
        }),
      files,
    );
    expect(said).toEqual(lost.map((name) => expect.stringContaining(`${name} is missing`)));
  });

  test("sensors are one undo step with their colliders, and a layer can become one", async () => {
    const result = await run(
      (d, file) => {
        const map = d.open(file);
        d.generate(map, "Ground");
        const colours = d.objectLayers(map).map(({ color }) => color);
        const layer = d.layer(map, "Colliders");
        layer.setProperty("colliders:sensor", true);
        d.generate(map, "Colliders");
        const marks = [layer.className || "", layer.property("collidable") === undefined];
        [1, 2, 3].forEach(() => map.undo());
        return [colours, marks, map.layerCount];
      },
      writeMap({ rows: "#l", tiles: { l: { className: "Ladder" } } }),
    );
    expect(result).toEqual([["#ff8000", "#00b4ff"], ["", true], 1]);
  });
});
