// The package's library, for games that load or build their levels at run time.
export { pathsOf } from "./collider.ts";
export { collidersFromGrid } from "./grid.ts";
export { collidersFromMap } from "./map.ts";
export { readColliders } from "./read.ts";
export { mergeCells, mergeGrid } from "./rectangles.ts";
export { createTerrain } from "./terrain.ts";
export type {
  CellChange,
  PlainCollider as Collider,
  ColliderSettings,
  GridOptions,
  GridTile,
  MapOptions,
  MergeOptions,
  ReadOptions,
  Rectangle,
  Terrain,
  TerrainCollider,
  TerrainOptions,
  TiledFile,
} from "./types.ts";
