// The objects of a layer that colliders are made from, or that is cut out of them.
import type { Figure, Point, Size } from "./geometry.ts";
import type { Property } from "./property.ts";
import type { TileInfo } from "./tile.ts";

/** With all that its template gives it. */
export interface SourceObject {
  id: number;
  /** A tile object's is a rectangle, whose (x, y) is the point that `alignment` names. */
  figure: Figure;
  /** The first that is not empty of its own, its template's and its tile's. */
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
