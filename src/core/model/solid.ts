import type { Figure, Point, Region, Ring } from "./geometry.ts";

/** All that is made of one material, in object space and not yet cut into colliders. */
export interface Solid {
  /** The part that has only horizontal and vertical edges. */
  region: Region;
  /** The rest. They may overlap the region and each other. */
  freeforms: PlacedFreeform[];
}

/** The rectangles that a merge method made of a region. */
export interface Mesh {
  method: string;
  region: Region;
  rectangles: Figure[];
}

/** A shape that no region can hold, in the two forms that meshers need. */
export interface Freeform {
  /** For uniting: clockwise, with anticlockwise holes. None for a line or a round shape. */
  loops: Ring[];
  /** For writing it on its own. None for staggered or hexagonal cells. */
  figures: Figure[];
}

/** The cells that hold the same tile share their freeforms, which (x, y) moves into place. */
export interface PlacedFreeform extends Point {
  freeform: Freeform;
}
