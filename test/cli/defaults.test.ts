import { expect, test } from "vitest";
import { cli, read } from "../support/cli.ts";
import { writeProject } from "../support/project.ts";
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
