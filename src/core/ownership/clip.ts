// Takes the area of one collider out of another.
import { flatMap } from "../base/lists.ts";
import {
  boxOf,
  commonBox,
  isUpright,
  pathFigure,
  rectangleFigure,
  signedArea,
  turn,
} from "../model/geometry.ts";
import type { Box, Figure, Point, Ring } from "../model/geometry.ts";
import { boundsOfPoints, pathOfFigure } from "../shapes/bounds.ts";
import { cornersOf } from "../shapes/corners.ts";
import { MAX_VERTICES } from "../shapes/sturdy.ts";
import { linesMeet } from "./lines.ts";

/** Pixels. Anything thinner is a leftover of rounding, or too thin for a physics engine. */
const THIN = 0.25;

export interface Clipped {
  pieces: Figure[];
  /** Some of what lies outside the hole could not be made into colliders. */
  isIncomplete: boolean;
}

/** Nothing if the two do not overlap. `rooms` are the outlines that run around empty space. */
export function clipFigure(figure: Figure, hole: Figure, rooms: Ring[]): Clipped | undefined {
  if (isUpright(figure) && isUpright(hole)) return clipBox(boxOf(figure), boxOf(hole));
  if (figure.shape === "polyline" || hole.shape === "polyline") {
    return linesMeet(figure, hole, rooms) ? { pieces: [], isIncomplete: true } : undefined;
  }
  const { outside, inside } = splitByRing(pathOfFigure(figure), pathOfFigure(hole));
  if (thicknessOf(inside) < THIN / 2) return undefined;
  const isRound = figure.shape === "ellipse" || figure.shape === "capsule";
  const wanted = outside.map(cornersOf).filter((ring) => thicknessOf(ring) >= THIN / 2);
  const sound = isRound ? [] : wanted.filter(isSound);
  return { pieces: sound.map(figureOfRing), isIncomplete: sound.length < wanted.length };
}

/** In horizontal strips, so that floors and ceilings stay whole. */
function clipBox(box: Box, hole: Box): Clipped | undefined {
  const isThick = ({ left, top, right, bottom }: Box): boolean =>
    right - left >= Math.min(THIN, box.right - box.left) / 2 &&
    bottom - top >= Math.min(THIN, box.bottom - box.top) / 2;
  const common = commonBox(box, hole);
  if (!isThick(common)) return undefined;
  const strips = [
    { ...box, bottom: common.top },
    { ...common, left: box.left, right: common.left },
    { ...common, left: common.right, right: box.right },
    { ...box, top: common.bottom },
  ];
  return { pieces: strips.filter(isThick).map(rectangleFigure), isIncomplete: false };
}

/** Both rings are convex and clockwise, and so are the results. */
function splitByRing(ring: Ring, hole: Ring): { outside: Ring[]; inside: Ring } {
  const outside: Ring[] = [];
  let inside = ring;
  hole.forEach((from, i) => {
    const to = hole[(i + 1) % hole.length];
    if (from.x === to.x && from.y === to.y) return;
    outside.push(rightOf(inside, to, from));
    inside = rightOf(inside, from, to);
  });
  return { outside, inside };
}

/** The part of a convex ring on the right of a line. */
function rightOf(ring: Ring, from: Point, to: Point): Ring {
  return flatMap(
    ring.map((a, i) => [a, ring[(i + 1) % ring.length]]),
    ([a, b]) => {
      const [sideA, sideB] = [turn(from, to, a), turn(from, to, b)];
      const share = sideA / (sideA - sideB);
      const crossing = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
      return (sideA >= 0 ? [a] : []).concat(sideA * sideB < 0 ? [crossing] : []);
    },
  );
}

/** Between half its least width and all of it. */
function thicknessOf(ring: Ring): number {
  if (ring.length < 3) return 0;
  const { left, top, right, bottom } = boundsOfPoints(ring);
  const [width, height] = [right - left, bottom - top];
  return signedArea(ring) / (Math.sqrt(width * width + height * height) || 1);
}

function isSound(ring: Ring): boolean {
  const isCorner = (a: Point, i: number): boolean => {
    const b = ring[(i + 1) % ring.length];
    const length = Math.max(Math.abs(b.x - a.x), Math.abs(b.y - a.y));
    return length >= 4 * THIN && turn(a, b, ring[(i + 2) % ring.length]) > length;
  };
  return ring.length <= MAX_VERTICES && thicknessOf(ring) >= 2 * THIN && ring.every(isCorner);
}

function figureOfRing(ring: Ring): Figure {
  const box = boundsOfPoints(ring);
  const isBox =
    ring.length === 4 &&
    ring.every(
      ({ x, y }) => (x === box.left || x === box.right) && (y === box.top || y === box.bottom),
    );
  return isBox ? rectangleFigure(box) : pathFigure("polygon", ring);
}
