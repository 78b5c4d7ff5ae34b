// The first stage: everything on the source layers that may be solid, with its marks, and split along
// terrains where a rule asks. Tile keys say which tiles give the same pieces, so that a host can read
// those as one.
import { transform } from "../geometry/affine.ts";
import { canCollide, collisionInCell } from "../geometry/footprint.ts";
import { screenToObject } from "../geometry/grid.ts";
import { areaOf, regionOf, rimOf, stack, subtract } from "../geometry/region.ts";
import { NO_MATERIAL, parseBorder } from "../model/collider.ts";
import { moveBox, rectangleFigure } from "../model/geometry.ts";
import type { Box, Point, Region } from "../model/geometry.ts";
import type { Level, Piece, PieceInfo, SourceLayer } from "../model/level.ts";
import { flatMap, groupBy, remembering, unique } from "../model/lists.ts";
import type { Grid, MapView } from "../model/map.ts";
import { findProperty, tagsKey } from "../model/property.ts";
import type { Tagged } from "../model/property.ts";
import { listed, plain, quoted, Refusal } from "../model/text.ts";
import { collisionKey, hasDefaults, PLAIN_TILE, TURNS } from "../model/tile.ts";
import type { Collision, SourceObject, TileInfo, TileKey, TileShape } from "../model/tile.ts";
import { extentOf, paintOf } from "../rules/auto.ts";
import { marksOn, resolveMarks } from "../rules/marks.ts";
import type { MarkedPiece } from "../rules/marks.ts";
import { termsIn } from "../rules/rule.ts";
import { wordsOf } from "../rules/words.ts";
import { rulesIn } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";

type OtherUse = "navigation" | "light";

/** Layer by layer. Objects that cannot collide, such as points, give none. */
export function piecesOf(level: Level, layers = level.layers): MarkedPiece[] {
  return flatMap(layers, (layer) => {
    const offset = offsetOf(layer, level);
    const piecesAt = (
      tile: TileInfo,
      where: Pick<Piece, "cells" | "count" | "flips" | "object">,
    ): MarkedPiece[] =>
      partsOfTile(tile, layer.tags, where.object).map((part) => {
        return { ...part, ...resolveMarks(part), ...where, layer, offset };
      });
    const ofCells = flatMap(layer.patches, ({ cells, tile, flips }) =>
      piecesAt(tile, { cells, count: areaOf(cells), flips }),
    );
    const usable = layer.objects.filter(({ figure }) => canCollide(figure));
    const ofObjects = flatMap(usable, (object) => {
      const { tile = PLAIN_TILE, flips = 0 } = object.placed ?? {};
      return piecesAt(tile, { cells: [], count: 1, flips, object });
    });
    return ofCells.concat(ofObjects);
  });
}

/**
 * One for each set of the tile's shapes that have the same class and properties, and one for the
 * whole tile if none of its shapes is there to collide with.
 */
export function partsOfTile(
  tile: TileInfo,
  layerTags: Tagged[],
  object?: SourceObject,
): PieceInfo[] {
  const taggedBy = (owners: Tagged[], shapes: TileShape[] = []): PieceInfo => ({
    classNames: owners.map(({ className }) => className).filter((name) => name !== ""),
    properties: flatMap(owners, ({ properties }) => properties),
    layerTags: [],
    tile,
    shapes,
  });
  const owners: Tagged[] = object ? [object, tile] : [tile];
  const usable = tile.collision?.shapes.filter(canCollide) ?? [];
  const uses: (OtherUse | undefined)[] = [];
  const all = Object.values(groupBy(usable, tagsKey)).map((shapes = []): PieceInfo => {
    const own = taggedBy([shapes[0]]);
    const use = otherUseOf(own);
    uses.push(use);
    return { ...taggedBy([shapes[0], ...owners], shapes), layerTags, onlyBy: use && own };
  });
  if (uses.includes(undefined)) return all;
  // A shape for navigation says that one can walk on its tile. One for light says nothing of it.
  const whole = taggedBy(owners);
  const isFree = object && !object.placed ? otherUseOf(whole) : uses.includes("navigation");
  return [{ ...whole, layerTags, onlyBy: isFree ? whole : undefined }, ...all];
}

