import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import * as RAPIER from "@dimforge/rapier2d-compat";
import { describe } from "vitest";
import { tileds } from "../support/tiled.ts";
import { snippet, testCourse, writeLevel } from "./course.ts";

const PIXELS = 16;

describe.skipIf(!tileds[0])("Rapier", () =>
  testCourse(async (trials) => {
    await RAPIER.init();
    const folder = await writeLevel("rapier.md", { merge: "convex" });
    const map = JSON.parse(readFileSync(join(folder, "level.json"), "utf8"));
    const code = snippet("rapier.md", "Making the colliders", "Moving a player");
    const load = runInThisContext(
      `(RAPIER, map, onSensor) => { ${code}; return { world, move }; }`,
    );

    return trials.map(({ x, y, vx, vy, steps }) => {
      const kinds = [];
      const { world, move } = load(RAPIER, map, (kind) => kinds.push(kind));
      const box = RAPIER.ColliderDesc.cuboid(6 / PIXELS, 7 / PIXELS);
      const player = world.createCollider(box.setTranslation(x / PIXELS, (y - 7) / PIXELS));
      const path = Array.from({ length: steps }, () => {
        world.step();
        vy += 10;
        if (move(player, { x: vx / 60 / PIXELS, y: vy / 60 / PIXELS }) && vy > 0) vy = 0;
        return [player.translation().x * PIXELS, player.translation().y * PIXELS + 7];
      });
      world.free();
      return { path, kinds };
    });
  }),
);
