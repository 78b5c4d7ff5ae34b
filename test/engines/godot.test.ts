// Godot is in no registry, so this checks the files that it would get.
import { readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { exportMap, generateAndSave, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

inEachTiled((run) => {
  test("with underscores, a save leaves only names that Godot takes as metadata", async () => {
    const tiles = { H: { className: "ladder" }, o: { properties: { oneway: true } } };
    const file = writeMap({ rows: "o.H/###", tiles });
    const script = (d, path) => {
      const map = d.open(path);
      d.generate(map, "Ground");
      const before = d.boxes(map);
      for (const layer of [d.layer(map, "Colliders"), d.layer(map, "Sensors")]) {
        layer.setProperty("colliders:engine", "godot");
        layer.setProperty("colliders:underscores", true);
      }
      tiled.trigger("Save");
      d.generate(map, "Ground");
      return { before, after: d.boxes(map), layers: map.layerCount, modified: map.modified };
    };
    const { before, ...rest } = await run(script, file);
    expect(rest).toEqual({ after: before, layers: 3, modified: false });
    const found = readFileSync(file, "utf8").matchAll(/<property name="(.*?)"/g);
    const names = Array.from(found, ([, name]) => name);
    expect(names.filter((name) => !/^[a-z_]\w*$/i.test(name))).toEqual([]);
    expect(names).toEqual(
      expect.arrayContaining(["colliders_source", "one_way_collision", "godot_node_type"]),
    );
  });
});

inEachTiled((run, version) => {
  test("Tiled's own export keeps only the centre of colliders that have a resPath", async () => {
    const tiles = { r: { properties: { resPath: "res://wall.tscn" } } };
    const file = writeMap({ rows: "#../rrr", tiles, settings: { groupBy: "resPath" } });
    writeFileSync(join(dirname(file), "project.godot"), "");
    await run(generateAndSave, file);
    exportMap(version, "tscn", file, `${file}.tscn`);
    const objects = readFileSync(`${file}.tscn`, "utf8")
      .split(/^\[node name="Object.*/m)
      .slice(1);
    expect(objects.map((text) => text.trim())).toEqual(["position = Vector2(24, 24)"]);
  });
}, 11);
