// Objects that the ledger does not list are the user's, unless they look like leftovers of ours.
import { flatMap, groupBy } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import { boundsOfFigure, touching } from "../shapes/bounds.ts";
import { clipFigure } from "./clip.ts";
import { isOnGrid } from "./keys.ts";
import { lookOf } from "./looks.ts";
import type { Item } from "./pairing.ts";

/** Those of `unlisted` that repeat a listed or right object, as when a merge keeps both sides. */
export function findDoubles(unlisted: Item[], items: Item[]): Item[] {
  if (unlisted.length === 0) return [];
  const known = groupBy(
    items.filter(({ entry, collider }) => entry ?? collider),
    ({ key }) => key,
  );
  return unlisted.filter(({ object, key }) =>
    known[key]?.some(
      (twin) =>
        lookOf(twin.object.material) === lookOf(object.material) &&
        (object.name === "" || (object.name === twin.object.name && object.id === twin.object.id)),
    ),
  );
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
