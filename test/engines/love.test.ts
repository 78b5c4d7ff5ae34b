import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, inject } from "vitest";
import { tileds } from "../support/tiled.ts";
import { playWith, settingsFor, snippet, testCourse, writeLevel } from "./course.ts";

const { love, loaders } = inject("engines");

const CONF = `function love.conf(t)
  for _, name in ipairs { "window", "graphics", "audio", "sound", "joystick" } do
    t.modules[name] = false
  end
end`;

describe.skipIf(!love || !tileds[0]).each(["Box2D", "bump"])("LÖVE with %s", (physics) =>
  testCourse(async (trials) => {
    const folder = await writeLevel("love.md", settingsFor("love.md", physics));
    const table = JSON.stringify(trials)
      .slice(1, -1)
      .replace(/"(\w+)":/g, "$1=");
    writeFileSync(join(folder, "trials.lua"), `return {${table}}`);
    writeFileSync(join(folder, "game.lua"), snippet("love.md", "Loading", physics));
    writeFileSync(join(folder, "conf.lua"), CONF);
    cpSync(new URL("players/player.lua", import.meta.url), join(folder, "main.lua"));
    cpSync(join(loaders, "sti/sti"), join(folder, "sti"), { recursive: true });
    cpSync(join(loaders, "bump/bump.lua"), join(folder, "bump.lua"));
    const env = { PHYSICS: physics.toLowerCase(), XDG_DATA_HOME: folder };
    return playWith(love, ["."], { cwd: folder, env });
  }),
);
