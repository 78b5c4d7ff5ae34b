import { flatMap } from "../base/lists.ts";
import { isRectilinear, pathFigure, samePoint, tidyPoint } from "../model/geometry.ts";
import type { Box, Figure, Point, Ring } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import type { Freeform } from "../model/solid.ts";
import type { Collision } from "../model/tile.ts";
import { stack } from "../region/region.ts";
import { transform } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { blocksOf } from "./blocks.ts";
import type { Slopes } from "./blocks.ts";
import { polygonsOf } from "./convex.ts";
import { placeFrame, ringOfFrame } from "./frames.ts";
import { cellSize } from "./grid.ts";
import { traceLoops } from "./outline.ts";
import { placement } from "./placement.ts";
import { slabsInside } from "./slabs.ts";
import { snapPoints } from "./snap.ts";
import { toleranceFor } from "./sturdy.ts";

/** What a tile's shapes add to each cell that holds it, measured from the cell's origin. */
export interface Stamp {
  /** These merge with their neighbours under every method. */
  boxes: Box[];
  freeforms: Freeform[];
}

export interface StampOptions {
  grid: Grid;
  snap: number;
  slopes: Slopes;
}

export function stampOf(collision: Collision, flips: number, options: StampOptions): Stamp {
  const placeOf = (shape: Figure): Affine => placement(shape, collision, flips, options.grid);
  return stampOfShapes(collision.shapes, placeOf, options);
}

/** `placeOf` takes a shape from its own coordinates, which start at its (x, y), to the stamp's. */
export function stampOfShapes(
  shapes: readonly Figure[],
  placeOf: (shape: Figure) => Affine,
  options: StampOptions,
): Stamp {
  const stamp: Stamp = { boxes: [], freeforms: [] };
  shapes.filter(canCollide).forEach((shape) => addShape(stamp, shape, placeOf(shape), options));
  const { slopes, grid } = options;
  if (slopes === "keep") return stamp;
  const blocks = flatMap(stamp.freeforms, (each) => blocksOf(each, slopes, cellSize(grid)));
  return { boxes: stamp.boxes.concat(blocks), freeforms: [] };
}

/** False for points, text, and shapes of no area or length. */
export function canCollide(figure: Figure): boolean {
  if (figure.shape === "other") return false;
  if (figure.shape === "polyline") {
    return figure.points.some((p) => !samePoint(p, figure.points[0]));
  }
  return hasArea(pointsOf(figure).map(tidyPoint));
}

function addShape(stamp: Stamp, shape: Figure, place: Affine, options: StampOptions): void {
  const cell = cellSize(options.grid);
  const exact = pointsOf(shape).map((point) => tidyPoint(transform(place, point)));
  const snapped = snapPoints(exact, options.snap, cell);
  // A polyline that ends where it began is how many tilesets draw a filled shape.
  if (
    shape.shape === "polyline" &&
    !(samePoint(exact[0], exact[exact.length - 1]) && hasArea(exact))
  ) {
    stamp.freeforms.push({ loops: [], figures: [pathFigure("polyline", withoutRepeats(snapped))] });
    return;
  }

  const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
  const ring = isRound || !hasArea(snapped) ? exact : snapped;
  if (isRectilinear(ring)) {
    const bands = slabsInside(ring).map(({ top, bottom, upper }) => ({
      top,
      bottom,
      edges: upper,
    }));
    stamp.boxes.push(...stack(bands));
    return;
  }

  // On a slanted grid Tiled turns objects on screen, which engines would not undo.
  const mayRotate =
    options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
  const keepsKind = isRound || shape.shape === "rectangle";
  const frame = keepsKind ? placeFrame(shape, place, mayRotate) : undefined;
  const slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
  stamp.freeforms.push({
    loops: frame && isRound ? [] : traceLoops(slabs),
    figures: frame ? [frame] : polygonsOf(slabs, toleranceFor(cell)),
  });
}

function pointsOf(figure: Figure): readonly Point[] {
  return figure.shape === "polygon" || figure.shape === "polyline"
    ? figure.points
    : ringOfFrame(figure);
}

function withoutRepeats(points: Point[]): Point[] {
  return points.filter((point, i) => i === 0 || !samePoint(point, points[i - 1]));
}

function hasArea(ring: Ring): boolean {
  return slabsInside(ring).some((slab) => slab.upper.length > 0);
}
