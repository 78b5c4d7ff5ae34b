// Follows the manual's snippets, which give `me`, `loadLevel` and `Player`.
let kinds;
window.onSensor = (kind) => kinds.push(kind ?? "sensor");

const TYPES = { tmx: "tmx", tsx: "tsx", png: "image" };

function addBox(Kind, x, y, width, height) {
  const box = new Kind(x, y, width, height);
  box.anchorPoint.set(0, 0);
  box.body = new me.Body(box, new me.Rect(0, 0, width, height));
  box.body.collisionType = me.collision.types.PLAYER_OBJECT;
  box.alwaysUpdate = true;
  return me.game.world.addChild(box);
}

window.play = async ({ trials, points, files }) => {
  await new Promise((resolve) => me.device.onReady(resolve));
  me.video.init(16, 16, { renderer: me.video.CANVAS });
  const assets = files.map((src) => {
    const [name, extension] = src.split(".");
    return { name, src, type: TYPES[extension] };
  });
  await new Promise((resolve) => me.loader.preload(assets, resolve, false));
  await new Promise((onLoaded) => loadLevel("level", { onLoaded }));
  me.state.stop();
  const { world } = me.game;
  // melonJS counts speeds in pixels a step.
  world.gravity.set(0, 600 / 60 ** 2);

  // A speck finds what is at a point, by the same search as any body's.
  const speck = addBox(me.Renderable, 0, 0, 0.05, 0.05);
  speck.body.ignoreGravity = true;
  speck.onCollision = (_, other) => {
    const { sensor, kind = "sensor" } = objectProperties.get(other.id);
    const isWall = other.body.collisionType === me.collision.types.WORLD_SHAPE;
    kinds.push(isWall ? "wall" : sensor ? kind : "stray");
    return false;
  };
  const found = points.map(({ x, y }) => {
    kinds = [];
    speck.pos.set(x, y, 0);
    world.update(1000 / 60);
    return kinds;
  });
  world.removeChildNow(speck);

  const runs = trials.map(({ x, y, vx, vy, steps }) => {
    const player = addBox(Player, x - 6, y - 14, 12, 14);
    player.body.vel.y = vy / 60;
    kinds = [];
    const path = Array.from({ length: steps }, () => {
      player.body.vel.x = vx / 60;
      world.update(1000 / 60);
      return [player.pos.x + 6, player.pos.y + 14];
    });
    world.removeChildNow(player);
    return { path, kinds };
  });
  return { runs, found };
};
