import { tidy } from "../model/geometry.ts";
import type { Point, Size } from "../model/geometry.ts";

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
