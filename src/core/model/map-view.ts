// All that the core knows of a map. The editor, the file readers and the tests each provide one.
import type { Collider } from "./collider.ts";
import type { Figure, Point, Size } from "./geometry.ts";
import type { Grid } from "./grid.ts";
import type { WrittenLayer } from "./memory.ts";
import type { Property } from "./property.ts";
import type { SourceObjects } from "./source-object.ts";
import type { Patch, TileKey } from "./tile.ts";

/** It holds until the map is changed. The calls are costly, and the rest is not. */
export interface MapView {
  grid: Grid;
  /** In cells. On an infinite map it says nothing of what is painted. */
  size: Size;
  isInfinite: boolean;
  /** Its own, then its class's. */
  properties: Property[];
  /** None without a project. */
  projectProperties: Property[];
  /** Without a project no class has defaults, and an enum that is stored as a number has no name. */
  hasProject: boolean;
  /** From the bottom up, each group just before what it holds. */
  layers: LayerInfo[];
  /** What a layer of that class inherits. */
  readLayerDefaults: (className: string) => Property[];
  readCells: (layer: LayerInfo, keyOf: TileKey) => Cells;
  readSourceObjects: (layer: LayerInfo) => SourceObjects;
  /** Of a generated layer, in its order; or just those. */
  readObjects: (layer: LayerInfo, indices?: number[]) => ObjectInfo[];
  readObjectIds: (layer: LayerInfo) => number[];
  /** The ids that properties of the map, its layers and their objects refer to, at any depth. */
  readReferences: () => number[];
  /** Of a host that runs again and again. */
  memory?: {
    /** The same list for every view. The core fills it. */
    layers: WrittenLayer[];
    /** Whether each object, in order, has the figure that its id gives. Quicker than reading them. */
    hasFigures: (layer: LayerInfo, figureOf: (id: number) => Figure | undefined) => boolean;
  };
}

export interface LayerInfo {
  id: number;
  name: string;
  className: string;
  kind: "tiles" | "objects" | "group" | "image";
  /** In screen pixels, without the offsets of its groups. */
  offset: Point;
  /** Its own, then its class's. */
  properties: Property[];
  parent?: LayerInfo;
}

export interface Cells {
  /** In the order in which their first cells come, row by row. */
  patches: Patch[];
  /** Tilesets that some cell comes from, and templates of its tile's shapes, that failed to load. */
  missingTilesets: string[];
  /** Images without which a tile's size or tileset had to be guessed. */
  missingImages: string[];
}

/** Its material is its own class and properties, without its class's or its template's. */
export interface ObjectInfo extends Collider {
  id: number;
  name: string;
}
