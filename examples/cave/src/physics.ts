// From colliders to Box2D bodies: the part to copy.
import { Circle, Polygon, World } from "planck";
import type { Body } from "planck";
import { pathsOf } from "tiled-colliders";
import type { TerrainCollider } from "tiled-colliders";

export const BALL_RADIUS = 0.35;

/** A cell is a metre. */
export const world = new World({ gravity: { x: 0, y: 20 } });
const rocks = new Map<number, Body>();

/** Takes what `terrain.set` returns. Call it between two steps of the world. */
export function changeRock({
  added,
  removed,
}: Record<"added" | "removed", TerrainCollider[]>): void {
  for (const { id } of removed) {
    world.destroyBody(rocks.get(id) as Body);
    rocks.delete(id);
  }
  for (const collider of added) {
    const body = world.createBody();
    for (const corners of pathsOf(collider)) body.createFixture(new Polygon(corners));
    rocks.set(collider.id, body);
  }
}

export function dropBall(x: number, y: number): Body {
  const ball = world.createDynamicBody({ position: { x, y } });
  ball.createFixture(new Circle(BALL_RADIUS), { density: 1, restitution: 0.5 });
  ball.setLinearVelocity({ x: 6, y: 0 });
  return ball;
}
