import { Box, Chain, Circle, Polygon, World } from "planck";
import { BODIES, STEP } from "./scene.ts";
import type { Engine } from "./scene.ts";

export const planck: Engine = ({ polygons, chains }) => {
  const world = new World();
  const ground = world.createBody();
  for (const ring of polygons) ground.createFixture(new Polygon(ring), { friction: 0 });
  for (const ring of chains) ground.createFixture(new Chain(ring, true), { friction: 0 });
  return {
    add: (kind, position) => {
      const body = world.createDynamicBody({ position, fixedRotation: true, allowSleep: false });
      const { halfWidth, halfHeight } = BODIES[kind];
      // It has no capsules, so games put a circle at each end of a slightly narrower box.
      const y = halfHeight - halfWidth;
      const ends = [y, -y].map((each) => new Circle({ x: 0, y: each }, halfWidth));
      const shapes =
        kind === "box" ? [new Box(halfWidth, halfHeight)] : [new Box(halfWidth - 0.03, y), ...ends];
      for (const shape of shapes) {
        body.createFixture(shape, { density: 1, friction: 0, filterGroupIndex: -1 });
      }
      return {
        position: () => body.getPosition(),
        velocity: () => body.getLinearVelocity(),
        setVelocity: (velocity) => body.setLinearVelocity(velocity),
        remove: () => world.destroyBody(body),
      };
    },
    step: () => world.step(STEP),
    destroy: () => undefined,
  };
};
