// Keeps new colliders out of the places from which the user took one away.
import { dictionary, flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Figure, Ring, Size } from "../model/geometry.ts";
import { boundsOfFigure, touching } from "../shapes/bounds.ts";
import { isSturdy, toleranceFor } from "../shapes/sturdy.ts";
import { clipFigure } from "./clip.ts";
import { figureKey, figureOfKey } from "./keys.ts";
import type { Entry } from "./entries.ts";
import { isChanged } from "./pairing.ts";
import type { Item } from "./pairing.ts";
import type { Claim } from "./pool.ts";

export interface Fitted {
  add: Collider[];
  /** For each hole, whether tiles in it go without a collider. */
  isHolding: boolean[];
  /** Colliders that are left out beyond the holes too, because they cannot be clipped. */
  withheld: number;
}

export interface Fitting {
  cell: Size;
  /** The planned outlines that run around empty space. */
  rooms: Ring[];
  claim: Claim;
  reshape: (collider: Collider, figure: Figure) => Collider;
}

/** The places of our colliders that have been deleted, moved or reshaped since the last run. */
export function newHoles(open: Item[], gone: Entry[], items: Item[]): string[] {
  const changed = flatMap(open.filter(isChanged), ({ entry }) => (entry ? [entry] : []));
  const vacated = gone.concat(changed).filter(({ status }) => status === "ours");
  if (vacated.length === 0) return [];
  // After a merge the ledger may list one collider twice.
  const byKey = groupBy(items, ({ key }) => key);
  return vacated
    .filter(({ key, look }) => !byKey[key]?.some(({ entry }) => entry?.look === look))
    .map(({ key }) => key);
}

/**
 * An object in a hole is ours again if it is right, or if it is an edited collider that was put
 * back. Any other is the user's. Returns the holes that remain.
 */
export function liftFilledHoles(holes: string[], items: Item[]): string[] {
  if (holes.length === 0) return holes;
  const byKey = groupBy(
    items.filter(
      ({ entry, collider }) => entry?.status === "edited" || (collider && entry?.status !== "ours"),
    ),
    ({ key }) => key,
  );
  return holes.filter((key) => {
    const item = byKey[key]?.[0];
    if (item?.entry) item.entry = { ...item.entry, status: "ours", key };
    return !item;
  });
}

/**
 * Clips by one hole after the other, oldest first, and stops at any piece that the layer has. So a
 * new hole never changes what an older one left.
 */
export function fitAroundHoles(missing: Collider[], holes: string[], fitting: Fitting): Fitted {
  const { cell, rooms, claim, reshape } = fitting;
  if (holes.length === 0) return { add: missing, isHolding: [], withheld: 0 };
  const fitted: Fitted = { add: [], isHolding: holes.map(() => false), withheld: 0 };
  const indexOfKey = dictionary<number>();
  holes.forEach((key, i) => (indexOfKey[key] = i));
  const isHole = ({ figure }: Collider): boolean => {
    const index = indexOfKey[figureKey(figure, cell)];
    if (index !== undefined) fitted.isHolding[index] = true;
    return index !== undefined;
  };

  const figures = holes.map((key) => figureOfKey(key, cell));
  const others = missing.filter((collider) => !isHole(collider));
  const near = touching(
    others.map(({ figure }) => boundsOfFigure(figure)),
    figures.map(boundsOfFigure),
  );
  others.forEach((collider, i) => {
    let pieces = [collider];
    let isIncomplete = false;
    near[i].forEach((hole) => {
      pieces = flatMap(pieces, (piece) => {
        const clipped = clipFigure(piece.figure, figures[hole], rooms);
        if (!clipped) return [piece];
        fitted.isHolding[hole] = true;
        const sturdy = clipped.pieces.filter(
          ({ shape, points }) => shape !== "polygon" || isSturdy(points, toleranceFor(cell)),
        );
        isIncomplete ||= clipped.isIncomplete || sturdy.length < clipped.pieces.length;
        return sturdy
          .map((figure) => reshape(collider, figure))
          .filter((each) => !claim(each) && !isHole(each));
      });
    });
    fitted.add.push(...pieces);
    if (isIncomplete) fitted.withheld++;
  });
  return fitted;
}
