// A generated layer's sources as plain data: all that planning needs to know.
import type { Point, Size } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { Cells } from "./map-view.ts";

export interface Level {
  grid: Grid;
  /** In cells. An infinite map has none. */
  size?: Size;
  layers: SourceLayer[];
}

export interface SourceLayer extends Cells {
  /** Screen pixels from the generated layer's origin to this layer's. */
  offset: Point;
}
