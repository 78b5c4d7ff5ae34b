import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, inject } from "vitest";
import { runProgram, tileds } from "../support/tiled.ts";
import { playWith, snippet, testCourse, writeLevel } from "./course.ts";
import { testFirstImport } from "./first-import.ts";

const { love, sti, bump } = inject("engines");

const CONF = `function love.conf(t)
  for _, name in ipairs { "window", "graphics", "audio", "sound", "joystick" } do
    t.modules[name] = false
  end
end`;

const WAYS = [
  ["Box2D", "without STI"],
  sti && ["Box2D", "with STI"],
  sti && bump && ["bump", "with STI"],
].filter(Boolean);

const asLua = (list) =>
  `return {${JSON.stringify(list)
    .slice(1, -1)
    .replace(/"(\w+)":/g, "$1=")}}`;

/** Makes a game of the folder, which has level.lua, and runs it. */
function playIn(folder, [physics, loader], trials, points = []) {
  writeFileSync(join(folder, "trials.lua"), asLua(trials));
  writeFileSync(join(folder, "points.lua"), asLua(points));
  const game = snippet("love.md", `Loading ${loader}`, "One-way platforms", physics);
  writeFileSync(join(folder, "game.lua"), game);
  writeFileSync(join(folder, "conf.lua"), CONF);
  cpSync(new URL("players/player.lua", import.meta.url), join(folder, "main.lua"));
  if (loader === "with STI") cpSync(join(sti, "sti"), join(folder, "sti"), { recursive: true });
  if (physics === "bump") cpSync(join(bump, "bump.lua"), join(folder, "bump.lua"));
  const env = { PHYSICS: physics.toLowerCase(), XDG_DATA_HOME: folder };
  const lines = playWith(love, ["."], { cwd: folder, env });
  return { runs: lines.slice(0, trials.length), found: lines.slice(trials.length) };
}

describe.skipIf(!love || !tileds[0]).each(WAYS)("LÖVE and %s, %s", (physics, loader) => {
  const way = [physics, loader];
  testCourse(async (trials) => {
    const settings = physics === "bump" ? { slopes: "steps" } : {};
    return playIn(await writeLevel("love.md", settings), way, trials).runs;
  });

  describe("the first import", () =>
    testFirstImport({
      project: { "main.lua": "" },
      isometricLeft: 64,
      // bump needs a setting for any shape but a rectangle, and only STI projects isometric maps.
      levels:
        physics === "bump"
          ? ["sides"]
          : loader === "without STI"
            ? ["platformer", "edited", "sides"]
            : undefined,
      play: (file, trials, points) => {
        const exported = file.replace(/tmx$/, "lua");
        runProgram(tileds[0], "tiled", ["--export-map", "lua", "--embed-tilesets", file, exported]);
        return playIn(dirname(file), way, trials, points);
      },
    }));
});
