// What to change on tiles so that they have a mark.
import { plain } from "../base/text.ts";
import type { Traits } from "../model/piece.ts";
import { findProperty, property, withMembers } from "../model/property.ts";
import type { Property, Tagged } from "../model/property.ts";
import type { TileInfo } from "../model/tile.ts";
import { traitsOf } from "../plan/pieces.ts";
import { cluesOf } from "../rules/clues.ts";
import { flipped, isFlag, plainFlag, spellingOf } from "./convention.ts";
import { clueFor, contradicts } from "./marks.ts";
import type { Mark } from "./marks.ts";

export interface OwnedTile {
  tile: TileInfo;
  /** Those of its properties that are not its class's or its tileset's. */
  own: Property[];
}

export interface TileEdit {
  className: string;
  remove: string[];
  /** A name such as `body.solid` may stand for a member of a property that the tile has. */
  set: Property[];
}

export interface Marking {
  /** One for each tile. Nothing where it is right as it is. */
  edits: (TileEdit | undefined)[];
  /** What the tiles get. Empty if they only lose something. */
  spelling: Tagged;
  /** How many tiles have a shape whose own class or properties overrule the mark. */
  overruled: number;
}

const NOTHING: Tagged = { className: "", properties: [] };

/** `tileset` is all tiles of the tileset that `tiles` are from. */
export function markTiles(tiles: OwnedTile[], mark: Mark, tileset: TileInfo[]): Marking {
  const all = tileset
    .filter((tile) => tile.className !== "" || tile.properties.length > 0)
    .map(bare);
  const spelling = isUnmarkedRight(tiles, mark, all) ? NOTHING : spellingOf(mark, all);
  const edits = tiles.map((each) => editFor(each, mark, spelling));
  const isOverruled = ({ tile }: OwnedTile, i: number): boolean =>
    traitsOf(edited(tile, edits[i]), []).some(
      (traits) => !clueFor(traits, mark) && cluesOf(traits).some((clue) => contradicts(clue, mark)),
    );
  return {
    edits: edits.map((edit, i) => (changesNothing(edit, tiles[i]) ? undefined : edit)),
    spelling,
    overruled: tiles.filter(isOverruled).length,
  };
}

/** Where a tileset marks only one side, a tile joins the other by losing its mark. */
function isUnmarkedRight(tiles: OwnedTile[], mark: Mark, all: Traits[]): boolean {
  const { meaning } = mark;
  if ((meaning !== "solid" && meaning !== "open") || all.some((each) => clueFor(each, mark))) {
    return false;
  }
  const losses = tiles.map(({ tile }) =>
    cluesOf(bare(tile)).filter((each) => contradicts(each, mark)),
  );
  // One solid flag would turn every unmarked tile of the tileset into air.
  if (meaning === "solid") return losses.some((clues) => clues.length > 0);
  const hasSolidKind = (clues: (typeof losses)[number]): boolean =>
    clues.length > 0 && clues.every(({ rank }) => rank === "solid kind" || rank === "likely kind");
  return losses.every(hasSolidKind) && tiles.every(({ tile }) => !tile.collision);
}

function editFor({ tile, own }: OwnedTile, mark: Mark, spelling: Tagged): TileEdit {
  const edit: TileEdit = { className: tile.className, remove: [], set: [] };
  const set = (wanted: Property): void => {
    const name = findProperty(tile.properties, wanted.name)?.name ?? wanted.name;
    edit.remove = edit.remove.filter((each) => each !== name);
    edit.set = edit.set.filter((each) => each.name !== name).concat({ ...wanted, name });
  };
  const hasMark = (): boolean => clueFor(bare(edited(tile, edit)), mark) !== undefined;
  // A solid flag beats a kind, so water keeps its class when it becomes solid.
  const isOutranked = mark.meaning === "solid" && spelling.properties.some(isFlag);
  cluesOf(bare(tile)).forEach((clue) => {
    const { term } = clue;
    if (!contradicts(clue, mark) || !("name" in term)) return;
    const found = findProperty(tile.properties, term.name);
    if (term.kind === "class") {
      if (!isOutranked || clue.rank !== "sensor kind") edit.className = "";
    } else if (own.some(({ name }) => name === term.name)) edit.remove.push(term.name);
    else if (found) set(isFlag(found) ? flipped(found) : property(found.name, "none"));
  });
  if (spelling === NOTHING || hasMark()) return edit;

  // The tile's other class, and the other members of its properties, are the user's.
  const isMarkClass = cluesOf(bare({ ...tile, properties: [] })).some(
    ({ meaning }) => meaning === "solid",
  );
  if (spelling.className !== "" && (edit.className === "" || isMarkClass)) {
    edit.className = spelling.className;
  }
  spelling.properties.forEach((each) => {
    if (!each.members || !findProperty(tile.properties, each.name)) return set(each);
    const isTelling = (member: Property): boolean =>
      clueFor(bare({ ...tile, className: "", properties: [member] }), mark) !== undefined;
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

/** Without its shapes, which marking leaves alone. */
function bare(tile: TileInfo): Traits {
  return traitsOf({ ...tile, collision: undefined }, [])[0];
}
