// Installs the package outside the checkout, as its users do.
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { cliEnv } from "../support/cli.ts";
import { recentTiled } from "../support/tiled.ts";
import { writeMap } from "../support/tmx.ts";

// npm hands its own settings down to scripts, and they would steer the npm that we start.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local|global)_prefix)/.test(name),
  ),
);
const run = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const PROGRAM = `import { mergeCells, mergeGrid, type MergeOptions, type Rectangle } from "tiled-colliders";
const options: MergeOptions = { tileWidth: 16 };
export const result: Rectangle[] = [...mergeGrid([[1, 1]], options), ...mergeCells(1, 2, () => true)];
// @ts-expect-error
export const wrong: MergeOptions = { merge: "greedy" };`;

describe.skipIf(!recentTiled || !existsSync(join(ROOT, ".git")))("the package", () => {
  const sources = {};

  beforeAll(() => {
    const repository = scratchFolder();
    const files = run(
      ROOT,
      "git",
      "ls-files",
      "-z",
      "--cached",
      "--others",
      "--exclude-standard",
    ).split("\0");
    for (const file of files.filter((name) => name && existsSync(join(ROOT, name)))) {
      cpSync(join(ROOT, file), join(repository, file));
    }
    run(repository, "git", "init");
    run(repository, "git", "add", ".");
    run(
      repository,
      "git",
      "-c",
      "user.name=test",
      "-c",
      "user.email=test@example.com",
      "commit",
      "-m",
      "Test",
    );
    sources["a git URL"] = `git+${pathToFileURL(repository).href}`;
    run(repository, "npm", "ci");
    sources["npm pack"] = join(
      repository,
      run(repository, "npm", "pack", "--silent").trim().split("\n").at(-1),
    );
  }, 600_000);

  test.each(["npm pack", "a git URL"])(
    "from %s, the command and the library work",
    { timeout: 600_000 },
    (source) => {
      const game = scratchFolder();
      writeFileSync(join(game, "package.json"), '{"name":"game","type":"module"}');
      run(game, "npm", "install", sources[source]);

      const map = writeMap({ rows: "##" }, join(game, "map.tmx"));
      execFileSync(
        join(game, "node_modules/.bin/tiled-colliders"),
        ["generate", map, "--layer", "Ground"],
        { env: cliEnv() },
      );
      expect(readFileSync(map, "utf8")).toContain(
        '<object id="1" x="0" y="0" width="32" height="16"/>',
      );

      writeFileSync(join(game, "main.ts"), PROGRAM);
      run(game, join(ROOT, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "main.ts");
      const print =
        'console.log(JSON.stringify([Object.keys(await import("tiled-colliders")), (await import("./main.js")).result]))';
      expect(JSON.parse(run(game, process.execPath, "--input-type=module", "-e", print))).toEqual([
        ["mergeCells", "mergeGrid"],
        [
          { x: 0, y: 0, width: 32, height: 16 },
          { x: 0, y: 0, width: 1, height: 2 },
        ],
      ]);
    },
  );
});
