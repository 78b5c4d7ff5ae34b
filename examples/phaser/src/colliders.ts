// Turns the objects of a Colliders or Sensors layer into static Matter bodies.
import Phaser from "phaser";

type TiledObject = Phaser.Types.Tilemaps.TiledObject;

export interface Collider {
  body: MatterJS.BodyType;
  /** What the tiles passed on, such as `oneway` and the `kind` of a sensor. */
  properties: Record<string, unknown>;
}

export function addColliders(scene: Phaser.Scene, layer: Phaser.Tilemaps.ObjectLayer): Collider[] {
  return layer.objects.map((object) => {
    const corners = cornersOf(object);
    // Matter places a body by its centre of mass.
    const { x, y } = scene.matter.vertices.centre(corners);
    const list: { name: string; value: unknown }[] = object.properties ?? [];
    const properties = Object.fromEntries(list.map(({ name, value }) => [name, value]));
    const options = { isStatic: true, isSensor: properties.sensor === true };
    return { body: scene.matter.add.fromVertices(x, y, corners, options), properties };
  });
}

/** Of a polygon or a rectangle, in map pixels. An ellipse gets the box around it. */
function cornersOf(object: TiledObject): Phaser.Math.Vector2[] {
  const { x = 0, y = 0, width = 0, height = 0, rotation = 0 } = object;
  const points = object.polygon ?? [
    { x: 0, y: 0 },
    { x: width, y: 0 },
    { x: width, y: height },
    { x: 0, y: height },
  ];
  const angle = Phaser.Math.DegToRad(rotation);
  return points.map((point) => new Phaser.Math.Vector2(point).rotate(angle).add({ x, y }));
}
