import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, inject, test, vi } from "vitest";
import { describeLayer } from "../support/checker.ts";
import { cli, edit, read } from "../support/cli.ts";
import { exportMap, generateAndSave, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { inWindow } from "../support/window.ts";

inEachTiled((run, version) => {
  const exported = (file, format, name) => {
    const target = join(dirname(file), name);
    exportMap(version, format, file, target);
    return readFileSync(target, "utf8");
  };

  test("TMX, JSON and Lua exports hold the rectangles", async () => {
    const file = writeMap({ rows: "#../###" });
    await run(generateAndSave, file);
    const expected = ["0,0,16,16", "0,16,48,16"];
    const boxesIn = (text, pattern) =>
      Array.from(text.matchAll(pattern), (match) => match.slice(1).join());
    const inTmx = /<object id="\d+" x="(\d+)" y="(\d+)" width="(\d+)" height="(\d+)"/g;
    const inLua =
      /shape = "rectangle",\s+x = (\d+),\s+y = (\d+),\s+width = (\d+),\s+height = (\d+)/g;
    expect(boxesIn(exported(file, "tmx", "out.tmx"), inTmx)).toEqual(expected);
    expect(boxesIn(exported(file, "lua", "out.lua"), inLua)).toEqual(expected);
    expect(describeLayer(JSON.parse(exported(file, "json", "out.json")).layers[1])).toEqual(
      expected,
    );
  });

  const forGameMaker = async () => {
    const settings = { engine: "gamemaker", objectClass: "obj_wall", wallThickness: 8 };
    const file = writeMap({ rows: "#../###", map: { size: [16, 32] }, settings });
    await run(generateAndSave, file);
    return file;
  };
  const SIZES = ["obj_wall,4,24,8,32", "obj_wall,4,56,40,8"];

  // Debian's "1.11.0" is the preview 1.11.90, whose .yy exporter sees no object's own properties.
  if (version.version !== "1.11.0") {
    test("Tiled's GameMaker exporter keeps our sizes", async () => {
      const text = exported(await forGameMaker(), "yy", "room.yy");
      const { layers } = JSON.parse(text.replace(/,(\s*[\]}])/g, "$1"));
      const instances = layers.flatMap((layer) => layer.instances ?? []);
      const boxes = instances.map((i) =>
        [i.objectId.name, i.x, i.y, 16 * i.scaleX, 32 * i.scaleY].join(),
      );
      expect(boxes.sort()).toEqual(SIZES);
    });
  }

  test("Tiled's GameMaker 1.4 exporter keeps our sizes", async () => {
    const text = exported(await forGameMaker(), "gmx", "room.gmx");
    const instances = text.matchAll(
      /objName="(\w+)" x="(\d+)" y="(\d+)".*? scaleX="([\d.]+)" scaleY="([\d.]+)"/g,
    );
    const boxes = Array.from(instances, ([, name, x, y, w, h]) =>
      [name, x, y, 16 * w, 32 * h].join(),
    );
    expect(boxes.sort()).toEqual(SIZES);
  });
});

/** The area of the painted cells and that of the colliders, in an exported JSON map. */
function areasIn(file) {
  const [{ data }, { objects }] = JSON.parse(read(file)).layers;
  const solid = objects.reduce((sum, { width, height }) => sum + width * height, 0);
  return [data.filter(Boolean).length, solid / 256];
}

function exportingMap(rows) {
  const file = writeMap({ rows });
  const target = '<export target="out &amp; about.json" format="json"/>';
  edit(file, "<tileset", `<editorsettings>${target}</editorsettings><tileset`);
  return { file, out: join(dirname(file), "out & about.json") };
}

const expectCells = (file, count) =>
  vi.waitFor(() => expect(areasIn(file)).toEqual([count, count]), {
    timeout: 20_000,
    interval: 100,
  });

