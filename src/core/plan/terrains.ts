// Splits tiles along their terrains, so that a rule with `terrain:NAME` can take a part of a tile.
import { collisionInCell } from "../geometry/placement.ts";
import { regionOf, stack } from "../geometry/region.ts";
import { NO_MATERIAL } from "../model/collider.ts";
import { moveBox, rectangleFigure } from "../model/geometry.ts";
import type { Box } from "../model/geometry.ts";
import type { Piece } from "../model/level.ts";
import { flatMap, groupBy, unique } from "../model/lists.ts";
import type { Grid, MapView } from "../model/map.ts";
import { listed, plain, quoted, Refusal } from "../model/text.ts";
import type { Collision, TileInfo } from "../model/tile.ts";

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
