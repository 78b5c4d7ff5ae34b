// `solid` = `auto`. A marked piece is what its marks say, at every refresh. This file guesses what
// the unmarked ones are, from their shapes and from how they are painted, once for each source.
import { boundsOfFigure } from "../geometry/figures.ts";
import { areaOf, regionOf, stack, subtract, unite } from "../geometry/region.ts";
import { boundsOf, growBox } from "../model/geometry.ts";
import type { Box, Region } from "../model/geometry.ts";
import { countOf, isDrawn } from "../model/level.ts";
import type { Level, Piece, PieceInfo, SourceLayer } from "../model/level.ts";
import { dictionary, flatMap, groupBy } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import type { LayerInfo } from "../model/map.ts";
import { findProperty, isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { counted } from "../model/text.ts";
import type { FoundMark, MarkedPiece } from "./marks.ts";
import { lookUpFlag, lookUpKind } from "./words.ts";

export const UNMARKED = ["solid", "free", "shapes"] as const;

/**
 * A marking action writes this on the tileset. "free" says that only the marked tiles are solid, and
 * "solid" that the marks only add to layers that are solid anyway. Godot allows no colon in a name.
 */
export const RECORD = "colliders_unmarked";

export interface Guess {
  unmarked: (typeof UNMARKED)[number];
  /** It was made while a tileset of the source said that only the marked tiles are solid. */
  knowsRecord?: boolean;
  /** Why it may be wrong. Only a new guess has this. */
  doubt?: string;
}

/** With fewer tiles than this, or in a single row, the way they are painted says nothing. */
const FEW_TILES = 6;

/** By the source's id. An `old` guess stands, and a source with nothing on it gets none. */
export function guessSources(
  pieces: MarkedPiece[],
  level: Level,
  old: Dictionary<Guess>,
): Dictionary<Guess> {
  // Shapes drawn on an object layer are solid as they are, so they say nothing of the tiles.
  // Nor does what is for navigation or light, unless it has a mark.
  const tiles = pieces.filter((piece) => !isDrawn(piece) && (piece.mainMark || !piece.onlyBy));
  const tilesOn = groupBy(tiles, ({ layer }) => layer.id);
  const guessFor = (layers: SourceLayer[]): Guess => {
    const all = flatMap(layers, ({ id }) => tilesOn[id] ?? []);
    const evidence = all.filter((piece) => !piece.isSolid || recordOf(piece) !== "solid");
    return guessUnmarked(evidence, { ...level, layers });
  };

  // Art is judged by all the sources, so that flags or shapes on one spare the scenery on another,
  // whichever was painted first. A layer of markers is judged by itself.
  let ofArt: Guess | undefined;
  const guesses = dictionary<Guess>();
  level.layers.forEach((layer) => {
    const [before, own] = [old[layer.id], tilesOn[layer.id]];
    if (!own) return void (guesses[layer.id] = before);
    const knowsRecord = own.some((piece) => recordOf(piece) === "free");
    // "Only these" reaches a map that was closed at the time, and so does its undoing.
    const isOutdated = before?.knowsRecord
      ? !knowsRecord
      : knowsRecord && before?.unmarked === "solid";
    if (before && !isOutdated) return void (guesses[layer.id] = before);
    const guess = isCollisionName(layer.name)
      ? guessFor([layer])
      : (ofArt ??= guessFor(level.layers));
    guesses[layer.id] = { ...guess, knowsRecord };
  });
  return guesses;
}

export function recordOf({ tile }: PieceInfo): string | undefined {
  return findProperty(tile.properties, RECORD)?.text;
}

function guessUnmarked(pieces: MarkedPiece[], level: Level): Guess {
  const hasSolid = (...ranks: FoundMark["rank"][]): boolean =>
    pieces.some(({ marks }) =>
      marks.some(({ meaning, rank }) => meaning === "solid" && ranks.includes(rank)),
    );
  const hasWalkable = pieces.some(({ mainMark }) => mainMark?.isWalkableFlag);
  const bare = pieces.filter(({ mainMark }) => !mainMark);
  const shaped = bare.filter(({ shapes }) => shapes.length > 0);
  const plain = bare.filter(({ shapes }) => shapes.length === 0);
  const leftOut = (unmarked: Guess["unmarked"], some: Piece[], why: string): Guess => ({
    unmarked,
    doubt: `Left out ${counted(countOf(some), "tile")} with ${why}.`,
  });

  if (hasSolid("solid flag", "layer")) {
    if (hasWalkable && bare.length > 0) return leftOut("free", bare, "no mark");
    if (countOf(shaped) < FEW_TILES) return { unmarked: "free" };
    return leftOut("free", shaped, "collision shapes but no mark");
  }
  if (hasSolid("solid kind")) return { unmarked: "shapes" };
  // Where some tiles are marked as walkable and none as solid, the rest are the walls.
  if (hasWalkable) return { unmarked: "solid" };
  if (level.layers.every(({ name }) => isCollisionName(name))) return { unmarked: "solid" };

  const hasWalls = hasSolid("likely kind", "faint");
  if (plain.length === 0) return { unmarked: hasWalls ? "shapes" : "solid" };
  if (!hasWalls && shaped.length === 0) return { unmarked: "solid" };
  const marked = pieces.filter((each) => (each.mainMark ? each.isSolid : each.shapes.length > 0));
  const share = countOf(marked) / (countOf(marked) + countOf(plain));
  const isPainted = plain.some(({ object }) => !object);
  if (countOf(marked) + countOf(plain) < FEW_TILES) return { unmarked: "solid" };
  if (isPainted && encloses(marked, plain, level)) return { unmarked: "shapes" };

  const lack = shaped.length > 0 ? "no collision shape" : "no mark";
  const spared = leftOut("shapes", plain, lack);
  const filled: Guess = {
    unmarked: "solid",
    doubt: `Made ${counted(countOf(plain), "tile")} with ${lack} solid.`,
  };
  if (shaped.length === 0) {
    if (share >= 0.5) return spared;
    return hasSolid("likely kind") && share >= 0.1 ? filled : { unmarked: "solid" };
  }
  // Many tilesets give shapes only to slopes and slabs. Whoever draws full blocks draws them all.
  const countOfKind = (kind: string): number =>
    countOf(shaped.filter((piece) => !piece.object && shapeKindOf(piece) === kind));
  const areExceptions = countOfKind("block") === 0 && countOfKind("ground") >= countOfKind("prop");
  if (areExceptions && isPainted && share <= 0.8) {
    return share <= 0.5 ? { unmarked: "solid" } : filled;
  }
  return share < 0.2 ? filled : spared;
}

/**
 * Whether the `marked` tiles enclose the `plain` ones, as walls do a floor. Plain tiles that stand
 * mostly against empty cells are more likely walls themselves.
 */
function encloses(marked: Piece[], plain: Piece[], level: Level): boolean {
  const walls = cellsOf(marked);
  const floor = subtract(cellsOf(plain), walls);
  const around = regionOf(stack(floor).map((box) => growBox(box, 1)));
  const againstWalls = areaOf(around) - areaOf(subtract(around, walls));
  const unpainted = subtract(around, paintOf(level.layers));
  const outside = subtract(unpainted, regionOf([extentOf(level)]));
  const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
  return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
}

/** `block`: its whole tile. `ground`: from side to side, as a slope or a slab. `prop`: neither. */
function shapeKindOf({ shapes, tile }: Piece): "block" | "ground" | "prop" {
  const { width = 0, height = 0 } = tile.collision?.image ?? {};
  const { left, top, right, bottom } = boundsOf(shapes.map(boundsOfFigure));
  if (right - left < 0.9 * width) return "prop";
  const isBox = shapes.length === 1 && shapes[0].shape === "rectangle";
  return isBox && bottom - top >= 0.9 * height ? "block" : "ground";
}

/** Its name says that it is there to be collided with, as "Collision" does and "Walls" does not. */
export function isCollisionName(name: string): boolean {
  const entry = lookUpKind(name);
  return entry?.meaning === "solid" && entry.weight === "firm";
}

/** Its name or a flag says that it holds the map's collision. */
export function isCollisionLayer({ name, properties }: LayerInfo): boolean {
  const isFlag = (each: Property): boolean => lookUpFlag(each.name)?.meaning === "solid";
  return isCollisionName(name) || properties.filter(isFlag).some(isTrue);
}

/** Its name or its extent says that it is a floor or scenery, which nobody expects to be solid. */
export function isBackdrop(layer: SourceLayer, level: Level): boolean {
  const meaning = lookUpKind(layer.name)?.meaning;
  if (meaning === "solid") return false;
  return (
    meaning === "open" || /floor/i.test(layer.name) || coverage(paintOf([layer]), level) >= 0.5
  );
}

export function cellsOf(pieces: readonly Piece[]): Region {
  return unite(pieces.map(({ cells }) => cells));
}

/** The share of the map that these cells cover. An infinite map ends where its paint does. */
export function coverage(cells: Region, level: Level): number {
  const { left, top, right, bottom } = extentOf(level);
  const area = (right - left) * (bottom - top);
  return area >= FEW_TILES && bottom - top > 1 && cells.length > 0 ? areaOf(cells) / area : 0;
}

export function paintOf(layers: readonly SourceLayer[]): Region {
  return unite(flatMap(layers, ({ patches }) => patches.map(({ cells }) => cells)));
}

export function extentOf({ size, layers }: Level): Box {
  if (size) return { left: 0, top: 0, right: size.width, bottom: size.height };
  return boundsOf(stack(paintOf(layers)));
}
