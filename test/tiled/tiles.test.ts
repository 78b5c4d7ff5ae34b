// Marking and tracing, and settings that have a type of their own.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { PNG } from "pngjs";
import { expect, test } from "vitest";
import { cli, edit } from "../support/cli.ts";
import { MATERIAL, writeProject } from "../support/project.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

/** A block, a slope and a slab, on a magenta ground, with a margin and spacing. */
function writeHill() {
  const tiles = { s: {}, k: { shapes: [rect(4, 4, 4, 4)] } };
  const file = writeMap({ rows: ".sk/s##", tiles, tileset: { external: true } });
  const art = [() => true, (x, y) => x + y >= 15, (_, y) => y >= 8];
  const png = new PNG({ width: 54, height: 18 });
  for (let i = 0; i < 54 * 18; i++) {
    const [x, y] = [(i % 54) - 1, Math.floor(i / 54) - 1];
    const isArt = art[Math.floor(x / 18)]?.(x % 18, y);
    png.data.set(isArt ? [0, 0, 0, 255] : [255, 0, 255, 255], 4 * i);
  }
  writeFileSync(join(dirname(file), "art.png"), PNG.sync.write(png));
  const tileset = join(dirname(file), "tiles.tsx");
  edit(tileset, /<image [^>]*>/, '<image source="art.png" trans="ff00ff" width="54" height="18">');
  edit(tileset, "<tileset ", '<tileset margin="1" spacing="2" ');
  return file;
}

inEachTiled((run) => {
  test("tracing keeps shapes unless told otherwise, and is one undo step in the tileset", async () => {
    const steps = await run((d, path) => {
      const map = d.open(path);
      const [tileset] = map.tilesets;
      const look = () => [
        [0, 1, 2].map((id) => {
          const shape = tileset.tile(id).objectGroup?.objectAt(0);
          return (
            shape && [shape.x, shape.y, shape.width, shape.height, shape.polygon.length].join()
          );
        }),
        d.layer(map, "Colliders").objectCount,
      ];
      d.generate(map, "Ground");
      map.selectedArea.set(Qt.rect(0, 0, 3, 2));
      const seen = [false, true].map((answer) => {
        d.answer = answer;
        tiled.trigger("TraceTileShapes");
        return look();
      });
      tileset.undo();
      return [
        ...seen,
        look()[0],
        tiled.activeAsset === map,
        tiled.openAssets.length,
        d.heard("alert"),
      ];
    }, writeHill());
    const kept = ["0,0,16,16,0", "16,0,0,0,3", "4,4,4,4,0"];
    expect(steps).toEqual([[kept, 4], [[kept[0], kept[1], "0,8,16,8,0"], 4], kept, true, 2, []]);
  });

  test("tiles are marked from cells and from the tileset's tab, in its own words", async () => {
    const tiles = { w: { properties: { isSolid: 1 } }, l: {}, p: {} };
    const result = await run(
      (d, path) => {
        const map = d.open(path);
        tiled.trigger("MarkTilesSolid");
        const refusal = d.heard("alert");
        d.generate(map, "Ground");
        map.selectedArea.set(Qt.rect(1, 0, 1, 1));
        tiled.trigger("MarkTilesSolid");
        const solid = d.boxes(map);
        const tileset = tiled.open(path.replace("map.tmx", "tiles.tsx"));
        tileset.selectedTiles = [tileset.tile(3)];
        tiled.trigger("MarkTilesOneWay");
        const marks = [0, 3].map((id) => tileset.tile(id).properties());
        return [refusal, solid, d.boxes(map).length, marks, d.heard("alert")];
      },
      writeMap({ rows: "w#.p", tiles, tileset: { external: true } }),
    );
    expect(result).toEqual([
      [expect.stringContaining("No tiles are selected")],
      ["2:0,0,32,16"],
      2,
      [{ isSolid: 1 }, { isSolid: 1, oneway: true }],
      [],
    ]);
  });

  test("a bridge that is marked before there are colliders clears the water", async () => {
    const piers = { name: "Piers", objects: [{ ...rect(16, 16, 16, 16), tile: "p" }] };
    const boxes = await run(
      (d, path) => {
        const map = d.open(path);
        const [tileset] = map.tilesets;
        const view = tiled.mapEditor.tilesetsView;
        view.currentTileset = tileset;
        view.selectedTiles = [d.layer(map, "Piers").objectAt(0).tile];
        tiled.trigger("MarkTilesBridge");
        view.selectedTiles = [d.layer(map, "Ground").tileAt(0, 0)];
        tiled.trigger("MarkTilesSolid");
        return d.boxes(map).map((box) => box.split(":")[1]);
      },
      writeMap({ layers: [{ rows: "www" }, piers], tiles: { w: {}, p: {} } }),
    );
    expect(boxes).toEqual(["0,0,16,16", "32,0,16,16"]);
  });
});

