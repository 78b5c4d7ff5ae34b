import * as RAPIER from "@dimforge/rapier2d-compat";
import type { Ring } from "../../../src/core/model/geometry.ts";
import { BODIES, STEP } from "./scene.ts";
import type { Engine } from "./scene.ts";

await RAPIER.init();
const { ColliderDesc, RigidBodyDesc, World } = RAPIER;

/** In the second collision group, and meeting only the first. */
const GROUND_ONLY = 0x0002_0001;

const floatsOf = (ring: Ring): Float32Array => new Float32Array(ring.flatMap(({ x, y }) => [x, y]));

export const rapier: Engine = ({ polygons, chains }) => {
  const world = new World({ x: 0, y: 0 });
  world.timestep = STEP;
  const shapes = [
    ...polygons.map((ring) => ColliderDesc.convexHull(floatsOf(ring)) as RAPIER.ColliderDesc),
    ...chains.map((ring) => ColliderDesc.polyline(floatsOf([...ring, ring[0]]))),
  ];
  for (const shape of shapes) world.createCollider(shape.setFriction(0));
  return {
    add: (kind, { x, y }) => {
      const description = RigidBodyDesc.dynamic().setTranslation(x, y);
      const body = world.createRigidBody(description.lockRotations().setCanSleep(false));
      const { halfWidth, halfHeight } = BODIES[kind];
      const shape =
        kind === "box"
          ? ColliderDesc.cuboid(halfWidth, halfHeight)
          : ColliderDesc.capsule(halfHeight - halfWidth, halfWidth);
      world.createCollider(shape.setFriction(0).setCollisionGroups(GROUND_ONLY), body);
      return {
        position: () => body.translation(),
        velocity: () => body.linvel(),
        setVelocity: (velocity) => body.setLinvel(velocity, true),
        remove: () => world.removeRigidBody(body),
      };
    },
    step: () => world.step(),
    destroy: () => world.free(),
  };
};
