// A mark holds in every map: marking, clearing and tracing, with the command line as a second reader.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { cli, edit } from "../support/cli.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const tileset = { external: true };

/** Two maps in one folder, which share a tileset. */
function writeTwoMaps(first, second, tiles) {
  const [file, other] = [first, second].map((layers) => writeMap({ layers, tiles, tileset }));
  const beside = join(dirname(file), "second.tmx");
  writeFileSync(beside, readFileSync(other));
  return [file, beside];
}

const boxesIn = (file, layer) => {
  const text = new RegExp(`<objectgroup [^>]*name="${layer}"[^]*?</objectgroup>`).exec(
    readFileSync(file, "utf8"),
  )[0];
  const boxes = text.matchAll(/x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g);
  return Array.from(boxes, (match) => match.slice(1).join()).sort();
};

/** The tiles 0 to 4, which are `#`, a slope, spikes, a plank on a bracket, and a bush. */
const ART = [
  () => true,
  (x, y) => x + y >= 15,
  (x, y) => x > 0 && x < 15 && y >= 6 + 2 * Math.abs(((x + 6) % 7) - 3),
  (x, y) => y < 4 || (y < 9 && x >= 5 && x < 11),
  (x, y) => x > 3 && x < 12 && y > 7,
];

function writeArt(rows, more = {}) {
  const file = writeMap({ rows, tiles: { s: {}, k: {}, p: {}, b: {}, ...more }, tileset });
  const png = new PNG({ width: 80, height: 16 });
  for (let i = 0; i < 80 * 16; i++) {
    const [x, y] = [i % 80, Math.floor(i / 80)];
    png.data.set([0, 0, 0, ART[x >> 4](x % 16, y) ? 255 : 0], 4 * i);
  }
  writeFileSync(join(dirname(file), "art.png"), PNG.sync.write(png));
  edit(
    join(dirname(file), "tiles.tsx"),
    /<image [^>]*>/,
    '<image source="art.png" width="80" height="16">',
  );
  return file;
}

inEachTiled((run) => {
  test("water that is marked in one map is a sensor in a map that was closed", async () => {
    const files = writeTwoMaps([{ rows: "#w#" }], [{ rows: "ww#" }], { w: {} });
    await run((d, [first, second]) => {
      d.generate(d.open(second), "Ground");
      tiled.trigger("Save");
      tiled.close(tiled.activeAsset);
      const map = d.open(first);
      d.generate(map, "Ground");
      map.selectedArea.set(Qt.rect(1, 0, 1, 1));
      d.markSensors("water");
      tiled.trigger("SaveAll");
    }, files);
    expect(files.map((file) => cli(["check", file]).status)).toEqual([0, 1]);
    await run((d, file) => d.open(file) && tiled.trigger("Save"), files[1]);
    expect(cli(["check", files[1]]).status).toBe(0);
    expect([boxesIn(files[1], "Colliders"), boxesIn(files[1], "Sensors")]).toEqual([
      ["32,0,16,16"],
      ["0,0,32,16"],
    ]);
  });

  test("a crate that is marked solid costs the next map no floor", async () => {
    const files = writeTwoMaps(
      [{ rows: "......../......../########" }, { rows: "......../.c....../........" }],
      [{ rows: "......../...c..../########" }],
      { c: {} },
    );
    await run((d, [first, second]) => {
      const map = d.open(first);
      d.generate(map, "Ground");
      map.selectedLayers = [d.layer(map, "Ground 2")];
      map.selectedArea.set(Qt.rect(1, 1, 1, 1));
      tiled.trigger("MarkTilesSolid");
      d.generate(d.open(second), "Ground");
      tiled.trigger("SaveAll");
    }, files);
    expect(files.map((file) => boxesIn(file, "Colliders"))).toEqual([
      ["0,32,128,16", "16,16,16,16"],
      ["0,32,128,16", "48,16,16,16"],
    ]);
    expect(cli(["check", ...files]).status).toBe(0);
  });

  test("clearing the last solid mark takes the tileset's record along, and all is solid again", async () => {
    const steps = await run(
      (d, file) => {
        const map = d.open(file);
        const [tiles] = map.tilesets;
        const after = (action, x, width) => {
          map.selectedArea.set(Qt.rect(x, 0, width, 1));
          tiled.trigger(action);
          return [d.boxes(map).map((box) => box.split(":")[1]), tiles.properties()];
        };
        d.generate(map, "Ground");
        return [
          after("MarkTilesSolid", 1, 2),
          after("ClearTileMarks", 1, 1),
          after("ClearTileMarks", 0, 3),
          after("ClearTileMarks", 0, 3) && d.heard("alert"),
          tiles.tile(1).properties(),
        ];
      },
      writeMap({ rows: "#ab", tiles: { a: { properties: { colour: "red" } }, b: {} }, tileset }),
    );
    const record = { colliders_unmarked: "free" };
    expect(steps).toEqual([
      [["16,0,32,16"], record],
      [["32,0,16,16"], record],
      [["0,0,48,16"], {}],
      [expect.stringContaining("no marks of their own")],
      { colour: "red" },
    ]);
  });

  test("a mark removes a contrary one from the tile's shapes, in the same undo step", async () => {
    const shapes = [{ ...rect(0, 0, 16, 4), properties: { oneway: true, grip: 2 } }];
    const seen = await run(
      (d, file) => {
        const map = d.open(file);
        const [tiles] = map.tilesets;
        const onShape = () => tiles.tile(1).objectGroup.objectAt(0).properties();
        d.generate(map, "Ground");
        map.selectedArea.set(Qt.rect(0, 0, 1, 1));
        tiled.trigger("MarkTilesSolid");
        const marked = [onShape(), d.layer(map, "Colliders").objectAt(0).properties()];
        tiles.undo();
        return [...marked, onShape()];
      },
      writeMap({ rows: "p", tiles: { p: { shapes } }, tileset }),
    );
    expect(seen).toEqual([{ grip: 2 }, {}, { oneway: true, grip: 2 }]);
  });

  test("a slope that is first painted after tracing is a slope", async () => {
    const file = writeArt("..../####");
    const corners = await run((d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      map.selectedArea.set(Qt.rect(0, 0, 4, 2));
      tiled.trigger("TraceTileShapes");
      const stroke = map.layerAt(0).edit();
      stroke.setTile(1, 0, map.tilesets[0].tile(1));
      stroke.apply();
      tiled.trigger("SaveAll");
      return d.layer(map, "Colliders").objects.map(({ polygon }) => polygon.length);
    }, file);
    expect(corners.sort()).toEqual([0, 3]);
    expect(cli(["check", file]).status).toBe(0);
  });

  test("tracing says when a painted tile has too little art to get a shape", async () => {
    const file = writeArt("b../###");
    const art = join(dirname(file), "art.png");
    const png = PNG.sync.read(readFileSync(art));
    for (let y = 0; y < 16; y++) png.data.fill(0, 4 * (80 * y + 64), 4 * 80 * (y + 1));
    writeFileSync(art, PNG.sync.write(png));
    const said = await run((d, path) => {
      const map = d.open(path);
      map.selectedArea.set(Qt.rect(0, 0, 3, 2));
      tiled.trigger("TraceTileShapes");
      return d.heard("log").join();
    }, file);
    expect(said).toContain("1 had too little art, and may need a mark.");
  });

  test.each([
    ["TraceTileShapes", "mark"],
    ["mark", "TraceTileShapes"],
  ])("two spike tiles are one sensor, and planks have no brackets: %s, %s", async (...order) => {
    const file = writeArt("kk.pp/...../#####");
    await run(
      (d, [path, steps]) => {
        const map = d.open(path);
        d.generate(map, "Ground");
        steps.forEach((step) => {
          map.selectedLayers = [map.layerAt(0)];
          map.selectedArea.set(Qt.rect(0, 0, step === "mark" ? 2 : 5, 1));
          if (step !== "mark") return tiled.trigger(step);
          d.markSensors("spikes");
          map.selectedArea.set(Qt.rect(3, 0, 2, 1));
          tiled.trigger("MarkTilesOneWay");
        });
        tiled.trigger("SaveAll");
      },
      [file, order],
    );
    expect(boxesIn(file, "Sensors")).toEqual([expect.stringMatching(/^0,\d+,32,/)]);
    expect(boxesIn(file, "Colliders")).toEqual(["0,32,80,16", "48,0,32,4"]);
    expect(cli(["check", file]).status).toBe(0);
  });

  test("where shapes say what is solid, tracing leaves out the scenery that was not selected", async () => {
    const shaped = await run(
      (d, path) => {
        const map = d.open(path);
        map.selectedArea.set(Qt.rect(0, 0, 1, 1));
        tiled.trigger("TraceTileShapes");
        return [0, 1, 2, 3, 4].filter((id) => map.tilesets[0].tile(id).objectGroup);
      },
      writeArt("#", { s: { className: "Wall" } }),
    );
    expect(shaped).toEqual([0, 1]);
  });
});

