// Where a tile's shapes land in its cell, and how they snap to its sides. It follows CellRenderer
// in Tiled's source, so that a shape lands where Tiled draws it.
import { tidy } from "../model/geometry.ts";
import type { Figure, Point, Size } from "../model/geometry.ts";
import type { Grid } from "../model/map.ts";
import { FLIP } from "../model/tile.ts";
import type { Collision, TileShape } from "../model/tile.ts";
import { chain, linear, moving, rotating, scaling, transform } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { cellSize, screenToObject } from "./grid.ts";

/** From a shape's own coordinates, which start at its (x, y), to object space at its cell's origin. */
export function placement(shape: Figure, collision: Collision, flips: number, grid: Grid): Affine {
  return chain(
    shapeToImage(shape, collision),
    imageToAnchor(collision, flips, grid),
    anchorToCell(grid),
  );
}

/** For shapes that lie on the ground of a cell. `image` is the size that the cell is drawn at. */
export function collisionInCell(shapes: TileShape[], image: Size, grid: Grid): Collision {
  const isometricGrid = grid.orientation === "isometric" || "stagger" in grid ? image : undefined;
  return { shapes, image, drawingOffset: { x: 0, y: 0 }, fit: "none", isometricGrid };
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
