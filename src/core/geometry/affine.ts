// Affine transforms of the plane.
import type { Point } from "../model/geometry.ts";

/** Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy). */
export interface Affine {
  xx: number;
  xy: number;
  yx: number;
  yy: number;
  dx: number;
  dy: number;
}

export function linear(xx: number, xy: number, yx: number, yy: number): Affine {
  return { xx, xy, yx, yy, dx: 0, dy: 0 };
}

export const IDENTITY = linear(1, 0, 0, 1);

export function moving(dx: number, dy: number): Affine {
  return { ...IDENTITY, dx, dy };
}

export function scaling(x: number, y: number): Affine {
  return linear(x, 0, 0, y);
}

/** Clockwise. */
export function rotating(degrees: number): Affine {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  return linear(cos, -sin, sin, cos);
}

export function transform(m: Affine, { x, y }: Point): Point {
  return { x: m.xx * x + m.xy * y + m.dx, y: m.yx * x + m.yy * y + m.dy };
}

/** Does the steps in the order given. */
export function chain(...steps: Affine[]): Affine {
  return steps.reduce((a, b) => ({
    xx: b.xx * a.xx + b.xy * a.yx,
    xy: b.xx * a.xy + b.xy * a.yy,
    yx: b.yx * a.xx + b.yy * a.yx,
    yy: b.yx * a.xy + b.yy * a.yy,
    dx: b.xx * a.dx + b.xy * a.dy + b.dx,
    dy: b.yx * a.dx + b.yy * a.dy + b.dy,
  }));
}

/** Of a transform that does not move the origin. */
export function inverse({ xx, xy, yx, yy }: Affine): Affine {
  const area = xx * yy - xy * yx;
  return linear(yy / area, -xy / area, -yx / area, xx / area);
}
