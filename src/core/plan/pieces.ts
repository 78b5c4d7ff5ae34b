// The first stage: everything on the source layers that may be solid.
import { flatMap } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { boundsOf } from "../model/geometry.ts";
import type { Point } from "../model/geometry.ts";
import type { Level, SourceLayer } from "../model/level.ts";
import { PLAIN_TILE } from "../model/tile.ts";
import type { Patch } from "../model/tile.ts";
import { subtract, unite } from "../region/combine.ts";
import { regionOf, stack } from "../region/region.ts";
import type { Settings } from "../settings/settings.ts";
import { transform } from "../shapes/affine.ts";
import { screenToObject } from "../shapes/grid.ts";

export interface Piece extends Patch {
  /** Its layer's, in object space. */
  offset: Point;
}

export function piecesOf(level: Level, { solid }: Settings): Piece[] {
  const toObjectSpace = screenToObject(level.grid);
  return flatMap(solid === "empty" ? [unpainted(level)] : level.layers, (layer) => {
    const offset = transform(toObjectSpace, layer.offset);
    return layer.patches.map(({ cells, tile, flips }) => ({ cells, tile, flips, offset }));
  });
}

/** A layer of the cells that no source paints. */
function unpainted({ layers, size }: Level): SourceLayer {
  const { offset } = layers[0];
  if (layers.some((layer) => layer.offset.x !== offset.x || layer.offset.y !== offset.y)) {
    throw new Refusal(
      "With solid = empty, all source layers need the same offset. Align them, or use one.",
    );
  }
  const painted = unite(flatMap(layers, ({ patches }) => patches.map(({ cells }) => cells)));
  const bounds = size
    ? { left: 0, top: 0, right: size.width, bottom: size.height }
    : boundsOf(stack(painted));
  const cells = bounds.left < bounds.right ? subtract(regionOf([bounds]), painted) : [];
  return { ...layers[0], patches: [{ tile: PLAIN_TILE, flips: 0, cells }] };
}
