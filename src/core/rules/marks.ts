// Reads marks. A mark is a class or a property that says what a tile is (solid, not solid, one-way,
// a sensor or a bridge), in whatever words its tileset uses. A one-way tile's marks also give its sides.
import { parseSides, SIDES, SOLID_FROM } from "../model/collider.ts";
import type { Side } from "../model/collider.ts";
import type { Piece, PieceInfo } from "../model/level.ts";
import { flatMap, remembering, rememberingLast } from "../model/lists.ts";
import {
  findProperty,
  isTrue,
  isYesOrNo,
  PREFIX,
  withColon,
  withMembers,
} from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { plain } from "../model/text.ts";
import { collisionKey, FLIP } from "../model/tile.ts";
import type { TileInfo } from "../model/tile.ts";
import { follows, layerProperties } from "./rule.ts";
import type { Term } from "./rule.ts";
import {
  isRemovable,
  lookUpFlag,
  lookUpKind,
  mentionsSolidity,
  namesKinds,
  wordsOf,
} from "./words.ts";
import type { Meaning, Synonyms } from "./words.ts";

export interface Mark {
  meaning: Meaning;
  /** Of a sensor: one of `SENSOR_KINDS`. */
  kind?: string;
}

/** A mark as it is written on a piece. */
export interface FoundMark {
  /** The class or property, as a term of a rule. */
  term: Term;
  /** `unclear`: it has to do with being solid, but says neither yes nor no. */
  meaning: Meaning | "unclear";
  /** Of a sensor. */
  kind?: string;
  rank: Rank;
  /** It is a flag such as `walkable` that is set, and not one such as `solid` that is unset. */
  isWalkableFlag?: boolean;
  /** The usual one among its synonyms, as "slope" is for "ramp". */
  word?: string;
  /** Why a solid flag is not explicit: its word, as in `wall`, or its value, as in `collidesWith` = `bird`. */
  looseness?: "word" | "value";
}

/** All the marks on a piece, and what they come to. */
interface Marks {
  marks: FoundMark[];
  /** The mark that says whether it is solid. An unmarked piece has none. */
  mainMark?: FoundMark;
  isSolid: boolean;
  /** The mark that makes it a sensor. Of solid pieces only one-way ones can be, as a ladder's top. */
  sensor?: FoundMark;
}

export type MarkedPiece = Piece & Marks;

/** An explicit flag that says what a piece is not, as `isSolid` = false and `walkable` do. */
interface Denial extends Mark {
  term: Term;
  isInherited?: boolean;
}

/** Where the marks of one piece disagree, the first of these decides. */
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
type Rank = (typeof RANKS)[number];

export function resolveMarks(piece: PieceInfo): Marks {
  const marks = marksOn(piece.onlyBy ?? piece);
  const mainMark = marks.find(({ meaning }) => meaning !== "bridge" && meaning !== "unclear");
  const isSolid = mainMark?.meaning === "solid" || mainMark?.meaning === "oneWay";
  const isWall = isSolid && !marks.some(({ meaning }) => meaning === "oneWay");
  const sensor = isWall ? undefined : marks.find(({ meaning }) => meaning === "sensor");
  return { marks, mainMark, isSolid, sensor };
}

/** How the piece has this mark. Nothing if it lacks it, or if another mark overrules it. */
export function findMark(piece: PieceInfo, { meaning, kind }: Mark): FoundMark | undefined {
  const { marks, mainMark, isSolid, sensor } = resolveMarks(piece);
  const first = (wanted: Meaning): FoundMark | undefined =>
    marks.find((found) => found.meaning === wanted);
  switch (meaning) {
    case "solid":
      return isSolid && !first("oneWay") ? mainMark : undefined;
    case "oneWay":
      return isSolid ? first("oneWay") : undefined;
    case "open":
      return isSolid || sensor ? undefined : first("open");
    case "sensor":
      return (
        sensor &&
        marks.find((found) => found.meaning === "sensor" && (!kind || found.kind === kind))
      );
    case "bridge":
      return isSolid ? undefined : first("bridge");
  }
}

