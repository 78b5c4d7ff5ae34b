// Tileset edits, opening a stale map, and Refresh Colliders and Export.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { cli, edit } from "../support/cli.ts";
import { rect } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const HALVES = {
  rows: "h.h.h",
  tiles: { h: { shapes: [rect(0, 8, 16, 8)] } },
  tileset: { external: true },
};

function twoMaps() {
  const first = writeMap(HALVES);
  const second = writeMap(HALVES, join(dirname(first), "second.tmx"));
  cli(["generate", first, second, "--layer", "Ground"]);
  return { first, second, tileset: join(dirname(first), "tiles.tsx") };
}

inEachTiled((run) => {
  test("a tileset edit reaches a map on return, and all open maps on its save", async () => {
    const steps = await run((d, files) => {
      const maps = [files.first, files.second].map(d.open);
      const tileset = d.open(files.tileset);
      const setHeight = (height) => {
        tiled.activeAsset = tileset;
        const box = new MapObject();
        Object.assign(box, { y: 16 - height, width: 16, height });
        const group = new ObjectGroup();
        group.addObject(box);
        tileset.tile(1).objectGroup = group;
      };
      const steps = [];
      const look = () =>
        steps.push(maps.map((map) => d.boxes(map).map((box) => box.split(",")[3])).join(" | "));
      const layer = d.layer(maps[0], "Colliders");
      layer.removeObjectAt(1);
      [4, 2].forEach((height) => {
        setHeight(height);
        tiled.activeAsset = maps[0];
        look();
      });
      // No tileset was edited since, so a switch reads nothing and follows no paint.
      d.paint(d.layer(maps[0], "Ground"), 0, 0);
      tiled.activeAsset = maps[1];
      tiled.activeAsset = maps[0];
      look();
      setHeight(6);
      tiled.trigger("Save");
      look();
      setHeight(1);
      tiled.activeAsset = maps[1];
      look();
      tiled.close(tileset);
      tiled.activeAsset = maps[0];
      tileset.undo();
      tiled.activeAsset = maps[1];
      look();
      return steps;
    }, twoMaps());
    expect(steps).toEqual([
      "4,4 | 8,8,8",
      "2,2 | 8,8,8",
      "2,2 | 2,2,2",
      "6 | 6,6,6",
      "6 | 1,1,1",
      "1 | 6,6,6",
    ]);
  });

  test("Refresh Colliders and Export exports fresh colliders, and asks if it cannot", async () => {
    const files = twoMaps();
    for (const file of [files.first, files.second]) {
      const target = `<export target="${file}.json" format="json"/>`;
      edit(file, "<tileset", `<editorsettings>${target}</editorsettings><tileset`);
    }
    const questions = await run((d, { first, second }) => {
      const map = d.open(first);
      d.layer(map, "Colliders").setProperty("colliders:onSave", false);
      d.layer(map, "Colliders").removeObjectAt(1);
      d.paint(d.layer(map, "Ground"), 0, 0);
      tiled.trigger("ExportWithColliders");
      d.open(second).removeLayerAt(0);
      d.answer = false;
      tiled.trigger("ExportWithColliders");
      return d.heard("confirm");
    }, files);
    const { layers } = JSON.parse(readFileSync(`${files.first}.json`, "utf8"));
    expect(layers[1].objects.map(({ x }) => x)).toEqual([64]);
    expect(questions).toEqual([expect.stringMatching(/"Colliders" could not .* all the same\?/)]);
    expect(existsSync(`${files.second}.json`)).toBe(false);
  });
});

inEachTiled((run) => {
  test("opening a stale map says so and leaves it unmodified; a fresh one says nothing", async () => {
    const files = twoMaps();
    edit(files.tileset, 'height="8"', 'height="4"');
    cli(["generate", files.second]);
    const result = await run((d, { first, second, tileset }) => {
      const maps = [first, second].map(d.open);
      d.settle();
      d.open(tileset);
      tiled.activeAsset = maps[0];
      return [d.heard("warn"), maps.map((map) => map.modified)];
    }, files);
    expect(result).toEqual([
      [expect.stringMatching(/^map.tmx: "Colliders" is out of date/)],
      [false, false],
    ]);
  });
}, 9);
