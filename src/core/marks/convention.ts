// How a tileset spells a mark.
import { flatMap, groupBy } from "../base/lists.ts";
import type { Traits } from "../model/piece.ts";
import { findProperty, isTrue, property, tagsKey } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";
import { cluesOf } from "../rules/clues.ts";
import type { Clue } from "../rules/clues.ts";
import { entryFor } from "../rules/vocabulary.ts";
import { clueFor, contradicts } from "./marks.ts";
import type { Mark } from "./marks.ts";

/** The commonest spelling among the tiles that have the mark, or else one in the style of others. */
export function spellingOf(mark: Mark, tiles: Traits[]): Tagged {
  const usual = (wanted: Mark): Tagged | undefined => commonest(wanted, tiles);
  const flagsOf = (wanted: Mark): Property[] => (usual(wanted)?.properties ?? []).filter(isFlag);
  const known = usual(mark);
  if (known) return known;
  const { meaning, kind = "" } = mark;
  if (meaning === "solid" || meaning === "open") {
    const opposites = flagsOf({ meaning: meaning === "solid" ? "open" : "solid" });
    if (opposites.length > 0) return { className: "", properties: opposites.map(flipped) };
  }
  if (meaning === "sensor") {
    const other = usual({ meaning });
    const slot = other?.properties.find((each) => !isFlag(each) && typeof each.value === "string");
    if (other?.className) return { className: kind, properties: [] };
    if (slot) return { className: "", properties: [property(slot.name, kind)] };
  }
  // A game that looks for its solid flag must find it on one-way platforms too.
  const also = meaning === "oneWay" ? flagsOf({ meaning: "solid" }) : [];
  return { className: "", properties: also.concat(plainFlag(mark)) };
}

/** For a tileset without a convention. Some kinds mean nothing as the name of a flag. */
export function plainFlag({ meaning, kind = "" }: Mark): Property {
  if (entryFor(kind)?.isKindOnly) return property("tileKind", kind);
  const names = { solid: "collides", open: "collides", oneWay: "oneway", bridge: "bridge" };
  return property(meaning === "sensor" ? kind : names[meaning], meaning !== "open");
}

export function isFlag({ text }: Property): boolean {
  return /^(true|false|yes|no|1|0|)$/i.test(text.trim());
}

/** Of the same type. */
export function flipped(flag: Property): Property {
  const value = !isTrue(flag);
  if (typeof flag.value === "number") return property(flag.name, Number(value));
  return property(flag.name, typeof flag.value === "string" ? String(value) : value);
}

function commonest(mark: Mark, tiles: Traits[]): Tagged | undefined {
  // A faint word, such as the class "Slope", says what a tile is and not how it is marked.
  const isTelling = (clue: Clue): boolean =>
    (clue.rank !== "faint" || clue.meaning === "bridge") &&
    (clue.meaning === mark.meaning || (clue.meaning !== "sensor" && !contradicts(clue, mark)));
  const spellings = tiles
    .filter((tile) => clueFor(tile, mark))
    .map((tile) => written(cluesOf(tile).filter(isTelling), tile))
    .filter(({ className, properties }) => className !== "" || properties.length > 0);
  const alike = groupBy(spellings, tagsKey);
  const counts = spellings.map((each) => alike[tagsKey(each)]?.length ?? 0);
  return spellings[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}

/** A flag beats a class, which is kept for what a tile is. A member brings its whole property. */
function written(clues: Clue[], { properties }: Traits): Tagged {
  const found = flatMap(clues, ({ term }) => {
    if (term.kind !== "property") return [];
    const whole = properties.find(({ name }) => name === term.name);
    const owner = whole ?? findProperty(properties, term.name.split(".")[0]);
    return owner ? [{ ...owner, isInherited: false }] : [];
  });
  const classes = flatMap(clues, ({ term }) => (term.kind === "class" ? [term.name] : []));
  const needsClass = found.length === 0 || clues[0].term.kind === "class";
  return { className: needsClass ? (classes[0] ?? "") : "", properties: found };
}
