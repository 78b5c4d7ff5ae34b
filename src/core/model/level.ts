// A generated layer's sources as plain data: all that planning needs to know.
import type { Material } from "./collider.ts";
import type { Point, Region, Size } from "./geometry.ts";
import { sumOf } from "./lists.ts";
import type { Cells, Grid, LayerInfo, ObjectInfo } from "./map.ts";
import type { Property, Tagged } from "./property.ts";
import type { Collision, SourceObject, SourceObjects, TileInfo, TileShape } from "./tile.ts";

export interface Level {
  grid: Grid;
  /** In cells. An infinite map has none. */
  size?: Size;
  /** From the bottom up, with each group replaced by its tile layers. */
  layers: SourceLayer[];
  /** The tile layers that are left out of `layers` for their parallax. */
  sliding: LayerInfo[];
  /** The layers whose cells and objects are taken out of the result. */
  cuts: SourceLayer[];
  /** The objects on the layer of gaps, placed as if they were on the generated layer. */
  gaps: ObjectInfo[];
}

/** A tile layer has no objects, and an object layer no patches. */
export interface SourceLayer extends Cells, SourceObjects {
  id: number;
  name: string;
  kind: "tiles" | "objects";
  /** The class and properties of the layer, then of its groups from the inside out. */
  tags: Tagged[];
  /** Screen pixels from the generated layer's origin to this layer's. */
  offset: Point;
}

/** All that rules can ask about a piece. */
export interface PieceInfo {
  /** The classes of its shapes, its object and its tile, in that order, without empty ones. */
  classNames: string[];
  /** The properties of its shapes, its object and its tile. The first of a name counts. */
  properties: Property[];
  /** The `tags` of its layer. */
  layerTags: Tagged[];
  tile: TileInfo;
  /** Those of the tile's shapes that have this class and these properties. None for a whole tile. */
  shapes: TileShape[];
  /** It stands for cells that nothing paints. */
  isEmpty?: boolean;
  /** Set on shapes that are drawn for navigation or light. A rule must match this to take them. */
  onlyBy?: PieceInfo;
  /** Whether its marks make it solid, once they are read. */
  isSolid?: boolean;
  /** The terrains that cover it, once its tile is split along them. */
  terrains?: string[];
}

/** The unit that is solid or not: the cells of one tile or one object, or some shapes of those. */
export interface Piece extends PieceInfo {
  layer: SourceLayer;
  /** The pieces of one tile share the very same list. An object has none. */
  cells: Region;
  /** How many cells, or 1 for an object. */
  count: number;
  object?: SourceObject;
  flips: number;
  /** The offset of its layer, in object space. */
  offset: Point;
  /** Its part of a tile that is split along terrains. */
  part?: Collision;
}

/** What decides which pieces merge. */
export interface Traits {
  material: Material;
  /** The axes along which the faces of a one-way piece look. None for any other piece. */
  faces: (keyof Point)[];
  /** It is a drawn object that merges with nothing. */
  isWhole?: boolean;
  /** Each of its cells keeps colliders of its own. */
  isSeparate?: boolean;
}

/** A rectangle, polygon or other shape that was drawn on an object layer. */
export function isDrawn({ object }: Piece): boolean {
  return object !== undefined && !object.placed;
}

/** The first piece of each tile or object. Pieces of the same one must be neighbours in the list. */
export function oncePerTile(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ cells }, i) => i === 0 || cells !== pieces[i - 1].cells);
}

/** How many cells and objects the pieces stand for. */
export function countOf(pieces: readonly Piece[]): number {
  return sumOf(oncePerTile(pieces), ({ count }) => count);
}
