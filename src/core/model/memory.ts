// What a host that runs again and again keeps between runs. It saves time, and changes no result.
import type { Figure, Size } from "./geometry.ts";
import type { Mesh } from "./solid.ts";

/** Says that this text of a ledger lists just these colliders. That is true on any map, and for good. */
export interface WrittenLayer {
  text: { words: string; looks: string[] };
  /** The unit of its keys. */
  cell: Size;
  /** These three have one member for each collider, in the order of the plan. */
  ids: number[];
  figures: Figure[];
  looks: string[];
  /** The plan's. */
  meshes: (Mesh | undefined)[];
}
