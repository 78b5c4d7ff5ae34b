// Colliders from a grid of values. The caller says what each value is, so this starts at the stage
// that unites pieces, and a game that uses it carries no code for maps, marks or rules.
import { collisionInCell } from "../core/geometry/footprint.ts";
import { cellSize } from "../core/geometry/grid.ts";
import { appendSpan, rimOf } from "../core/geometry/region.ts";
import { SLOPES } from "../core/geometry/steps.ts";
import { MERGE_METHODS } from "../core/mesh/meshers.ts";
import { SMOOTH_FACES } from "../core/mesh/rectangles.ts";
import { freeLoops, walkableColliders } from "../core/mesh/walkable.ts";
import { NO_MATERIAL, ONE_WAY, parseBorder, SENSOR, SIDES } from "../core/model/collider.ts";
import type { Collider } from "../core/model/collider.ts";
import { pathFigure } from "../core/model/geometry.ts";
import type { Box, Point } from "../core/model/geometry.ts";
import type { Piece, SourceLayer, Traits } from "../core/model/level.ts";
import type { Grid } from "../core/model/map.ts";
import { property } from "../core/model/property.ts";
import { PLAIN_TILE } from "../core/model/tile.ts";
import { compose } from "../core/plan/compose.ts";
import { groupsOf, mesh, needsConvex } from "../core/plan/groups.ts";
import { ENGINE_NAMES, ENGINES } from "../core/rules/engines.ts";
import type { MeshSettings } from "../core/settings/settings.ts";
import { isFields } from "../formats/parse/fields.ts";
import { demand, demandOneOf, demandOptions, demandTileSize, widthOf } from "./arguments.ts";
import { publisher } from "./collider.ts";
import type { GridOptions, GridTile, PlainCollider, Rows, TileDetails } from "./types.ts";

/** What a value stands for, as a piece that has no cells yet. */
export type Kind = Piece & Traits;

export interface GridLevel {
  /** Enlarged, since the core works in pixels and a game's own units may be small. */
  grid: Grid;
  scale: number;
  bounds: Box;
  kindOf: (value: unknown) => Kind | undefined;
  /** One for each kind that the rows have. */
  pieces: Kind[];
  publish: (collider: Collider) => PlainCollider;
}

export const GRID_OPTIONS = [
  "tiles",
  "tileWidth",
  "tileHeight",
  "orientation",
  "space",
  "onWarning",
];
/** These mean nothing for a grid. They are let through, so that one object can serve maps too. */
const MAP_SETTINGS = ["unmarked", "bridges", "groupBy", "underscores", "onSave"];

export const EXACT: MeshSettings = {
  merge: "fewest",
  smooth: "floors",
  wallThickness: 0,
  wallAnchor: "bottom",
  tileShapes: true,
  slopes: "keep",
  snap: 0,
  clearance: 0,
  engine: "generic",
};

/** The solid colliders of `rows[y][x]`, then the sensors. Rows may differ in length. */
export function collidersFromGrid(rows: Rows, options: GridOptions = {}): PlainCollider[] {
  const own = ["solid", "sensor", "separate", "border", "objectClass", "walkable"];
  demandOptions(options, [...GRID_OPTIONS, ...Object.keys(EXACT), ...own, ...MAP_SETTINGS]);
  const level = readGrid(rows, options);
  const { grid, bounds, publish } = level;
  const settings = settingsOf(options, level);
  const sides = parseBorder(options.border ?? "");
  demand("border", options.border, sides !== undefined, `all, or some of ${SIDES.join(",")}`);
  const border = { ...kindFor({}, grid, options), cells: rimOf(bounds, sides) };

  const collidersOf = (pieces: Kind[], given: MeshSettings): Collider[] => {
    const groups = groupsOf(pieces, grid, given, (kind) => kind);
    return mesh(groups, compose(groups, { grid, layers: [] }, given), grid, given);
  };
  const sensors = level.pieces.filter((piece) => !options.sensor && isSensor(piece));
  const solid = level.pieces.filter((piece) => !sensors.includes(piece));
  const walls = collidersOf(solid.concat(border), settings);
  const colliders = options.walkable
    ? walkableColliders(freeLoops(grid, bounds, walls, settings.clearance), grid, [])
    : walls.concat(collidersOf(sensors, { ...settings, merge: "fewest", wallThickness: 0 }));
  return colliders.map((each) => publish(each));
}