/** The strongest first. The last answer is kept, since one piece is asked about several times in a row. */
export const marksOn = rememberingLast(readMarks);

function readMarks(piece: PieceInfo): FoundMark[] {
  // This one only says whether Godot's importer makes colliders of its own.
  const given = layerProperties(piece).filter(({ name }) => name !== "collision_enabled");
  const ofLayers = propertyMarks(given, "layer")
    // A layer says `collidable` = false to keep a loader off it, which says nothing of its tiles.
    .filter(({ meaning }) => meaning !== "open")
    .map((found): FoundMark =>
      found.rank === "sensor flag" ? found : { ...found, rank: "layer" },
    );
  const written = propertyMarks(piece.properties, "property").concat(
    sideMarks(piece),
    flatMap(piece.classNames, classMarks),
    ofLayers,
  );
  const all = flatMap(written, (found) => (isLoose(found) ? unlessDenied(found, piece) : [found]));
  if (all.length < 2) return all;
  return flatMap(RANKS, (rank) => all.filter((found) => found.rank === rank));
}

/** A tile that blocks on only some sides is one-way. */
function sideMarks({ properties }: PieceInfo): FoundMark[] {
  const { length } = blockingSides(properties);
  const first = length > 0 && withMembers(properties).find(isAboutSides);
  if (!first) return [];
  const term: Term = { kind: "property", name: first.name, value: undefined };
  return length < SIDES.length
    ? [{ term, meaning: "oneWay", rank: "one-way" }]
    : [{ term, meaning: "solid", rank: "solid flag" }];
}

/** Sensors and one-way platforms are loosely marked by a class, or a value as in `type` = `ladder`. */
function isLoose({ meaning, term, looseness }: FoundMark): boolean {
  if (term.kind === "layer") return meaning === "sensor";
  if (meaning !== "sensor" && meaning !== "oneWay") return looseness !== undefined;
  return term.kind !== "property" || term.value !== undefined;
}

/** An explicit flag on the same piece beats a loose mark. */
function unlessDenied(found: FoundMark, piece: PieceInfo): FoundMark[] {
  // Nobody set a class's default on this very tile, so it overrules only the loosest marks.
  const denial = denialsOf(piece).find(
    ({ meaning, kind, isInherited }) =>
      meaning === found.meaning &&
      kind === found.kind &&
      (!isInherited || found.looseness === "value"),
  );
  if (!denial) return [found];
  // A platform that is not one-way is solid on all sides.
  if (found.meaning === "oneWay") return [{ ...found, meaning: "solid" }];
  // A denial of being solid is in the list already, as a mark of its own.
  return found.meaning === "solid"
    ? []
    : [{ term: denial.term, meaning: "open", rank: "open flag" }];
}

export function denialsOf({ properties }: Pick<PieceInfo, "properties">): Denial[] {
  return flatMap(withMembers(properties), (each): Denial[] => {
    const { name, isInherited } = each;
    const entry = lookUpFlag(name);
    if (!entry || isTrue(each) !== (entry.meaning === "open")) return [];
    // `dropThrough` = false is a platform that one cannot drop through, and may be one-way still.
    if (loosenessOf(each, entry) || /drop|fall/i.test(name)) return [];
    const term: Term = { kind: "property", name, value: isTrue(each) ? undefined : "false" };
    const meaning = entry.meaning === "open" ? "solid" : entry.meaning;
    return [{ term, meaning, kind: entry.kind, isInherited }];
  });
}

function loosenessOf(flag: Property, { meaning, weight }: Synonyms): FoundMark["looseness"] {
  if (!isYesOrNo(flag) || /(with|mask|layer|type|kind|shape)s?$/i.test(flag.name)) return "value";
  return (meaning === "solid" || meaning === "open") && weight !== "firm" ? "word" : undefined;
}

function classMarks(name: string): FoundMark[] {
  const entry = lookUpKind(name);
  return entry ? [kindMark({ kind: "class", name }, entry)] : [];
}

function propertyMarks(properties: Property[], kind: "property" | "layer"): FoundMark[] {
  const marks = withMembers(properties).map((each) => propertyMark(each, kind));
  return marks.filter((found) => found !== undefined);
}

