// What to change on tiles so that they have a mark, spelled as the rest of their tileset spells it,
// and which traced shapes suit that mark.
import { boundsOfFigure, boundsOfPoints, pathOfFigure } from "../geometry/figures.ts";
import { regionOf, stack } from "../geometry/region.ts";
import { boxesOfSlabs, slabsInside } from "../geometry/union.ts";
import { boundsOf, isRectilinear, rectangleFigure, ringOf } from "../model/geometry.ts";
import type { Box, Figure, Size } from "../model/geometry.ts";
import type { PieceInfo } from "../model/level.ts";
import { flatMap, groupBy, unique } from "../model/lists.ts";
import { findProperty, isTrue, property, tagsKey, withMembers } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";
import { plain } from "../model/text.ts";
import type { TileInfo } from "../model/tile.ts";
import { partsOfTile } from "../plan/pieces.ts";
import { findMark, marksOn } from "../rules/marks.ts";
import type { FoundMark, Mark } from "../rules/marks.ts";
import { entryFor, VOCABULARY } from "../rules/words.ts";
import { inFractions, toEdges } from "./trace.ts";

interface OwnedTile {
  tile: TileInfo;
  /** Those of its properties that are not its class's or its tileset's. */
  own: Property[];
}

export interface TileEdit {
  className: string;
  remove: string[];
  /** A name such as `body.solid` may stand for a member of a property that the tile has. */
  set: Property[];
  /** One for each of the tile's collision shapes, which can have marks of their own. */
  shapes?: (TileEdit | undefined)[];
}

export const SENSOR_KINDS = unique(
  flatMap(VOCABULARY, ({ kind, weight }) => (kind && !weight ? [kind] : [])),
);

/** As in the dialog's legend, and after "Marked 3 tiles as". */
export function describeMark({ meaning, kind = "" }: Mark): string {
  const words = { solid: "solid", open: "not solid", oneWay: "one-way", bridge: "bridge" };
  return meaning === "sensor" ? kind : words[meaning];
}

/** What the tile or one of its shapes is marked as. Of several marks, the one that says most. */
export function markOf(tile: TileInfo): Mark | undefined {
  const parts = partsOfTile(tile, []);
  const meanings = ["oneWay", "solid", "sensor", "bridge", "open"] as const;
  const found = flatMap(meanings, (meaning) => parts.map((part) => findMark(part, { meaning })));
  const first = found.findIndex(Boolean);
  if (first < 0) return undefined;
  return { meaning: meanings[Math.floor(first / parts.length)], kind: found[first]?.kind };
}

const NOTHING: Tagged = { className: "", properties: [] };

/**
 * An edit for each tile, or nothing where it is right as it is. Without a `mark`, the tiles lose
 * theirs. `tileset` is all tiles of the tileset that they are from.
 */
export function markTiles(
  tiles: OwnedTile[],
  mark: Mark | undefined,
  tileset: TileInfo[],
): (TileEdit | undefined)[] {
  const all = tileset
    .filter((tile) => tile.className !== "" || tile.properties.length > 0)
    .map(bare);
  const spelling = !mark || isUnmarkedRight(tiles, mark, all) ? NOTHING : spellingOf(mark, all);
  const editOf = (owned: OwnedTile, words: Tagged): TileEdit =>
    mark ? editFor(owned, mark, words) : clearing(owned);
  return tiles.map((owned) => {
    const shapes = shapesOf(owned.tile).map((shape) => {
      const edit = editOf(shape, NOTHING);
      return changesNothing(edit, shape) ? undefined : edit;
    });
    const edit = { ...editOf(owned, spelling), shapes };
    return changesNothing(edit, owned) && !shapes.some(Boolean) ? undefined : edit;
  });
}

/** Each as a tile that has the shape's class and properties. */
function shapesOf(tile: TileInfo): OwnedTile[] {
  return (tile.collision?.shapes ?? []).map(({ className, properties }) => ({
    tile: { ...tile, className, properties },
    own: properties.filter(({ isInherited }) => !isInherited),
  }));
}

/** A mark that comes from the tileset, or from the defaults of a class, is not the tile's to remove. */
function clearing({ tile, own }: OwnedTile): TileEdit {
  const isMarked = (tags: Partial<Tagged>): boolean =>
    marksOn(bare({ ...tile, ...NOTHING, ...tags })).some(({ meaning }) => meaning !== "unclear");
  return {
    className: isMarked({ className: tile.className }) ? "" : tile.className,
    // The other members of a class-typed property are the user's.
    remove: own
      .filter((each) => !each.members && isMarked({ properties: [each] }))
      .map(({ name }) => name),
    set: [],
  };
}

