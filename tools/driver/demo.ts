import type { Driver } from "./driver.ts";

/** Runs the action on the Ground layer, saves, and draws the result where Tiled can (1.10 on). */
export function demo(driver: Driver, paths: { map: string; picture: string }): string {
  const map = driver.open(paths.map);
  driver.generate(map, "Ground");
  tiled.trigger("Save");
  const size = Qt.size(2 * map.width * map.tileWidth, 2 * map.height * map.tileHeight);
  if (typeof map.toImage === "function") map.toImage(size).save(paths.picture);
  return driver.heard("log").concat(driver.heard("alert")).join("\n");
}
