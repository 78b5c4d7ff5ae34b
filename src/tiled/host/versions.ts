// Where single releases of Tiled differ from the rest.
import type { Point } from "../../core/model/geometry.ts";

/** A value for `MapObject.polygon`. Tiled 1.10.2 on Qt 6 reads each plain `{ x, y }` as 0,0. */
export function polygonOf(points: readonly Point[]): point[] {
  return tiled.version === "1.10.2" ? points.map(({ x, y }) => Qt.point(x, y)) : points.slice();
}

/** Whether a layer that is taken out and put back keeps its ids. Tiled 1.8 gives it new ones. */
export function keepsIdsOutOfMap(): boolean {
  return typeof tiled.versionLessThan === "function" && !tiled.versionLessThan("1.11");
}
