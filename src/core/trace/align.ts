// Moves the corners of traced shapes so that neighbouring tiles meet. All is in fractions of a tile.
import { flatMap } from "../base/lists.ts";
import { signedArea } from "../model/geometry.ts";
import type { Point, Ring } from "../model/geometry.ts";

/** Ground this close to an edge of its tile is meant to reach it. */
const NEAR_EDGE = 0.22;

/** Two heights this close are meant to be the same. */
const NEAR = 0.08;

/** Takes up the room that the art leaves for grass and rounded corners. The ring is clockwise. */
export function toEdges(ring: Ring): Ring {
  const along = (
    axis: keyof Point,
    outwards: (before: Point, after: Point) => number,
  ): number[] => {
    const values = ring.map((point) => point[axis]);
    // A thin plank or a post near an edge would otherwise grow to several times its size.
    const reach = Math.min(NEAR_EDGE, (Math.max(...values) - Math.min(...values)) / 2);
    return values.map((value, i) => {
      // A corner moves only outwards, or a thin limb would be pulled flat onto its edge.
      const way = outwards(ring[(i + ring.length - 1) % ring.length], ring[(i + 1) % ring.length]);
      return value <= reach && way <= 0 ? 0 : value >= 1 - reach && way >= 0 ? 1 : value;
    });
  };
  const xs = along("x", (before, after) => after.y - before.y);
  const ys = along("y", (before, after) => before.x - after.x);
  const moved = xs.map((x, i) => ({ x, y: ys[i] }));
  return signedArea(moved) > 0 ? moved : ring;
}

/** Gives a function that moves the points at which these rings cross a tile's edge to shared places. */
export function sharedCrossings(rings: Ring[]): (point: Point) => Point {
  const points = flatMap(rings, (ring) => ring);
  const isEdge = (value: number): boolean => value === 0 || value === 1;
  const agreeOn = (values: number[]): ((value: number) => number) => {
    const runs = runsOf(values.filter((value) => !isEdge(value)));
    return (value) => {
      const run = runs.find((each) => each.includes(value));
      if (!run) return value;
      const median = run[run.length >> 1];
      // Half way up is where ramps end.
      return Math.abs(median - 0.5) <= NEAR ? 0.5 : median;
    };
  };
  const newX = agreeOn(points.filter(({ y }) => isEdge(y)).map(({ x }) => x));
  const newY = agreeOn(points.filter(({ x }) => isEdge(x)).map(({ y }) => y));
  // Corners inside the tile that are level with a crossing move with it, so a box stays a box.
  return ({ x, y }) => ({ x: newX(x), y: newY(y) });
}

/** Sorted, and split at the widest gaps until no run is wider than `NEAR`. */
function runsOf(values: number[]): number[][] {
  const open = values.length > 0 ? [values.slice().sort((a, b) => a - b)] : [];
  const runs: number[][] = [];
  for (let run = open.pop(); run; run = open.pop()) {
    const sorted = run;
    const gaps = sorted.slice(1).map((value, i) => value - sorted[i]);
    const at = gaps.indexOf(gaps.reduce((a, b) => Math.max(a, b), 0)) + 1;
    if (sorted[sorted.length - 1] - sorted[0] <= NEAR) runs.push(sorted);
    else open.push(sorted.slice(0, at), sorted.slice(at));
  }
  return runs;
}
