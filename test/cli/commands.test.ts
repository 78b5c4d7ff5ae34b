import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { json } from "../formats/samples.ts";
import { cli, edit, read } from "../support/cli.ts";
import { boxesIn, collidersIn, NOWHERE } from "../support/files.ts";
import { ENUM, MATERIAL, writeProject } from "../support/project.ts";
import { rect } from "../support/sketch.ts";
import { writeMap } from "../support/tmx.ts";

const generate = (...args) => cli(["generate", ...args, "--layer", "Ground"]);
const mapsIn = (folder, ...names) =>
  names.map((name) => writeMap({ rows: "#.#" }, join(folder, name)));
const statuses = ({ stdout }) => JSON.parse(stdout).maps.map(({ status }) => status);
const writeJson = (file) => fs.writeFileSync(file, JSON.stringify(json("#.#"), null, 2));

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
    [["merge", "a.tmx"], "merge needs BASE, OURS, THEIRS and PATH"],
    [["generate", "a.tmx", "--merje", "rows"], "Unknown option '--merje'"],
    [["generate", "a.tmx", "--merge", "row"], '--merge cannot be "row". Valid values: fewest'],
  ]) {
    expect(cli(args)).toMatchObject({ status: 2, output: expect.stringContaining(cause) });
  }
});

