// Finds the edges of freehand tile shapes that were meant to lie on a side of their cell.
import { flatMap } from "../base/lists.ts";
import { isWhole, tidyPoint } from "../model/geometry.ts";
import type { Point, Ring, Size } from "../model/geometry.ts";
import type { Grid } from "../model/grid.ts";
import type { Collision } from "../model/tile.ts";
import { transform } from "./affine.ts";
import { ringOfFrame } from "./frames.ts";
import { cellSize } from "./grid.ts";
import { placement } from "./placement.ts";
import { snapPoints } from "./snap.ts";

export interface NearMiss {
  /** From the cell to its neighbour on that side. */
  toward: Point;
  /** Pixels from the side, as drawn. */
  distance: number;
}

/** As shares of a cell: how far such an edge may stray, and how long it must be. */
const FARTHEST = 0.1;
const SHORTEST = 0.5;

const SIDES = [
  { axis: "x", at: 0, toward: { x: -1, y: 0 } },
  { axis: "x", at: 1, toward: { x: 1, y: 0 } },
  { axis: "y", at: 0, toward: { x: 0, y: -1 } },
  { axis: "y", at: 1, toward: { x: 0, y: 1 } },
] as const;

/** Those that `snap` does not put right. */
export function nearMissesOf(
  collision: Collision,
  flips: number,
  grid: Grid,
  snap: number,
): NearMiss[] {
  const cell = cellSize(grid);
  return flatMap(collision.shapes, (shape) => {
    const isCornered = shape.shape === "polygon" || shape.shape === "rectangle";
    if (!isCornered || shape.rotation % 90 !== 0) return [];
    const place = placement(shape, collision, flips, grid);
    const own = shape.shape === "polygon" ? shape.points : ringOfFrame(shape);
    const drawn = own.map((point) => tidyPoint(transform(place, point)));
    const snapped = snapPoints(drawn, snap, cell);
    return flatMap(SIDES, (side) => missesOfSide(drawn, snapped, side, cell));
  });
}

function missesOfSide(
  drawn: Ring,
  snapped: Ring,
  side: (typeof SIDES)[number],
  cell: Size,
): NearMiss[] {
  const { axis, at, toward } = side;
  const [depth, breadth] = axis === "x" ? [cell.width, cell.height] : [cell.height, cell.width];
  const other = axis === "x" ? "y" : "x";
  const inset = (point: Point): number => (at * depth - point[axis]) * toward[axis];
  const isFreehand = !drawn.every(isWhole);
  const misses: NearMiss[] = [];
  drawn.forEach((a, i) => {
    const j = (i + 1) % drawn.length;
    const distance = Math.max(Math.abs(inset(a)), Math.abs(inset(drawn[j])));
    const isAlong =
      distance < FARTHEST * depth && Math.abs(a[other] - drawn[j][other]) >= SHORTEST * breadth;
    // A straight edge on whole pixels stands back on purpose, and one that juts out leaves no gap.
    const isSlip = inset(snapped[i]) !== inset(snapped[j]) || (isFreehand && inset(snapped[i]) > 0);
    if (isAlong && isSlip) misses.push({ toward, distance });
  });
  return misses;
}
