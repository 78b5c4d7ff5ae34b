// Objects that the ledger does not list are the user's, unless they look like leftovers of ours.
import { flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { boundsOfFigure, touching } from "../shapes/bounds.ts";
import { clipFigure } from "./clip.ts";
import { isOnGrid } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Item } from "./pairing.ts";

/** Those of `unlisted` that repeat another object, as when a merge keeps both sides. */
export function findDoubles(unlisted: Item[], items: Item[]): Item[] {
  const byKey = groupBy(items, ({ key }) => key);
  return unlisted.filter((item) => byKey[item.key]?.some((other) => repeats(item, other)));
}

function repeats({ index, object }: Item, other: Item): boolean {
  if (lookOf(other.object.material) !== lookOf(object.material)) return false;
  const isOurs = other.entry !== undefined || other.collider !== undefined;
  const isSame = object.id === other.object.id && object.name === other.object.name;
  return isSame ? isOurs || other.index < index : isOurs && object.name === "";
}

/** Those of `unlisted` that lie on the grid and add nothing to the planned colliders of their look. */
export function findRedundant(unlisted: Item[], planned: Collider[]): Item[] {
  const suspects = unlisted.filter(({ key }) => isOnGrid(key));
  if (suspects.length === 0) return [];
  const near = touching(
    suspects.map(({ object }) => boundsOfFigure(object.figure)),
    planned.map(({ figure }) => boundsOfFigure(figure)),
  );
  return suspects.filter(({ object: { figure, material } }, i) => {
    const covers = near[i]
      .map((j) => planned[j])
      .filter(
        (each) => each.figure.shape !== "polyline" && lookOf(each.material) === lookOf(material),
      );
    let isCovered = figure.shape !== "polyline";
    let rest = [figure];
    covers.forEach((cover) => {
      rest = flatMap(rest, (piece) => {
        const clipped = clipFigure(piece, cover.figure, []);
        if (clipped?.isIncomplete) isCovered = false;
        return clipped?.pieces ?? [piece];
      });
    });
    return isCovered && rest.length === 0;
  });
}
