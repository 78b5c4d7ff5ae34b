// Where Tiled draws an object: a shape as it is, or a tile that is scaled, flipped and aligned.
import { NO_POINTS } from "../model/geometry.ts";
import type { Figure, Point } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import type { PlacedTile, SourceObject } from "../model/source-object.ts";
import { FLIP } from "../model/tile.ts";
import { chain, linear, moving, rotating, scaling } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { screenToObject } from "./grid.ts";
import { shapeToImage } from "./placement.ts";
import { stampOfShapes } from "./stamp.ts";
import type { Stamp, StampOptions } from "./stamp.ts";

/** Measured from the object's (x, y). A tile object gives these of its shapes, or else its box. */
export function stampOfObject(
  { figure, placed }: SourceObject,
  shapes: Figure[],
  options: StampOptions,
): Stamp {
  const toObject = screenToObject(options.grid);
  // Objects turn on screen, also where object space is slanted.
  const turned = chain(rotating(figure.rotation), toObject);
  const exact = { ...options, snap: 0 };
  if (!placed) return stampOfShapes([figure], () => chain(inverse(toObject), turned), exact);

  const place = chain(imageToScreen(figure, placed, options.grid), turned);
  const { collision } = placed.tile;
  if (!collision || shapes.length === 0) {
    const box = { x: 0, y: 0, ...placed.image, rotation: 0, points: NO_POINTS };
    return stampOfShapes([{ ...box, shape: "rectangle" }], () => place, exact);
  }
  const placeOf = (shape: Figure): Affine => chain(shapeToImage(shape, collision), place);
  return stampOfShapes(shapes, placeOf, figure.rotation % 90 === 0 ? options : exact);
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

function inverse({ xx, xy, yx, yy }: Affine): Affine {
  const area = xx * yy - xy * yx;
  return linear(yy / area, -xy / area, -yx / area, xx / area);
}