/** Whether a tile's shape or a drawn object is for navigation or light, by its own class and properties. */
function otherUseOf(own: PieceInfo): OtherUse | undefined {
  const textOf = (name: string): string | undefined => findProperty(own.properties, name)?.text;
  // YATI numbers Godot's layers from 0, and one shape may be on layers of several kinds.
  const isOn = (layer: string): boolean => /^\d+$/.test(textOf(layer) ?? "");
  const byLayer = isOn("navigation_layer") ? "navigation" : isOn("occlusion_layer") && "light";
  const use =
    byLayer ||
    useCalled(textOf("godot_node_type") ?? own.classNames[0] ?? "") ||
    useCalled(textOf("unity:layer") ?? "");
  if (!use || isOn("physics_layer")) return undefined;
  const isMarked = marksOn(own).some(
    ({ meaning, looseness }) => ["solid", "oneWay", "sensor"].includes(meaning) && !looseness,
  );
  return isMarked ? undefined : use;
}

/** The whole name must fit, since `LightStone` and `ShadowWall` may well be solid. */
const useCalled = remembering((name): OtherUse | undefined => {
  const stem = wordsOf(name)
    .join("")
    .replace(/(mesh|region|area|polygon|shape|caster)?(2d|s)?$/, "");
  if (["navigation", "nav"].includes(stem)) return "navigation";
  const isLight = ["occluder", "occlusion", "lightoccluder", "light", "shadow"].includes(stem);
  return isLight ? "light" : undefined;
});

/** The cells that no source paints. None if the sources are not aligned and `isOptional`. */
export function unpaintedPieces(level: Level, isOptional = false): Piece[] {
  const layers = level.layers.filter(({ kind }) => kind === "tiles");
  if (layers.length === 0) return [];
  const [layer] = layers;
  if (layers.some(({ offset }) => offset.x !== layer.offset.x || offset.y !== layer.offset.y)) {
    if (isOptional) return [];
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const bounds = extentOf(level);
  const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), paintOf(layers)) : [];
  return [plainPiece(cells, layer, level)];
}

export function borderPieces(level: Level, { border }: Settings, offset: Point): Piece[] {
  const [layer] = level.layers;
  const cells = border && layer ? rimOf(extentOf(level), parseBorder(border)) : [];
  return cells.length > 0 ? [{ ...plainPiece(cells, layer, level), layerTags: [], offset }] : [];
}

/** A cell on a cut layer is taken out whole, and an object as far as it would be solid. */
export function cutPieces(level: Level): Piece[] {
  return piecesOf(level, level.cuts)
    .filter(({ onlyBy, shapes }) => !onlyBy || shapes.length === 0)
    .map((each) => (each.object ? each : { ...each, shapes: [] }));
}

function plainPiece(cells: Region, layer: SourceLayer, level: Level): Piece {
  const [piece] = partsOfTile(PLAIN_TILE, layer.tags);
  const offset = offsetOf(layer, level);
  return { ...piece, isEmpty: true, layer, offset, cells, count: areaOf(cells), flips: 0 };
}

function offsetOf({ offset }: SourceLayer, { grid }: Level): Point {
  return transform(screenToObject(grid), offset);
}

/** Tells all tiles apart. */
export const identityKey: TileKey = (tile) => {
  const { id, tileset, terrains } = tile;
  const parts = [id, tileset, tagsKey(tile), hasDefaults(tile), collisionKey(tile), terrains];
  return (terrains || isOneWay(tile) ? TURNS : "") + parts.join();
};

/** Tells apart all tiles that any setting but `groupBy` = `tile` could. */
export const anyRuleKey: TileKey = (tile) => identityKey({ ...tile, id: 0, tileset: "" });

/** On a one-way layer, the flips of every tile matter. */
export function keyOnLayer(keyOf: TileKey, layerTags: Tagged[]): TileKey {
  return isOneWay(PLAIN_TILE, layerTags) ? (tile) => TURNS + keyOf(tile) : keyOf;
}

