// The first stage: everything on the source layers that may be solid.
import { flatMap, groupBy, unique } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import type { Point } from "../model/geometry.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import type { Piece, Traits } from "../model/piece.ts";
import { tagsKey } from "../model/property.ts";
import type { Tagged } from "../model/property.ts";
import { PLAIN_TILE } from "../model/tile.ts";
import type { TileInfo, TileShape } from "../model/tile.ts";
import { subtract } from "../region/combine.ts";
import { areaOf } from "../region/measure.ts";
import { regionOf } from "../region/region.ts";
import { extentOf, paintOf } from "../rules/usage.ts";
import { transform } from "../shapes/affine.ts";
import { screenToObject } from "../shapes/grid.ts";
import { canCollide } from "../shapes/stamp.ts";

/** Layer by layer. Objects that cannot collide, such as points, give none. */
export function piecesOf(level: Level, layers = level.layers): Piece[] {
  return flatMap(layers, (layer) => {
    const offset = offsetOf(layer, level);
    const ofCells = flatMap(layer.patches, ({ cells, tile, flips }) => {
      const where = { layer, offset, cells, count: areaOf(cells), flips };
      return traitsOf(tile, layer.tags).map((traits): Piece => ({ ...traits, ...where }));
    });
    const usable = layer.objects.filter(({ figure }) => canCollide(figure));
    const ofObjects = flatMap(usable, (object) => {
      const { tile = PLAIN_TILE, flips = 0 } = object.placed ?? {};
      const where = { layer, offset, cells: [], count: 1, flips, object };
      return traitsOf(tile, layer.tags, object).map((traits): Piece => ({ ...traits, ...where }));
    });
    return ofCells.concat(ofObjects);
  });
}

/** One for each set of the tile's shapes that have the same class and properties. */
export function traitsOf(tile: TileInfo, layerTags: Tagged[], object?: Tagged): Traits[] {
  const usable = tile.collision?.shapes.filter(canCollide) ?? [];
  return (usable.length > 0 ? alikeAmong(usable) : [[]]).map((shapes) => {
    const owners = (shapes.slice(0, 1) as Tagged[]).concat(object ?? [], tile);
    return {
      classNames: owners.map(({ className }) => className).filter((name) => name !== ""),
      properties: flatMap(owners, ({ properties }) => properties),
      layerTags,
      tile,
      shapes,
    };
  });
}

function alikeAmong(shapes: TileShape[]): TileShape[][] {
  const alike = groupBy(shapes, tagsKey);
  return unique(shapes.map((shape) => alike[tagsKey(shape)] ?? []));
}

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
  const [traits] = traitsOf(PLAIN_TILE, layer.tags);
  const offset = offsetOf(layer, level);
  return [{ ...traits, isEmpty: true, layer, offset, cells, count: areaOf(cells), flips: 0 }];
}

function offsetOf({ offset }: SourceLayer, { grid }: Level): Point {
  return transform(screenToObject(grid), offset);
}
