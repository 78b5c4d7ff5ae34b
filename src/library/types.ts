// The library's public types. They import nothing, so that the package's declarations are one file.

export interface Rectangle {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** `rows[y][x]`. */
export type Rows = ArrayLike<ArrayLike<unknown>>;

export interface MergeOptions {
  /** Default: `fewest`. Only the rectangles of `walls` overlap. */
  merge?: "fewest" | "rows" | "walls";
  /** The faces that `fewest` and `rows` keep free of seams. Default: `floors`, with ceilings. */
  smooth?: "floors" | "walls";
  /** Default: 1, which gives rectangles in cells. */
  tileWidth?: number;
  /** Default: `tileWidth`. */
  tileHeight?: number;
}

/** As a Tiled object would hold it. y grows downwards. */
export interface PlainCollider extends Rectangle {
  shape: "rectangle" | "ellipse" | "capsule" | "polygon" | "polyline";
  /** Degrees, clockwise about (x, y). */
  rotation: number;
  /** Of a polygon or a polyline, from (x, y). Empty for the other shapes. */
  points: { x: number; y: number }[];
  className: string;
  /** A trigger has `sensor: true`, and must not become a wall. */
  properties: Record<string, unknown>;
}

/** The settings of a generated layer, with the same names, values and defaults. */
export interface ColliderSettings {
  merge?: "fewest" | "rows" | "walls" | "outline" | "convex";
  smooth?: "floors" | "walls";
  wallThickness?: number;
  wallAnchor?: "bottom" | "center";
  /** A rule, such as `property:collides or class:Wall`. Default: `auto`. */
  solid?: string;
  unmarked?: "auto" | "solid" | "free" | "shapes";
  bridges?: string;
  sensor?: boolean;
  /** Gives the walkable area in the place of the colliders. */
  walkable?: boolean;
  clearance?: number;
  tileShapes?: boolean;
  slopes?: "keep" | "steps" | "box";
  snap?: number;
  groupBy?: string | readonly string[];
  /** `auto`, `none`, or a rule for the tiles that keep colliders of their own. */
  separate?: string;
  /** `all`, or sides such as `left,right`. */
  border?: string;
  objectClass?: string;
  engine?: string;
  /** Means nothing at run time. */
  onSave?: boolean;
  /** Means nothing at run time. */
  underscores?: boolean;
  /** Gets each doubt about the result. Default: `console.warn`. */
  onWarning?: (text: string) => void;
}

export interface SpaceOption {
  /** They differ on isometric maps. `map`, the default, is the ground as seen from above. */
  space?: "map" | "screen";
}

export type GridTile = "solid" | "oneway" | TileDetails;

export interface TileDetails {
  /** A polygon within the cell, in the unit of `tileWidth`. Default: the whole cell. */
  points?: readonly { x: number; y: number }[];
  oneway?: boolean;
  /** A kind, such as `ladder`. */
  sensor?: string;
  /** Its colliders get these. Tiles with different values do not merge. */
  properties?: Record<string, string | number | boolean>;
}

export interface TerrainOptions extends SpaceOption, Pick<ColliderSettings, "onWarning"> {
  /** What each value is. Other values are empty. Default: every truthy value is solid. */
  tiles?: Record<string, GridTile>;
  /** Default: 1, which gives colliders in cells. */
  tileWidth?: number;
  /** Default: `tileWidth`. */
  tileHeight?: number;
  orientation?: "orthogonal" | "isometric";
}

export interface GridOptions extends ColliderSettings, TerrainOptions {}

export interface Terrain {
  /** A new list of all that it has now. */
  readonly colliders: TerrainCollider[];
  set: (changes: readonly CellChange[]) => TerrainChange;
}

export type TerrainCollider = PlainCollider & { id: number };
export type CellChange = { x: number; y: number; value: unknown };
export type TerrainChange = { added: TerrainCollider[]; removed: TerrainCollider[] };

/** Parsed JSON, or the text of a JSON or XML file. */
export type TiledFile = object | string;

export interface ReadOptions extends SpaceOption {
  /** The name or path of one object layer. Default: all generated layers of walls and sensors. */
  layer?: string;
}

export interface MapOptions extends ColliderSettings, SpaceOption {
  /** Names, or paths such as `Group/Ground`. Default: those that hold the map's collision. */
  layers?: readonly string[];
  /** Layers to take out of the result. */
  cut?: readonly string[];
  /** External tilesets and templates, by their paths from the map's folder. */
  files?: Record<string, TiledFile> | ((path: string) => TiledFile | undefined);
  /** The .tiled-project file, or a pair of that and the .colliders.json file of its default. */
  project?: TiledFile | readonly [project: TiledFile, savedDefault: TiledFile];
}
