import type { Point, Region } from "./geometry.ts";
import type { SourceLayer } from "./level.ts";
import type { Property, Tagged } from "./property.ts";
import type { SourceObject } from "./source-object.ts";
import type { TileInfo, TileShape } from "./tile.ts";

/** All that rules can ask about a piece. */
export interface Traits {
  /** Those that are not empty of its shapes', its object's and its tile's, in that order. */
  classNames: string[];
  /** Its shapes', its object's, then its tile's. The first of a name counts. */
  properties: Property[];
  /** Its layer's, then its groups'. */
  layerTags: Tagged[];
  tile: TileInfo;
  /** Those of the tile's shapes that have this class and these properties. None for a whole tile. */
  shapes: TileShape[];
  /** It stands for cells that nothing paints. */
  isEmpty?: boolean;
}

/** The unit that is solid or not: the cells of one tile or one object, or some shapes of those. */
export interface Piece extends Traits {
  layer: SourceLayer;
  /** The pieces of one tile share the very same list. An object has none. */
  cells: Region;
  /** How many cells, or 1 for an object. */
  count: number;
  object?: SourceObject;
  flips: number;
  /** Its layer's, in object space. */
  offset: Point;
}

/** A rectangle, polygon or other shape that was drawn on an object layer. */
export function isDrawn({ object }: Piece): boolean {
  return object !== undefined && !object.placed;
}

/** The first piece of each tile or object. Pieces of the same one must be neighbours in the list. */
export function oncePerTile(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(({ cells }, i) => i === 0 || cells !== pieces[i - 1].cells);
}

/** Of cells and objects. */
export function countOf(pieces: readonly Piece[]): number {
  return oncePerTile(pieces).reduce((sum, { count }) => sum + count, 0);
}
