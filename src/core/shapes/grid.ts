// Where cells lie in object space, the coordinates that Tiled gives to objects.
import type { Point, Size } from "../model/geometry.ts";
import type { Grid, Stagger } from "../model/grid.ts";
import { IDENTITY, linear } from "./affine.ts";
import type { Affine } from "./affine.ts";

export type StaggeredGrid = Size & { stagger: Stagger };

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

/** How far every other row or column is shifted. Tiled rounds it down. */
export function halfCell(grid: StaggeredGrid): number {
  return Math.floor((grid.stagger.axis === "y" ? grid.width : grid.height) / 2);
}

/** 1 if this row or column is a shifted one, else 0. */
export function shiftOf(stagger: Stagger, index: number): number {
  return (index & 1) ^ (stagger.shifted === "even" ? 1 : 0);
}

/** Converts a distance on screen to one in object space. */
export function screenToObject(grid: Grid): Affine {
  if (grid.orientation === "isometric") {
    return linear(grid.height / grid.width, 1, -grid.height / grid.width, 1);
  }
  if (grid.orientation !== "oblique") return IDENTITY;
  const shearX = grid.skew.x / grid.height;
  const shearY = grid.skew.y / grid.width;
  const area = 1 - shearX * shearY;
  return area === 0 ? IDENTITY : linear(1 / area, -shearX / area, -shearY / area, 1 / area);
}
