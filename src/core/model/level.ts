// A map's source layers as plain data: all that planning needs to know.
import type { Figure, Point } from "./geometry.ts";
import type { Region } from "../region/region.ts";
import type { Property } from "./property.ts";

export interface Size {
  width: number;
  height: number;
}

export interface Level {
  grid: Grid;
  /** In cells. An infinite map has none. */
  size?: Size;
  layers: SourceLayer[];
  /** The distinct tiles on the layers. */
  tiles: TileInfo[];
  /** Tileset files that failed to load, and that some cell may come from. */
  missingTilesets: string[];
  /** Images without which a tile's size or tileset had to be guessed. */
  missingImages: string[];
}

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

export interface SourceLayer {
  /** Screen pixels from the generated layer's origin to this layer's. */
  offset: Point;
  patches: Patch[];
}

/** All of a layer's cells that hold one tile with the same flips. */
export interface Patch {
  cells: Region;
  /** An index into `Level.tiles`. */
  tile: number;
  /** The bits of `FLIP`. */
  flips: number;
}

/** On a hexagonal map `diagonal` turns by 60 degrees. */
export const FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

export interface TileInfo {
  id: number;
  tileset: string;
  className: string;
  /** Its own, then its class's, then its tileset's. The first of a name counts. */
  properties: Property[];
  /** Absent if nothing was drawn in the Tile Collision Editor. */
  collision?: Collision;
}

export interface Collision {
  /** In pixels of the tile's image. */
  shapes: Figure[];
  image: Size;
  drawingOffset: Point;
  /** How the image is sized when drawn: not at all, or to the map's grid. */
  fit: "none" | "stretch" | "keepAspect";
  /** An isometric tileset's shapes lie on a grid of its own. */
  isometricGrid?: Size;
}

/** Stands for any tile that has nothing to set it apart. */
export const PLAIN_TILE: TileInfo = { id: -1, tileset: "", className: "", properties: [] };
