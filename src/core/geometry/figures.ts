// Where a figure lies: its points, its bounding box, and the boxes that it touches.
import {
  boundsOf,
  boxOf,
  isUpright,
  NO_POINTS,
  ringOf,
  tidy,
  tidyPoint,
} from "../model/geometry.ts";
import type { Box, Figure, Point, Ring } from "../model/geometry.ts";
import { keepOnly } from "../model/lists.ts";
import { chain, moving, rotating, transform } from "./affine.ts";
import type { Affine } from "./affine.ts";

const POINTS_PER_QUARTER = 4;

/** Its corners or points in object space. A round shape gives a polygon close to it. */
export function pathOfFigure(figure: Figure): Point[] {
  return placePoints(figure, chain(rotating(figure.rotation), moving(figure.x, figure.y)));
}

/** Its corners or points, after `place` has taken them from the figure's own coordinates. */
export function placePoints(figure: Figure, place: Affine): Point[] {
  const points = figure.points.length > 0 ? figure.points : ringOfFrame(figure);
  return points.map((point) => tidyPoint(transform(place, point)));
}

/** The same area, as an object that is turned clockwise by so many more quarter turns. */
export function turnedInPlace(figure: Figure, quarters: number): Figure {
  const rotation = tidy(figure.rotation + 90 * quarters);
  if (figure.points.length > 0) {
    return { ...figure, rotation, points: placePoints(figure, rotating(-90 * quarters)) };
  }
  const { x, y } = pathOfFigure({ ...figure, shape: "rectangle" })[quarters];
  const sides = [figure.width, figure.height];
  const [width, height] = quarters % 2 === 0 ? sides : sides.reverse();
  return { ...figure, x, y, width, height, rotation };
}

export function boundsOfFigure(figure: Figure): Box {
  return isUpright(figure) ? boxOf(figure) : boundsOfPoints(pathOfFigure(figure));
}

export function boundsOfCollider({ figure }: { figure: Figure }): Box {
  return boundsOfFigure(figure);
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
  const open: number[] = [];
  fromTop(boxes).forEach((index) => {
    const { left, top, right, bottom } = boxes[index];
    while (next < waiting.length && others[waiting[next]].top <= top) open.push(waiting[next++]);
    keepOnly(open, (i) => others[i].bottom >= top);
    const add = (i: number): unknown =>
      others[i].left <= right && others[i].right >= left && found[index].push(i);
    open.forEach(add);
    // Those that start lower stay waiting, or one tall box would open them for all the rest.
    for (let i = next; i < waiting.length && others[waiting[i]].top <= bottom; i++) add(waiting[i]);
    found[index].sort((a, b) => a - b);
  });
  return found;
}

/** A rectangle, or a polygon close to an ellipse or a capsule, in the shape's own coordinates. */
function ringOfFrame({ shape, width, height }: Figure): Ring {
  const frame = ringOf({ left: 0, top: 0, right: width, bottom: height });
  if (shape === "rectangle") return frame;
  const radiusX = (shape === "capsule" ? Math.min(width, height) : width) / 2;
  const radiusY = shape === "capsule" ? radiusX : height / 2;
  const ring: Ring = [];
  frame.forEach((corner, quarter) => {
    for (let i = 0; i <= POINTS_PER_QUARTER; i++) {
      const angle = ((quarter + 2 + i / POINTS_PER_QUARTER) * Math.PI) / 2;
      ring.push({
        x: (corner.x === 0 ? radiusX : width - radiusX) + radiusX * Math.cos(angle),
        y: (corner.y === 0 ? radiusY : height - radiusY) + radiusY * Math.sin(angle),
      });
    }
  });
  return ring;
}

/** A rectangle, ellipse or capsule at its place, unless `place` distorts it into another shape. */
export function placeFrame(figure: Figure, place: Affine, mayRotate: boolean): Figure | undefined {
  const scaleX = Math.hypot(place.xx, place.yx);
  const scaleY = Math.hypot(place.xy, place.yy);
  const isSheared = !isNear(place.xx * place.xy + place.yx * place.yy, 0);
  if (isSheared || (figure.shape === "capsule" && !isNear(scaleX, scaleY))) return undefined;

  // All three are symmetric, so a mirror or a half turn changes nothing and a quarter turn swaps the sides.
  const degrees = (Math.atan2(place.yx, place.xx) * 180) / Math.PI;
  const quarters = Math.round(tidy(degrees) / 90);
  const sides = [Math.abs(figure.width) * scaleX, Math.abs(figure.height) * scaleY];
  const [width, height] = quarters % 2 === 0 ? sides : sides.reverse();
  const isCircle = figure.shape !== "rectangle" && isNear(width, height);
  const rotation = isCircle ? 0 : tidy(degrees - quarters * 90);
  if (rotation !== 0 && !mayRotate) return undefined;

  const centre = transform(place, { x: figure.width / 2, y: figure.height / 2 });
  const toCentre = transform(rotating(rotation), { x: width / 2, y: height / 2 });
  return {
    shape: figure.shape,
    x: tidy(centre.x - toCentre.x),
    y: tidy(centre.y - toCentre.y),
    width: tidy(width),
    height: tidy(height),
    rotation,
    points: NO_POINTS,
  };
}

function isNear(a: number, b: number): boolean {
  return Math.abs(a - b) < 1e-9;
}
