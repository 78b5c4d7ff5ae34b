// `npm start`: opens the examples in Tiled, or without a display runs the action on a copy.
import { spawnSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { Tiled } from "../src/cli/find-tiled.ts";
import { createProfile, driverScript, runInEditor } from "./editor.ts";
import { CACHE, newestTiled, ROOT } from "./tileds.ts";

const EXAMPLES = join(ROOT, "examples");
const FOLDER = join(CACHE, "start");

function openEditor(tiled: Tiled): void {
  const project = join(EXAMPLES, "examples.tiled-project");
  const session = join(EXAMPLES, "examples.tiled-session");
  if (!existsSync(session)) {
    const fileStates = {
      "platformer.tmx": { scale: 2, selectedLayer: 0, viewCenter: { x: 256, y: 112 } },
    };
    const openFiles = ["platformer.tmx", "dungeon.tmx"];
    const state = {
      project: "examples.tiled-project",
      openFiles,
      activeFile: openFiles[0],
      fileStates,
    };
    writeFileSync(session, JSON.stringify(state));
  }
  // On Linux, a profile of its own trusts the project, and keeps out an installed copy of the extension.
  const isLinux = process.platform === "linux";
  const { env } = isLinux
    ? createProfile(FOLDER, `[Scripting]\nEnabledProjects=${JSON.stringify(project)}\n`)
    : process;
  if (!isLinux) console.log("If Tiled asks whether to enable the project's extensions, agree.");
  console.log(`Opening Tiled ${tiled.version}. Select the Ground layer and press Ctrl+Shift+C.`);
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
    `There is no display, so Tiled ${tiled.version} runs offscreen on a copy of the example.`,
  );
  mkdirSync(FOLDER, { recursive: true });
  for (const name of ["platformer.tmx", "platformer.tsx", "platformer.png"]) {
    copyFileSync(join(EXAMPLES, name), join(FOLDER, name));
  }
  const map = join(FOLDER, "platformer.tmx");
  const picture = join(FOLDER, "result.png");
  rmSync(picture, { force: true });
  console.log(await runInEditor<string>(tiled, driverScript("demo"), { map, picture }));
  if (!existsSync(picture)) {
    const env = { ...createProfile(FOLDER).env, ...tiled.env };
    spawnSync(
      join(dirname(tiled.path), "tmxrasterizer"),
      ["--scale", "2", "--no-smoothing", map, picture],
      { env },
    );
  }
  if (!existsSync(picture)) throw new Error("This Tiled has no tmxrasterizer to draw the picture.");
  console.log(`Map: ${relative(".", map)}\nPicture: ${relative(".", picture)}`);
}

const tiled = newestTiled();
if (process.platform !== "linux" || process.env.DISPLAY || process.env.WAYLAND_DISPLAY) {
  openEditor(tiled);
} else await runOffscreen(tiled);
