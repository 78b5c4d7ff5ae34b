// Boxes around figures, and finding those that touch.
import { boundsOf, boxOf, isUpright, tidyPoint } from "../model/geometry.ts";
import type { Box, Figure, Point } from "../model/geometry.ts";
import { chain, moving, rotating, transform } from "./affine.ts";
import { ringOfFrame } from "./frames.ts";

/** Its corners or points in object space. A round shape gives a polygon close to it. */
export function pathOfFigure(figure: Figure): Point[] {
  const place = chain(rotating(figure.rotation), moving(figure.x, figure.y));
  const points = figure.points.length > 0 ? figure.points : ringOfFrame(figure);
  return points.map((point) => tidyPoint(transform(place, point)));
}

export function boundsOfFigure(figure: Figure): Box {
  return isUpright(figure) ? boxOf(figure) : boundsOfPoints(pathOfFigure(figure));
}

export function boundsOfPoints(points: readonly Point[]): Box {
  return boundsOf(points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })));
}

/** For each of `boxes`, the indices of the `others` that overlap or touch it, in ascending order. */
export function touching(boxes: readonly Box[], others: readonly Box[]): number[][] {
  const found = boxes.map((): number[] => []);
  const fromTop = (all: readonly Box[]): number[] =>
    all.map((_, i) => i).sort((a, b) => all[a].top - all[b].top || a - b);
  const waiting = fromTop(others);
  let next = 0;
  let open: number[] = [];
  fromTop(boxes).forEach((index) => {
    const { left, top, right, bottom } = boxes[index];
    while (next < waiting.length && others[waiting[next]].top <= top) open.push(waiting[next++]);
    open = open.filter((i) => others[i].bottom >= top);
    // Those that start lower stay waiting, or one tall box would open them for all the rest.
    let end = next;
    while (end < waiting.length && others[waiting[end]].top <= bottom) end++;
    found[index] = open
      .concat(waiting.slice(next, end))
      .filter((i) => others[i].left <= right && others[i].right >= left)
      .sort((a, b) => a - b);
  });
  return found;
}
