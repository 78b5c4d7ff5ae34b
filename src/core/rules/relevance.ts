// What the settings need to know about tiles. Asking Tiled for every cell's tile is the slow step.
import type { TileInfo } from "../level.ts";
import { findProperty, oneWayFlag } from "./properties.ts";
import type { Settings } from "./settings.ts";
import { SIMPLE_RULES, SOLID_FLAGS } from "./solid.ts";

/** False if the tile gives the same colliders as `PLAIN_TILE`. */
export function tileMatters(tile: TileInfo, { solid, groupBy, tileShapes }: Settings): boolean {
  if (solid === "empty") return false;
  if (groupBy.length > 0 || !SIMPLE_RULES.includes(solid)) return true;
  if (tile.collision && (tileShapes || solid === "shapes")) return true;
  if (solid === "auto" && SOLID_FLAGS.some((name) => findProperty(tile.properties, name)))
    return true;
  return oneWayFlag(tile.properties) !== undefined;
}

/** False if, one-way platforms apart, it only counts which cells are painted. */
export function needsTilesets({ solid, groupBy, tileShapes }: Settings): boolean {
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy.length > 0);
}
