// Other writers and sudden ends. A preloaded script acts at the moment that a draft is complete.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { tmx } from "../formats/samples.ts";
import { CLI, cli, read } from "../support/cli.ts";
import { boxesIn } from "../support/files.ts";

function mapFile(folder = scratchFolder(), name = "map.tmx") {
  fs.writeFileSync(join(folder, name), tmx("#.#"));
  return join(folder, name);
}

/** `code` runs before each call of `moment`. It can use `fs`, and `count`: how many calls came before. */
function generateWith(path, code, moment = "chownSync") {
  const hook = join(scratchFolder(), "hook.cjs");
  fs.writeFileSync(
    hook,
    `const fs = require("fs"), original = fs.${moment};
     let count = 0;
     fs.${moment} = (...args) => { try { ${code}; } finally { count++; } original(...args); };
     require("module").syncBuiltinESMExports();`,
  );
  return cli(["generate", path, "--layer", "Ground"], {
    env: { NODE_OPTIONS: `--require ${hook}` },
  });
}

const saveAs = (file, text) => `fs.writeFileSync(${JSON.stringify(file)}, ${JSON.stringify(text)})`;

test("a save during a run is kept, and gets its colliders", () => {
  const file = mapFile();
  expect(generateWith(file, `if (count === 0) ${saveAs(file, tmx("###"))}`).status).toBe(0);
  expect(read(file)).toContain("1,1,1");
  expect(boxesIn(read(file))).toEqual(["0,0,48,16"]);
});

test("a map that keeps changing is left alone, with a message", () => {
  const file = mapFile();
  expect(generateWith(file, `fs.appendFileSync(${JSON.stringify(file)}, " ")`)).toMatchObject({
    status: 2,
    output: expect.stringContaining("kept changing"),
  });
  expect(read(file).trimEnd()).toBe(tmx("#.#").trimEnd());
  expect(fs.readdirSync(dirname(file))).toEqual(["map.tmx"]);
});

const fail = (code, syscall) =>
  `throw Object.assign(new Error("${code}"), { code: "${code}", syscall: "${syscall}" })`;

test.each([
  ["renameSync", `if (count < 2) ${fail("EPERM", "rename")}`],
  ["renameSync", `if (count < 2) ${fail("EBUSY", "rename")}`],
  ["chmodSync", fail("ENOTSUP", "chmod")],
])("the map is written although %s fails: %s", (moment, code) => {
  const file = mapFile();
  expect(generateWith(file, code, moment).status).toBe(0);
  expect(boxesIn(read(file))).toHaveLength(2);
});

test("a map that stays in use is left alone, with a message", () => {
  const file = mapFile();
  const { status, output } = generateWith(file, fail("EBUSY", "rename"), "renameSync");
  expect([status, read(file)]).toEqual([2, tmx("#.#")]);
  expect(output).toContain("in use by another program");
  expect(fs.readdirSync(dirname(file))).toEqual(["map.tmx"]);
});

test("a run that another one overtakes keeps that one's changes", () => {
  const file = mapFile();
  const args = JSON.stringify([CLI, "generate", file, "--layer", "Ground", "--merge", "rows"]);
  const other = `require("child_process").execFileSync(process.execPath, ${args}, { env: {} })`;
  expect(generateWith(file, `if (count === 0) ${other}`).status).toBe(0);
  expect(read(file)).toContain('"colliders:merge" value="rows"');
  expect(fs.readdirSync(dirname(file))).toEqual(["map.tmx"]);
});

test("a full disk leaves the map as it was, with a message", () => {
  const file = mapFile();
  const { status, output } = generateWith(file, fail("ENOSPC", "write"), "writeFileSync");
  expect([status, read(file)]).toEqual([2, tmx("#.#")]);
  expect(output).toContain("free space");
  expect(fs.readdirSync(dirname(file))).toEqual(["map.tmx"]);
});

test.each(["SIGHUP", "SIGINT", "SIGKILL"])(
  "%s leaves whole maps, and the next run does the rest",
  (signal) => {
    const folder = scratchFolder();
    const files = ["a.tmx", "b.tmx", "c.tmx", "d.tmx"].map((name) => mapFile(folder, name));
    const { status } = generateWith(
      folder,
      `if (count === 1) process.kill(process.pid, "${signal}")`,
    );
    const isKilled = signal === "SIGKILL";
    expect(status).toBe(isKilled ? null : 2);
    const done = read(files[0]);
    expect(boxesIn(done)).toHaveLength(2);
    expect(files.map(read)).toEqual([done, isKilled ? tmx("#.#") : done, tmx("#.#"), tmx("#.#")]);
    // Only a kill that cannot be caught leaves its draft.
    expect(fs.readdirSync(folder)).toHaveLength(isKilled ? 5 : 4);
    expect(cli(["generate", folder, "--layer", "Ground"]).status).toBe(0);
    expect(files.map(read)).toEqual(Array(4).fill(done));
  },
);
