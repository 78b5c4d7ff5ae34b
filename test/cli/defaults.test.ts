import { expect, test } from "vitest";
import { collidersFromMap } from "../../src/library/index.ts";
import { cli, edit, read } from "../support/cli.ts";
import { writeDefault, writeProject } from "../support/project.ts";
import { writeMap } from "../support/tmx.ts";

test("the project's default sets up a new map, and reaches an old one only with --defaults", () => {
  const file = writeMap({ layers: [{ rows: "###" }, { rows: ".#.", name: "Secrets" }] });
  const status = (...args) => JSON.parse(cli([...args, file, "--json"]).stdout).maps[0].status;
  const colliders = () => read(file).match(/<object /g).length;
  const sources = { "colliders:sourceLayers": "Ground" };
  writeProject(file, sources);
  expect([status("check"), status("generate"), colliders()]).toEqual(["stale", "updated", 1]);
  writeProject(file, { ...sources, "colliders:cutLayers": "Secrets" });
  expect([status("check"), status("generate")]).toEqual(["fresh", "fresh"]);
  expect([status("generate", "--defaults"), colliders()]).toEqual(["updated", 2]);
  expect(status("check")).toBe("fresh");
  expect(cli(["generate", file, "--defaults", "--layer", "Ground"]).status).toBe(2);
});

test("a saved default takes the place of the project's properties, for the library too", () => {
  const file = writeMap({ rows: "##" });
  const project = writeProject(file, { "colliders:objectClass": "Old", "colliders:merge": "none" });
  const saved = writeDefault(file, {
    "colliders:sourceLayers": "Ground",
    "colliders:objectClass": "New",
  });
  expect(collidersFromMap(read(file), { project: [read(project), read(saved)] })).toMatchObject([
    { width: 32, className: "New" },
  ]);
  cli(["generate", file]);
  expect(read(file).match(/<object .*/g)).toEqual([expect.stringContaining('"New"')]);
  edit(saved, "{", "");
  expect(cli(["generate", file]).output).toMatch(
    /Cannot read the project's default .*game.colliders.json/,
  );
});

test("--defaults leaves a map alone that has none of the default's sources", () => {
  const file = writeMap({ rows: "w##w", tiles: { w: { properties: { collides: true } } } });
  cli(["generate", file, "--layer", "Ground"]);
  const before = read(file);
  writeProject(file, { "colliders:sourceLayers": "Level", "colliders:solid": "all" });
  expect(cli(["generate", file, "--defaults"]).output).toContain("1 fresh");
  expect(read(file)).toBe(before);
});