function isOneWay(tile: TileInfo, layerTags: Tagged[] = []): boolean {
  return partsOfTile(tile, layerTags).some((piece) =>
    marksOn(piece).some(({ meaning }) => meaning === "oneWay"),
  );
}

/** Many tiles differ only in their ids or their terrains, and most settings look at neither. */
export function tileKeyFor(settings: Settings): TileKey {
  if (settings.groupBy.some((name) => plain(name) === "tile")) return identityKey;
  if (termsIn(rulesIn(settings)).some(({ kind }) => kind === "terrain")) return anyRuleKey;
  return (tile) => anyRuleKey({ ...tile, terrains: undefined });
}

/** False if the settings ask only which cells are painted. One-way platforms still need their tileset. */
export function needsTilesets({ solid, bridges, groupBy, tileShapes }: Settings): boolean {
  if (bridges !== "") return true;
  return solid !== "empty" && (solid !== "all" || tileShapes || groupBy.length > 0);
}

/**
 * A tile as 4 by 4 squares, each with the places of `TileInfo.terrains` that it goes by. A corner
 * has its quarter of the tile. Where edges have terrains too, each has an arm that reaches to the
 * middle, as a road does, and a corner has what is left.
 */
const BY_CORNERS = "7 7 1 1  7 7 1 1  5 5 3 3  5 5 3 3".split(/ +/);
const BY_EDGES = "7 0 0 1  6 0246 0246 2  6 0246 0246 2  5 4 4 3".split(/ +/);

const SQUARES = BY_EDGES.map((_, i) =>
  moveBox({ left: 0, top: 0, right: 1, bottom: 1 }, i % 4, i >> 2),
);

/** Refuses a name that no tileset of the map has. */
export function checkTerrains(map: MapView, names: string[]): void {
  const known = names.length > 0 ? unique(map.readTerrains()) : [];
  const unknown = names.find((name) => !known.map(plain).includes(plain(name)));
  if (unknown === undefined) return;
  const remedy =
    known.length > 0
      ? `Choose ${listed(known.map(quoted), "or")}.`
      : "They have none. Make a terrain set in the tileset, or choose other tiles.";
  throw new Refusal(`No tileset of this map has the terrain ${quoted(unknown)}. ${remedy}`);
}

/** One piece for each part that these terrains set apart. A tile's own shapes are never split. */
export function splitByTerrain<T extends Piece>(pieces: T[], names: string[], grid: Grid): T[] {
  if (names.length === 0) return pieces;
  return flatMap(pieces, (piece) => {
    if (!piece.tile.terrains || piece.shapes.length > 0) return [piece];
    const namesAt = ({ left, top }: Box): string[] =>
      names.filter((name) => terrainsAt(piece.tile, 4 * top + left).includes(plain(name)));
    const parts = Object.values(groupBy(SQUARES, (square) => `in ${namesAt(square).join()}`));
    return parts.map((squares = []) => ({
      ...piece,
      terrains: namesAt(squares[0]),
      part: parts.length > 1 ? collisionOf(squares, piece, grid) : undefined,
    }));
  });
}

function terrainsAt({ terrains = [] }: TileInfo, square: number): string[] {
  return flatMap(terrains, (names) => {
    const hasEdges = names.some((name, place) => place % 2 === 0 && name !== "");
    const places = (hasEdges ? BY_EDGES : BY_CORNERS)[square].split("");
    return places.map((place) => plain(names[Number(place)]));
  });
}

/** The squares as tile shapes, which then follow flips and scaling as drawn ones do. */
function collisionOf(squares: Box[], { object }: Piece, grid: Grid): Collision {
  const { width, height } = object?.placed?.image ?? grid;
  // On these grids the terrains' corners are those of a diamond.
  const isDiamond = grid.orientation === "isometric" || "stagger" in grid;
  const [dx, dy] = [(isDiamond ? height : width) / 4, height / 4];
  const shapes = stack(regionOf(squares)).map(({ left, top, right, bottom }) => ({
    ...rectangleFigure({ left: left * dx, top: top * dy, right: right * dx, bottom: bottom * dy }),
    ...NO_MATERIAL,
  }));
  return collisionInCell(shapes, { width, height }, grid);
}
