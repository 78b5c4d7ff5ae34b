// y grows downwards everywhere, and "clockwise" means as seen on screen.

export interface Point {
  x: number;
  y: number;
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

/** The geometry of a Tiled object. It turns clockwise about (x, y), where `points` also start. */
export interface Figure {
  shape: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline" | "other";
  x: number;
  y: number;
  width: number;
  height: number;
  /** Degrees. */
  rotation: number;
  points: readonly Point[];
}

export const NO_POINTS: readonly Point[] = [];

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

/** Of an upright rectangle. */
export function boxOf({ x, y, width, height }: Figure): Box {
  return { left: x, top: y, right: tidy(x + width), bottom: tidy(y + height) };
}

export function pathFigure(shape: "polygon" | "polyline", points: readonly Point[]): Figure {
  const { x, y } = points[0];
  return { shape, x, y, width: 0, height: 0, rotation: 0, points: movePoints(points, -x, -y) };
}
