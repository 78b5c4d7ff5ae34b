// All that the core knows of a map. The editor, the file readers and the tests each provide one.
import type { Collider, Material } from "./collider.ts";
import type { Point, Size } from "./geometry.ts";
import { withColon } from "./property.ts";
import type { Property, PropertyEdits } from "./property.ts";
import type { Patch, SourceObjects, TileKey } from "./tile.ts";

/** A view is valid until the map changes. Its `read` functions are slow, and the rest is quick. */
export interface MapView {
  grid: Grid;
  /** In cells. On an infinite map it says nothing of what is painted. */
  size: Size;
  isInfinite: boolean;
  /** Its own properties, then the defaults of its class. */
  properties: Property[];
  /** Empty without a project. */
  projectProperties: Property[];
  /** Without a project no class has defaults, and an enum that is stored as a number has no name. */
  hasProject: boolean;
  /** From the bottom up, each group just before what it holds. */
  layers: LayerInfo[];
  /** What a layer of that class inherits. */
  readLayerDefaults: (className: string) => Property[];
  readCells: (layer: LayerInfo, keyOf: TileKey) => Cells;
  readSourceObjects: (layer: LayerInfo) => SourceObjects;
  /** The names of the terrains in its tilesets. */
  readTerrains: () => string[];
  /** The objects of a layer that we made, in their order. */
  readObjects: (layer: LayerInfo) => ObjectInfo[];
  readObjectIds: (layer: LayerInfo) => number[];
  /** The ids that properties of the map, its layers and their objects refer to, at any depth. */
  readReferences: () => number[];
  /** The folder of the map's file, then those above it. Absent where there are no files. */
  readFolders?: () => Folder[];
  /** What the user should do about a missing file, if that is not to restore it. */
  ifMissing?: string;
  /** In the editor, one list for as long as the map is open. The core fills it. */
  memory?: Snapshot[];
}

export interface Folder {
  /** The names of its files and folders. None if it cannot be listed. */
  list: () => string[];
  /** The text of one of its files. It may throw. */
  read: (name: string) => string;
}

/** The colliders that we left on a layer at some time. */
export interface Snapshot {
  colliders: Collider[];
  /** The layer's id, unless it was still to be made. */
  layer?: number;
  checksum?: string;
  /** The map's size at that time, in cells. */
  size?: Size;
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

export interface LayerInfo {
  id: number;
  name: string;
  className: string;
  kind: "tiles" | "objects" | "group" | "image";
  /** In screen pixels, without the offsets of its groups. */
  offset: Point;
  /** Without the factors of its groups. */
  parallax: Point;
  /** Its own properties, then the defaults of its class. */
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
  /** Its place on its layer. */
  index: number;
  id: number;
  name: string;
}

/** What a host must do to one layer. Objects go by their `index`. */
export interface LayerEdit {
  layer: LayerInfo | NewLayer;
  /** The layer goes, with all that is on it. */
  removesLayer?: boolean;
  /** The name and the class that an existing layer gets, if they are to change. */
  name?: string;
  className?: string;
  /** In ascending order. */
  remove: number[];
  /** A material replaces the object's class and all its properties. */
  change: { index: number; name?: string; material?: Material }[];
  /** These go last, in this order. */
  add: (Collider & { name?: string })[];
  /** A function, since they hold layer ids, and a new layer gets its id from the host. */
  properties: (idOf: (layer: LayerInfo | NewLayer) => number) => PropertyEdits;
}

/** An object layer to make. It has no offset, and comes last in its group or in the map. */
export interface NewLayer {
  kind: "new";
  name: string;
  className: string;
  /** As in "#ff8000". */
  color: string;
  parent?: LayerInfo;
  isLocked?: boolean;
  isHidden?: boolean;
}

/** A double click on it goes to its object, else to its place, else to its layer. */
export interface Warning {
  text: string;
  /** The id of the object that it is about. */
  object?: number;
  /** The id of the layer that it is about. */
  layer?: number;
  /** Where on the map it is about, in the coordinates of objects. */
  place?: Point;
}

/** The layer, then the groups around it from the inside out. */
export function withGroups(layer: LayerInfo | undefined): LayerInfo[] {
  const chain: LayerInfo[] = [];
  for (let each = layer; each; each = each.parent) chain.push(each);
  return chain;
}

/** These layers and all that the groups among them hold, in the map's order. */
export function withContents(map: MapView, layers: readonly LayerInfo[]): LayerInfo[] {
  return map.layers.filter((layer) => withGroups(layer).some((each) => layers.includes(each)));
}

/** As in `Group/Ground`. */
export function pathOf(layer: LayerInfo): string {
  const names = withGroups(layer).map(({ name }) => name);
  return names.reverse().join("/");
}

/** In screen pixels, with the offsets of its groups. */
export function totalOffset(layer: LayerInfo | undefined): Point {
  return withGroups(layer).reduceRight(
    (sum, { offset }) => ({ x: sum.x + offset.x, y: sum.y + offset.y }),
    { x: 0, y: 0 },
  );
}

/** How fast it scrolls, with the factors of its groups, as text to compare. The map's is "1,1". */
function parallaxOf(layer: LayerInfo | undefined): string {
  const along = (axis: keyof Point): number =>
    withGroups(layer).reduce((product, { parallax }) => product * parallax[axis], 1);
  // TMX keeps six digits.
  return [along("x"), along("y")].map((factor) => Number(factor.toPrecision(5))).join();
}

/**
 * Those of `layers` that slide over the map by parallax, so that no collider can match their art.
 * A layer is spared if it was `named` or scrolls with a group that was, or if all scroll alike.
 */
export function slidingAmong(layers: LayerInfo[], named: readonly LayerInfo[] = []): LayerInfo[] {
  if (layers.every((layer) => parallaxOf(layer) === parallaxOf(layers[0]))) return [];
  return layers.filter((layer) => {
    const anchors = withGroups(layer).filter((each) => named.includes(each));
    return [undefined, ...anchors].every((each) => parallaxOf(each) !== parallaxOf(layer));
  });
}

export function isTileLayer({ kind }: LayerInfo): boolean {
  return kind === "tiles";
}

/** The text of a property that the layer itself has, under that name in either spelling. */
export function ownText({ properties }: LayerInfo, name: string): string | undefined {
  return properties.find((each) => !each.isInherited && withColon(each.name) === name)?.text;
}
