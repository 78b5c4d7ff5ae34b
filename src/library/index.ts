// The package's library, for games that build their levels at run time.
export { collidersFromGrid, collidersFromMap } from "./colliders.ts";
export { mergeCells, mergeGrid } from "./rectangles.ts";
export type {
  PlainCollider as Collider,
  ColliderSettings,
  GridOptions,
  MapOptions,
  MergeOptions,
  Rectangle,
  TiledFile,
} from "./types.ts";