/** Whether removing marks is enough, as where a tileset marks only its solid tiles, or only the others. */
function isUnmarkedRight(tiles: OwnedTile[], mark: Mark, all: PieceInfo[]): boolean {
  const { meaning } = mark;
  if ((meaning !== "solid" && meaning !== "open") || all.some((each) => findMark(each, mark))) {
    return false;
  }
  const losses = tiles.map(({ tile }) =>
    marksOn(bare(tile)).filter((each) => contradicts(each, mark)),
  );
  // One solid flag would turn every unmarked tile of the tileset into air.
  if (meaning === "solid") return losses.some((marks) => marks.length > 0);
  const hasSolidKind = (marks: FoundMark[]): boolean =>
    marks.length > 0 && marks.every(({ rank }) => rank === "solid kind" || rank === "likely kind");
  return losses.every(hasSolidKind) && tiles.every(({ tile }) => !tile.collision);
}

function editFor({ tile, own }: OwnedTile, mark: Mark, spelling: Tagged): TileEdit {
  const edit: TileEdit = { className: tile.className, remove: [], set: [] };
  const set = (wanted: Property): void => {
    const name = findProperty(tile.properties, wanted.name)?.name ?? wanted.name;
    edit.remove = edit.remove.filter((each) => each !== name);
    edit.set = edit.set.filter((each) => each.name !== name).concat({ ...wanted, name });
  };
  const hasMark = (): boolean => findMark(bare(edited(tile, edit)), mark) !== undefined;
  // A solid flag beats a kind, so water keeps its class when it becomes solid.
  const isOutranked = mark.meaning === "solid" && spelling.properties.some(isFlag);
  marksOn(bare(tile)).forEach((found) => {
    const { term } = found;
    if (!contradicts(found, mark) || !("name" in term)) return;
    const existing = findProperty(tile.properties, term.name);
    if (term.kind === "class") {
      if (!isOutranked || found.rank !== "sensor kind") edit.className = "";
    } else if (own.some(({ name }) => name === term.name)) edit.remove.push(term.name);
    else if (existing) set(isFlag(existing) ? flipped(existing) : property(existing.name, "none"));
  });
  if (spelling === NOTHING || hasMark()) return edit;

  // The tile's other class, and the other members of its properties, are the user's.
  const isMarkClass = marksOn(bare({ ...tile, properties: [] })).some(
    ({ meaning }) => meaning === "solid",
  );
  if (spelling.className !== "" && (edit.className === "" || isMarkClass)) {
    edit.className = spelling.className;
  }
  spelling.properties.forEach((each) => {
    if (!each.members || !findProperty(tile.properties, each.name)) return set(each);
    const isTelling = (member: Property): boolean =>
      findMark(bare({ ...tile, className: "", properties: [member] }), mark) !== undefined;
    withMembers([each]).slice(1).filter(isTelling).forEach(set);
  });
  if (!hasMark()) set(plainFlag(mark));
  return edit;
}

function edited(tile: TileInfo, { className, remove, set }: TileEdit): TileInfo {
  const stays = ({ name, isInherited }: Property): boolean =>
    !remove.includes(name) && (className === tile.className || !isInherited);
  return { ...tile, className, properties: set.concat(tile.properties.filter(stays)) };
}

function changesNothing(edit: TileEdit, { tile }: OwnedTile): boolean {
  const isThere = ({ name, text }: Property): boolean =>
    plain(findProperty(tile.properties, name)?.text ?? "\n") === plain(text);
  return edit.className === tile.className && edit.remove.length === 0 && edit.set.every(isThere);
}

/** Without its shapes. */
function bare(tile: TileInfo): PieceInfo {
  return partsOfTile({ ...tile, collision: undefined }, [])[0];
}

