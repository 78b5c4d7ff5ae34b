import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { describeLayer } from "../support/checker.ts";
import { describeColliders, planOf } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const ROWS = "#.#.##./.......";

inEachTiled((run) => {
  /** Generates, calls `edit(d, map, layer)`, saves, and reports. Then the same for each further edit. */
  const saveAfter = (...edits) =>
    run(
      `(d, file) => {
        const map = d.open(file);
        d.generate(map, "Ground");
        return [${edits.join()}].map((edit) => {
          d.heard("log");
          edit(d, map, d.layer(map, "Colliders"));
          tiled.trigger("Save");
          const said = [...d.heard("alert"), ...d.heard("warn"), ...d.heard("error")];
          return { boxes: d.boxes(map), said, log: d.heard("log"), modified: map.modified, layers: d.objectLayers(map), file };
        });
      }`,
      writeMap({ rows: ROWS }),
    );
  const ORIGINAL = ["1:0,0,16,16", "2:32,0,16,16", "3:64,0,32,16"];

  test("paint, save: the file is fresh and the document clean", async () => {
    const [result] = await saveAfter((d, map) => d.paint(map.layerAt(0), 6, 0, { x: 0, y: 0 }));
    expect(result).toMatchObject({
      boxes: [...ORIGINAL.slice(0, 2), "4:64,0,48,16"],
      said: [],
      modified: false,
    });
    expect(readFileSync(result.file, "utf8")).toContain(
      '<object id="4" x="64" y="0" width="48" height="16"/>',
    );
  });

  test("a refresh keeps the selection of the objects that stay", async () => {
    const [, after] = await saveAfter(
      (d, map, layer) => {
        map.selectedObjects = layer.objects;
        d.paint(map.layerAt(0), 0, 0);
      },
      (d, map) =>
        tiled.log(
          map.selectedObjects
            .map(({ id }) => id)
            .sort()
            .join(),
        ),
    );
    expect(after.log).toEqual(["2,3"]);
  });

  test("onSave = false leaves the layer alone", async () => {
    const [result] = await saveAfter((d, map, layer) => {
      layer.setProperty("colliders:onSave", "no");
      d.paint(map.layerAt(0), 0, 0);
    });
    expect(result).toMatchObject({ boxes: ORIGINAL, said: [] });
  });

  test("a double click on an entry in the Issues view selects its layer", async () => {
    const [, after] = await saveAfter(
      (d, map, layer) => layer.setProperty("colliders:merge", "best"),
      (d, map) => {
        d.issueLinks[0]();
        tiled.log(map.currentLayer.name);
      },
    );
    expect(after.log).toEqual(["Colliders"]);
  });

  test("saves follow painting, erasing and undoing on a layer of thousands of patches", async () => {
    const rows = Array.from({ length: 48 }, (_, y) => (y % 2 ? "#." : ".#").repeat(24));
    const strokes = [
      [[0, 0, "#"]],
      [
        [47, 46, "."],
        [0, 47, "."],
        [20, 20, "#"],
      ],
      [],
      Array.from({ length: 48 }, (_, x) => [x, 9, "."]),
    ];
    const [saved, undone] = await run(
      (d, { file, all }) => {
        const map = d.open(file);
        const save = () => {
          tiled.trigger("Save");
          return d.objectLayers(map)[0];
        };
        d.generate(map, "Ground");
        const layers = all.map((stroke) => {
          const edit = map.layerAt(0).edit();
          const tile = map.tilesets[0].tile(0);
          stroke.forEach(([x, y, letter]) => edit.setTile(x, y, letter === "#" ? tile : null));
          edit.apply();
          return save();
        });
        map.undo();
        map.undo();
        return [layers, save()];
      },
      { file: writeMap({ rows: rows.join("/") }), all: strokes },
    );
    const cells = rows.map((row) => row.split(""));
    const expected = strokes.map((stroke) => {
      for (const [x, y, letter] of stroke) cells[y][x] = letter;
      const { colliders } = planOf({ rows: cells.map((row) => row.join("")).join("/") });
      return describeColliders(colliders).toSorted();
    });
    const found = [...saved, undone].map((layer) => describeLayer(layer).toSorted());
    expect(found).toEqual([...expected, expected[2]]);
  });

  test("resizing the map is no edit by hand, even with painting before the save", async () => {
    const [grown, cropped] = await saveAfter(
      (d, map) => {
        map.resize(Qt.size(10, 4), Qt.point(2, 1));
        d.paint(map.layerAt(0), 2, 1);
      },
      (d, map) => map.resize(Qt.size(3, 4), Qt.point(-7, 0), true),
    );
    expect(grown).toMatchObject({ boxes: ["2:64,16,16,16", "3:96,16,32,16"], said: [] });
    expect(cropped).toMatchObject({ boxes: ["4:0,16,16,16"], said: [] });
  });

  test("a duplicated layer is kept fresh too", async () => {
    const [result] = await saveAfter((d, map, layer) => {
      map.selectedLayers = [layer];
      tiled.trigger("DuplicateLayers");
      map.layerAt(0).name = "Renamed";
      d.paint(map.layerAt(0), 0, 0);
    });
    expect(result.said).toEqual([]);
    expect(result.layers.map(describeLayer)).toEqual(Array(2).fill(["32,0,16,16", "64,0,32,16"]));
  });

  test("a layer from another map follows the source of the same name, or stays and says so", async () => {
    const other = (name) =>
      writeMap({
        layers: [
          { rows: "###", name: "Sky" },
          { rows: "#.#", name },
        ],
      });
    const results = await run(
      (d, files) => {
        const from = d.open(files[0]);
        d.generate(from, "Ground");
        return files.slice(1).map((file) => {
          const map = d.open(file);
          const copy = new ObjectGroup("Colliders");
          copy.setProperties(from.layerAt(1).properties());
          for (const { pos, size } of from.layerAt(1).objects) {
            copy.addObject(Object.assign(new MapObject(), { pos, size }));
          }
          map.addLayer(copy);
          tiled.trigger("Save");
          return [d.boxes(map), d.heard("error")];
        });
      },
      [writeMap({ rows: ROWS }), other("Ground"), other("Rock")],
    );
    expect(results).toEqual([
      [ORIGINAL.slice(0, 2), []],
      [ORIGINAL, [expect.stringContaining('Its source layer "Ground" is not in this map')]],
    ]);
  });

  test("saving a map without a generated layer, or a tileset, says and adds nothing", async () => {
    const result = await run(
      (d, file) => {
        const map = d.open(file);
        tiled.trigger("Save");
        tiled.open(file.replace("map.tmx", "tiles.tsx"));
        tiled.trigger("Save");
        return [map.layerCount, ["log", "warn", "error", "alert"].map(d.heard).join("")];
      },
      writeMap({ rows: ROWS, tileset: { external: true } }),
    );
    expect(result).toEqual([1, ""]);
  });
});