describe("generate and check", () => {
  test("generate, check, edit, check, generate; whatever TILED says", () => {
    const file = writeMap({ rows: "#.#" });
    const run = (...args) => cli([...args, file], { env: { TILED: "/no/such/tiled" } });
    expect(run("check")).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("no generated layer"),
      output: expect.stringContaining("warning: Nothing was checked"),
    });
    fs.chmodSync(file, 0o640);
    expect(run("generate", "--layer", "Ground", "--wall-thickness", "8").status).toBe(0);
    expect(read(file)).toContain('<object id="1" x="4" y="8" width="8" height="8"/>');
    expect(fs.statSync(file).mode & 0o777).toBe(0o640);
    expect(run("check")).toMatchObject({
      status: 0,
      output: expect.not.stringContaining("warning"),
    });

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
    const summary = 'Colliders: 1 rectangle from 3 tiles: on "Ground", all tiles';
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

  test.each(["--force", "--rebuild"])("an edit by hand lasts until %s", (flag) => {
    const file = writeMap({ rows: "#.#.#" });
    generate(file);
    edit(file, 'id="1" x="0"', 'id="1" x="3"');
    edit(file, /<object id="2".*/, "");
    expect(cli(["check", file]).status).toBe(1);
    const quiet = { status: 0, output: expect.not.stringContaining("warning") };
    expect([generate(file), generate(file), cli(["check", file])]).toMatchObject([
      quiet,
      quiet,
      quiet,
    ]);
    expect(read(file)).toContain('id="1" name="by hand" x="3"');
    expect(collidersIn(read(file))).toEqual(["3,0,16,16", "64,0,16,16"]);
    expect(boxesIn(read(file), NOWHERE, "Gaps")).toEqual(["0,0,16,16", "32,0,16,16"]);

    expect([generate(file, flag), cli(["check", file])]).toMatchObject([quiet, quiet]);
    expect(collidersIn(read(file)).sort()).toEqual(["0,0,16,16", "32,0,16,16", "64,0,16,16"]);
    expect(read(file)).not.toMatch(/Gaps|by hand/);
  });

  test("--force leaves no name on a collider that was edited but not moved", () => {
    const file = writeMap({ rows: "#" });
    generate(file);
    edit(file, '<object id="1"', '$& type="Ice"');
    generate(file);
    expect(read(file)).toContain('name="by hand" type="Ice"');
    expect(generate(file, "--force").status).toBe(0);
    expect(read(file)).not.toMatch(/Gaps|by hand|Ice/);
  });

  test("a collider that is moved while a tile is painted is set aside, with one warning", () => {
    const file = writeMap({ rows: "#.#.." });
    generate(file);
    edit(file, 'id="1" x="0"', 'id="1" x="3"');
    edit(file, "1,0,1,0,0", "1,0,1,0,1");
    const { status, output } = generate(file);
    expect([status, output.match(/^warning.*/gm)]).toEqual([
      0,
      [expect.stringContaining("Set Aside")],
    ]);
    expect(collidersIn(read(file))).toEqual(["32,0,16,16", "0,0,16,16", "64,0,16,16"]);
    expect(boxesIn(read(file), NOWHERE, "Set Aside")).toEqual(["3,0,16,16"]);
    expect(cli(["check", file])).toMatchObject({
      status: 0,
      output: expect.not.stringContaining("warning"),
    });
  });

  test("folders and worlds lead to each map once, and other JSON is skipped", () => {
    const folder = scratchFolder();
    mapsIn(folder, "a.tmx", "deep/b.tmx", "x1-y2.tmx", "node_modules/c.tmx");
    writeJson(join(folder, "d.json"));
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
    writeJson(cutJson);
    for (const file of [cut, cutJson]) fs.truncateSync(file, fs.statSync(file).size - 9);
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

  test("class defaults count with the project, and without it the colliders stay", () => {
    const file = writeMap({
      rows: "#tw",
      tiles: { t: { properties: { collides: true } }, w: { className: "Wall" } },
    });
    const project = writeProject(join(scratchFolder(), "elsewhere"));
    expect(generate(file, "--project", project, "--solid", "property:collides").status).toBe(0);
    const before = read(file);
    expect(before).toContain('x="16" y="0" width="32" height="16"');
    for (const command of ["generate", "check"]) {
      expect(cli([command, file])).toMatchObject({
        status: 2,
        output: expect.stringContaining("--project"),
      });
    }
    const another = join(scratchFolder(), "other.tiled-project");
    fs.writeFileSync(another, "{}");
    expect(cli(["generate", file, "--project", another]).status).toBe(2);
    expect(read(file)).toBe(before);
    writeProject(file);
    expect(cli(["check", file]).status).toBe(0);
  });

  test("with a shape's template missing, the colliders stay and the message names it", () => {
    const shapes = [{ ...rect(0, 8, 16, 8), template: "half.tx" }];
    const file = writeMap({ rows: "s", tiles: { s: { shapes } } });
    generate(file);
    const before = read(file);
    fs.rmSync(join(dirname(file), "half.tx"));
    expect(generate(file)).toMatchObject({
      status: 2,
      output: expect.stringContaining("half.tx is missing"),
    });
    expect(read(file)).toBe(before);
  });

  test("names cannot steer the terminal", () => {
    const file = writeMap({ layers: [{ rows: "#", name: "a\u009b2J\u007f\u202e" }] });
    for (const flags of [[], ["--json"]]) {
      const { output } = generate(file, ...flags);
      expect(output).toContain("a\\u009b2J\\u007f\\u202e");
      expect(output).not.toMatch(/[\u007f-\u009f\u202e]/);
    }
  });

  test.each(["__proto__", "constructor"])("--group-by %s is like any other name", (name) => {
    const tiles = { a: { properties: { [name]: 1 } }, b: { properties: { [name]: 2 } } };
    const file = writeMap({ rows: "aab#", tiles });
    expect(
      JSON.parse(generate(file, "--group-by", name, "--json").stdout).maps[0].layers,
    ).toMatchObject([{ colliders: 3, warnings: [] }]);
    expect(read(file)).toMatch(
      new RegExp(`width="32" height="16">\\s*<properties>\\s*<property name="${name}"`),
    );
    expect(cli(["check", file]).status).toBe(0);
  });

  test("a terminal shows progress, and a pipe does not", () => {
    const folder = scratchFolder();
    mapsIn(folder, "a.tmx", "b.tmx");
    const asTerminal = join(folder, "terminal.cjs");
    fs.writeFileSync(asTerminal, "process.stderr.isTTY = true;");
    const env = { NODE_OPTIONS: `--require ${asTerminal}` };
    expect(cli(["check", "."], { cwd: folder, env }).output).toContain("\r\x1b[K2/2 b.tmx\r\x1b[K");
    expect(cli(["check", folder]).output).not.toContain("\r");
  });

  test.each(["C.UTF-8", "C"])("odd paths and layer names work in the locale %s", (LC_ALL) => {
    const cwd = scratchFolder();
    const names = ["my maps/été 地図.tmx", `it's "$(here)".tmx`, "-dash.tmx"];
    const name = 'Sol <é> "$x"';
    for (const file of names) writeMap({ layers: [{ rows: "#", name }] }, join(cwd, file));
    const result = cli(["generate", ...names, "--layer", name, "--json"], { cwd, env: { LC_ALL } });
    expect(statuses(result)).toEqual(["updated", "updated", "updated"]);
  });

  test("class and enum properties reach the colliders with their types, even without the project", () => {
    const tiles = { t: { properties: { surface: ENUM("ice"), physics: MATERIAL(0.5) } } };
    const file = writeMap({ rows: "t", tiles });
    expect(generate(file, "--group-by", "surface,physics").status).toBe(0);
    const [, layer] = read(file).split('name="Colliders"');
    expect(layer).toContain('<property name="surface" propertytype="Surface" value="ice"/>');
    expect(layer).toMatch(
      /propertytype="Physics">\s*<properties>\s*<property name="friction" type="float" value="0.5"/,
    );
    writeProject(file);
    expect(cli(["check", file]).status).toBe(0);
  });

  test("a pattern that no shell has expanded leads to every match", () => {
    const cwd = join(scratchFolder(), "game (old) [2]");
    mapsIn(cwd, "maps/a.tmx", "maps/b.tmx", "maps/deep/c.tmx", "d.tmx");
    const found = (pattern) =>
      JSON.parse(cli(["check", pattern, "--json"], { cwd }).stdout).maps.map(({ file }) => file);
    expect(found("*.tmx")).toEqual(["d.tmx"]);
    expect(found("maps/**/?.tmx")).toEqual(["maps/a.tmx", "maps/b.tmx", "maps/deep/c.tmx"]);
    const result = generate(`${cwd}\\maps\\*.tmx`, "none\\*.tmx", "--json");
    expect(statuses(result)).toEqual(["updated", "updated", "error"]);
  });

  test("with nothing to do, generate lists the map's layers and shows the flag", () => {
    const layers = ["Ground", "Trees"].map((name) => ({ rows: "#", name }));
    const { status, stdout } = cli(["generate", writeMap({ layers })]);
    expect(status).toBe(0);
    expect(stdout).toContain(`--layer NAME. This map's layers: "Ground", "Trees".`);
  });

  test("from a linked folder, .. leads back along the link, as in Tiled", () => {
    const [game, elsewhere] = [scratchFolder(), scratchFolder()];
    const tiles = { t: { shapes: [rect(0, 8, 16, 8)] } };
    const file = writeMap({ rows: "t", tiles, tileset: { external: true } }, join(game, "a.tmx"));
    edit(file, "tiles.tsx", "../tiles.tsx");
    fs.renameSync(file, join(elsewhere, "a.tmx"));
    fs.symlinkSync(elsewhere, join(game, "maps"));
    expect(generate(join(game, "maps/a.tmx")).status).toBe(0);
    expect(boxesIn(read(join(elsewhere, "a.tmx")))).toEqual(["0,8,16,8"]);
  });

  test("a linked map stays a link", () => {
    const file = writeMap({ rows: "#" });
    const link = join(scratchFolder(), "link.tmx");
    fs.symlinkSync(file, link);
    expect(generate(link).status).toBe(0);
    expect([fs.lstatSync(link).isSymbolicLink(), read(file).includes("Colliders")]).toEqual([
      true,
      true,
    ]);
  });
});
