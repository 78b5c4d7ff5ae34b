// What the class and the properties of a piece say about it.
import { dictionary, flatMap, rememberingLast } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { Traits } from "../model/piece.ts";
import { isTrue, PREFIX, withMembers } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { layerProperties } from "./match.ts";
import { canBeWritten } from "./rule.ts";
import type { Term } from "./rule.ts";
import { mentionsSolidity, senseOf, wordsOf } from "./sense.ts";
import { namesKinds } from "./vocabulary.ts";
import type { Entry, Meaning } from "./vocabulary.ts";

export interface Clue {
  /** Matches the pieces that have this clue. */
  term: Term;
  /** `unclear`: it has to do with being solid, but says neither yes nor no. */
  meaning: Meaning | "unclear";
  /** Of a sensor. */
  kind?: string;
  rank: Rank;
  /** It is a flag of the opposite sense that is set, such as `walkable`. */
  isPermission?: boolean;
  /** The usual word of its entry in the vocabulary. */
  word?: string;
}

/** Where the clues of one piece disagree, the first of these decides. */
const RANKS = [
  "sensor flag",
  "solid flag",
  "one-way",
  "open flag",
  "solid kind",
  "sensor kind",
  "likely kind",
  "faint",
  "layer",
] as const;
export type Rank = (typeof RANKS)[number];

/** The strongest first. The rules and the materials ask about the same piece in turn. */
export const cluesOf = rememberingLast(readClues);

function readClues(traits: Traits): Clue[] {
  const ofLayers = propertyClues(layerProperties(traits), "layer")
    // A layer says `collidable` = false to keep a loader off it, which is no word on its tiles.
    .filter(({ meaning }) => meaning !== "open")
    .map((clue): Clue => (clue.rank === "sensor flag" ? clue : { ...clue, rank: "layer" }));
  const all = propertyClues(traits.properties, "property").concat(
    flatMap(traits.classNames, classClues),
    ofLayers,
  );
  if (all.length < 2) return all;
  return flatMap(RANKS, (rank) => all.filter((clue) => clue.rank === rank));
}

// Tiles repeat the same few names and values, and splitting words is slow in Tiled's engine.
const known = dictionary<Clue[]>();

function remembered(key: string, find: () => Clue | undefined): Clue[] {
  const clues = known[key];
  if (clues) return clues;
  const clue = find();
  return (known[key] = clue && canBeWritten(clue.term) ? [clue] : []);
}

function classClues(name: string): Clue[] {
  return remembered(`class:${name}`, () =>
    kindClue({ kind: "class", name }, senseOf(name, "kind")),
  );
}

function propertyClues(properties: Property[], kind: "property" | "layer"): Clue[] {
  return flatMap(withMembers(properties), (each) =>
    remembered(`${kind}:${each.name}\n${each.text}`, () => propertyClue(each, kind)),
  );
}

function propertyClue(property: Property, kind: "property" | "layer"): Clue | undefined {
  const { name, text, members } = property;
  if (members || plain(name).startsWith(PREFIX)) return undefined;
  const flag = senseOf(name, "flag");
  const byValue: Term = { kind, name, value: text.trim() };
  const value = senseOf(text, "kind");
  if (flag?.meaning === "solid" && value) {
    // As in `collision` = `none`: the value is the verdict.
    const isOpen = value.meaning === "open";
    if (value.meaning === "solid" || isOpen) {
      const rank = isOpen ? "open flag" : "solid flag";
      return { ...kindClue(byValue, value), term: byValue, meaning: value.meaning, rank };
    }
    return kindClue(byValue, value);
  }
  if (flag) return flagClue({ kind, name }, flag, isTrue(property));
  const isKind = namesKinds(wordsOf(name).pop() ?? "") || /type$/i.test(name);
  if (value && (isKind || value.meaning === "oneWay")) return kindClue(byValue, value);
  const isUnclear = isTrue(property) && mentionsSolidity(name);
  return isUnclear ? { term: { kind, name }, meaning: "unclear", rank: "faint" } : undefined;
}

function flagClue(
  term: { kind: "property" | "layer"; name: string },
  entry: Entry,
  isSet: boolean,
): Clue | undefined {
  const { meaning, weight } = entry;
  if (meaning === "open" || (meaning === "solid" && weight !== "faint")) {
    const flagged = isSet ? term : { ...term, value: "false" };
    return (meaning === "solid") === isSet
      ? { term: flagged, meaning: "solid", rank: "solid flag" }
      : { term: flagged, meaning: "open", rank: "open flag", isPermission: isSet };
  }
  return isSet ? kindClue(term, entry) : undefined;
}

function kindClue(term: Term, entry: Entry | undefined): Clue | undefined {
  if (!entry) return undefined;
  const { meaning, kind, words } = entry;
  return { term, meaning, kind, rank: rankOf(entry), word: words[0] };
}

function rankOf({ meaning, weight }: Entry): Rank {
  if (meaning === "oneWay") return "one-way";
  if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
  if (weight === "faint" || meaning === "bridge") return "faint";
  return weight === "firm" ? "solid kind" : "likely kind";
}
