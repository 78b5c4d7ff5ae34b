// What the settings need to know about tiles, so that reading a layer can skip the rest.
import { findProperty, isTrue } from "../model/property.ts";
import type { TileKey } from "../model/tile.ts";
import { materialKey, materialOf } from "../rules/materials.ts";
import { isSolid, SOLID_FLAGS } from "../rules/solid.ts";
import type { Settings } from "../settings/settings.ts";

/** Tells all tiles apart. */
export const identityKey: TileKey = ({ id, tileset, className, properties, collision }) =>
  JSON.stringify([
    id,
    tileset,
    className,
    properties.map(({ name, text }) => [name, text]),
    collision,
  ]);

export function tileKeyFor(settings: Settings): TileKey {
  const { solid, tileShapes } = settings;
  return (tile) => {
    if (solid === "empty") return "";
    if (solid !== "auto" && !isSolid(tile, solid)) return "not solid";
    const flags =
      solid === "auto" ? SOLID_FLAGS.map((name) => findProperty(tile.properties, name)) : [];
    const shapes = tileShapes && tile.collision ? JSON.stringify(tile.collision) : "";
    return [
      flags.map((flag) => flag && isTrue(flag)),
      materialKey(materialOf(tile, settings)),
      shapes,
    ].join();
  };
}

/** False if, one-way platforms apart, it only counts which cells are painted. */
export function needsTilesets({ solid, groupBy, tileShapes }: Settings): boolean {
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy.length > 0);
}
