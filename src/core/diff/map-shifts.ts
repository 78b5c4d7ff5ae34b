import type { Point } from "../geometry.ts";
import type { Size } from "../level.ts";
import { groupBy } from "../lists.ts";

/** An object that is not where we put it. `shift` is absent if its shape has changed too. */
export interface Displaced {
  shift?: Point;
  /** Whether it is exactly a collider that the tiles now call for. */
  fits: boolean;
}

/**
 * Resize Map and Offset Map move objects along with the tiles, which is no edit by hand. A shift
 * is theirs if most of the objects that share it fit the tiles, or if every object shares
 * it and the map's `growth` accounts for it. Returns those objects by shift, the commonest first.
 */
export function movedWithMap<T extends Displaced>(
  displaced: T[],
  total: number,
  growth: Size,
): T[][] {
  const byShift = groupBy(
    displaced.filter(({ shift }) => shift),
    ({ shift }) => JSON.stringify(shift),
  );
  return Object.keys(byShift)
    .map((key) => ({ key, members: byShift[key] ?? [] }))
    .filter(({ members }) => {
      const { x, y } = members[0].shift ?? { x: 0, y: 0 };
      const isResize =
        members.length === total && isWithin(x, growth.width) && isWithin(y, growth.height);
      return isResize || 2 * members.filter(({ fits }) => fits).length > members.length;
    })
    .sort((a, b) => b.members.length - a.members.length || (a.key < b.key ? -1 : 1))
    .map(({ members }) => members);
}

function isWithin(shift: number, growth: number): boolean {
  return shift >= Math.min(0, growth) && shift <= Math.max(0, growth);
}
