import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import * as RAPIER from "@dimforge/rapier2d-compat";
import { describe } from "vitest";
import { pathsOf, readColliders } from "../../src/library/index.ts";
import { tileds } from "../support/tiled.ts";
import { snippet, testCourse, withoutImports, writeLevel } from "./course.ts";
import { testShapes, testSides } from "./sides.ts";

const PIXELS = 16;

async function play(trials, level?) {
  await RAPIER.init();
  const folder = await writeLevel("rapier.md", { merge: "convex" }, level);
  const map = JSON.parse(readFileSync(join(folder, "level.json"), "utf8"));
  const code = snippet("rapier.md", "Making the colliders", "One-way platforms and sensors");
  const load = runInThisContext(
    `(RAPIER, pathsOf, onSensor) => { ${withoutImports(code)}; return { world, step, addColliders }; }`,
  );

  return trials.map(({ x, y, vx, vy, steps }) => {
    const kinds = [];
    const { world, step, addColliders } = load(RAPIER, pathsOf, (kind) => kinds.push(kind));
    addColliders(readColliders(map));
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setTranslation(x / PIXELS, (y - 7) / PIXELS)
        .setLinvel(0, vy / PIXELS)
        .lockRotations(),
    );
    const shape = RAPIER.ColliderDesc.capsule(1 / PIXELS, 6 / PIXELS).setFriction(0);
    const player = world.createCollider(
      shape.setFrictionCombineRule(RAPIER.CoefficientCombineRule.Min),
      body,
    );
    const path = Array.from({ length: steps }, () => {
      body.setLinvel({ x: vx / PIXELS, y: body.linvel().y }, true);
      step(player);
      return [body.translation().x * PIXELS, body.translation().y * PIXELS + 7];
    });
    world.free();
    return { path, kinds };
  });
}

describe.skipIf(!tileds[0])("Rapier", () => {
  testCourse(play);
  testSides(play);
  testShapes(play);
});