inEachTiled((run) => {
  test("saving a map says when its colliders follow marks that are not saved", async () => {
    const warnings = await run(
      (d, file) => {
        const map = d.open(file);
        const after = (action) => {
          d.heard("warn");
          tiled.trigger(action);
          d.settle();
          return d.heard("warn");
        };
        d.generate(map, "Ground");
        map.selectedArea.set(Qt.rect(0, 0, 1, 1));
        tiled.trigger("MarkTilesOneWay");
        const unsaved = after("Save");
        d.paint(map.layerAt(0), 2, 0, { x: 0, y: 0 });
        const together = after("SaveAll");
        return [unsaved, together, after("Save")];
      },
      writeMap({ rows: "p#.", tiles: { p: { shapes: [rect(0, 0, 16, 4)] } }, tileset }),
    );
    expect(warnings).toEqual([[expect.stringMatching(/"tiles.tsx".*Save All/)], [], []]);
  });

  test("the dialog traces the whole tileset, but for what would become a wall", async () => {
    const shaped = await run(
      (d, files) =>
        files.map((file) => {
          const map = d.open(file);
          d.pressInSettings("Trace", "Apply");
          return [0, 1, 2, 3, 4].filter((id) => map.tilesets[0].tile(id).objectGroup);
        }),
      [writeArt("..../####"), writeArt(".b../ssss", { s: { className: "Solid" } })],
    );
    expect(shaped).toEqual([[0, 1, 2, 3, 4], [1]]);
  });
}, 9);

inEachTiled((run) => {
  test("a double click on a warning goes to the tiles that it is about", async () => {
    const tiles = {
      f: { properties: { collidable: true } },
      w: { properties: { collidable: true, type: "spikes" } },
    };
    const seen = await run(
      (d, file) => {
        const map = d.open(file);
        const view = tiled.mapEditor.currentMapView;
        d.generate(map, "Ground");
        d.settle();
        view.scale = 16;
        map.currentLayer = d.layer(map, "Colliders");
        d.issueLinks[0]();
        return [map.currentLayer.name, Math.floor(view.center.x / 16)];
      },
      writeMap({ rows: `${"f".repeat(30)}w${"f".repeat(9)}`, tiles }),
    );
    expect(seen).toEqual(["Ground", 30]);
  });
}, 11);
