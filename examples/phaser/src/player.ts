// A box that walks and jumps. Speeds are in pixels per physics step, of which there are 60 a second.
import Phaser from "phaser";
import type { Collider } from "./colliders.ts";

const WIDTH = 10;
const HEIGHT = 14;
/** Cut corners slide over the joint between two bodies, where square ones would catch. */
const CORNER = 3;
const WALK_SPEED = 1.8;
const JUMP_SPEED = 6.3;
const FALL_SPEED = 5;
/** Pressing into the ground keeps the player on it downhill. */
const PRESS_SPEED = 0.4;
/** How much of the way to the wanted speed one step goes. */
const GRIP = { ground: 0.3, air: 0.1, ice: 0.025 };

interface Ground {
  /** Points out of the ground. */
  normal: Phaser.Math.Vector2;
  isIce: boolean;
}

export class Player {
  readonly body: MatterJS.BodyType;
  private readonly matter: Phaser.Physics.Matter.MatterPhysics;
  private readonly colliders: Collider[];

  constructor(scene: Phaser.Scene, x: number, y: number, colliders: Collider[]) {
    this.matter = scene.matter;
    this.colliders = colliders;
    this.body = this.matter.add.rectangle(x, y, WIDTH, HEIGHT, {
      chamfer: { radius: CORNER },
      friction: 0,
      frictionAir: 0,
    });
    this.matter.body.setInertia(this.body, Infinity);
    this.matter.add.gameObject(scene.add.rectangle(x, y, WIDTH, HEIGHT, 0xd63a4f), this.body);
  }

  /** Call before each physics step. `direction` is -1, 0 or 1. */
  step(direction: number, wantsJump: boolean): void {
    const ground = this.findGround(direction);
    const velocity = new Phaser.Math.Vector2(this.body.velocity);
    const wanted = direction * WALK_SPEED;
    if (ground) {
      const along = ground.normal.clone().normalizeRightHand();
      const grip = ground.isIce ? GRIP.ice : GRIP.ground;
      velocity.copy(along.scale(Phaser.Math.Linear(velocity.x / along.x, wanted, grip)));
      if (wantsJump) velocity.y = -JUMP_SPEED;
      else velocity.subtract(ground.normal.scale(PRESS_SPEED));
    } else {
      velocity.x = Phaser.Math.Linear(velocity.x, wanted, GRIP.air);
      velocity.y = Math.min(velocity.y, FALL_SPEED);
    }
    // Without this, the player would slide down slopes.
    this.body.ignoreGravity = ground !== undefined;
    this.matter.body.setVelocity(this.body, velocity);
    this.switchOneWayPlatforms();
  }

  /** At the foot of a slope the player touches two grounds, and follows the one ahead. */
  private findGround(direction: number): Ground | undefined {
    const grounds: Ground[] = [];
    const pairs: Phaser.Types.Physics.Matter.MatterCollisionPair[] =
      this.matter.world.engine.pairs.list;
    for (const { isActive, bodyA, bodyB, collision } of pairs) {
      if (!isActive || (bodyA !== this.body && bodyB !== this.body)) continue;
      const normal = new Phaser.Math.Vector2(collision.normal).scale(bodyA === this.body ? 1 : -1);
      const collider = this.colliders.find(({ body }) => body === bodyA || body === bodyB);
      if (normal.y < -0.6) grounds.push({ normal, isIce: collider?.properties.surface === "ice" });
    }
    return grounds.sort((a, b) => direction * (a.normal.x - b.normal.x))[0];
  }

  /** A one-way platform is solid only while the player is above it and not rising. */
  private switchOneWayPlatforms(): void {
    const feet = this.body.position.y + HEIGHT / 2;
    for (const { body, properties } of this.colliders) {
      if (!properties.oneway) continue;
      const isSolid = this.body.velocity.y >= 0 && feet <= body.bounds.min.y + CORNER;
      body.collisionFilter.mask = isSolid ? ~0 : 0;
    }
  }
}
