import Matter from "matter-js";
import type { Point } from "../../../src/core/model/geometry.ts";
import { BODIES, STEP } from "./scene.ts";
import type { Engine } from "./scene.ts";

const { Bodies, Body, Composite, Vertices } = Matter;

/** It works in pixels, and in pixels for each step. */
const PIXELS = 16;
const SLIPPERY = { friction: 0, frictionStatic: 0, frictionAir: 0 };

const scaled = ({ x, y }: Point, factor: number): Point => ({ x: x * factor, y: y * factor });

/** It has no chains, so those must be convex: they are filled. */
export const matter: Engine = ({ polygons, chains }) => {
  const engine = Matter.Engine.create({ gravity: { x: 0, y: 0 } });
  for (const ring of [...polygons, ...chains]) {
    const vertices = ring.map((point) => scaled(point, PIXELS));
    const position = Vertices.centre(vertices);
    Composite.add(engine.world, Body.create({ position, vertices, isStatic: true, ...SLIPPERY }));
  }
  return {
    add: (kind, position) => {
      const { x, y } = scaled(position, PIXELS);
      const { halfWidth, halfHeight } = BODIES[kind];
      const body = Bodies.rectangle(x, y, 2 * PIXELS * halfWidth, 2 * PIXELS * halfHeight, {
        ...SLIPPERY,
        ...(kind === "capsule" && { chamfer: { radius: PIXELS * halfWidth - 0.1 } }),
        inertia: Infinity,
        collisionFilter: { group: -1 },
      });
      Composite.add(engine.world, body);
      return {
        position: () => scaled(body.position, 1 / PIXELS),
        velocity: () => scaled(Body.getVelocity(body), 1 / (PIXELS * STEP)),
        setVelocity: (velocity) => Body.setVelocity(body, scaled(velocity, PIXELS * STEP)),
        remove: () => Composite.remove(engine.world, body),
      };
    },
    step: () => Matter.Engine.update(engine, 1000 * STEP),
    destroy: () => Matter.Engine.clear(engine),
  };
};
