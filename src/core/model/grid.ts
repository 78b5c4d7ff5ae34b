import type { Point, Size } from "./geometry.ts";

/** `width` and `height` are the map's tile size, in screen pixels. */
export type Grid = Size &
  (
    | { orientation: "orthogonal" | "isometric" }
    | { orientation: "oblique"; skew: Point }
    | { orientation: "staggered" | "hexagonal"; stagger: Stagger }
  );

export interface Stagger {
  /** With "y" every other row is shifted, with "x" every other column. */
  axis: "x" | "y";
  shifted: "odd" | "even";
  /** Pixels. Zero on a staggered map. */
  sideLength: number;
  /** Pixels from one of those rows or columns to the next. */
  step: number;
}