// Before 1.12 a script cannot reach the tool that has the status bar.
inEachTiled((run) => {
  test("a refresh that fails takes the last success out of the status bar", async () => {
    const status = await run(
      (d, file) => {
        const map = d.open(file);
        // An editor that is not on a screen has no tool until it is given one.
        tiled.trigger("StampTool");
        d.generate(map, "Ground");
        d.layer(map, "Colliders").setProperty("colliders:merge", "best");
        tiled.trigger("Save");
        return tiled.mapEditor.selectedTool.statusInfo;
      },
      writeMap({ rows: ROWS }),
    );
    expect(status).toBe('"Colliders" was left as it is. The Issues view says why');
  });

  test("a summary leaves the status bar with its map, and when a notice gives a newer one", async () => {
    const shown = await run(
      (d, files) => {
        const status = () => tiled.mapEditor.selectedTool.statusInfo.slice(0, 12);
        const [map, other] = files.map((file) => d.open(file));
        tiled.trigger("StampTool");
        d.generate(other, "Ground");
        const seen = [status()];
        tiled.activeAsset = map;
        seen.push(status());
        d.generate(map, "Ground");
        seen.push(status());
        map.selectedLayers = [map.layerAt(0)];
        map.selectedArea.set(Qt.rect(0, 0, 1, 1));
        tiled.trigger("MarkTilesSolid");
        return seen.concat(status());
      },
      [writeMap({ rows: "#" }), writeMap({ rows: ROWS })],
    );
    expect(shown).toEqual(["Colliders: 3", "", "Colliders: 1", ""]);
  });
}, 12);
