// A box that walks, jumps and climbs. Speeds are in pixels per physics step, at 60 steps a second.
import Phaser from "phaser";
import type { LevelBody } from "./colliders.ts";

const WIDTH = 10;
const HEIGHT = 14;
/** Cut corners slide past the tips of bodies that meet at a ledge, where square ones can catch. */
const CORNER = 3;
const WALK_SPEED = 1.8;
const JUMP_SPEED = 6.3;
const CLIMB_SPEED = 1.4;
const FALL_SPEED = 5;
/** Pressing into the ground keeps the player on it downhill. */
const PRESS_SPEED = 0.4;
/** How much of the way to the wanted speed one step goes. */
const GRIP = { ground: 0.3, air: 0.1, ice: 0.025 };

export class Player {
  readonly body: MatterJS.BodyType;
  private readonly matter: Phaser.Physics.Matter.MatterPhysics;
  private readonly colliders: LevelBody[];
  private readonly start: Phaser.Math.Vector2;

  constructor(scene: Phaser.Scene, x: number, y: number, colliders: LevelBody[]) {
    this.matter = scene.matter;
    this.colliders = colliders;
    this.start = new Phaser.Math.Vector2(x, y);
    this.body = this.matter.add.rectangle(x, y, WIDTH, HEIGHT, {
      chamfer: { radius: CORNER },
      friction: 0,
      frictionAir: 0,
    });
    this.matter.body.setInertia(this.body, Infinity);
    this.matter.add.gameObject(scene.add.rectangle(x, y, WIDTH, HEIGHT, 0xd63a4f), this.body);
  }

  /** Call before each physics step. `direction` is -1, 0 or 1. Off a ladder, `wantsUp` jumps. */
  step(direction: number, wantsUp: boolean, wantsJump: boolean): void {
    if (this.touches("spikes")) this.matter.body.setPosition(this.body, this.start, false);
    const isClimbing = wantsUp && this.touches("ladder");
    const ground = this.findGround(direction);
    const velocity = new Phaser.Math.Vector2(this.body.velocity);
    const wanted = direction * WALK_SPEED;
    if (isClimbing) {
      velocity.set(wanted, -CLIMB_SPEED);
    } else if (ground) {
      const along = ground.clone().normalizeRightHand();
      const grip = this.touches("ice") ? GRIP.ice : GRIP.ground;
      velocity.copy(along.scale(Phaser.Math.Linear(velocity.x / along.x, wanted, grip)));
      if (wantsUp || wantsJump) velocity.y = -JUMP_SPEED;
      else velocity.subtract(ground.scale(PRESS_SPEED));
    } else {
      velocity.x = Phaser.Math.Linear(velocity.x, wanted, GRIP.air);
      velocity.y = Math.min(velocity.y, FALL_SPEED);
    }
    // Without this, the player would slide down slopes.
    this.body.ignoreGravity = isClimbing || ground !== undefined;
    this.matter.body.setVelocity(this.body, velocity);
    this.switchOneWayPlatforms();
  }

  /** All that the player touches or overlaps. Each normal points towards the player. */
  private contacts(): (LevelBody & { normal: Phaser.Math.Vector2 })[] {
    const pairs: Phaser.Types.Physics.Matter.MatterCollisionPair[] =
      this.matter.world.engine.pairs.list;
    return pairs
      .filter(({ isActive, bodyA, bodyB }) => isActive && [bodyA, bodyB].includes(this.body))
      .map(({ bodyA, bodyB, collision }) => {
        const [body, sign] = bodyA === this.body ? [bodyB, 1] : [bodyA, -1];
        const properties = this.colliders.find((each) => each.body === body)?.properties ?? {};
        return { body, properties, normal: new Phaser.Math.Vector2(collision.normal).scale(sign) };
      });
  }

  private touches(kind: string): boolean {
    return this.contacts().some(
      ({ body, properties }) => body.isSensor && properties.kind === kind,
    );
  }

  /** The normal of the ground. At the foot of a slope there are two, and the one ahead counts. */
  private findGround(direction: number): Phaser.Math.Vector2 | undefined {
    const grounds = this.contacts()
      .filter(({ body, normal }) => !body.isSensor && normal.y < -0.6)
      .map(({ normal }) => normal);
    return grounds.sort((a, b) => direction * (a.x - b.x))[0];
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
