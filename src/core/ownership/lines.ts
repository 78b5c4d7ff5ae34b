// Whether a line or an outline gets in the way of another figure.
import type { Collider } from "../model/collider.ts";
import { signedArea, squaredDistance, turn } from "../model/geometry.ts";
import type { Figure, Point, Ring } from "../model/geometry.ts";
import { boundsOfPoints, pathOfFigure, touching } from "../shapes/bounds.ts";

interface Path {
  points: Point[];
  /** Closed, and clockwise around solid. */
  isSolid: boolean;
  isOpen: boolean;
}

/** Pixels. */
const NEAR = 0.05;

/** The outlines among these colliders that run anticlockwise, around empty space. */
export function roomsOf(colliders: readonly Collider[]): Ring[] {
  return colliders
    .filter(({ figure }) => figure.shape === "polyline")
    .map(({ figure }) => toPath(figure))
    .filter(({ isOpen, isSolid }) => !isOpen && !isSolid)
    .map(({ points }) => points);
}

/** They cross or share a stretch, or one lies in the solid of the other. */
export function linesMeet(first: Figure, second: Figure, rooms: Ring[]): boolean {
  const [a, b] = [toPath(first), toPath(second)];
  const [edgesA, edgesB] = [edgesOf(a), edgesOf(b)];
  const eitherWay = a.isOpen || b.isOpen;
  const edgesMeet = touching(edgesA.map(boundsOfPoints), edgesB.map(boundsOfPoints)).some(
    (near, i) =>
      near.some((j) => crosses(edgesA[i], edgesB[j]) || runsAlong(edgesA[i], edgesB[j], eitherWay)),
  );
  return edgesMeet || liesIn(a, b, rooms) || liesIn(b, a, rooms);
}

function toPath(figure: Figure): Path {
  const path = pathOfFigure(figure);
  const points = figure.shape === "polyline" ? path : path.concat(path[0]);
  const last = points[points.length - 1];
  const isOpen = last.x !== points[0].x || last.y !== points[0].y;
  return { points, isOpen, isSolid: !isOpen && signedArea(points) > 0 };
}

function edgesOf({ points }: Path): Point[][] {
  return points.slice(1).map((to, i) => [points[i], to]);
}

/** How far a point lies to the right of an edge's line. */
function distance([from, to]: Point[], point: Point): number {
  return turn(from, to, point) / lengthOf([from, to]);
}

function lengthOf([from, to]: Point[]): number {
  return Math.sqrt(squaredDistance(from, to));
}

function crosses(a: Point[], b: Point[]): boolean {
  const straddles = (edge: Point[], [from, to]: Point[]): boolean => {
    const ends = [distance(edge, from), distance(edge, to)];
    return Math.min(...ends) < -NEAR && Math.max(...ends) > NEAR;
  };
  return straddles(a, b) && straddles(b, a);
}

/** Two solids that merely touch run along each other in opposite directions. */
function runsAlong(a: Point[], b: Point[], eitherWay: boolean): boolean {
  if (!b.every((point) => Math.abs(distance(a, point)) <= NEAR)) return false;
  const [from, to] = a;
  const length = lengthOf(a);
  const [start, end] = b.map(
    ({ x, y }) => ((x - from.x) * (to.x - from.x) + (y - from.y) * (to.y - from.y)) / length,
  );
  const shared = Math.min(length, Math.max(start, end)) - Math.max(0, Math.min(start, end));
  return shared > NEAR && (eitherWay || start < end);
}

function liesIn(inner: Path, outer: Path, rooms: Ring[]): boolean {
  // A room's outline is always inside some solid, and covers nothing itself.
  if (!outer.isSolid || !(inner.isSolid || inner.isOpen) || inner.points.length < 2) return false;
  const point = justRightOf(inner.points);
  const isBetween = (room: Ring): boolean =>
    encloses(room, point) && encloses(outer.points, justRightOf(room));
  return encloses(outer.points, point) && !rooms.some(isBetween);
}

/** A point beside the middle of a path's first edge, on the side of its solid. */
function justRightOf([from, to]: Point[]): Point {
  const share = NEAR / lengthOf([from, to]);
  return {
    x: (from.x + to.x) / 2 - (to.y - from.y) * share,
    y: (from.y + to.y) / 2 + (to.x - from.x) * share,
  };
}

function encloses(ring: Ring, point: Point): boolean {
  const isPassed = (a: Point, i: number): boolean => {
    const b = ring[(i + 1) % ring.length];
    return a.y <= point.y !== b.y <= point.y && turn(a, b, point) > 0 === a.y < b.y;
  };
  return ring.filter(isPassed).length % 2 === 1;
}
