import load from "box2d3-wasm";
import type { Point } from "../../../src/core/model/geometry.ts";
import { BODIES, STEP } from "./scene.ts";
import type { Engine } from "./scene.ts";

const b2 = await load();
type Vector = InstanceType<typeof b2.b2Vec2>;

const SUB_STEPS = 4;
const shared = new b2.b2Vec2(0, 0);

/** Valid until the next call. */
function vector({ x, y }: Point): Vector {
  shared.Set(x, y);
  return shared;
}

function pointOf(owned: Vector): Point {
  const { x, y } = owned;
  owned.delete();
  return { x, y };
}

export const box2d3: Engine = ({ polygons, chains }) => {
  const worldDef = b2.b2DefaultWorldDef();
  worldDef.gravity = vector({ x: 0, y: 0 });
  const world = b2.b2CreateWorld(worldDef);
  const bodyDef = b2.b2DefaultBodyDef();
  const ground = b2.b2CreateBody(world, bodyDef);
  const shapeDef = b2.b2DefaultShapeDef();
  shapeDef.material.friction = 0;
  for (const ring of polygons) {
    const hull = b2.b2ComputeHull(ring);
    const polygon = b2.b2MakePolygon(hull, 0);
    b2.b2CreatePolygonShape(ground, shapeDef, polygon);
    for (const handle of [hull, polygon]) handle.delete();
  }
  for (const ring of chains) {
    const chainDef = b2.b2DefaultChainDef();
    chainDef.SetPoints(ring);
    chainDef.isLoop = true;
    b2.b2CreateChain(ground, chainDef);
    chainDef.delete();
  }

  bodyDef.type = b2.b2BodyType.b2_dynamicBody;
  bodyDef.motionLocks.angularZ = true;
  bodyDef.enableSleep = false;
  shapeDef.filter.groupIndex = -1;
  const box = b2.b2MakeBox(BODIES.box.halfWidth, BODIES.box.halfHeight);
  const capsule = new b2.b2Capsule();
  capsule.radius = BODIES.capsule.halfWidth;
  capsule.center1 = vector({ x: 0, y: capsule.radius - BODIES.capsule.halfHeight });
  capsule.center2 = vector({ x: 0, y: BODIES.capsule.halfHeight - capsule.radius });
  return {
    add: (kind, position) => {
      bodyDef.position = vector(position);
      const body = b2.b2CreateBody(world, bodyDef);
      if (kind === "box") b2.b2CreatePolygonShape(body, shapeDef, box);
      else b2.b2CreateCapsuleShape(body, shapeDef, capsule);
      return {
        position: () => pointOf(b2.b2Body_GetPosition(body)),
        velocity: () => pointOf(b2.b2Body_GetLinearVelocity(body)),
        setVelocity: (velocity) => b2.b2Body_SetLinearVelocity(body, vector(velocity)),
        remove: () => b2.b2DestroyBody(body),
      };
    },
    step: () => b2.b2World_Step(world, STEP, SUB_STEPS),
    destroy: () => b2.b2DestroyWorld(world),
  };
};
