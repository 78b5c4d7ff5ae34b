import { existsSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/tileds.ts";
import { COURSE } from "../engines/course.ts";
import { read } from "../support/cli.ts";
import { installPackage, packageSources, runIn } from "../support/package.ts";
import { json } from "../formats/samples.ts";
import { writeMap } from "../support/tmx.ts";

const PROGRAM = `import * as all from "tiled-colliders";
import { collidersFromGrid, mergeCells, mergeGrid } from "tiled-colliders";
import type { Collider, MergeOptions, Rectangle } from "tiled-colliders";
const options: MergeOptions = { tileWidth: 16 };
const rectangles: Rectangle[] = [...mergeGrid([[1, 1]], options), ...mergeCells(1, 2, () => true)];
const colliders: Collider[] = collidersFromGrid([[1]], { merge: "outline" });
// @ts-expect-error
export const wrong: MergeOptions = { merge: "greedy" };
const names = Object.keys(all).filter((name) => name !== "default").sort();
console.log(JSON.stringify([names, rectangles, colliders.length]));`;

describe.skipIf(!existsSync(join(ROOT, ".git")))("the package", () => {
  test.each(["a tarball", "a git URL"])("from %s", { timeout: 900_000 }, (source) => {
    const { game, command } = installPackage(packageSources()[source]);
    const map = writeMap({ rows: "##" }, join(game, "map.tmx"));
    expect(command(["generate", map, "--layer", "Ground"]).status).toBe(0);
    expect(read(map)).toContain('<object id="1" x="0" y="0" width="32" height="16"/>');
    expect(command(["install"]).status).toBe(0);

    const tsc = join(ROOT, "node_modules/.bin/tsc");
    for (const name of ["main.mts", "main.cts"]) writeFileSync(join(game, name), PROGRAM);
    runIn(game, tsc, "--strict", "--module", "node16", "main.mts", "main.cts");
    for (const name of ["main.mjs", "main.cjs"]) {
      expect(JSON.parse(runIn(game, process.execPath, name))).toEqual([
        [
          "collidersFromGrid",
          "collidersFromMap",
          "createTerrain",
          "mergeCells",
          "mergeGrid",
          "pathsOf",
          "readColliders",
        ],
        [
          { x: 0, y: 0, width: 32, height: 16 },
          { x: 0, y: 0, width: 1, height: 2 },
        ],
        1,
      ]);
    }

    const modules = join(game, "node_modules");
    const installed = join(modules, "tiled-colliders");
    expect(readdirSync(modules).filter((name) => !name.startsWith("."))).toEqual([
      "tiled-colliders",
    ]);
    expect(read(join(installed, "build/LICENSES.txt"))).toMatch(/^fflate \d/m);
    expect(read(join(installed, "README.md"))).toContain("collidersFromMap(");
    expect(deadLinksIn(installed)).toEqual([]);
    checkSizes(game);
    checkSnippets(game, command);
  });
});

function checkSizes(game) {
  const kilobytes = { readColliders: 3, mergeGrid: 8, collidersFromGrid: 25, createTerrain: 25 };
  for (const [call, most] of Object.entries(kilobytes)) {
    const stdin = { contents: `export { ${call} } from "tiled-colliders";`, resolveDir: game };
    const [{ text }] = buildSync({
      stdin,
      bundle: true,
      minify: true,
      format: "esm",
      write: false,
    }).outputFiles;
    expect(gzipSync(text).length, call).toBeLessThanOrEqual(1000 * most);
    expect(text, call).not.toMatch(/XML|zlib|impassable|Collider Settings|Rename/);
  }
}

/** Runs the code of the installed manual's pages as modules, each followed by a use of it. */
function checkSnippets(game, command) {
  for (const name of ["planck", "@dimforge"]) {
    symlinkSync(join(ROOT, "node_modules", name), join(game, "node_modules", name));
  }
  writeMap(COURSE, join(game, "level.tmx"));
  writeFileSync(join(game, "level.json"), JSON.stringify(json("#.#")));
  command(["generate", join(game, "level.json"), "--layer", "Ground"]);
  const run = (page, use) => {
    const blocks = read(join(game, "node_modules/tiled-colliders/docs", page)).matchAll(
      /^```js\n(.*?)^```/gms,
    );
    const start = `import { readFileSync } from "node:fs";
      import * as library from "tiled-colliders";
      const fetch = async (path) => new Response(readFileSync(path));
      const stored = library.readColliders(readFileSync("level.json", "utf8"));`;
    const code = Array.from(blocks, (match) => match[1]).join("\n");
    writeFileSync(join(game, "page.js"), `${start}\n${code}\nconsole.log(JSON.stringify(${use}));`);
    return JSON.parse(runIn(game, process.execPath, "page.js"));
  };
  const lists = "[colliders, level, atFirst, added, removed, boxes, walls, made]";
  expect(run("library.md", `${lists}.map(({ length }) => length > 0)`)).toEqual(
    Array(8).fill(true),
  );
  expect(run("engines/box2d.md", "(addColliders(stored), world.getBodyCount())")).toBe(2);
  expect(run("engines/rapier.md", "(addColliders(stored), world.colliders.len())")).toBe(2);
}

function deadLinksIn(folder) {
  const pages = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
    name.endsWith(".md"),
  );
  return pages.flatMap((page) =>
    Array.from(read(join(folder, page)).matchAll(/\]\((?!https?:|#)([^)#]+)/g), ([, link]) => link)
      .filter((link) => !existsSync(join(folder, dirname(page), link)))
      .map((link) => `${page}: ${link}`),
  );
}
