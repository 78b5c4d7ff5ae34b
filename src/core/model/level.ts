// A generated layer's sources as plain data: all that planning needs to know.
import type { Point, Size } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { Cells } from "./map-view.ts";
import type { Tagged } from "./property.ts";
import type { SourceObjects } from "./source-object.ts";

export interface Level {
  grid: Grid;
  /** In cells. An infinite map has none. */
  size?: Size;
  /** From the bottom up, with each group replaced by its tile layers. */
  layers: SourceLayer[];
  /** All that is on these is taken out of the result. */
  cuts: SourceLayer[];
}

/** A tile layer has no objects, and an object layer no patches. */
export interface SourceLayer extends Cells, SourceObjects {
  name: string;
  kind: "tiles" | "objects";
  /** Its own, then those of its groups from the inside out. */
  tags: Tagged[];
  /** Screen pixels from the generated layer's origin to this layer's. */
  offset: Point;
}
