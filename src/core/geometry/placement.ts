// Where a tile's shapes land in its cell, and how they snap to its sides. It follows CellRenderer
// in Tiled's source, so that a shape lands where Tiled draws it.
import { isWhole, tidy } from "../model/geometry.ts";
import type { Figure, Point, Ring, Size } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { FLIP } from "../model/tile.ts";
import type { Collision } from "../model/tile.ts";
import { chain, linear, moving, rotating, scaling, transform } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { placePoints } from "./figures.ts";
import { cellSize, screenToObject } from "./grid.ts";

/** From a shape's own coordinates, which start at its (x, y), to object space at its cell's origin. */
export function placement(shape: Figure, collision: Collision, flips: number, grid: Grid): Affine {
  return chain(
    shapeToImage(shape, collision),
    imageToAnchor(collision, flips, grid),
    anchorToCell(grid),
  );
}

export function shapeToImage(shape: Figure, { image, isometricGrid }: Collision): Affine {
  if (!isometricGrid) return chain(rotating(shape.rotation), moving(shape.x, shape.y));
  const { width, height } = isometricGrid;
  const project = linear(width / height / 2, -width / height / 2, 0.5, 0.5);
  const { x, y } = transform(project, shape);
  return chain(project, rotating(shape.rotation), moving(x + width / 2, y + image.height - height));
}

/** The anchor is the bottom left corner of the box that the image is drawn in. */
function imageToAnchor(
  { image, drawingOffset, fit }: Collision,
  flips: number,
  grid: Grid,
): Affine {
  const box = fit === "none" ? image : grid;
  let scaleX = box.width / image.width;
  let scaleY = box.height / image.height;
  if (fit === "keepAspect") scaleX = scaleY = Math.min(scaleX, scaleY);

  const has = (flip: number): boolean => (flips & flip) !== 0;
  const mirror = scaling(has(FLIP.horizontal) ? -1 : 1, has(FLIP.vertical) ? -1 : 1);
  let flip = mirror;
  if (grid.orientation === "hexagonal") {
    flip = chain(
      mirror,
      rotating((has(FLIP.diagonal) ? 60 : 0) + (has(FLIP.hexagonal120) ? 120 : 0)),
    );
  } else if (has(FLIP.diagonal)) {
    const toCorner = (box.height - box.width) / 2;
    flip = chain(linear(0, 1, 1, 0), mirror, moving(toCorner, toCorner));
  }
  return chain(
    moving(-image.width / 2, -image.height / 2),
    scaling(scaleX, scaleY),
    flip,
    moving(box.width / 2 + drawingOffset.x * scaleX, -box.height / 2 + drawingOffset.y * scaleY),
  );
}

function anchorToCell(grid: Grid): Affine {
  return grid.orientation === "isometric"
    ? chain(moving(-grid.width / 2, grid.height), screenToObject(grid))
    : chain(screenToObject(grid), moving(0, cellSize(grid).height));
}

/**
 * Rounds to the edges of cells, or else to multiples of `step`, except along an axis on which the
 * shape would vanish. The points are measured from a cell's origin.
 */
export function snapPoints(points: Point[], step: number, cell: Size): Point[] {
  if (step === 0) return points;
  const snapAll = (values: number[], size: number): number[] => {
    const rounded = values.map((value) => snapValue(value, step, size));
    const vanishes = isConstant(rounded) && !isConstant(values);
    return vanishes ? values : rounded;
  };
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const snappedYs = snapAll(ys, cell.height);
  return snapAll(xs, cell.width).map((x, i) => ({ x, y: snappedYs[i] }));
}

function snapValue(value: number, step: number, size: number): number {
  const edge = Math.round(value / size) * size;
  return tidy(Math.abs(value - edge) < step / 2 ? edge : Math.round(value / step) * step);
}

function isConstant(values: number[]): boolean {
  return values.every((value) => value === values[0]);
}

/** An edge of a freehand tile shape that was probably meant to lie on a side of its cell. */
interface NearMiss {
  /** From the cell to its neighbour on that side. */
  toward: Point;
  /** Pixels from the side, as drawn. */
  distance: number;
}

/** As shares of a cell: how far such an edge may stray, and how long it must be. */
const FARTHEST = 0.1;
const SHORTEST = 0.5;

const SIDES = [
  { axis: "x", at: 0, toward: { x: -1, y: 0 } },
  { axis: "x", at: 1, toward: { x: 1, y: 0 } },
  { axis: "y", at: 0, toward: { x: 0, y: -1 } },
  { axis: "y", at: 1, toward: { x: 0, y: 1 } },
] as const;

/** The near misses that `snap` does not put right. */
export function nearMissesOf(
  collision: Collision,
  flips: number,
  grid: Grid,
  snap: number,
): NearMiss[] {
  const cell = cellSize(grid);
  return flatMap(collision.shapes, (shape) => {
    const isCornered = shape.shape === "polygon" || shape.shape === "rectangle";
    if (!isCornered || shape.rotation % 90 !== 0) return [];
    const drawn = placePoints(shape, placement(shape, collision, flips, grid));
    const snapped = snapPoints(drawn, snap, cell);
    return flatMap(SIDES, (side) => missesOfSide(drawn, snapped, side, cell));
  });
}

function missesOfSide(
  drawn: Ring,
  snapped: Ring,
  side: (typeof SIDES)[number],
  cell: Size,
): NearMiss[] {
  const { axis, at, toward } = side;
  const [depth, breadth] = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width];
  const other = axis === "x" ? "y" : "x";
  const inset = (point: Point): number => (at * depth - point[axis]) * toward[axis];
  const isFreehand = !drawn.every(isWhole);
  const misses: NearMiss[] = [];
  drawn.forEach((a, i) => {
    const j = (i + 1) % drawn.length;
    const distance = Math.max(Math.abs(inset(a)), Math.abs(inset(drawn[j])));
    const isAlong =
      distance < FARTHEST * depth && Math.abs(a[other] - drawn[j][other]) >= SHORTEST * breadth;
    // A straight edge on whole pixels stands back on purpose, and one that juts out leaves no gap.
    const isSlip = inset(snapped[i]) !== inset(snapped[j]) || (isFreehand && inset(snapped[i]) > 0);
    if (isAlong && isSlip) misses.push({ toward, distance });
  });
  return misses;
}
