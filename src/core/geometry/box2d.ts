// What Box2D 2 and 3 ask of a shape. Its tolerances are in metres, and we take a tile for a metre.
import { reversed, squaredDistance, tidyPoint, turn } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";
import type { Grid } from "../model/map.ts";
import { cellSize } from "./grid.ts";

/** The most that a polygon may have. */
export const MAX_VERTICES = 8;

/** Pixels. */
export interface Tolerance {
  /** The shortest edge. Box2D aborts on a chain with one of 0.005 m. */
  edge: number;
  /** Box2D 3 welds a polygon's points within 0.02 m, and drops those within half that of a line. */
  width: number;
}

export function toleranceOn(grid: Grid): Tolerance {
  const { width, height } = cellSize(grid);
  const metre = Math.max(width, height);
  return { edge: metre / 128, width: metre * 0.0205 };
}

/** Whether Box2D takes this convex ring as a polygon. */
export function isValidPolygon(ring: readonly Point[], { edge, width }: Tolerance): boolean {
  let shortest = Infinity;
  for (let i = 0; i < ring.length; i++) {
    shortest = Math.min(shortest, squaredDistance(ring[i], ring[(i + 1) % ring.length]));
  }
  if (shortest < edge * edge) return false;
  if (shortest > width * width) return isWide(ring, width);
  const survives = (points: readonly Point[]): boolean => {
    const isApart = (point: Point, i: number): boolean =>
      points.every((other, j) => j >= i || squaredDistance(point, other) > width * width);
    return isWide(points.filter(isApart), width);
  };
  // Which points are welded depends on their order, and games that flip y reverse it.
  return survives(ring) && survives(reversed(ring));
}

/** Whether a loop has room for the four edges that Box2D 3 needs. Only a speck has not. */
export function canBeChain(loop: Ring, { edge }: Tolerance): boolean {
  if (loop.length !== 3) return loop.length > 3;
  return squaredDistance(...farthestPair(loop)) >= 4 * edge * edge;
}

/** The thinnest rectangle along the points that holds them all and that Box2D accepts. */
export function stripAround(points: readonly Point[], { width }: Tolerance): Ring {
  const [a, b] = farthestPair(points);
  const length = Math.sqrt(squaredDistance(a, b));
  const dx = (b.x - a.x) / length;
  const dy = (b.y - a.y) / length;
  const [start, end] = widened([0, length], 1.1 * width);
  const offsets = points.map((point) => turn(a, b, point) / length);
  const [left, right] = widened(offsets, 1.1 * width);
  const at = (along: number, across: number): Point =>
    tidyPoint({ x: a.x + along * dx - across * dy, y: a.y + along * dy + across * dx });
  return [at(start, left), at(end, left), at(end, right), at(start, right)];
}

/** Box2D 3 makes no chain of a triangle, so one gets a point halfway along its longest side. */
export function withFourPoints(loop: Ring): Ring {
  if (loop.length > 3) return loop;
  const [a, b] = farthestPair(loop);
  const middle = tidyPoint({ x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 });
  const after = a === loop[0] && b === loop[2] ? 3 : loop.indexOf(b);
  return loop.slice(0, after).concat(middle, loop.slice(after));
}

function isWide(ring: readonly Point[], width: number): boolean {
  // More points may each be dropped in turn, so they need more room than a triangle's tip.
  const needed = ring.length === 3 ? width / 2 : width;
  const [a, b] = farthestPair(ring);
  const least = needed * Math.sqrt(squaredDistance(a, b));
  return ring.some((point) => Math.abs(turn(a, b, point)) > least);
}

function widened(values: number[], least: number): [number, number] {
  const low = Math.min(...values);
  const high = Math.max(...values);
  const margin = Math.max(0, least - (high - low)) / 2;
  return [low - margin, high + margin];
}

function farthestPair(points: readonly Point[]): [Point, Point] {
  let pair: [Point, Point] = [points[0], points[0]];
  let longest = 0;
  for (let i = 1; i < points.length; i++) {
    for (let j = 0; j < i; j++) {
      const length = squaredDistance(points[i], points[j]);
      if (length <= longest) continue;
      longest = length;
      pair = [points[j], points[i]];
    }
  }
  return pair;
}
