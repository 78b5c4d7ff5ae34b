// Finds paths on walkable areas with the manual's snippet for the navmesh package, and in Godot.
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { NavMesh } from "navmesh";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { collidersFromGrid, collidersFromMap, readColliders } from "../../src/library/index.ts";
import { runInEditor, scratchFolder } from "../../tools/editor.ts";
import { cli, read } from "../support/cli.ts";
import { areasOf } from "../support/pieces.ts";
import { exportMap, tileds } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";
import { faultsOfPaths, seededLevel, tripsIn } from "../support/walkable.ts";
import { snippet, withoutImports } from "./course.ts";
import { EXAMPLE, runGodot } from "./players/godot.ts";

const { godot, yati } = inject("engines");

const DOOR = {
  sketch: { rows: "...../...../##.##/...../....." },
  solids: areasOf(collidersFromGrid([[], [], [1, 1, 0, 1, 1]], { tileWidth: 16 })),
  width: 80,
  height: 80,
};
const LEVELS = [
  ...[7, 9].map((clearance) => ({ ...DOOR, clearance })),
  ...[1, 2, 3, 4, 5, 6].map((seed) => ({
    ...seededLevel(seed, true),
    clearance: seed % 2 ? 3 : 7,
  })),
];

describe.skipIf(!tileds[0])("paths on a walkable area", () => {
  const folder = scratchFolder();
  const fileOf = (i, ending) => join(folder, `level${i}`, `level.${ending}`);
  let trips;

  beforeAll(async () => {
    const project = read(join(EXAMPLE, "project.godot")).replace(/^run.main_scene.*/m, "");
    writeFileSync(join(folder, "project.godot"), project);
    cpSync(new URL("godot", import.meta.url), folder, { recursive: true });
    const files = LEVELS.map(({ sketch, clearance }, i) =>
      writeMap({ ...sketch, properties: { colliders_clearance: clearance } }, fileOf(i, "tmx")),
    );
    const generate = (d, all) =>
      all.forEach((file) => {
        const map = d.open(file);
        map.selectedLayers = [d.layer(map, "Ground")];
        tiled.trigger("GenerateWalkableArea");
        tiled.trigger("Save");
      });
    await runInEditor(tileds[0], String(generate), files);
    files.forEach((file, i) => exportMap(tileds[0], "json", file, fileOf(i, "json")));
    trips = LEVELS.map((level) => tripsIn(level, level.clearance, 60));
  });

  const expectRight = (paths) =>
    expect(
      LEVELS.map((level, i) => faultsOfPaths(paths[i], trips[i], level, level.clearance)),
    ).toEqual(LEVELS.map(() => []));

  test("a door of 16 is open to a clearance of 7, and closed to one of 9", () => {
    const kinds = trips.map((each) => new Set(each.map(({ isPossible }) => isPossible)).size);
    expect(kinds.slice(0, 2)).toEqual([1, 2]);
    expect(kinds.slice(2)).toContain(2);
  });

  test("the editor, the command line and the library agree", () => {
    expect(cli(["check", folder]).status).toBe(0);
    LEVELS.forEach(({ clearance }, i) => {
      const stored = readColliders(read(fileOf(i, "json")), { layer: "Walkable" });
      const made = collidersFromMap(read(fileOf(i, "tmx")), { walkable: true, clearance });
      expect(areasOf(stored)).toEqual(areasOf(made));
      expect(readColliders(read(fileOf(i, "json")))).toEqual(
        readColliders(read(fileOf(i, "json")), { layer: "Colliders" }),
      );
    });
    const rows = [[0], [0], [1, 1, 0, 1, 1], [0], [0]];
    expect(
      areasOf(collidersFromGrid(rows, { tileWidth: 16, walkable: true, clearance: 7 })),
    ).toEqual(areasOf(readColliders(read(fileOf(0, "json")), { layer: "Walkable" })));
  });

  test("navmesh finds a path just where a flood fill does", () => {
    const code = withoutImports(snippet("../walkable.md", "Click to move"));
    const load = runInThisContext(
      `(NavMesh, readColliders, map, player) => { ${code}; return onClick; }`,
    );
    const paths = trips.map((all, i) => {
      const player = {};
      const onClick = load(NavMesh, readColliders, JSON.parse(read(fileOf(i, "json"))), player);
      return all.map(({ from, to }) => {
        player.position = from;
        onClick(to);
        return player.path.length > 0 ? player.path : null;
      });
    });
    expectRight(paths);
  });

  const pathsInGodot = (ending) => {
    const levels = trips.map((all, i) => ({
      scene: `res://level${i}/level.${ending}`,
      trips: all,
    }));
    writeFileSync(join(folder, "trips.txt"), JSON.stringify(levels));
    return JSON.parse(runGodot(folder, "--fixed-fps", "60", "-s", "find-paths.gd"));
  };

  test.skipIf(!godot)("and so does Godot", () => {
    runGodot(folder, "-s", "build.gd", "--", ...LEVELS.map((_, i) => fileOf(i, "json")));
    expectRight(pathsInGodot("tscn"));
  });

  if (godot && yati) {
    test("and so does Godot with YATI", () => {
      cpSync(join(yati, "GDScript/addons"), join(folder, "addons"), { recursive: true });
      runGodot(folder, "--import");
      expectRight(pathsInGodot("tmx"));
    });
  }
});
