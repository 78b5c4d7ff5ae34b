import type { Figure, Point } from "../model/geometry.ts";
import { groupBy } from "../base/lists.ts";
import type { Collider } from "../plan/plan.ts";
import { isSameFigure, keyOf, parseKey, slotOf } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Look } from "./looks.ts";

/** Hands out each planned collider once. Among equal figures it prefers the one with that look. */
export interface Pool {
  takeFigure: (figure: Figure, look: Look) => Collider | undefined;
  takeKey: (key: string, look: Look) => Collider | undefined;
  rest: () => Collider[];
}

export function poolOf(planned: readonly Collider[]): Pool {
  const isTaken = planned.map(() => false);
  // By number, since Tiled's engine is slow to make strings and to look them up.
  const bySlot = groupBy(
    planned.map((_, index) => index),
    (index) => slotOf(planned[index].figure),
  );
  const take = (
    at: Point,
    look: Look,
    matches: (figure: Figure) => boolean,
  ): Collider | undefined => {
    const near = bySlot[slotOf(at)] ?? [];
    let best = -1;
    for (let i = 0; i < near.length; i++) {
      const { figure, material } = planned[near[i]];
      if (isTaken[near[i]] || !matches(figure)) continue;
      if (best < 0 || lookOf(material) === look) best = near[i];
    }
    if (best < 0) return undefined;
    isTaken[best] = true;
    return planned[best];
  };
  return {
    takeFigure: (figure, look) => take(figure, look, (other) => isSameFigure(figure, other)),
    takeKey: (key, look) => take(parseKey(key), look, (other) => keyOf(other) === key),
    rest: () => planned.filter((_, index) => !isTaken[index]),
  };
}
