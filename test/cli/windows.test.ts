// The command line in Windows' own Node, under Wine.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { BUNDLE, scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { json, tmx } from "../formats/samples.ts";
import { CLI, cli, edit, read } from "../support/cli.ts";
import { writeProject } from "../support/project.ts";

const { windowsNode } = inject("engines");

const GAME = "Mon jeu préféré 日本";

describe.skipIf(!windowsNode)("on Windows", () => {
  const prefix = scratchFolder();
  const env = {
    PATH: process.env.PATH,
    HOME: prefix,
    LC_ALL: "C.UTF-8",
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // Without this, Wine offers to download its .NET and its browser.
    WINEDLLOVERRIDES: "mscoree,mshtml=",
  };
  const driveC = join(prefix, "drive_c");

  /** Node cannot write to a pipe under Wine, so its output goes to a file. */
  function wine(args, cwd = prefix) {
    const log = join(scratchFolder(), "log");
    const [input, output] = [fs.openSync(BUNDLE, "r"), fs.openSync(log, "w")];
    const stdio = [input, output, output];
    const { status } = spawnSync("wine", args, { cwd, env, stdio, timeout: 150_000 });
    [input, output].forEach((file) => fs.closeSync(file));
    return { status, output: read(log) };
  }
  const run = (args, cwd?) => wine([windowsNode, `Z:${CLI}`, ...args], cwd);

  /** Maps with slopes, sensors, an external tileset, file paths and Windows' line ends. */
  function writeGame(parent) {
    const game = join(parent, GAME);
    fs.mkdirSync(join(game, "cartes d'été"), { recursive: true });
    fs.mkdirSync(join(game, "art"));
    for (const name of ["platformer.tsx", "platformer.png"]) {
      fs.copyFileSync(join(ROOT, "examples", name), join(game, "art", name));
    }
    const level = read(join(ROOT, "examples/platformer.tmx"));
    const texts = {
      "forêt 1.tmx": level.replace("platformer.tsx", "../art/platformer.tsx"),
      "crlf.tmx": tmx("#.#/###").replaceAll("\n", "\r\n"),
      "château.tmj": JSON.stringify(json("##./.##"), null, 2),
    };
    writeProject(join(game, "any"));
    const maps = Object.keys(texts).map((name) => join(game, "cartes d'été", name));
    Object.values(texts).forEach((text, i) => fs.writeFileSync(maps[i], text));
    return { game, maps };
  }

  beforeAll(() => expect(wine(["winecfg", "-v", "win10"]).status).toBe(0));
  afterAll(() => spawnSync("wineserver", ["-k"], { env }));

  test("generate gives the very bytes that it gives here, and check agrees", () => {
    expect(wine([windowsNode, "-p", "process.platform"]).output.trim()).toBe("win32");
    const [here, there] = [scratchFolder(), driveC].map(writeGame);
    const flags = ["--layer", "Ground", "--engine", "generic"];
    expect(cli(["generate", here.game, ...flags]).status).toBe(0);
    expect(run(["generate", `C:\\${GAME}\\cartes d'été\\*.tm?`, ...flags])).toEqual({
      status: 0,
      output: expect.stringMatching(/forêt 1\.tmx: Colliders: .* polygons[^]*3 maps: 3 updated/),
    });
    expect(there.maps.map((map) => fs.readFileSync(map))).toEqual(
      here.maps.map((map) => fs.readFileSync(map)),
    );
    expect(fs.readdirSync(join(there.game, "cartes d'été"))).toHaveLength(3);

    expect(run(["check", "."], there.game).status).toBe(0);
    edit(there.maps[1], "1,0,1", "1,1,1");
    const { status, output } = run(["check", "cartes d'été", "--json"], there.game);
    expect([status, JSON.parse(output).maps.map((map) => `${map.file} ${map.status}`)]).toEqual([
      1,
      ["château.tmj fresh", "crlf.tmx stale", "forêt 1.tmx fresh"].map((s) => `cartes d'été\\${s}`),
    ]);
  });

  test("install copies the extension for the user, or into a project", () => {
    const { installed } = JSON.parse(run(["install", "--json"]).output);
    expect(installed).toMatch(/^C:\\users\\.*\\AppData\\Local\\Tiled\\extensions\\/i);
    expect(read(join(driveC, installed.slice(3).replaceAll("\\", "/")))).toBe(read(BUNDLE));

    const { game } = writeGame(join(driveC, "Mes projets"));
    expect(run(["install", "--project", `C:\\Mes projets\\${GAME}`]).status).toBe(0);
    expect(read(join(game, "extensions/tiled-colliders.js"))).toBe(read(BUNDLE));
  });
});