/** The commonest spelling among the tiles that have the mark, or else one in the style of others. */
function spellingOf(mark: Mark, tiles: PieceInfo[]): Tagged {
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
function plainFlag({ meaning, kind = "" }: Mark): Property {
  if (entryFor(kind)?.isKindOnly) return property("tileKind", kind);
  const names = { solid: "collides", open: "collides", oneWay: "oneway", bridge: "bridge" };
  return property(meaning === "sensor" ? kind : names[meaning], meaning !== "open");
}

function isFlag({ text }: Property): boolean {
  return /^(true|false|yes|no|1|0|)$/i.test(text.trim());
}

/** The opposite value, in the flag's own type. */
function flipped(flag: Property): Property {
  const value = !isTrue(flag);
  if (typeof flag.value === "number") return property(flag.name, Number(value));
  return property(flag.name, typeof flag.value === "string" ? String(value) : value);
}

function commonest(mark: Mark, tiles: PieceInfo[]): Tagged | undefined {
  // A faint word, such as the class "Slope", says what a tile is and not how it is marked.
  const isTelling = (found: FoundMark): boolean =>
    (found.rank !== "faint" || found.meaning === "bridge") &&
    (found.meaning === mark.meaning || (found.meaning !== "sensor" && !contradicts(found, mark)));
  const spellings = tiles
    .filter((tile) => findMark(tile, mark))
    .map((tile) => written(marksOn(tile).filter(isTelling), tile))
    .filter(({ className, properties }) => className !== "" || properties.length > 0);
  const alike = groupBy(spellings, tagsKey);
  const counts = spellings.map((each) => alike[tagsKey(each)]?.length ?? 0);
  return spellings[counts.indexOf(counts.reduce((a, b) => Math.max(a, b), 0))];
}

/** The class and properties that hold these marks. Flags are preferred, to leave a tile its class. */
function written(marks: FoundMark[], { properties }: PieceInfo): Tagged {
  const existing = flatMap(marks, ({ term }) => {
    if (term.kind !== "property") return [];
    const whole = properties.find(({ name }) => name === term.name);
    const owner = whole ?? findProperty(properties, term.name.split(".")[0]);
    return owner ? [{ ...owner, isInherited: false }] : [];
  });
  const classes = flatMap(marks, ({ term }) => (term.kind === "class" ? [term.name] : []));
  const needsClass = existing.length === 0 || marks[0].term.kind === "class";
  return { className: needsClass ? (classes[0] ?? "") : "", properties: existing };
}

/** Whether a tile must lose the mark that it has to get the new one. */
function contradicts(found: FoundMark, { meaning, kind }: Mark): boolean {
  if (found.meaning === "unclear") return false;
  if (found.meaning === "open") return meaning === "solid" || meaning === "oneWay";
  if (found.meaning === "solid") return meaning !== "solid" && meaning !== "oneWay";
  if (found.meaning !== "sensor") return found.meaning !== meaning;
  // The top of a ladder is a platform too.
  return meaning === "oneWay" ? found.kind !== "ladder" : found.kind !== kind;
}

/**
 * Where some tiles have shapes or a class such as `Wall`, any map may take a shape to mean "solid".
 * Then a shape that nobody asked for would make a wall of an unmarked flower.
 */
export function mayShapeMeanSolid(tile: TileInfo): boolean {
  const isSolidKind = ({ meaning, rank }: FoundMark): boolean =>
    meaning === "solid" && rank !== "solid flag";
  return tile.collision !== undefined || marksOn(partsOfTile(tile, [])[0]).some(isSolidKind);
}

/** The traced `figures` of a tile of this size, made to suit its mark. */
export function shapesFor(mark: Mark | undefined, figures: Figure[], size: Size): Figure[] {
  if (figures.length === 0) return figures;
  if (mark?.meaning === "sensor") return [boxAround(figures, size)];
  return mark?.meaning === "oneWay" ? withoutBrackets(figures) : figures;
}

/** It reaches the edges of the tile that it is near, so that a row of spikes is one sensor. */
function boxAround(figures: Figure[], size: Size): Figure {
  const ring = toEdges(inFractions(ringOf(boundsOf(figures.map(boundsOfFigure))), size));
  const { width, height } = size;
  return rectangleFigure(
    boundsOfPoints(
      ring.map(({ x, y }) => ({ x: Math.round(x * width), y: Math.round(y * height) })),
    ),
  );
}

/** One could land on the top of each part that hangs under a wider one. */
function withoutBrackets(figures: Figure[]): Figure[] {
  const parts = flatMap(figures, (figure) => {
    const ring = pathOfFigure(figure);
    if (!isRectilinear(ring)) return [figure];
    return stack(regionOf(boxesOfSlabs(slabsInside(ring)))).map(rectangleFigure);
  });
  const boxes = parts.map(boundsOfFigure);
  const hangsUnder = (low: Box, high: Box): boolean =>
    high.top < low.top &&
    high.left < low.right &&
    low.left < high.right &&
    high.right - high.left >= low.right - low.left;
  return parts.filter((_, i) => !boxes.some((other) => hangsUnder(boxes[i], other)));
}