export function readGrid(rows: Rows, options: GridOptions): GridLevel {
  const { tiles, tileWidth = 1, tileHeight = tileWidth, orientation = "orthogonal" } = options;
  const { solid = "all", onWarning = console.warn } = options;
  const bounds = { left: 0, top: 0, right: widthOf(rows), bottom: rows.length };
  demandTileSize(tileWidth, tileHeight);
  demandOneOf("orientation", orientation, ["orthogonal", "isometric"]);
  demandOneOf("solid", solid, tiles ? ["auto", "all"] : ["auto", "all", "empty"]);
  demand("tiles", tiles, isFields(tiles ?? {}), 'an object such as { 1: "solid" }');
  demand("onWarning", onWarning, typeof onWarning === "function", "a function");
  const scale = 2 ** Math.max(0, Math.ceil(Math.log2(8 / Math.min(tileWidth, tileHeight))));
  const grid = { orientation, width: scale * tileWidth, height: scale * tileHeight };

  const kinds = new Map<string, Kind>();
  for (const [value, tile] of Object.entries<GridTile>(tiles ?? { true: "solid" })) {
    kinds.set(value, kindFor(checked(tile, `tiles[${value}]`, grid, scale), grid, options));
  }
  const kindOf = (value: unknown): Kind | undefined =>
    kinds.get(String(tiles ? value : Boolean(value) !== (solid === "empty")));
  let hasMinusOne = false;
  for (let y = 0; y < bounds.bottom; y++) {
    for (let x = 0; x < bounds.right; x++) {
      const kind = kindOf(rows[y][x]);
      if (kind) appendSpan(kind.cells, y, y + 1, x, x + 1);
      hasMinusOne ||= rows[y][x] === -1;
    }
  }
  if (hasMinusOne && !tiles) {
    onWarning(
      "The grid holds -1, which counts as solid. If it means empty, pass the option `tiles`.",
    );
  }
  const pieces = [...kinds.values()].filter(({ cells }) => cells.length > 0);
  const publish = publisher(grid, bounds.bottom, options.space, scale);
  return { grid, scale, bounds, kindOf, pieces, publish };
}

/** Also enlarges its points. */
function checked(given: GridTile, name: string, grid: Grid, scale: number): TileDetails {
  const tile = given === "solid" ? {} : given === "oneway" ? { oneway: true } : given;
  demand(name, tile, isFields(tile), '"solid", "oneway" or an object');
  demandOptions(tile, ["points", "oneway", "sensor", "properties"], name);
  const { points, sensor = "" } = tile;
  const { width, height } = cellSize(grid);
  const fits = (at: Point): boolean =>
    at?.x >= 0 && at.y >= 0 && at.x * scale <= width && at.y * scale <= height;
  const isShape = !points || (Array.isArray(points) && points.length > 2 && points.every(fits));
  const corner = `${width / scale}, ${height / scale}`;
  demand(`${name}.points`, points, isShape, `3 or more { x, y }, from 0, 0 to ${corner}`);
  demand(`${name}.sensor`, sensor, typeof sensor === "string", 'a kind such as "ladder"');
  return { ...tile, points: points?.map(({ x, y }) => ({ x: x * scale, y: y * scale })) };
}

function kindFor(tile: TileDetails, grid: Grid, options: GridOptions): Kind {
  const own = { ...tile.properties, ...(tile.sensor ? { kind: tile.sensor } : {}) };
  const properties = Object.entries(own).map(([name, value]) => property(name, value));
  const isOneWay = tile.oneway && !tile.sensor && !options.sensor;
  if (tile.sensor || options.sensor || isOneWay) properties.push(isOneWay ? ONE_WAY : SENSOR);
  const shapes = tile.points ? [{ ...pathFigure("polygon", tile.points), ...NO_MATERIAL }] : [];
  const [collision, offset] = [collisionInCell(shapes, grid, grid), { x: 0, y: 0 }];
  const info = {
    classNames: [],
    properties: [],
    layerTags: [],
    tile: { ...PLAIN_TILE, collision },
  };
  const place = { layer: { id: 0 } as SourceLayer, cells: [], count: 1, flips: 0, offset };
  return {
    ...info,
    ...place,
    shapes,
    material: { className: options.objectClass ?? "", properties },
    faces: isOneWay ? ["y"] : [],
    isSeparate: options.separate === "all",
  };
}

function isSensor({ material }: Kind): boolean {
  return material.properties.includes(SENSOR);
}

/** As for a new layer, a solid with slopes starts as `convex`. */
function settingsOf(options: GridOptions, { pieces, scale }: GridLevel): MeshSettings {
  const given = Object.entries(options).filter(([, value]) => value !== undefined);
  const settings: MeshSettings = { ...EXACT, ...Object.fromEntries(given) };
  demandOneOf("merge", settings.merge, MERGE_METHODS);
  demandOneOf("smooth", settings.smooth, SMOOTH_FACES);
  demandOneOf("slopes", settings.slopes, SLOPES);
  demandOneOf("engine", settings.engine, ENGINE_NAMES);
  demandOneOf("wallAnchor", settings.wallAnchor, ["bottom", "center"]);
  for (const name of ["wallThickness", "snap", "clearance"] as const) {
    const value = settings[name];
    demand(name, value, Number.isFinite(value) && value >= 0, "a number, 0 or more");
    settings[name] *= scale;
  }
  const walls = pieces.filter((piece) => !isSensor(piece));
  if (!options.merge && needsConvex(walls, settings)) settings.merge = "convex";
  return { ...settings, ...ENGINES[settings.engine].needs?.(settings) };
}
