// What differs between versions of Tiled and Qt, as users meet it.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { polygonOf } from "../../src/tiled/host/quirks.ts";
import { isAtLeast } from "../../tools/find-tiled.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { describeLayer } from "../support/checker.ts";
import { MATERIAL, writeProject } from "../support/project.ts";
import { SLOPE } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const { version } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));

inEachTiled((run, program) => {
  test("the platformer example gives its colliders and its sensors", async () => {
    const folder = scratchFolder();
    cpSync(join(ROOT, "examples"), folder, {
      recursive: true,
      filter: (path) => !path.includes("phaser"),
    });
    const said = await run(
      (d, file) => {
        d.generate(d.open(file), "Ground");
        return [...d.heard("alert"), ...d.heard("log")];
      },
      join(folder, "platformer.tmx"),
    );
    expect(said).toEqual([
      expect.stringContaining("Colliders: 5 rectangles and 11 polygons"),
      expect.stringContaining("Sensors: 4 rectangles"),
    ]);
  });

  test("a fault's message has the versions, and the console its stack", async () => {
    const { alerts, log } = await run(
      (d, file) => {
        const map = d.open(file);
        d.pretend({
          get projectFilePath() {
            throw new TypeError("Broken");
          },
        });
        d.generate(map, "Ground");
        return { alerts: d.heard("alert"), log: d.heard("log") };
      },
      writeMap({ rows: "#" }),
    );
    const qt = isAtLeast(program, 9) ? "\\d[\\d.]+" : "\\S+";
    const versions = `Tiled ${program.version}, Qt ${qt}, tiled-colliders ${version}`;
    expect(alerts).toEqual([expect.stringMatching(`has a fault: Broken \\(${versions}\\)`)]);
    expect(log).toEqual([expect.stringMatching(/Broken[^]*viewOf@:\d+[^]*runAction@:\d+/)]);
  });

  // No 1.10 is at hand, so this makes another Tiled look like one.
  test("a polygon that is written as for 1.10.2 keeps its points", async () => {
    const layer = await run(
      (d, file) => {
        const map = d.open(file);
        d.pretend({ version: "1.10.2" });
        d.generate(map, "Ground");
        return d.objectLayers(map)[0];
      },
      writeMap({ rows: "s", tiles: { s: SLOPE } }),
    );
    expect(describeLayer(layer)).toEqual(["polygon 16,0 16,16 0,16"]);
  });
});

test("on 1.10.2 a polygon is made of Qt's points", () => {
  vi.stubGlobal("tiled", { version: "1.10.2" });
  vi.stubGlobal("Qt", { point: (x, y) => `point ${x},${y}` });
  expect(polygonOf([{ x: 1, y: 2 }])).toEqual(["point 1,2"]);
  vi.unstubAllGlobals();
});

inEachTiled((run) => {
  test("class-typed values that differ keep tiles apart", async () => {
    const tileOf = (friction) => ({ properties: { physics: MATERIAL(friction) } });
    const file = writeMap({
      rows: "aab",
      tiles: { a: tileOf(5), b: tileOf(6) },
      settings: { groupBy: "physics" },
    });
    const layer = await run(
      (d, path) => {
        const map = d.open(path);
        d.generate(map, "Ground");
        return d.objectLayers(map)[0];
      },
      file,
      { project: writeProject(file) },
    );
    expect(describeLayer(layer)).toEqual([
      '0,0,32,16 {physics={"friction":5}}',
      '32,0,16,16 {physics={"friction":6}}',
    ]);
  });

  test("a project file that is damaged while it is open gives one warning", async () => {
    const file = writeMap({ rows: "#" });
    const said = await run(
      (d, path) => {
        const project = new TextFile(tiled.projectFilePath, TextFile.WriteOnly);
        project.write("<<<<<<< HEAD");
        project.commit();
        d.generate(d.open(path), "Ground");
        tiled.trigger("Save");
        return d.heard("warn").filter((text) => text.includes("game.tiled-project"));
      },
      file,
      { project: writeProject(file) },
    );
    expect(said).toEqual([expect.stringContaining("game.tiled-project is missing or damaged")]);
  });
}, 11);
