// Follows the manual's snippets, which give `loadLevel` and `Player`.
import * as ex from "excalibur";

let kinds;
window.onSensor = (kind) => kinds.push(kind ?? "sensor");

window.play = async ({ trials, points }) => {
  const physics = { gravity: ex.vec(0, 600) };
  const game = new ex.Engine({ width: 16, height: 16, suppressPlayButton: true, physics });
  await loadLevel(game, "level.tmx");
  game.stop();
  const scene = game.currentScene;
  const step = () => scene.update(game, 1000 / 60);
  step();

  const kindOf = (entity) =>
    entity.get(ex.BodyComponent).collisionType === ex.CollisionType.Fixed
      ? ["wall"]
      : propertiesOf(entity).get("sensor")
        ? [propertiesOf(entity).get("kind") ?? "sensor"]
        : [];
  const colliders = scene.entities.flatMap((each) => each.get(ex.ColliderComponent)?.get() ?? []);
  const found = points.map(({ x, y }) =>
    colliders.filter((each) => each.contains(ex.vec(x, y))).flatMap(({ owner }) => kindOf(owner)),
  );

  const runs = trials.map(({ x, y, vx, vy, steps }) => {
    const collisionType = ex.CollisionType.Active;
    const player = new Player({ x, y: y - 7, width: 12, height: 14, collisionType });
    scene.add(player);
    player.vel.y = vy;
    kinds = [];
    const path = Array.from({ length: steps }, () => {
      player.vel.x = vx;
      step();
      return [player.pos.x, player.pos.y + 7];
    });
    const run = { path, kinds: [...kinds] };
    player.kill();
    step();
    return run;
  });
  return { runs, found };
};