function propertyMark(property: Property, kind: "property" | "layer"): FoundMark | undefined {
  const { name, text, members } = property;
  const isOurs = plain(withColon(name)).startsWith(PREFIX);
  if (members || isOurs || isAboutSides(property)) return undefined;
  const flag = lookUpFlag(name);
  const byValue: Term = { kind, name, value: text.trim() };
  const value = lookUpKind(text);
  if (flag?.meaning === "solid" && value) {
    // As in `collision` = `none`: the value decides, and is as strong as a flag.
    const found = kindMark(byValue, value);
    const { meaning } = value;
    return meaning === "solid" || meaning === "open"
      ? { ...found, rank: `${meaning} flag` }
      : found;
  }
  if (flag) return flagMark({ kind, name }, flag, property);
  if (value && (namesKind(name) || value.meaning === "oneWay")) return kindMark(byValue, value);
  const isUnclear = isTrue(property) && mentionsSolidity(name);
  return isUnclear ? { term: { kind, name }, meaning: "unclear", rank: "faint" } : undefined;
}

const namesKind = remembering(
  (name) => namesKinds(wordsOf(name).pop() ?? "") || /type$/i.test(name),
);

function flagMark(
  term: { kind: "property" | "layer"; name: string },
  entry: Synonyms,
  flag: Property,
): FoundMark | undefined {
  const { meaning, weight } = entry;
  const isSet = isTrue(flag);
  if (meaning === "open" || (meaning === "solid" && weight !== "faint")) {
    const flagged = isSet ? term : { ...term, value: "false" };
    return (meaning === "solid") === isSet
      ? { term: flagged, meaning: "solid", rank: "solid flag", looseness: loosenessOf(flag, entry) }
      : { term: flagged, meaning: "open", rank: "open flag", isWalkableFlag: isSet };
  }
  return isSet ? kindMark(term, entry) : undefined;
}

function kindMark(term: Term, entry: Synonyms): FoundMark {
  const { meaning, kind, words } = entry;
  return { term, meaning, kind, rank: rankOf(entry), word: words[0] };
}

function rankOf({ meaning, weight }: Synonyms): Rank {
  if (meaning === "oneWay") return "one-way";
  if (meaning === "sensor") return weight === "firm" ? "sensor flag" : "sensor kind";
  if (weight === "faint" || meaning === "bridge") return "faint";
  return weight === "firm" ? "solid kind" : "likely kind";
}

/** Whether each of its cells keeps colliders of its own, as the setting `separate` says. */
export function isSeparate(piece: PieceInfo, { separate }: { separate: string }): boolean {
  if (separate !== "auto") return follows(separate, piece);
  const properties = withMembers(piece.properties.concat(layerProperties(piece)));
  const flags = properties.filter(({ name }) => isRemovable(name));
  if (flags.length > 0) return flags.some(isTrue);
  const kinds = properties.filter(({ name }) => namesKind(name) || lookUpFlag(name));
  return piece.classNames.concat(kinds.map(({ text }) => text)).some(isRemovable);
}

/** An animated tile with no marks, or no shapes, takes those on which all its frames agree. */
export function withFrames(tile: TileInfo, frames: TileInfo[]): TileInfo {
  if (frames.length === 0) return tile;
  const [first] = frames;
  const agree = (valueOf: (frame: TileInfo) => unknown): boolean =>
    frames.every((frame) => valueOf(frame) === valueOf(first));
  const collision = tile.collision ?? (agree(collisionKey) ? first.collision : undefined);
  const { className, properties } = tile;
  const marks = marksOn({ classNames: [className], properties, layerTags: [], tile, shapes: [] });
  if (marks.length > 0) return { ...tile, collision };
  const shared = first.properties.filter(({ name }) =>
    agree((frame) => findProperty(frame.properties, name)?.text),
  );
  return {
    ...tile,
    className: className || (agree((frame) => frame.className) ? first.className : ""),
    properties: properties.concat(shared),
    collision,
  };
}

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

function isAboutSides({ name }: Property): boolean {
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
