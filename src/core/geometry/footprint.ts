// The footprint of a tile or an object: the area that it makes solid, where Tiled draws it.
// A tile's is worked out once, and moved to each cell that holds the tile.
import {
  isRectilinear,
  NO_POINTS,
  pathFigure,
  samePoint,
  tidy,
  tidyPoint,
  withoutRepeats,
} from "../model/geometry.ts";
import type { Box, Figure, Freeform, Point, Ring } from "../model/geometry.ts";
import { flatMap } from "../model/lists.ts";
import type { Grid } from "../model/map.ts";
import { FLIP } from "../model/tile.ts";
import type { Collision, PlacedTile, SourceObject } from "../model/tile.ts";
import { chain, inverse, moving, rotating, scaling } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { toleranceOn } from "./box2d.ts";
import { polygonsOf } from "./convex.ts";
import { placeFrame, placePoints } from "./figures.ts";
import { cellSize, screenToObject } from "./grid.ts";
import { placement, shapeToImage, snapPoints } from "./placement.ts";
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
  const placeOf = (shape: Figure): Affine => placement(shape, collision, flips, options.grid);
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
