import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { propertiesOf } from "../support/checker.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const TWO_LAYERS = { layers: [{ rows: "#.." }, { rows: "..#" }] };

const checkerboard = (size) =>
  Array.from({ length: size }, (_, y) => (y % 2 ? "#." : ".#").repeat(size / 2)).join("/");

inEachTiled((run, version) => {
  test("action, undo, redo, rerun, save, reopen, and a rerun that changes nothing", async () => {
    const steps = await run(
      (d, file) => {
        let map = d.open(file);
        const seen = {};
        const note = (name) =>
          (seen[name] = [map.modified, map.layerCount > 1 ? d.boxes(map) : null]);
        d.generate(map, "Ground");
        note("action");
        map.undo();
        note("undo");
        map.redo();
        note("redo");
        d.paint(map.layerAt(0), 3, 0, { x: 0, y: 0 });
        d.generate(map, "Ground");
        note("rerun");
        map.undo();
        note("undoRerun");
        map.redo();
        tiled.trigger("Save");
        tiled.close(map);
        map = d.open(file);
        d.generate(map, "Colliders");
        note("reopened");
        return seen;
      },
      writeMap({ rows: "#.#." }),
    );
    const first = ["1:0,0,16,16", "2:32,0,16,16"];
    const second = ["1:0,0,16,16", "3:32,0,32,16"];
    expect(steps).toEqual({
      action: [true, first],
      undo: [false, null],
      redo: [true, first],
      rerun: [true, second],
      undoRerun: [true, first],
      reopened: [false, second],
    });
  });

  test("the new layer stores its guess and the settings that differ from the defaults", async () => {
    const sketch = {
      layers: [{ rows: "#", groupOffset: [8, 0] }],
      settings: { merge: "Rows", snap: 1 },
    };
    const [layer] = await run((d, file) => {
      const map = d.open(file);
      d.generate(map, "Group");
      // From here on the layer's own properties decide.
      map.setProperty("colliders:merge", "outline");
      d.generate(map, "Group/Ground");
      return d.objectLayers(map);
    }, writeMap(sketch));
    expect(layer).toMatchObject({
      name: "Colliders",
      color: "#ff8000",
      visible: true,
      locked: true,
    });
    expect(layer.offsetx).toBeUndefined();
    expect(layer.class).toBe(isAtLeast(version, 9) ? "collision" : undefined);
    expect(layer.objects[0].properties).toBeUndefined();
    expect(propertiesOf(layer)).toEqual({
      collidable: true,
      "colliders:merge": "rows",
      "colliders:guesses": expect.stringContaining("solid"),
      "colliders:source": "2",
      "colliders:version": 3,
      "colliders:checksum": expect.stringMatching(/^\w+@8,0$/),
      "colliders:origin": '{"layer":3,"sources":[[2,"Group"]]}',
    });
  });

  test("a layer is known by its property, not by its name or place", async () => {
    const result = await run((d, file) => {
      const map = d.open(file);
      map.addLayer(new ObjectGroup("Colliders"));
      d.generate(map, "Ground");
      const layer = map.layerAt(3);
      const name = layer.name;
      layer.name = "Walls";
      layer.offset = Qt.point(4, 0);
      map.layerAt(0).name = "Renamed";
      d.generate(map, "Renamed", "Ground 2");
      return [
        name,
        map.layerCount,
        d.boxes(map, "Colliders"),
        d.boxes(map, "Walls"),
        d.heard("log").pop(),
      ];
    }, writeMap(TWO_LAYERS));
    expect(result).toEqual([
      "Colliders (Ground)",
      4,
      [],
      ["2:-4,0,16,16", "3:28,0,16,16"],
      expect.stringMatching(/^Walls: 2 rectangles from 2 tiles.*"Renamed".*"Ground 2"/),
    ]);
  });

  test("Update All Colliders updates every generated layer in one undo step", async () => {
    const counts = await run((d, file) => {
      const map = d.open(file);
      tiled.trigger("UpdateAllColliders");
      const refusal = d.heard("alert");
      d.generate(map, "Ground");
      d.generate(map, "Ground 2");
      d.paint(map.layerAt(0), 0, 0);
      d.paint(map.layerAt(1), 2, 0);
      const count = () => map.layerAt(2).objectCount + map.layerAt(3).objectCount;
      tiled.trigger("UpdateAllColliders");
      const emptied = count();
      map.undo();
      return [refusal, emptied, count()];
    }, writeMap(TWO_LAYERS));
    expect(counts).toEqual([[expect.stringContaining("has no colliders yet")], 0, 2]);
  });

  test("a rerun with 1,000 generated objects selected is one undo step", async () => {
    const counts = await run(
      (d, file) => {
        const map = d.open(file);
        d.generate(map, "Ground");
        const layer = map.layerAt(1);
        layer.setProperty("colliders:wallThickness", 8);
        map.selectedObjects = layer.objects;
        tiled.trigger("GenerateColliders");
        const widths = () => [
          map.layerAt(1).objectCount,
          map.layerAt(1).objectAt(0).width,
          map.layerAt(1).objectAt(999).width,
        ];
        const after = widths();
        map.undo();
        return [after, widths()];
      },
      writeMap({
        rows: Array(20)
          .fill("#.".repeat(50))
          .join(`/${".".repeat(100)}/`),
      }),
    );
    expect(counts).toEqual([
      [1000, 8, 8],
      [1000, 16, 16],
    ]);
  });

  test("a large change keeps the layer's place and lock, the other ids and the selection, and undoes whole", async () => {
    const states = await run(
      (d, file) => {
        const map = d.open(file);
        d.generate(map, "Ground");
        map.selectedLayers = [map.layerAt(1)];
        tiled.trigger("GroupLayers");
        const layer = () => map.layerAt(1).layerAt(0);
        const state = () => ({
          layer: [layer().id, layer().locked, layer().objectCount],
          first: [layer().objectAt(0).id, layer().objectAt(0).width],
          last: layer().objectAt(layer().objectCount - 1).width,
        });
        layer().objectAt(0).name = "door";
        layer().setProperty("colliders:wallThickness", 8);
        map.currentLayer = layer();
        map.selectedObjects = [layer().objectAt(0), layer().objectAt(1)];
        const seen = [state()];
        tiled.trigger("Save");
        seen.push(state(), [map.currentLayer.name, map.selectedObjects.map(({ id }) => id)]);
        map.undo();
        seen.push(state());
        map.redo();
        tiled.trigger("Save");
        return [...seen, state(), d.heard("warn").length];
      },
      writeMap({ rows: checkerboard(36) }),
    );
    const before = { layer: [3, true, 648], first: [1, 16], last: 16 };
    const after = { layer: [3, true, 648], first: [1, 16], last: 8 };
    expect(states).toEqual([before, after, ["Colliders", [1]], before, after, 0]);
  });

  test("thousands of objects survive garbage collection and the Properties view", async () => {
    const rows = checkerboard(100);
    const result = await run((d, file) => {
      const map = d.open(file);
      d.generate(map, "Ground");
      tiled.trigger("Save");
      for (let i = 0; i < 12; i++) d.generate(map, "Colliders");
      return [map.layerAt(1).objectCount, map.modified, d.heard("alert")];
    }, writeMap({ rows }));
    expect(result).toEqual([5000, false, []]);
  });

  test("an action that cannot run says what to select", async () => {
    const file = writeMap({ rows: "#", tileset: { external: true } });
    const { alerts, modified } = await run((d, path) => {
      tiled.trigger("GenerateColliders");
      tiled.open(path.replace("map.tmx", "tiles.tsx"));
      tiled.trigger("GenerateColliders");
      const map = d.open(path);
      map.addLayer(new GroupLayer("Nothing"));
      tiled.trigger("Save");
      map.selectedLayers = [map.layerAt(1)];
      ["GenerateColliders", "CutColliders", "RebuildColliders"].forEach((id) => tiled.trigger(id));
      return { alerts: d.heard("alert"), modified: map.modified };
    }, file);
    const remedies = [
      "Open one",
      "Open one",
      "Select the layer",
      "select the layer",
      "select the layer",
    ];
    expect(alerts).toEqual(remedies.map((remedy) => expect.stringContaining(remedy)));
    expect(modified).toBe(false);
  });

  test("bad input gets an alert with its cause, and leaves the map untouched", async () => {
    const gone = writeMap({ rows: "#", tileset: { external: true } });
    rmSync(join(dirname(gone), "tiles.tsx"));
    const far = {
      layers: [{ rows: "#" }, { rows: "#", at: [100000, 50000] }],
      map: { infinite: true },
    };
    const refusals = [
      [
        writeMap({ rows: "#", settings: { merj: "rows" } }),
        '"colliders:merj" of the map is not a setting. Remove it, or follow "colliders:" with one of: merge, smooth,',
      ],
      [
        writeMap({ rows: "#", settings: { merge: "row" } }),
        'cannot be "row". Valid values: fewest, rows, walls, outline, convex.',
      ],
      [writeMap({ rows: "#", settings: { snap: -1 } }), 'cannot be "-1"'],
      [writeMap({ rows: "#", settings: { merge: "<b>x</b>" } }), '"&lt;b>x&lt;/b>"'],
      [
        writeMap({ ...far, settings: { solid: "empty" } }),
        "more than the limit of 16,777,216 cells",
      ],
      [gone, "tiles.tsx is missing"],
      [
        writeMap({ rows: "#", map: { size: [0, 16] }, tileset: { size: [16, 16] } }),
        "tile size is 0 by 16",
      ],
      [writeMap({ rows: checkerboard(1100) }), "more than the limit of 500,000 separate patches"],
    ];
    const results = await run(
      (d, files) =>
        files.map((file) => {
          const map = d.open(file);
          d.generate(map, ...map.layers.map((layer) => layer.name));
          return [d.heard("alert"), map.modified];
        }),
      refusals.map(([file]) => file),
    );
    expect(results).toEqual(refusals.map(([, cause]) => [[expect.stringContaining(cause)], false]));
  });

  test("finding nothing solid is a warning, not a modal box", async () => {
    const files = [
      writeMap({ rows: ".." }),
      writeMap({ rows: "#", settings: { solid: "class:Wall" } }),
    ];
    const results = await run(
      (d, paths) =>
        paths.map((path) => {
          const map = d.open(path);
          d.generate(map, "Ground");
          return [d.heard("alert"), d.heard("warn"), map.modified];
        }),
      files,
    );
    const causes = ['Found no solid tiles on "Ground"', "class:Wall"];
    expect(results).toEqual(causes.map((cause) => [[], [expect.stringContaining(cause)], false]));
  });

  test("colliders stay when a tileset file, a source layer or the format version is amiss", async () => {
    const sketch = {
      rows: "s#",
      tiles: { s: { shapes: [rect(0, 8, 16, 8)] } },
      tileset: { external: true },
    };
    const files = [writeMap(sketch), writeMap(sketch), writeMap(sketch)];
    await run((d, paths) => {
      paths.forEach((path, i) => {
        const map = d.open(path);
        d.generate(map, "Ground");
        if (i === 1) map.removeLayerAt(0);
        if (i === 2) map.layerAt(1).setProperty("colliders:version", 4);
        tiled.mapFormat("tmx").write(map, path);
      });
    }, files);
    rmSync(join(dirname(files[0]), "tiles.tsx"));
    const results = await run(
      (d, paths) =>
        paths.map((path) => {
          const map = d.open(path);
          d.generate(map, "Colliders");
          const byAction = [d.heard("alert"), map.modified];
          tiled.trigger("Save");
          return [byAction, d.heard("alert"), d.heard("error"), d.boxes(map)];
        }),
      files,
    );
    const causes = [
      "tiles.tsx is missing",
      'Its source layer "Ground" is not in this map',
      "colliders:version is 4",
    ];
    expect(results).toEqual(
      causes.map((cause) => {
        const said = [expect.stringContaining(cause)];
        return [[said, false], [], said, ["1:16,0,16,8", "2:0,8,32,8"]];
      }),
    );
  });

  test("a lost source is replaced by selecting the layer together with a new one", async () => {
    const boxes = await run((d, file) => {
      const map = d.open(file);
      d.generate(map, "Ground");
      map.removeLayerAt(0);
      d.generate(map, "Colliders", "Ground 2");
      return [d.boxes(map), d.heard("alert"), d.heard("log").pop()];
    }, writeMap(TWO_LAYERS));
    expect(boxes).toEqual([["2:32,0,16,16"], [], expect.stringMatching(/from "Ground 2"$/)]);
  });

  test("it asks before writing over 20,000 objects, and a save does not write them", async () => {
    const rows = checkerboard(202);
    const result = await run((d, file) => {
      const map = d.open(file);
      d.answer = false;
      d.generate(map, "Ground");
      const declined = [d.heard("confirm"), map.modified];
      const layer = new ObjectGroup("Colliders");
      layer.setProperty("colliders:source", "1");
      map.addLayer(layer);
      tiled.trigger("Save");
      return [declined, d.heard("confirm"), d.heard("error"), layer.objectCount];
    }, writeMap({ rows }));
    const said = [expect.stringContaining("This changes 20,402 objects")];
    expect(result).toEqual([[said, false], [], said, 0]);
  });

  test("far islands in a JSON map, whose layer is as large as their bounds, are not sampled", async () => {
    const file = writeMap({
      layers: [{ rows: "#", at: [-30000, -30000] }],
      map: { infinite: true },
    });
    const result = await run((d, path) => {
      const tmx = d.open(path);
      d.paint(tmx.layerAt(0), 60000, 60000, { x: -30000, y: -30000 });
      tiled.mapFormat("json").write(tmx, `${path}.json`);
      const map = d.open(`${path}.json`);
      d.generate(map, "Ground");
      return [map.layerAt(0).width > 90000, d.boxes(map)];
    }, file);
    expect(result).toEqual([true, ["1:-480000,-480000,16,16", "2:960000,960000,16,16"]]);
  });

  test("a layer with a legacy position reads the right tiles", async () => {
    const sketch = {
      layers: [{ rows: "t#t", position: { x: 1, y: 2 } }],
      tiles: { t: { properties: { collides: true } } },
    };
    const boxes = await run((d, file) => {
      const map = d.open(file);
      d.generate(map, "Ground");
      return d.boxes(map);
    }, writeMap(sketch));
    expect(boxes).toEqual(["1:16,32,16,16", "2:48,32,16,16"]);
  });

  test("coordinates that TMX rounds do not look stale, nor do other line ends", async () => {
    const layers = [{ rows: "#.".repeat(20), at: [65537, 77], offset: [1 / 3, 0.125] }];
    const file = writeMap({ layers, map: { infinite: true } });
    const script = (d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      const result = [map.modified, d.heard("warn")];
      tiled.trigger("Save");
      return result;
    };
    const warned = [expect.stringContaining("TMX keeps only 6 digits")];
    expect(await run(script, file)).toEqual([true, warned]);
    for (const lineEnd of ["\r\n", "\r"]) {
      writeFileSync(file, readFileSync(file, "utf8").replaceAll("\n", lineEnd));
      expect(await run(script, file)).toEqual([false, warned]);
    }
  });
});
