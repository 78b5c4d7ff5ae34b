import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, inject } from "vitest";
import { tileds } from "../support/tiled.ts";
import { playWith, settingsFor, snippet, testCourse, writeLevel } from "./course.ts";
import { testSides } from "./sides.ts";

const { python, pytmx } = inject("engines");
const PLAYER = join(import.meta.dirname, "players/player.py");

const LOADERS = pytmx ? ["without pytmx", "with pytmx"] : ["without pytmx"];
const WAYS = LOADERS.flatMap((loader) => ["Rects", "pymunk"].map((physics) => [physics, loader]));

describe.skipIf(!python || !tileds[0]).each(WAYS)("pygame and %s, %s", (physics, loader) => {
  async function play(trials, level?) {
    const folder = await writeLevel("pygame.md", settingsFor("pygame.md", physics), level);
    const game = snippet("pygame.md", `Loading ${loader}`, "One-way platforms", physics);
    writeFileSync(join(folder, "game.py"), game);
    const env = {
      PYTHONPATH: loader === "with pytmx" ? pytmx : "",
      PYGAME_HIDE_SUPPORT_PROMPT: "1",
      SDL_VIDEODRIVER: "dummy",
    };
    return playWith(python, ["-B", PLAYER, physics, JSON.stringify(trials)], { cwd: folder, env });
  }
  testCourse(play);
  testSides(play);
});
