// What the snag benchmark asks of a physics engine. Lengths are in metres, and a tile is a metre.
import type { Point, Ring } from "../../../src/core/model/geometry.ts";

export const STEP = 1 / 60;

/** Frictionless, upright and unable to rotate. A capsule's ends are half circles. */
export const BODIES = {
  box: { halfWidth: 0.375, halfHeight: 0.375 },
  capsule: { halfWidth: 0.25, halfHeight: 0.375 },
};
export type BodyKind = keyof typeof BODIES;

export interface Ground {
  /** Convex and clockwise. */
  polygons: Ring[];
  /** Loops, clockwise around solid. */
  chains: Ring[];
}

/** Bodies collide with the ground, but not with each other. */
export interface Body {
  position(): Point;
  velocity(): Point;
  setVelocity(velocity: Point): void;
  remove(): void;
}

/** It has no gravity of its own. */
export interface Scene {
  add(kind: BodyKind, position: Point): Body;
  step(): void;
  destroy(): void;
}

export type Engine = (ground: Ground) => Scene;
