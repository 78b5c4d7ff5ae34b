import type { Figure, Point, Region, Size } from "./geometry.ts";
import type { Property, Tagged } from "./property.ts";

export interface TileInfo {
  id: number;
  tileset: string;
  className: string;
  /** Its own, then its class's, then its tileset's. The first of a name counts. */
  properties: Property[];
  /** Absent if nothing was drawn in the Tile Collision Editor. */
  collision?: Collision;
}

/** Its class and properties are resolved as a `SourceObject`'s are. */
export interface TileShape extends Figure, Tagged {}

export interface Collision {
  /** In pixels of the tile's image. */
  shapes: TileShape[];
  image: Size;
  drawingOffset: Point;
  /** How the image is sized when drawn: not at all, or to the map's grid. */
  fit: "none" | "stretch" | "keepAspect";
  /** An isometric tileset's shapes lie on a grid of its own. */
  isometricGrid?: Size;
}

/** Stands for any tile that has nothing to set it apart. */
export const PLAIN_TILE: TileInfo = { id: -1, tileset: "", className: "", properties: [] };

/** Whether its class or its tileset's gives it a property. */
export function hasDefaults({ properties }: TileInfo): boolean {
  return properties.some(({ isInherited }) => isInherited);
}

/** Tiles with the same key give the same colliders, so a host may let one stand for them all. */
export type TileKey = (tile: TileInfo) => string;

/** All of a layer's cells that hold one tile with the same flips. */
export interface Patch {
  cells: Region;
  tile: TileInfo;
  /** The bits of `FLIP`. Always 0 for a tile without shapes. */
  flips: number;
}

/** On a hexagonal map `diagonal` turns by 60 degrees. */
export const FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };
