// How marks bear on tracing: which tiles may get shapes unasked, and which shapes suit a mark.
import { boundsOfFigure, boundsOfPoints, pathOfFigure } from "../geometry/figures.ts";
import { regionOf, stack } from "../geometry/region.ts";
import { boxesOfSlabs, slabsInside } from "../geometry/union.ts";
import { boundsOf, isRectilinear, rectangleFigure, ringOf } from "../model/geometry.ts";
import type { Box, Figure, Size } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import type { TileInfo } from "../model/tile.ts";
import { partsOfTile } from "../plan/pieces.ts";
import { marksOn } from "../rules/marks.ts";
import type { FoundMark, Mark } from "../rules/marks.ts";
import { inFractions, toEdges } from "./trace.ts";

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