inEachTiled((_, version) => {
  const inRealWindow = test.skipIf(!inject("hasWindow"));
  const FULL = "#####/#####/#####/#####/#####";
  // F10 erases one more cell, and F12 and F7 also export, and at once save or switch tabs.
  const ERASER = `
    var column = 0;
    function erase() {
      var edit = tiled.activeAsset.layerAt(0).edit();
      edit.setTile(column++, 0, null);
      edit.apply();
    }
    tiled.registerAction("EraseCell", erase).shortcut = "F10";
    tiled.registerAction("Hurry", function () {
      erase();
      tiled.trigger("Export");
      tiled.trigger("Save");
    }).shortcut = "F12";
    tiled.registerAction("Leave", function () {
      erase();
      tiled.trigger("Export");
      tiled.activeAsset = new TileMap();
    }).shortcut = "F7";
    tiled.extendMenu("Map", [{ action: "EraseCell" }, { action: "Hurry" }, { action: "Leave" }]);`;

  inRealWindow(
    "Ctrl+Shift+C, paint, Ctrl+E exports the new colliders, and does not loop",
    async () => {
      const { file, out } = exportingMap(FULL);
      const drive = async (window) => {
        window.keys("ctrl+shift+c", "ctrl+e");
        await expectCells(out, 25);
        window.keys("e");
        window.click();
        window.keys("ctrl+e");
        await expectCells(out, 24);
        const { mtimeMs } = statSync(out);
        // Undoing the refresh makes the map stale again, but nobody asks for an export.
        window.keys("ctrl+z");
        await sleep(1000);
        expect(statSync(out).mtimeMs).toBe(mtimeMs);
        window.keys("F12");
        await expectCells(out, 23);
        window.keys("F7");
        await expectCells(out, 22);
      };
      await inWindow(version, file, drive, ERASER);
    },
  );

  inRealWindow("a first export is fresh, and so is Export As to another file", async () => {
    const file = writeMap({ rows: FULL });
    const drive = async (window) => {
      window.keys("ctrl+shift+c");
      await window.event("modified true");
      const steps = [
        ["ctrl+e", "first.tmj", 24],
        ["ctrl+shift+e", "second.tmj", 23],
      ];
      for (const [key, name, cells] of steps) {
        await window.focus("tmx");
        window.keys("F10", key);
        await window.focus("Export As");
        window.keys("ctrl+a");
        window.type(join(dirname(file), name));
        window.keys("Return");
        await expectCells(join(dirname(file), name), cells);
      }
    };
    await inWindow(version, file, drive, ERASER);
    expect(areasIn(join(dirname(file), "first.tmj"))).toEqual([24, 24]);
  });

  inRealWindow("a map that was stale when it opened is exported fresh", async () => {
    const { file, out } = exportingMap("##.");
    cli(["generate", file, "--layer", "Ground"]);
    edit(file, "1,1,0", "1,1,1");
    await inWindow(version, file, async (window) => {
      expect(existsSync(out)).toBe(false);
      window.keys("ctrl+e");
      await expectCells(out, 3);
    });
  });

  inRealWindow("the exported file is watched only while the map may be stale", async () => {
    const { file } = exportingMap(FULL);
    // Each look asks for the file. F8 reports whether there was any since the last F8.
    const counter = `
      var looks = 0, RealFile = File;
      File = new Proxy({}, { get: function (_, name) {
        if (name === "exists") looks++;
        return typeof RealFile[name] === "function" ? RealFile[name].bind(RealFile) : RealFile[name];
      } });
      tiled.registerAction("Count", function () {
        console.log("EVENT looks " + (looks > 0));
        looks = 0;
      }).shortcut = "F8";
      tiled.extendMenu("Map", [{ action: "Count" }]);`;
    const drive = async (window) => {
      const steps = [
        ["F10", false],
        ["ctrl+shift+c", true],
        ["ctrl+s", false],
        ["F10", true],
        ["ctrl+z", false],
      ];
      for (const [key, isWatched] of steps) {
        window.keys(key);
        await sleep(500);
        await window.focus("tmx");
        window.keys("F8");
        await window.event("looks");
        await sleep(500);
        window.keys("F8");
        await window.event(`looks ${isWatched}`);
      }
    };
    await inWindow(version, file, drive, ERASER + counter);
  });
});
