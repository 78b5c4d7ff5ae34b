import { flatMap, unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { Material } from "../model/collider.ts";
import { findProperty, oneWayFlag, property } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { TileInfo } from "../model/tile.ts";

interface Grouping {
  groupBy: string[];
  objectClass: string;
}

export function materialOf(tile: TileInfo, { groupBy, objectClass }: Grouping): Material {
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
