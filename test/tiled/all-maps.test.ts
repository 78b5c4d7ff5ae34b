// Update Colliders in All Maps, through its real dialog.
import { chmodSync, existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { cli, edit, read } from "../support/cli.ts";
import { writeDefault, writeProject } from "../support/project.ts";
import { exportMap, inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const LEVEL = { rows: "#../###", tileset: { external: true } };

/** Each map has a folder and a tileset of its own. */
function projectOf(names, sketch = LEVEL) {
  const folder = scratchFolder();
  const files = Object.fromEntries(
    names.map((name) => [name, writeMap(sketch, join(folder, name, "map.tmx"))]),
  );
  const project = writeProject(join(folder, "map"), { "colliders:sourceLayers": "Ground" });
  return { folder, files, project };
}

const lineAfter = (lines, name) =>
  lines[lines.findIndex((line) => line.startsWith(`${name}/`)) + 1];

/** Root may write to any file, unless it gives up that right. */
function heedingPermissions(tiled) {
  if (process.getuid() !== 0) return tiled;
  const path = join(scratchFolder(), "tiled");
  const script = `#!/bin/sh\nexec setpriv --bounding-set -dac_override "${tiled.path}" "$@"\n`;
  writeFileSync(path, script, { mode: 0o755 });
  return { ...tiled, path };
}

inEachTiled((run, version) => {
  test("maps that saving would harm are skipped with the reason, and the others are done", async () => {
    const onMap = (text) => (file) => edit(file, "<map ", `<map ${text} `);
    const inMap = (text) => (file) => edit(file, "</map>", `${text}</map>`);
    const object = (text) => inMap(`<objectgroup id="2" name="Things">${text}</objectgroup>`);
    const member = (attributes) =>
      object(`<object id="9"><properties><property name="a" ${attributes}/></properties></object>`);
    const harms = {
      "read-only": [(file) => chmodSync(file, 0o444), /read-only/],
      broken: [(file) => edit(file, /<\/data>[^]*/, ""), /cannot read this file/],
      "no-art": [(file) => rmSync(join(dirname(file), "tiles.png")), /tiles.png is missing/],
      "no-tileset": [(file) => rmSync(join(dirname(file), "tiles.tsx")), /tiles.tsx is missing/],
      newer: [onMap('tiledversion="1.99.0"'), /saved by Tiled 1.99.0/],
      unknown: [onMap('weather="rain"'), /drop "weather"/],
      comment: [inMap("<!-- boss here -->"), /comments/],
      digits: [object('<object id="9" x="1234.5678" y="0"/>'), /number 1234.5678/],
      integer: [member('type="int" value="12345678901"'), /number 12345678901/],
      type: [member('propertytype="Foreign" value="x"'), /custom type/],
    };
    const { folder, files, project } = projectOf([...Object.keys(harms), "plain", "crlf", "json"]);
    Object.entries(harms).forEach(([name, [harm]]) => harm(files[name]));
    edit(files.crlf, /\n/g, "\r\n");
    exportMap(version, "json", files.json, join(folder, "json/map.json"));
    writeFileSync(join(folder, "package.json"), '{"name":"game"}');
    const before = Object.keys(harms).map((name) => read(files[name]));

    const { plan, report } = await runInEditor(
      heedingPermissions(version),
      "(d) => d.updateAllMaps({})",
      null,
      { project },
    );
    expect(plan[0]).toBe("14 maps: 10 to skip, 4 to update and save.");
    expect(report[0]).toBe("14 maps: 10 skipped, 4 updated and saved.");
    Object.entries(harms).forEach(([name, [, why]]) =>
      expect(lineAfter(report, name)).toMatch(why),
    );
    expect(Object.keys(harms).map((name) => read(files[name]))).toEqual(before);
    const done = ["plain", "crlf", "json"].map((name) => join(folder, name));
    expect(cli(["check", ...done]).output).toContain("4 maps: 4 fresh");
  });

  test("unsaved work is neither saved nor discarded, and a fresh map is not rewritten", async () => {
    const { files, project } = projectOf(["fresh", "open", "unsaved", "shapes", "user", "moved"]);
    cli(["generate", files.fresh]);
    const untouched = ["fresh", "unsaved", "shapes", "user"];
    const stamps = () => untouched.map((name) => statSync(files[name]).mtimeMs);
    const before = stamps();
    const result = await run(
      (d, files) => {
        const [open, unsaved, user] = [files.open, files.unsaved, files.user].map(d.open);
        d.paint(d.layer(unsaved, "Ground"), 0, 0);
        user.tilesets[0].tile(0).setProperty("note", 1);
        d.open(files.shapes.replace("map.tmx", "tiles.tsx")).tile(0).setProperty("note", 1);
        const { report } = d.updateAllMaps({ meanwhile: () => File.remove(files.moved) });
        const boxes = d.boxes(unsaved);
        const modified = [open, unsaved, user].map((map) => map.modified);
        unsaved.undo();
        return { report, boxes, modified, afterUndo: [unsaved.layerCount, unsaved.modified] };
      },
      files,
      { project },
    );
    expect(result).toMatchObject({
      boxes: ["1:0,16,48,16"],
      modified: [false, true, true],
      afterUndo: [1, true],
    });
    expect(result.report[0]).toBe(
      "6 maps: 2 skipped, 2 updated, but not saved, 1 updated and saved, 1 up to date.",
    );
    expect(lineAfter(result.report, "shapes")).toMatch(/tileset "tiles" has unsaved changes/);
    expect(stamps()).toEqual(before);
    expect(existsSync(files.moved)).toBe(false);
    expect(cli(["check", files.open]).output).toContain("1 fresh");
  });

  test("Cancel stops between two maps, and a second run does the rest", async () => {
    const { folder, project } = projectOf(["a", "b", "c", "d", "e"]);
    const totals = await run(
      (d) =>
        [{ cancelAfter: 0 }, { cancelAfter: 2 }, {}, {}]
          .map(d.updateAllMaps)
          .map(({ plan, report }) => [plan[0], report[0]]),
      null,
      { project },
    );
    expect(totals).toEqual([
      ["5 maps: 5 to update and save.", null],
      ["5 maps: 5 to update and save.", "5 maps: 2 updated and saved, 3 not reached."],
      ["5 maps: 3 to update and save, 2 up to date.", "5 maps: 3 updated and saved, 2 up to date."],
      ["5 maps: 5 up to date.", null],
    ]);
    expect(cli(["check", folder]).output).toContain("5 maps: 5 fresh");
  });

  test("a world is a scope of its own, and an export is repeated as on any save", async () => {
    const { folder, files, project } = projectOf(["inside", "outside"]);
    const world = join(folder, "land.world");
    const maps = ["inside/map.tmx", "gone/map.tmx"].map((fileName) => ({ fileName, x: 0, y: 0 }));
    writeFileSync(world, JSON.stringify({ type: "world", maps }));
    const target = '<editorsettings><export target="out.lua" format="lua"/></editorsettings>';
    edit(files.inside, "<tileset", `${target}<tileset`);
    const result = await run(
      (d, world) => {
        tiled.loadWorld(world);
        return [d.updateAllMaps({ scope: 1 }).report[0], tiled.openAssets.length];
      },
      world,
      { project, preferences: "[Storage]\nExportOnSave=true\n" },
    );
    expect(result).toEqual(["2 maps: 1 skipped, 1 updated and saved.", 0]);
    expect(read(join(folder, "inside/out.lua"))).toContain("Colliders");
    expect(read(files.outside)).not.toContain("Colliders");
  });

  test("saving a default replaces the old one, leaves the project alone, and says what it lacks", async () => {
    const file = writeMap({
      layers: [
        { rows: "#.", name: "Rock" },
        { rows: ".#", name: "Sky" },
      ],
    });
    const project = writeProject(file, { "colliders:cutLayers": "Gone", title: "Game" });
    const before = read(project);
    const result = await run(
      (d, file) => {
        const map = d.open(file);
        map.selectedLayers = [d.layer(map, "Rock")];
        [{ projectFilePath: undefined }, { projectFilePath: "" }, { project: null }].forEach(
          (members) => {
            d.pretend(members);
            d.saveAsDefault();
          },
        );
        map.undo();
        d.generate(map, "Sky");
        return [d.heard("alert"), d.boxes(map)];
      },
      file,
      { project },
    );
    expect(result).toEqual([
      [expect.stringMatching(/needs Tiled 1.10 /), expect.stringMatching(/No project is open/)],
      ["2:0,0,16,16"],
    ]);
    expect(read(project)).toBe(before);
    expect(JSON.parse(read(join(dirname(file), "game.colliders.json")))).toEqual({
      "colliders:sourceLayers": "Rock",
    });
  });

  test("a default's file that is damaged or read-only is named, and stays as it is", async () => {
    const file = writeMap({ rows: "#" });
    const saved = writeDefault(file, {});
    edit(saved, "{", "");
    chmodSync(saved, 0o444);
    const script = (d, file) => {
      d.open(file);
      d.saveAsDefault();
      return [...d.heard("warn"), ...d.heard("alert")];
    };
    const options = { project: writeProject(file) };
    expect(await runInEditor(heedingPermissions(version), String(script), file, options)).toEqual([
      expect.stringContaining("game.colliders.json is missing or damaged"),
      expect.stringContaining("cannot be saved in game.colliders.json"),
    ]);
    expect(read(saved)).toBe("}");
  });

  test("the default passes over a map without its sources, and the preview has warnings", async () => {
    const island = { rows: "w##w", tiles: { w: { properties: { collides: true } } } };
    const { folder, files, project } = projectOf(["with", "without"], island);
    cli(["generate", folder]);
    edit(files.with, 'name="Ground"', 'name="Level"');
    writeDefault(project, { "colliders:sourceLayers": "Level", "colliders:solid": "class:Rock" });
    const before = read(files.without);
    const { plan } = await run((d) => d.updateAllMaps({ applies: true }), null, { project });
    expect(plan[0]).toBe(
      "2 maps: 1 to update and save, 1 up to date. There are warnings for 1 map.",
    );
    expect(plan).toContainEqual(expect.stringMatching(/^⚠ .*No painted tile is solid/));
    expect(lineAfter(plan, "without")).toContain('no layer "Level"');
    expect(read(files.without)).toBe(before);
    expect(read(files.with)).toContain('value="class:Rock"');
  });
}, 11);

inEachTiled((run, { version }) => {
  test("the command says what it lacks", async () => {
    const alerts = await run((d) => {
      tiled.trigger("UpdateProjectColliders");
      return d.heard("alert");
    });
    const lack = /^1\.([89]|10)\./.test(version) ? /needs Tiled 1.11/ : /Open a project/;
    expect(alerts).toEqual([expect.stringMatching(lack)]);
  });
});