inEachTiled((run) => {
  test("a member of a class-typed property is marked, and the others stay", async () => {
    const body = (members) => ({ ...MATERIAL(0.5), members: { friction: 0.5, ...members } });
    const tiles = { w: { properties: { body: body({ solid: true }) } } };
    const file = writeMap({ rows: "w", tiles });
    const project = writeProject(file);
    edit(project, '"members":[', '"members":[{"name":"solid","type":"bool","value":false},');
    await run(
      (d, path) => {
        d.open(path).selectedArea.set(Qt.rect(0, 0, 1, 1));
        tiled.trigger("MarkTilesNotSolid");
        tiled.trigger("Save");
      },
      file,
      { project },
    );
    expect(readFileSync(file, "utf8")).toMatch(
      /propertytype="Physics">\s*<properties>\s*<property name="friction" type="float" value="0.5"\/>\s*<property name="solid" type="bool" value="false"/,
    );
  });

  test.each(["string", "int"])(
    "class defaults and enums stored as %s hold in both hosts",
    async (storageType) => {
      const stored = (index) =>
        storageType === "int" ? index : ["Fewest", "Rows", "Outline"][index];
      const files = [0, 1].map(() => {
        const value = { propertytype: "Merge", type: storageType, value: stored(2) };
        return writeMap({ rows: "#./##", settings: { merge: value } });
      });
      const propertyTypes = [
        { id: 1, name: "Merge", type: "enum", storageType, values: ["Fewest", "Rows", "Outline"] },
        {
          id: 2,
          name: "collision",
          type: "class",
          useAs: ["layer"],
          members: [
            { name: "colliders:objectClass", type: "string", value: "Wall" },
            { name: "colliders:solid", type: "string", value: "" },
          ],
        },
      ];
      const projects = files.map((file) => join(dirname(file), "game.tiled-project"));
      projects.forEach((path) =>
        writeFileSync(path, JSON.stringify({ folders: ["."], propertyTypes })),
      );
      await run(
        (d, path) => {
          d.generate(d.open(path), "Ground");
          tiled.trigger("Save");
        },
        files[0],
        { project: projects[0] },
      );
      expect(cli(["generate", files[1], "--layer", "Ground"]).status).toBe(0);

      const layerIn = (file) => readFileSync(file, "utf8").match(/<objectgroup[^]*/)[0];
      const merge = (index) =>
        new RegExp(`"colliders:merge"( type="int")? propertytype="Merge" value="${stored(index)}"`);
      for (const file of files) {
        expect(layerIn(file)).toMatch(merge(2));
        expect(layerIn(file)).toMatch(/<object id="1" type="Wall"[^>]*>\s*<polyline/);
        expect(layerIn(file)).not.toContain("colliders:objectClass");
        expect(cli(["check", file]).status).toBe(0);
        cli(["generate", file, "--merge", "fewest", "--object-class", "none"]);
        expect(layerIn(file)).toMatch(merge(0));
        expect(layerIn(file)).toContain('"colliders:objectClass" value=""');
        expect(layerIn(file)).not.toContain('type="Wall"');
      }
    },
  );
}, 11);
