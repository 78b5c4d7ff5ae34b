// `npm start`: opens the examples in Tiled, or without a display runs the action on a copy.
import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Tiled } from "./find-tiled.ts";
import { BUNDLE, createProfile, driverScript, runInEditor } from "./editor.ts";
import { CACHE, newestTiled, ROOT } from "./tileds.ts";

const EXAMPLES = join(ROOT, "examples");
const PROJECT = "examples.tiled-project";
const FOLDER = join(CACHE, "start");

/** Trying things on a copy leaves the clone clean. */
function copyExamples(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const name of readdirSync(EXAMPLES).filter((each) => /\.(tmx|tsx|png)$/.test(each))) {
    copyFileSync(join(EXAMPLES, name), join(folder, name));
  }
  const project = join(folder, PROJECT);
  const original = JSON.parse(readFileSync(join(EXAMPLES, PROJECT), "utf8")) as object;
  writeFileSync(
    project,
    JSON.stringify({ ...original, extensionsPath: relative(folder, dirname(BUNDLE)) }),
  );
}

function openEditor(tiled: Tiled): void {
  const folder = join(CACHE, "examples");
  const project = join(folder, PROJECT);
  if (!existsSync(project)) {
    copyExamples(folder);
    const session = {
      project: PROJECT,
      openFiles: ["platformer.tmx", "dungeon.tmx", "harbour.tmx"],
      activeFile: "platformer.tmx",
      fileStates: { "dungeon.tmx": { scale: 1, selectedLayer: 1, viewCenter: { x: 240, y: 144 } } },
    };
    writeFileSync(join(folder, "examples.tiled-session"), JSON.stringify(session));
  }
  // On Linux, a profile of its own trusts the project, and keeps out an installed copy of the extension.
  const isLinux = process.platform === "linux";
  const { env } = isLinux
    ? createProfile(FOLDER, `[Scripting]\nEnabledProjects=${JSON.stringify(project)}\n`)
    : process;
  if (!isLinux) console.log("If Tiled asks whether to enable the project's extensions, agree.");
  console.log(
    `Opening a copy of the examples, in ${relative(".", folder)}.\nIn Tiled, press Ctrl+Shift+C to make the level's colliders.`,
  );
  // The session's sockets, such as Wayland's, are in the real runtime folder.
  const { XDG_RUNTIME_DIR = env.XDG_RUNTIME_DIR } = process.env;
  const editor = spawnSync(tiled.path, ["--new-instance", project], {
    env: { ...env, XDG_RUNTIME_DIR },
    stdio: "inherit",
  });
  process.exitCode = editor.status ?? 1;
}

async function runOffscreen(tiled: Tiled): Promise<void> {
  console.log(
    `There is no display, so Tiled ${tiled.version} runs without a window, on a copy of an example level.`,
  );
  copyExamples(FOLDER);
  const map = join(FOLDER, "platformer.tmx");
  const picture = join(FOLDER, "result.png");
  rmSync(picture, { force: true });
  const layers = await runInEditor<string[]>(tiled, driverScript("demo"), { map, picture });
  console.log(["Generate Colliders has added these layers to the level:", ...layers].join("\n"));
  if (!existsSync(picture)) {
    const env = { ...createProfile(FOLDER).env, ...tiled.env };
    spawnSync(
      join(dirname(tiled.path), "tmxrasterizer"),
      ["--scale", "2", "--no-smoothing", map, picture],
      { env },
    );
  }
  if (!existsSync(picture)) throw new Error("This Tiled has no tmxrasterizer to draw the picture.");
  console.log(`See them in ${relative(".", picture)}, or open ${relative(".", map)} in Tiled.`);
}

const tiled = newestTiled();
if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
  openEditor(tiled);
} else await runOffscreen(tiled);
