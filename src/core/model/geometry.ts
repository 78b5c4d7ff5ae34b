// Points, boxes, regions and figures. y grows downwards, and "clockwise" means as seen on screen.
import { sumOf } from "./lists.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** A rectangle by its edges, so that neighbours share the very same number. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A polygon's corners, without the first one repeated. */
export type Ring = Point[];

/** A horizontal strip. Its spans are `edges[0]` to `edges[1]`, `edges[2]` to `edges[3]`, and so on. */
export interface Band {
  top: number;
  bottom: number;
  edges: number[];
}

/**
 * An area with only horizontal and vertical edges, as bands from top to bottom. No band is empty,
 * and the spans of a band do not touch. Coordinates can be any numbers, so the size follows the
 * outline, not the area. A finished region is never changed, so others may share its bands.
 */
export type Region = Band[];

/** The geometry of a Tiled object. It turns clockwise about (x, y), where `points` also start. */
export interface Figure extends Point, Size {
  shape: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "other";
  /** Degrees. */
  rotation: number;
  points: readonly Point[];
}

export const NO_POINTS: readonly Point[] = [];

/** All that is made of one material, in object space and not yet cut into colliders. */
export interface Solid {
  /** The part that has only horizontal and vertical edges. */
  region: Region;
  /** The rest. They may overlap the region and each other. */
  freeforms: PlacedFreeform[];
}

/** A shape that no region can hold, in the two forms that meshers need. */
export interface Freeform {
  /** Its boundary: clockwise, with anticlockwise holes. A line or a round shape has none. */
  loops: Ring[];
  /** Its colliders where it is not united with others. Staggered and hexagonal cells have none. */
  figures: Figure[];
}

/** The cells that hold the same tile share their freeforms, which (x, y) moves into place. */
export interface PlacedFreeform extends Point {
  freeform: Freeform;
}

/** Rounds to a thousandth of a pixel, so that sums of fractions come out equal. Never gives -0. */
export function tidy(value: number): number {
  return (value | 0) === value ? value | 0 : Math.round(value * 1000) / 1000 + 0;
}

export function tidyPoint(point: Point): Point {
  return { x: tidy(point.x), y: tidy(point.y) };
}

export function movePoints(points: readonly Point[], dx: number, dy: number): Point[] {
  return points.map((point) => ({ x: tidy(point.x + dx), y: tidy(point.y + dy) }));
}

/** Positive when the way from `a` through `b` to `c` turns clockwise. */
export function turn(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - b.y) - (b.y - a.y) * (c.x - b.x);
}

/**
 * Grows with the angle that the way turns by at `b`: from -2, through 0 for straight on, to 2.
 * Unlike Math.atan2, it is rounded alike in every engine.
 */
export function bend(a: Point, b: Point, c: Point): number {
  const across = turn(a, b, c);
  const along = (b.x - a.x) * (c.x - b.x) + (b.y - a.y) * (c.y - b.y);
  const size = 1 - along / (Math.abs(along) + Math.abs(across));
  return across < 0 ? -size : size;
}

export function isWhole({ x, y }: Point): boolean {
  return (x | 0) === x && (y | 0) === y;
}

export function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}

export function squaredDistance(a: Point, b: Point): number {
  return (b.x - a.x) * (b.x - a.x) + (b.y - a.y) * (b.y - a.y);
}

export function isRectilinear(ring: readonly Point[]): boolean {
  return ring.every((a, i) => {
    const b = ring[(i + 1) % ring.length];
    return a.x === b.x || a.y === b.y;
  });
}

export function withoutRepeats(points: Point[]): Point[] {
  return points.filter((point, i) => i === 0 || !samePoint(point, points[i - 1]));
}

export function reversed<T>(points: readonly T[]): T[] {
  return points.slice().reverse();
}

/** Positive for a clockwise ring. */
export function signedArea(ring: readonly Point[]): number {
  return sumOf(ring, (point, i) => turn(ring[0], point, ring[(i + 1) % ring.length])) / 2;
}

/** Clockwise. */
export function ringOf({ left, top, right, bottom }: Box): Ring {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function boundsOf(boxes: readonly Box[]): Box {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  boxes.forEach((box) => {
    bounds.left = Math.min(bounds.left, box.left);
    bounds.top = Math.min(bounds.top, box.top);
    bounds.right = Math.max(bounds.right, box.right);
    bounds.bottom = Math.max(bounds.bottom, box.bottom);
  });
  return bounds;
}

export function moveBox({ left, top, right, bottom }: Box, dx: number, dy: number): Box {
  return {
    left: tidy(left + dx),
    top: tidy(top + dy),
    right: tidy(right + dx),
    bottom: tidy(bottom + dy),
  };
}

export function growBox({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function rectangleFigure(box: Box): Figure {
  return {
    shape: "rectangle",
    x: box.left,
    y: box.top,
    width: tidy(box.right - box.left),
    height: tidy(box.bottom - box.top),
    rotation: 0,
    points: NO_POINTS,
  };
}

export function isUpright(figure: Figure): boolean {
  return figure.shape === "rectangle" && figure.rotation === 0;
}

/** A polyline that ends where it began. */
export function isLoop({ shape, points }: Figure): boolean {
  return (
    shape === "polyline" && points.length > 3 && samePoint(points[0], points[points.length - 1])
  );
}

export function isIdentical(a: Figure, b: Figure): boolean {
  if (a.x !== b.x || a.y !== b.y || a.width !== b.width || a.height !== b.height) return false;
  if (a.shape !== b.shape || a.rotation !== b.rotation) return false;
  return a.points.length === b.points.length && a.points.every((p, i) => samePoint(p, b.points[i]));
}

/** The figure must be an upright rectangle. */
export function boxOf({ x, y, width, height }: Figure): Box {
  return { left: x, top: y, right: tidy(x + width), bottom: tidy(y + height) };
}

export function moveFigure(figure: Figure, dx: number, dy: number): Figure {
  const { shape, x, y, width, height, rotation, points } = figure;
  return { shape, x: tidy(x + dx), y: tidy(y + dy), width, height, rotation, points };
}

export function pathFigure(shape: "polygon" | "polyline", points: readonly Point[]): Figure {
  const { x, y } = points[0];
  return { shape, x, y, width: 0, height: 0, rotation: 0, points: movePoints(points, -x, -y) };
}
