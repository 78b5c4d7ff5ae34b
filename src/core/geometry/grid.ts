// Where cells lie in object space, the coordinates that Tiled gives to objects.
import type { Box, Point, Ring, Size } from "../model/geometry.ts";
import type { Grid, Stagger } from "../model/map.ts";
import { chain, IDENTITY, inverse, linear, moving } from "./affine.ts";
import type { Affine } from "./affine.ts";
import { regionOf, transposeBox } from "./region.ts";
import { outline } from "./union.ts";

type StaggeredGrid = Size & { stagger: Stagger };

/** On a staggered or hexagonal map, the size of a cell's bounding box. */
export function cellSize(grid: Grid): Size {
  if (grid.orientation === "isometric") return { width: grid.height, height: grid.height };
  if (!("stagger" in grid)) return grid;
  const along = 2 * grid.stagger.step - grid.stagger.sideLength;
  const across = 2 * halfCell(grid);
  return grid.stagger.axis === "y"
    ? { width: across, height: along }
    : { width: along, height: across };
}

/** The top left corner of a cell, or of its bounding box. */
export function cellOrigin(grid: Grid, x: number, y: number): Point {
  if (!("stagger" in grid)) {
    return {
      x: x * (grid.orientation === "isometric" ? grid.height : grid.width),
      y: y * grid.height,
    };
  }
  const { axis, step } = grid.stagger;
  return axis === "y"
    ? { x: (2 * x + shiftOf(grid.stagger, y)) * halfCell(grid), y: y * step }
    : { x: x * step, y: (2 * y + shiftOf(grid.stagger, x)) * halfCell(grid) };
}

/** Converts a distance on screen to one in object space. */
export function screenToObject(grid: Grid): Affine {
  if (grid.orientation === "isometric") {
    return linear(grid.height / grid.width, 1, -grid.height / grid.width, 1);
  }
  if (grid.orientation !== "oblique") return IDENTITY;
  const shear = linear(1, grid.skew.x / grid.height, grid.skew.y / grid.width, 1);
  return shear.xy * shear.yx === 1 ? IDENTITY : inverse(shear);
}

/** From object space to the pixels that Tiled draws. `rows` is the map's height in cells. */
export function objectToScreen(grid: Grid, rows: number): Affine {
  const left = grid.orientation === "isometric" ? (rows * grid.width) / 2 : 0;
  return chain(inverse(screenToObject(grid)), moving(left, 0));
}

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

/** How far every other row or column is shifted. Tiled rounds it down. */
function halfCell(grid: StaggeredGrid): number {
  return Math.floor((grid.stagger.axis === "y" ? grid.width : grid.height) / 2);
}

/** 1 if this row or column is a shifted one, else 0. */
function shiftOf(stagger: Stagger, index: number): number {
  return (index & 1) ^ (stagger.shifted === "even" ? 1 : 0);
}
