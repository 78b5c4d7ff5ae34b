// Turns colliders into static Matter bodies.
import type Phaser from "phaser";
import { pathsOf } from "tiled-colliders";
import type { Collider } from "tiled-colliders";

export interface LevelBody {
  body: MatterJS.BodyType;
  /** What the tiles passed on, such as `oneway` and the `kind` of a sensor. */
  properties: Collider["properties"];
}

/** Matter has no lines, so polylines are left out. */
export function addColliders(scene: Phaser.Scene, colliders: Collider[]): LevelBody[] {
  return colliders
    .filter(({ shape }) => shape !== "polyline")
    .flatMap((collider) =>
      pathsOf(collider).map((corners) => {
        // Matter places a body by its centre of mass.
        const { x, y } = scene.matter.vertices.centre(corners);
        const { properties } = collider;
        const options = { isStatic: true, isSensor: properties.sensor === true };
        return { body: scene.matter.add.fromVertices(x, y, corners, options), properties };
      }),
    );
}
