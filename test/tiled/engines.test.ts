// Finding the game's project on a real disk, in Tiled and on the command line.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ENGINE_NAMES } from "../../src/core/rules/engines.ts";
import { scratchFolder } from "../../tools/editor.ts";
import { cli, read } from "../support/cli.ts";
import { rect, SLOPE } from "../support/sketch.ts";
import { inEachTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const SKETCH = {
  layers: [{ rows: ".s#/s##" }, { name: "Cut", objects: [rect(32, 16, 16, 16)] }],
  tiles: { s: SLOPE, "#": { shapes: [rect(0, 0, 16, 16)] } },
};

/** The engine that is stored, its name in the message, and the files that show it. */
const PROJECTS = [
  ["godot", "Godot", { "project.godot": "" }],
  ["unity", "Unity", { "ProjectSettings/ProjectVersion.txt": "" }],
  ["gamemaker", "GameMaker", { "My Game.yyp": "" }],
  ["love", "LÖVE", { "project.godot": "", "assets/main.lua": "" }],
  ["excalibur", "Excalibur", { "package.json": '\ufeff{"dependencies":{"excalibur":"1"}}' }],
  ["melonjs", "melonJS", { "package.json": '{"devDependencies":{"melonjs":"1"}}' }],
  [undefined, undefined, { "package.json": '{"dependencies":{"excalibur"' }],
  [undefined, undefined, { "package.json/is a folder": "" }],
  [undefined, undefined, {}],
];

function mapBelow(files) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return writeMap(SKETCH, join(folder, "assets/maps/map.tmx"));
}

const mapsOfProjects = () => PROJECTS.map(([, , files]) => mapBelow(files));

function expectEngines(files, messages) {
  const stored = files.map((file) => /colliders[:_]engine" value="(\w+)"/.exec(read(file))?.[1]);
  expect(stored).toEqual(PROJECTS.map(([engine]) => engine));
  const said = messages.map((text) => /made for ([^\s.;]+)/.exec(text)?.[1]);
  expect(said).toEqual(PROJECTS.map(([, name]) => name));
}

test("the command line finds each project, from a relative path too", () => {
  const files = mapsOfProjects();
  const runs = files.map((file) =>
    cli(["generate", "map.tmx", "--layer", "Ground", "--cut", "Cut"], { cwd: dirname(file) }),
  );
  expect(runs.map(({ status }) => status)).toEqual(files.map(() => 0));
  expectEngines(
    files,
    runs.map(({ output }) => output),
  );
  expect(read(files[0])).toMatch(/"collision_enabled" type="bool" value="false"[^]*"no_import"/);
  const before = files.map(read);
  expect(cli(["check", ...files]).status).toBe(0);
  expect(cli(["generate", ...files]).status).toBe(0);
  expect(files.map(read)).toEqual(before);
});

test("--engine renames the layer for melonJS, and takes Godot's property off again", () => {
  const file = mapBelow({ "project.godot": "" });
  cli(["generate", file, "--layer", "Ground"]);
  expect(cli(["generate", file, "--engine", "melonjs"]).status).toBe(0);
  expect(read(file)).toContain('name="Collision"');
  expect(read(file)).not.toMatch(/collision_enabled|colliders_added|"Colliders"/);
});

inEachTiled((run) => {
  test("one key press finds each project, and the command line agrees", async () => {
    const files = mapsOfProjects();
    const script = (d, paths) =>
      paths.map((path) => {
        d.generate(d.open(path), "Ground");
        tiled.trigger("Save");
        return d.heard("log").concat(d.heard("alert")).join();
      });
    expectEngines(files, await run(script, files));
    expect(cli(["check", ...files]).status).toBe(0);
  });

  test("sources and cuts are switched off in the same undo step, and only once", async () => {
    const script = (d, path) => {
      const map = d.open(path);
      const states = [];
      const note = () =>
        states.push([
          map.layerCount,
          d.layer(map, "Ground").property("collision_enabled"),
          d.layer(map, "Cut").property("no_import"),
        ]);
      d.generate(map, "Ground");
      note();
      map.selectedLayers = [d.layer(map, "Cut")];
      tiled.trigger("CutColliders");
      note();
      d.generate(map, "Ground");
      map.undo();
      note();
      map.undo();
      note();
      return { states, isModified: map.modified };
    };
    expect(await run(script, mapBelow({ "project.godot": "" }))).toEqual({
      states: [
        [3, false, null],
        [3, false, true],
        [3, false, null],
        [2, null, null],
      ],
      isModified: false,
    });
  });
});

// Tiled 1.8 has no dialog, and cannot select a layer on a map that a script has made.
inEachTiled((run) => {
  test("a map that was never saved gets generic colliders", async () => {
    const script = (d, path) => {
      const [tileset] = d.open(path).tilesets;
      const map = new TileMap();
      map.setSize(1, 1);
      map.setTileSize(16, 16);
      const layer = new TileLayer("Ground");
      map.addLayer(layer);
      const edit = layer.edit();
      edit.setTile(0, 0, tileset.tile(0));
      edit.apply();
      tiled.activeAsset = map;
      d.generate(map, "Ground");
      const engine = d.layer(map, "Colliders").property("colliders:engine");
      return [map.fileName, d.boxes(map), engine, d.heard("alert")];
    };
    const file = writeMap({ rows: "#", tileset: { external: true } });
    expect(await run(script, file)).toEqual(["", ["1:0,0,16,16"], null, []]);
  });

  test("picking Godot in the dialog does all that it needs", async () => {
    const script = (d, { path, index }) => {
      d.generate(d.open(path), "Ground");
      const lists = [];
      const Real = Dialog;
      sharedGlobal.Dialog = function (title) {
        const dialog = new Real(title);
        const get = (_, name) => {
          if (typeof dialog[name] !== "function" || name === "finished") return dialog[name];
          return (...args) => {
            const result = dialog[name].apply(dialog, args);
            if (name === "addComboBox") lists.push(result);
            return result;
          };
        };
        return new Proxy({}, { get, set: (_, name, value) => Reflect.set(dialog, name, value) });
      };
      sharedGlobal.Dialog.ManualRows = Real.ManualRows;
      Qt.callLater(() => {
        lists.find(({ currentText }) => currentText.includes("folders")).currentIndex = index;
      });
      d.pressInSettings("Apply");
      tiled.trigger("Save");
    };
    const path = mapBelow({});
    await run(script, { path, index: ENGINE_NAMES.indexOf("godot") });
    expect(read(path)).toMatch(/"collision_enabled"[^]*"colliders_engine" value="godot"/);
    expect(read(path)).not.toContain("colliders:");
  });
}, 9);
