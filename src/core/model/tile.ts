// Tiles and objects, as a host reads them from a source layer.
import type { Figure, Point, Region, Size } from "./geometry.ts";
import type { Property, Tagged } from "./property.ts";

export interface TileInfo {
  id: number;
  tileset: string;
  className: string;
  /** Its own properties, then its class's, then its tileset's. The first of a name counts. */
  properties: Property[];
  /** Absent if nothing was drawn in the Tile Collision Editor. */
  collision?: Collision;
  /**
   * For each terrain set that has it, eight names of terrains: at its top edge, its top right corner,
   * and so on clockwise. A place that has none has "". Absent if it is in no set.
   */
  terrains?: string[][];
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

/** Equal for tiles that have the same shapes in the same place. */
export function collisionKey({ collision }: TileInfo): string {
  // A host's value can be one of its objects, which must not be enumerated.
  const withoutValues = (name: string, value: unknown): unknown =>
    name === "value" ? undefined : value;
  return collision ? JSON.stringify(collision, withoutValues) : "";
}

/** Stands for any tile that has nothing to set it apart. */
export const PLAIN_TILE: TileInfo = { id: -1, tileset: "", className: "", properties: [] };

/** Whether its class or its tileset's gives it a property. */
export function hasDefaults({ properties }: TileInfo): boolean {
  return properties.some(({ isInherited }) => isInherited);
}

/** Tiles with the same key give the same colliders, so a host may let one stand for them all. */
export type TileKey = (tile: TileInfo) => string;

/** A key starts with this if the tile's flips matter though it has no shapes. They are slow to read. */
export const TURNS = "*";

/** All of a layer's cells that hold one tile with the same flips. */
export interface Patch {
  cells: Region;
  tile: TileInfo;
  /** The bits of `FLIP`. Always 0 where they do not matter. */
  flips: number;
}

/** On a hexagonal map `diagonal` turns by 60 degrees. */
export const FLIP = { horizontal: 1, vertical: 2, diagonal: 4, hexagonal120: 8 };

/** An object that colliders are made from or cut by, with all that its template gives it. */
export interface SourceObject {
  id: number;
  name: string;
  /** A tile object's is a rectangle, whose (x, y) is the point that `alignment` names. */
  figure: Figure;
  /** Its own class, or else its template's, or else its tile's. */
  className: string;
  /** As Tiled resolves them: its own, its template's, its tile's own, then its class's. */
  properties: Property[];
  placed?: PlacedTile;
}

/** The tile of a tile object, and what its tileset says about drawing it. */
export interface PlacedTile {
  tile: TileInfo;
  /** `FLIP.horizontal` and `FLIP.vertical`. Tiled neither sets nor shows the others on objects. */
  flips: number;
  alignment: (typeof ALIGNMENTS)[number];
  /** The tile's size, or else its tileset's, or else the grid's. */
  image: Size;
  drawingOffset: Point;
  /** The tileset's fill mode, which holds for objects whatever its render size. */
  keepsAspect: boolean;
}

/** As files spell them, in the order in which Tiled numbers them. */
export const ALIGNMENTS = [
  "unspecified",
  "topleft",
  "top",
  "topright",
  "left",
  "center",
  "right",
  "bottomleft",
  "bottom",
  "bottomright",
] as const;

export interface SourceObjects {
  /** In the layer's order, hidden ones too. */
  objects: SourceObject[];
  /** Templates, tilesets and images without which one of them cannot be read. */
  missingFiles: string[];
}
