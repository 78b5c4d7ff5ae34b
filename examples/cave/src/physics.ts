// From colliders to Box2D bodies: the part to copy.
import { Circle, Polygon, World } from "planck";
import type { Body } from "planck";
import type { Collider } from "tiled-colliders";

export const BALL_RADIUS = 0.35;

/** With `merge: "convex"`, each collider is a rectangle or a polygon that Box2D takes as it is. */
export function cornersOf({ shape, x, y, width, height, points }: Collider): Collider["points"] {
  const box = [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  return (shape === "rectangle" ? box : points).map((at) => ({ x: x + at.x, y: y + at.y }));
}

/** A cell is a metre. */
export function worldOf(colliders: Collider[]): World {
  const world = new World({ gravity: { x: 0, y: 20 } });
  const rock = world.createBody();
  for (const collider of colliders) rock.createFixture(new Polygon(cornersOf(collider)));
  return world;
}

export function dropBall(world: World, x: number, y: number): Body {
  const ball = world.createDynamicBody({ position: { x, y } });
  ball.createFixture(new Circle(BALL_RADIUS), { density: 1, restitution: 0.5 });
  ball.setLinearVelocity({ x: 6, y: 0 });
  return ball;
}
