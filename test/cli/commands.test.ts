import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { BUNDLE, scratchFolder } from "../../tools/editor.ts";
import { cli } from "../support/cli.ts";
import { ENUM, MATERIAL, writeProject } from "../support/project.ts";
import { exportMap, recentTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

const read = (file) => fs.readFileSync(file, "utf8");
const edit = (file, from, to) => fs.writeFileSync(file, read(file).replace(from, to));
const generate = (...args) => cli(["generate", ...args, "--layer", "Ground"]);
const mapsIn = (folder, ...names) =>
  names.map((name) => writeMap({ rows: "#.#" }, join(folder, name)));
const statuses = ({ stdout }) => JSON.parse(stdout).maps.map(({ status }) => status);

function fakeTiled(script) {
  const path = join(scratchFolder(), "tiled");
  fs.writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  return { env: { TILED: path } };
}

test("--help lists every setting, and a wrong call exits 2 with its cause", () => {
  expect(cli(["--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("--wall-thickness"),
  });
  for (const [args, cause] of [
    [[], "No command was given"],
    [["make"], '"make" is no command'],
    [["check"], "check needs a map"],
    [["check", "a.tmx", "--merge", "rows"], "check does not take --merge"],
    [["generate", "a.tmx", "--merje", "rows"], "Unknown option '--merje'"],
    [["generate", "a.tmx", "--merge", "row"], '--merge cannot be "row". Valid values: fewest'],
  ]) {
    expect(cli(args)).toMatchObject({ status: 2, output: expect.stringContaining(cause) });
  }
});

describe.skipIf(process.platform !== "linux")("without a recent Tiled", () => {
  test("it says what to install", () => {
    const old = cli(["check", "a.tmx"], fakeTiled("echo Tiled 1.8.2"));
    expect(old).toMatchObject({
      status: 2,
      output: expect.stringMatching(/1.11 or later.*is Tiled 1.8.2.*mapeditor.org/),
    });
    const none = cli(["check", "a.tmx", "--json"], { env: { TILED: "", PATH: "" } });
    expect([none.status, JSON.parse(none.stdout).error]).toEqual([
      2,
      expect.stringContaining("Tiled was not found"),
    ]);
  });

  test("install copies the bundle for the user or for a project", () => {
    const folder = scratchFolder();
    writeProject(join(folder, "map.tmx"));
    expect(cli(["install"], { env: { XDG_CONFIG_HOME: folder } }).status).toBe(0);
    expect(cli(["install", "--project", folder]).status).toBe(0);
    for (const place of ["tiled/extensions", "extensions"]) {
      expect(read(join(folder, place, "tiled-colliders.js"))).toBe(read(BUNDLE));
    }
    expect(cli(["install", "--project", scratchFolder()])).toMatchObject({
      status: 2,
      output: expect.stringContaining("no Tiled project"),
    });
  });
});

describe.skipIf(!recentTiled)("generate and check", () => {
  test("generate, check, edit, check, generate; also with the extension installed", () => {
    const file = writeMap({ rows: "#.#" });
    const env = { XDG_CONFIG_HOME: scratchFolder() };
    cli(["install"], { env });
    const run = (...args) => cli([...args, file], { env });
    expect(run("check")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("no generated layer"),
    });
    fs.chmodSync(file, 0o640);
    expect(run("generate", "--layer", "Ground", "--wall-thickness", "8").status).toBe(0);
    expect(read(file)).toContain('<object id="1" x="4" y="8" width="8" height="8"/>');
    expect(fs.statSync(file).mode & 0o777).toBe(0o640);
    expect(run("check").status).toBe(0);

    const { ino, mtimeMs } = fs.statSync(file);
    expect(run("generate").stdout).toContain("1 fresh");
    expect(fs.statSync(file)).toMatchObject({ ino, mtimeMs });

    edit(file, "1,0,1", "1,1,1");
    const stale = read(file);
    expect(run("check")).toMatchObject({
      status: 1,
      stdout: expect.stringContaining(`stale   ${file}: Colliders:`),
    });
    expect(read(file)).toBe(stale);
    const summary = 'Colliders: 1 rectangle from 3 tiles (solid: all): on "Ground", all tiles';
    expect(JSON.parse(run("generate", "--json").stdout)).toEqual({
      maps: [
        {
          file,
          status: "updated",
          written: true,
          layers: [{ name: "Colliders", status: "updated", summary, colliders: 1, warnings: [] }],
        },
      ],
    });
    expect(fs.readdirSync(dirname(file))).toEqual(["map.tmx", "tiles.png"]);
  });

  test("an edit by hand makes a map stale, and only --force replaces it", () => {
    const file = writeMap({ rows: "#.#" });
    generate(file);
    edit(file, 'id="1" x="0"', 'id="1" x="3"');
    expect(cli(["check", file]).status).toBe(1);
    expect(generate(file)).toMatchObject({
      status: 1,
      output: expect.stringContaining("Collider 1 was moved"),
    });
    expect(read(file)).toContain('x="3"');
    expect(generate(file, "--force").status).toBe(0);
    expect(read(file)).not.toContain('x="3"');
  });

  test("folders and worlds lead to each map once, and other JSON is skipped", () => {
    const folder = scratchFolder();
    const [first] = mapsIn(folder, "a.tmx", "deep/b.tmx", "x1-y2.tmx", "node_modules/c.tmx");
    exportMap(recentTiled, "json", first, join(folder, "d.json"));
    fs.writeFileSync(join(folder, "package.json"), '{"name":"game"}');
    const world = join(folder, "all.world");
    fs.writeFileSync(
      world,
      JSON.stringify({
        maps: [{ fileName: "deep/b.tmx" }],
        patterns: [{ regexp: "x(\\d+)-y(\\d+)\\.tmx" }],
      }),
    );
    expect(statuses(generate(world, "--json"))).toEqual(["updated", "updated"]);
    expect(statuses(generate(folder, world, "--json"))).toEqual([
      "updated",
      "updated",
      "fresh",
      "fresh",
    ]);
  });

  test("each bad file gets its message and stays whole, and the rest go on", () => {
    const folder = scratchFolder();
    const [cut, locked, other, good] = mapsIn(
      folder,
      "cut.tmx",
      "locked.tmx",
      "other.tmx",
      "good.tmx",
    );
    const [cutJson, notMap] = [join(folder, "cut.json"), join(folder, "data.json")];
    exportMap(recentTiled, "json", good, cutJson);
    for (const file of [cut, cutJson]) fs.truncateSync(file, 400);
    fs.writeFileSync(notMap, "[1, 2]");
    fs.chmodSync(locked, 0o444);
    edit(other, 'name="Ground"', 'name="Ro&#10;ck"');
    const causes = {
      [cut]: "cut short",
      [cutJson]: "cut short",
      [notMap]: "not a Tiled map",
      [locked]: "read-only",
      [other]: `There is no tile layer "Ground". This map's tile layers: "Ro\\nck"`,
    };
    const before = Object.keys(causes).map(read);
    const { status, output } = generate(folder, notMap, join(folder, "absent.tmx"));
    expect(status).toBe(2);
    for (const [file, cause] of Object.entries({ ...causes, "absent.tmx": "no such file" })) {
      expect(output.split("\n").find((line) => line.includes(`${file}:`))).toContain(cause);
    }
    expect(Object.keys(causes).map(read)).toEqual(before);
    expect(read(good)).toContain("colliders:source");
    expect(fs.readdirSync(folder).filter((name) => name.startsWith("."))).toEqual([]);
  });

  test("with a tileset file missing, the colliders stay and the message names it", () => {
    const file = writeMap({
      rows: "#t",
      tiles: { t: { properties: { collides: true } } },
      tileset: { external: true },
    });
    generate(file);
    const before = read(file);
    const tileset = join(dirname(file), "tiles.tsx");
    fs.rmSync(tileset);
    for (const command of ["generate", "check"]) {
      expect(cli([command, file])).toMatchObject({
        status: 2,
        output: expect.stringContaining(`${tileset} is missing`),
      });
    }
    expect(read(file)).toBe(before);
  });

  test("a Tiled that crashes midway costs one map", () => {
    const folder = scratchFolder();
    const [, victim] = mapsIn(folder, "a.tmx", "b.tmx", "c.tmx");
    const before = read(victim);
    // Runs the real Tiled on the first map only, then dies with half a draft of the second written.
    const helper = join(scratchFolder(), "shorten.cjs");
    fs.writeFileSync(
      helper,
      `const fs = require("fs"), path = process.argv.at(-1), job = JSON.parse(fs.readFileSync(path));
       if (job.maps.length < 3) process.exit(1);
       fs.writeFileSync(job.maps[1].draft, "<map");
       fs.writeFileSync(path, JSON.stringify({ ...job, maps: job.maps.slice(0, 1) }));`,
    );
    const crashing = fakeTiled(
      `if [ "$1" != --version ] && "${process.execPath}" "${helper}" x "$@"; then "${recentTiled.path}" "$@"; kill -SEGV $$; fi
       exec "${recentTiled.path}" "$@"`,
    );
    const result = cli(["generate", folder, "--layer", "Ground", "--json"], crashing);
    expect([result.status, statuses(result)]).toEqual([2, ["updated", "error", "updated"]]);
    expect(result.stdout).toContain("Tiled stopped on this map (SIGSEGV)");
    expect(read(victim)).toBe(before);
    expect(fs.readdirSync(folder)).toEqual(["a.tmx", "b.tmx", "c.tmx", "tiles.png"]);
  });

  test.each(["C.UTF-8", "C"])("odd paths and layer names work in the locale %s", (LC_ALL) => {
    const cwd = scratchFolder();
    const names = ["my maps/été 地図.tmx", `it's "$(here)".tmx`, "-dash.tmx"];
    const name = 'Sol <é> "$x"';
    for (const file of names) writeMap({ layers: [{ rows: "#", name }] }, join(cwd, file));
    const result = cli(["generate", ...names, "--layer", name, "--json"], { cwd, env: { LC_ALL } });
    expect(statuses(result)).toEqual(["updated", "updated", "updated"]);
  });

  test("class and enum properties are kept with the project, and never lost without it", () => {
    const folder = scratchFolder();
    const file = writeMap(
      { rows: "#", properties: { surface: ENUM("ice"), physics: MATERIAL(0.5) } },
      join(folder, "maps/a.tmx"),
    );
    const before = read(file);
    expect(generate(file)).toMatchObject({
      status: 2,
      output: expect.stringMatching(/Surface, Physics.*--project/),
    });
    expect(read(file)).toBe(before);

    const expectKept = (result) => {
      expect(result.status).toBe(0);
      expect(read(file)).toContain('<property name="surface" propertytype="Surface" value="ice"/>');
      expect(read(file)).toMatch(
        /propertytype="Physics">\s*<properties>\s*<property name="friction" type="float" value="0.5"/,
      );
      fs.writeFileSync(file, before);
    };
    expectKept(generate(file, "--project", writeProject(join(scratchFolder(), "elsewhere"))));
    writeProject(join(folder, "above"));
    expectKept(generate(file));
  });

  test("a JSON map in another folder keeps its file properties, and is not saved without its tileset", () => {
    const cwd = scratchFolder();
    const properties = { music: { type: "file", value: "sub/theme.ogg" } };
    const source = writeMap(
      { rows: "#", properties, tileset: { external: true } },
      join(cwd, "levels/a.tmx"),
    );
    const file = join(cwd, "levels/a.tmj");
    exportMap(recentTiled, "json", source, file);
    expect(cli(["generate", "levels/a.tmj", "--layer", "Ground"], { cwd }).status).toBe(0);
    expect(JSON.parse(read(file)).properties[0].value).toBe("sub/theme.ogg");

    const map = JSON.parse(read(file));
    fs.writeFileSync(
      file,
      JSON.stringify({ ...map, tilesets: [...map.tilesets, { firstgid: 9, source: "gone.tsx" }] }),
    );
    expect(cli(["generate", file, "--wall-thickness", "4"])).toMatchObject({
      status: 2,
      output: expect.stringContaining("gone.tsx is missing"),
    });
  });
});
