// The sides from which a one-way tile stops a body, and how they follow its flips and turns.
import { parseSides, SIDES, SOLID_FROM } from "../model/collider.ts";
import type { Side } from "../model/collider.ts";
import { flatMap, remembering } from "../model/lists.ts";
import { findProperty, isTrue, isYesOrNo, withMembers } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { plain } from "../model/text.ts";
import { FLIP } from "../model/tile.ts";
import { lookUpFlag, wordsOf } from "./words.ts";

/** The words for each of `SIDES`. */
export const SIDE_WORDS = ["top up north", "right east", "bottom down south", "left west"];

/** A flag for one side, as `collideUp` and `ge_collide_left` are. */
const readSideFlag = remembering((name) => {
  const words = wordsOf(name);
  const last = words.pop() ?? "";
  const side = SIDES.find((_, i) => SIDE_WORDS[i].split(" ").includes(last));
  // `solid_top` is a word for one-way by itself.
  const entry = side && !lookUpFlag(name) ? lookUpFlag(words.join(" ")) : undefined;
  if (!side || entry?.weight !== "firm" || entry.meaning === "sensor") return undefined;
  return { side, blocksIfTrue: entry.meaning === "solid" };
});

export function isAboutSides({ name }: Property): boolean {
  return plain(name) === plain(SOLID_FROM) || readSideFlag(name) !== undefined;
}

/** The sides that block, by `solidFrom` or by flags for single sides. None if these say nothing. */
export function blockingSides(properties: Property[]): Side[] {
  const named = findProperty(properties, SOLID_FROM);
  if (named) return parseSides(named.text) ?? [];
  const all = withMembers(properties);
  const flags = flatMap(all, (each) => {
    const flag = readSideFlag(each.name);
    const blocks = isTrue(each) === flag?.blocksIfTrue;
    // A class must give each side a default, so an inherited "no" says nothing.
    return flag && (blocks || !each.isInherited) ? [{ side: flag.side, blocks }] : [];
  });
  if (flags.length === 0) return [];
  // A side without a flag goes by the tile's general one, or else is unlike the sides that have one.
  const general = all.find((each) => isYesOrNo(each) && lookUpFlag(each.name)?.meaning === "solid");
  const usual = general ? isTrue(general) : !flags.some(({ blocks }) => blocks);
  return SIDES.filter((side) => flags.find((flag) => flag.side === side)?.blocks ?? usual);
}

/** Tiled flips a tile along its diagonal first. A tile object then turns by `degrees`. */
export function turnSides(sides: readonly Side[], flips: number, degrees = 0): Side[] {
  const indices = sides.map((side) => {
    let index = SIDES.indexOf(side);
    if (flips & FLIP.diagonal) index = 3 - index;
    if (flips & FLIP.horizontal) index = -index;
    if (flips & FLIP.vertical) index = 2 - index;
    // A platform that is only tilted is still walked on from above.
    return (index + Math.sign(degrees) * Math.ceil(Math.abs(degrees) / 90 - 0.5)) & 3;
  });
  return SIDES.filter((_, index) => indices.includes(index));
}
