// Rectangles, ellipses and capsules: the shapes that are given by a frame around them.
import { NO_POINTS, ringOf, tidy } from "../model/geometry.ts";
import type { Figure, Ring } from "../model/geometry.ts";
import { rotating, transform } from "./affine.ts";
import type { Affine } from "./affine.ts";

const POINTS_PER_QUARTER = 4;

/** A polygon in the shape's own coordinates. It is exact for a rectangle. */
export function ringOfFrame({ shape, width, height }: Figure): Ring {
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

/** The same kind of shape at its place, unless `place` distorts it into something else. */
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
