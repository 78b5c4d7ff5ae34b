import type { Driver } from "./driver.ts";

/**
 * Runs the action on the Ground layer, saves, and draws the result where Tiled can (1.10 on). Gives
 * a line for each new layer.
 */
export function demo(driver: Driver, paths: { map: string; picture: string }): string[] {
  const map = driver.open(paths.map);
  driver.generate(map, "Ground");
  const [alert] = driver.heard("alert");
  if (alert) throw new Error(alert);
  tiled.trigger("Save");
  const size = Qt.size(2 * map.width * map.tileWidth, 2 * map.height * map.tileHeight);
  if (typeof map.toImage === "function") map.toImage(size).save(paths.picture);

  const lines: string[] = [];
  for (let i = 0; i < map.layerCount; i++) {
    const layer = map.layerAt(i) as ObjectGroup;
    if (!layer.isObjectLayer) continue;
    const job = layer.property("collidable")
      ? "stop the player, such as the ground and the walls (orange)"
      : "only report a touch, such as the ladder and the spikes (blue)";
    lines.push(`  "${layer.name}" has ${layer.objectCount} shapes that ${job}.`);
  }
  return lines;
}
