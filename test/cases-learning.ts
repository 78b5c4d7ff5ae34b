// A floor in a ring of walls, all on one layer, with four rectangles drawn over the ring.
import { rect } from "./support/sketch.ts";

const DRAWN = [rect(0, 0, 16, 80), rect(80, 0, 16, 80), rect(16, 0, 64, 16), rect(0, 64, 96, 16)];

export const ROOM = {
  layers: [
    { rows: "wwwwww/w####w/w####w/w####w/wwwwww" },
    { name: "Walls", role: "other", objects: DRAWN },
  ],
  tiles: { w: {} },
};

/** The colliders that the walls give. */
export const RING = [
  rect(0, 0, 96, 16),
  rect(0, 16, 16, 48),
  rect(80, 16, 16, 48),
  rect(0, 64, 96, 16),
];
