import type { TileInfo } from "../model/level.ts";
import { flatMap, unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import { findProperty, oneWayFlag, property } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { Settings } from "../settings/settings.ts";

/** What a collider carries besides its geometry. */
export interface Material {
  className: string;
  properties: Property[];
}

export function materialOf(tile: TileInfo, { groupBy, objectClass }: Settings): Material {
  const oneWay = oneWayFlag(tile.properties);
  const grouped = flatMap(groupBy, (name) => groupValues(tile, name, objectClass));
  const all = oneWay ? grouped.concat(oneWay) : grouped;
  return {
    className: objectClass || (groupBy.map(plain).includes("class") ? tile.className : ""),
    properties: unique(all),
  };
}

function groupValues(tile: TileInfo, name: string, objectClass: string): Property[] {
  if (plain(name) === "tile") {
    return tile.id < 0 ? [] : [property("tile", tile.id), property("tileset", tile.tileset)];
  }
  if (plain(name) === "class") {
    // The tile's class becomes the object's, unless that is taken.
    return objectClass && tile.className ? [property("tileClass", tile.className)] : [];
  }
  const found = findProperty(tile.properties, name);
  return found ? [found] : [];
}

/** Whether a name in `groupBy` means something for this material. `class` and `tile` always do. */
export function carries({ properties }: Material, name: string): boolean {
  return ["class", "tile"].includes(plain(name)) || findProperty(properties, name) !== undefined;
}

/** Tiles merge if their materials have the same key. */
export function materialKey({ className, properties }: Material): string {
  const oneWay = oneWayFlag(properties);
  const values = properties.map((each) => (each === oneWay ? true : [plain(each.name), each.text]));
  return JSON.stringify([className, values]);
}
