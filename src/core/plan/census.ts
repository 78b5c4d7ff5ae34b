// What the summary and the warnings need to know of all colliders, found in one pass over them.
import { FAR } from "../base/limits.ts";
import type { Collider } from "../model/collider.ts";
import { isUpright } from "../model/geometry.ts";
import type { Figure } from "../model/geometry.ts";

export interface Census {
  rectangles: number;
  outlines: number;
  others: number;
  /** Some lie where TMX rounds even whole coordinates. */
  isFar: boolean;
}

export function censusOf(colliders: Collider[]): Census {
  let rectangles = 0;
  let outlines = 0;
  let isFar = false;
  for (let i = 0, count = colliders.length; i < count; i++) {
    const { figure } = colliders[i];
    const { x, y } = figure;
    if (isUpright(figure)) rectangles++;
    else if (isLoop(figure)) outlines++;
    if (x >= FAR || x <= -FAR || y >= FAR || y <= -FAR) isFar = true;
  }
  return { rectangles, outlines, others: colliders.length - rectangles - outlines, isFar };
}

function isLoop({ shape, points }: Figure): boolean {
  return (
    shape === "polyline" && points[points.length - 1].x === 0 && points[points.length - 1].y === 0
  );
}
