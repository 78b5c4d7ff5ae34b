import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, inject } from "vitest";
import { tileds } from "../support/tiled.ts";
import { playWith, settingsFor, snippet, testCourse, writeLevel } from "./course.ts";

const { python, loaders } = inject("engines");
const PLAYER = join(import.meta.dirname, "players/player.py");

describe.skipIf(!python || !tileds[0]).each(["Rects", "pymunk"])("pygame with %s", (physics) =>
  testCourse(async (trials) => {
    const folder = await writeLevel("pygame.md", settingsFor("pygame.md", physics));
    writeFileSync(join(folder, "game.py"), snippet("pygame.md", "Loading", physics));
    const env = {
      PYTHONPATH: join(loaders, "pytmx"),
      PYGAME_HIDE_SUPPORT_PROMPT: "1",
      SDL_VIDEODRIVER: "dummy",
    };
    return playWith(python, ["-B", PLAYER, physics, JSON.stringify(trials)], { cwd: folder, env });
  }),
);
