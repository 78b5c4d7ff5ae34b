// The footprint of a tile or an object: the area that it makes solid. It follows CellRenderer in
// Tiled's source, so that a shape lands where Tiled draws it. A tile's footprint is worked out once,
// and moved to each cell that holds the tile.
import {
  isRectilinear,
  NO_POINTS,
  pathFigure,
  samePoint,
  tidy,
  tidyPoint,
  withoutRepeats,
} from "../model/geometry.ts";
import type { Box, Figure, Freeform, Point, Ring, Size } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { FLIP } from "../model/tile.ts";
import type { Collision, PlacedTile, SourceObject, TileShape } from "../model/tile.ts";
import { chain, inverse, linear, moving, rotating, scaling, transform } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { toleranceOn } from "./box2d.ts";
import { polygonsOf } from "./convex.ts";
import { placeFrame, placePoints } from "./figures.ts";
import { cellSize, screenToObject } from "./grid.ts";
import { blocksOf } from "./steps.ts";
import type { Slopes } from "./steps.ts";
import { boxesOfSlabs, slabsInside, traceLoops } from "./union.ts";

/** What a tile's shapes add to each cell that holds it, measured from the cell's origin. */
export interface Footprint {
  /** These merge with their neighbours under every method. */
  boxes: Box[];
  freeforms: Freeform[];
}

interface FootprintOptions {
  grid: Grid;
  snap: number;
  slopes: Slopes;
}

export function footprintOfTile(
  collision: Collision,
  flips: number,
  options: FootprintOptions,
): Footprint {
  const steps = [imageToAnchor(collision, flips, options.grid), anchorToCell(options.grid)];
  const placeOf = (shape: Figure): Affine => chain(shapeToImage(shape, collision), ...steps);
  return footprintOfShapes(collision.shapes, placeOf, options);
}

/** Measured from the object's (x, y). A tile object gives the shapes of `collision`, or else its box. */
export function footprintOfObject(
  { figure, placed }: SourceObject,
  options: FootprintOptions,
  collision?: Collision,
): Footprint {
  const toObject = screenToObject(options.grid);
  // Objects turn on screen, also where object space is slanted.
  const turned = chain(rotating(figure.rotation), toObject);
  const exact = { ...options, snap: 0 };
  if (!placed) return footprintOfShapes([figure], () => chain(inverse(toObject), turned), exact);

  const place = chain(imageToScreen(figure, placed, options.grid), turned);
  if (!collision) {
    const box = { x: 0, y: 0, ...placed.image, rotation: 0, points: NO_POINTS };
    return footprintOfShapes([{ ...box, shape: "rectangle" }], () => place, exact);
  }
  const placeOf = (shape: Figure): Affine => chain(shapeToImage(shape, collision), place);
  return footprintOfShapes(collision.shapes, placeOf, figure.rotation % 90 === 0 ? options : exact);
}

/** `placeOf` takes a shape from its own coordinates, which start at its (x, y), to the footprint's. */
function footprintOfShapes(
  shapes: readonly Figure[],
  placeOf: (shape: Figure) => Affine,
  options: FootprintOptions,
): Footprint {
  const parts = shapes
    .filter(canCollide)
    .map((each) => shapeFootprint(each, placeOf(each), options));
  const boxes = flatMap(parts, (part) => part.boxes);
  const freeforms = flatMap(parts, (part) => part.freeforms);
  const { slopes, grid } = options;
  if (slopes === "keep") return { boxes, freeforms };
  const blocks = flatMap(freeforms, (each) => blocksOf(each, slopes, cellSize(grid)));
  return { boxes: boxes.concat(blocks), freeforms: [] };
}

function shapeFootprint(shape: Figure, place: Affine, options: FootprintOptions): Footprint {
  const exact = placePoints(shape, place);
  const snapped = snapPoints(exact, options.snap, cellSize(options.grid));
  // A polyline that ends where it began is how many tilesets draw a filled shape.
  const isClosed = samePoint(exact[0], exact[exact.length - 1]);
  if (shape.shape === "polyline" && !(isClosed && hasArea(exact))) {
    const figures = [pathFigure("polyline", withoutRepeats(snapped))];
    return { boxes: [], freeforms: [{ loops: [], figures }] };
  }

  const isRound = shape.shape === "ellipse" || shape.shape === "capsule";
  const ring = isRound || !hasArea(snapped) ? exact : snapped;
  if (isRectilinear(ring)) return { boxes: boxesOfSlabs(slabsInside(ring)), freeforms: [] };

  // On a slanted grid Tiled turns objects on screen, which engines would not undo.
  const mayRotate =
    options.grid.orientation !== "isometric" && options.grid.orientation !== "oblique";
  const keepsKind = isRound || shape.shape === "rectangle";
  const frame = keepsKind ? placeFrame(shape, place, mayRotate) : undefined;
  const slabs = slabsInside(shape.rotation % 90 === 0 ? ring : exact);
  const loops = frame && isRound ? [] : traceLoops(slabs);
  const figures = frame ? [frame] : polygonsOf(slabs, toleranceOn(options.grid));
  return { boxes: [], freeforms: [{ loops, figures }] };
}

function imageToScreen({ width, height }: Figure, placed: PlacedTile, grid: Grid): Affine {
  const { image, flips, drawingOffset, keepsAspect } = placed;
  let scaleX = width / image.width;
  let scaleY = height / image.height;
  if (keepsAspect) scaleX = scaleY = Math.min(scaleX, scaleY);
  const anchor = anchorOf(placed, grid);
  return chain(
    moving(-image.width / 2, -image.height / 2),
    scaling(flips & FLIP.horizontal ? -1 : 1, flips & FLIP.vertical ? -1 : 1),
    moving(drawingOffset.x, drawingOffset.y),
    scaling(scaleX, scaleY),
    moving(width * (0.5 - anchor.x), height * (0.5 - anchor.y)),
  );
}

/** Where the object's (x, y) lies in its box, from 0 to 1. */
function anchorOf({ alignment }: PlacedTile, { orientation }: Grid): Point {
  const usual = orientation === "isometric" ? "bottom" : "bottomleft";
  const name = alignment === "unspecified" ? usual : alignment;
  const along = (low: string, high: string): number =>
    name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5;
  return { x: along("left", "right"), y: along("top", "bottom") };
}

/** False for points, text, and shapes of no area or length. */
export function canCollide({ shape, width, height, points }: Figure): boolean {
  if (shape === "polygon") return hasArea(points.map(tidyPoint));
  if (shape === "polyline") return points.some((point) => !samePoint(point, points[0]));
  return shape !== "other" && tidy(width) !== 0 && tidy(height) !== 0;
}

function hasArea(ring: Ring): boolean {
  return slabsInside(ring).some((slab) => slab.upper.length > 0);
}

/** For shapes that lie on the ground of a cell. `image` is the size that the cell is drawn at. */
export function collisionInCell(shapes: TileShape[], image: Size, grid: Grid): Collision {
  const isometricGrid = grid.orientation === "isometric" || "stagger" in grid ? image : undefined;
  return { shapes, image, drawingOffset: { x: 0, y: 0 }, fit: "none", isometricGrid };
}

function shapeToImage(shape: Figure, { image, isometricGrid }: Collision): Affine {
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
function snapPoints(points: Point[], step: number, cell: Size): Point[] {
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
