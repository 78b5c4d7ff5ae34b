// How tiles are used: the evidence that lies in the painting and in the shapes.
import { flatMap } from "../base/lists.ts";
import { boundsOf } from "../model/geometry.ts";
import type { Box, Region } from "../model/geometry.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import type { Piece } from "../model/piece.ts";
import { subtract, unite } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { regionOf, stack } from "../region/region.ts";
import { boundsOfFigure } from "../shapes/bounds.ts";
import { senseOf } from "./sense.ts";

/** With fewer tiles than this, or in a single row, their use says nothing. */
export const FEW_TILES = 6;

/** Its name says that it is there to be collided with, as "Collision" does and "Walls" does not. */
export function isCollisionName(name: string): boolean {
  const sense = senseOf(name, "kind");
  return sense?.meaning === "solid" && sense.weight === "firm";
}

/** Its name or its extent says that it is a floor or scenery, which nobody expects to be solid. */
export function isBackdrop(layer: SourceLayer, level: Level): boolean {
  const meaning = senseOf(layer.name, "kind")?.meaning;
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

/**
 * Whether the `marked` tiles hem in the `plain` ones, as walls do a floor. Plain tiles that stand
 * mostly against empty cells are more likely walls themselves.
 */
export function hemsIn(marked: Piece[], plain: Piece[], level: Level): boolean {
  const walls = cellsOf(marked);
  const floor = subtract(cellsOf(plain), walls);
  const grown = stack(floor).map(({ left, top, right, bottom }) => ({
    left: left - 1,
    top: top - 1,
    right: right + 1,
    bottom: bottom + 1,
  }));
  const around = regionOf(grown);
  const againstWalls = areaOf(around) - areaOf(subtract(around, walls));
  const unpainted = subtract(around, paintOf(level.layers));
  const outside = subtract(unpainted, regionOf([extentOf(level)]));
  const isOneRow = extentOf(level).bottom - extentOf(level).top < 2;
  return !isOneRow && areaOf(unpainted) - areaOf(outside) <= againstWalls / 2;
}

/** `block`: its whole tile. `ground`: from side to side, as a slope or a slab. `prop`: neither. */
export function buildOf({ shapes, tile }: Piece): "block" | "ground" | "prop" {
  const { width = 0, height = 0 } = tile.collision?.image ?? {};
  const { left, top, right, bottom } = boundsOf(shapes.map(boundsOfFigure));
  if (right - left < 0.9 * width) return "prop";
  const isBox = shapes.length === 1 && shapes[0].shape === "rectangle";
  return isBox && bottom - top >= 0.9 * height ? "block" : "ground";
}
