import type { Box, Ring } from "../model/geometry.ts";
import { regionOf, transposeBox } from "../region/region.ts";
import { halfCell, shiftOf } from "./grid.ts";
import type { StaggeredGrid } from "./grid.ts";
import { outline } from "./outline.ts";

/**
 * The loops around staggered or hexagonal cells. Such cells have the same neighbours as bricks in
 * a wall, so this outlines bricks and then bends the floors and ceilings into zigzags.
 */
export function staggeredLoops(grid: StaggeredGrid, cells: readonly Box[]): Ring[] {
  if (grid.stagger.axis === "y") return loopsOfRows(grid, cells);
  return loopsOfRows(grid, cells.map(transposeBox)).map((ring) =>
    ring.map(({ x, y }) => ({ x: y, y: x })).reverse(),
  );
}

function loopsOfRows(grid: StaggeredGrid, cells: readonly Box[]): Ring[] {
  // In half cells sideways, and in rows downwards.
  const bricks: Box[] = [];
  cells.forEach(({ left, top, right, bottom }) => {
    for (let row = top; row < bottom; row++) {
      const shift = shiftOf(grid.stagger, row);
      bricks.push({ left: 2 * left + shift, top: row, right: 2 * right + shift, bottom: row + 1 });
    }
  });
  return outline(regionOf(bricks)).map((ring) => zigzag(grid, ring));
}

function zigzag(grid: StaggeredGrid, ring: Ring): Ring {
  const { step, sideLength } = grid.stagger;
  const half = halfCell(grid);
  const points: Ring = [];
  ring.forEach((from, i) => {
    const to = ring[(i + 1) % ring.length];
    const dx = Math.sign(to.x - from.x);
    const dy = Math.sign(to.y - from.y);
    for (let { x, y } = from; x !== to.x || y !== to.y; x += dx, y += dy) {
      // The middle of a brick's top is its cell's tip; the ends are the lower shoulders.
      const isShoulder = (x & 1) === shiftOf(grid.stagger, y);
      points.push({ x: x * half, y: y * step + (isShoulder ? step - sideLength : 0) });
    }
  });
  return points;
}
