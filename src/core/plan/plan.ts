// The second of the three steps: the colliders that a layer should have. It has four stages: pieces,
// classify, compose and mesh. The same map and set-up always give the same list.
import { checkConfig, isWalls, sensorsBeside, storedSensors } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import type { Collider } from "../model/collider.ts";
import type { Solid } from "../model/geometry.ts";
import type { Level, Piece } from "../model/level.ts";
import { flatMap } from "../model/lists.ts";
import type { MapView, ObjectInfo } from "../model/map.ts";
import { traitsOf } from "../rules/materials.ts";
import { termsIn } from "../rules/rule.ts";
import { readsMarks, rulesIn } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { classify } from "./classify.ts";
import type { Classification } from "./classify.ts";
import { compose } from "./compose.ts";
import { cutGaps, withoutSlivers } from "./gaps.ts";
import { groupsOf, hasSlope, makesRamps, mesh } from "./groups.ts";
import type { Group } from "./groups.ts";
import { checkFiles, readLevel } from "./level.ts";
import { borderPieces, cutPieces, piecesOf, tileKeyFor } from "./pieces.ts";
import { checkTerrains, splitByTerrain } from "./terrains.ts";

export interface Plan extends Classification {
  colliders: Collider[];
  map: MapView;
  config: LayerConfig;
  /** The config's. */
  settings: Settings;
  level: Level;
  groups: Group[];
  /** What the colliders of each group cover. */
  solids: Solid[];
  /** Those of the level's gaps that have no solid under them. */
  idleGaps: ObjectInfo[];
}

/** The layer's plan, and then that of a new layer of sensors if those have just appeared. */
export function planWithSensors(map: MapView, config: LayerConfig): Plan[] {
  const walls = plan(map, config);
  if (config.isOptional) return hasSensors(walls) && !makesNoLayer(walls) ? [walls] : [];
  if (!addsSensors(walls)) return [walls];

  const sensors = plan(map, sensorsBeside(map, config));
  if (sensors.colliders.length === 0) return [walls];
  return makesNoLayer(walls) ? [sensors] : [walls, sensors];
}

/** Of the tiles that `keyOf` does not tell apart, one stands for all. */
export function plan(
  map: MapView,
  config: LayerConfig,
  keyOf = tileKeyFor(config.settings, !config.layer),
): Plan {
  checkConfig(config);
  const level = readLevel(map, config, keyOf);
  checkFiles(map, level, config);
  return planLevel(map, config, level);
}

export function planLevel(map: MapView, given: LayerConfig, level: Level): Plan {
  const terrains = flatMap(termsIn(rulesIn(given.settings)), (term) =>
    term.kind === "terrain" ? [term.name] : [],
  );
  checkTerrains(map, terrains);
  const classified = classify(splitByTerrain(piecesOf(level), terrains, level.grid), level, given);
  const config = withMerge(given, classified.solid);
  const { settings } = config;
  const pieces = classified.solid.concat(borderPieces(level, settings));
  const groups = groupsOf(pieces, level.grid, settings, (piece) =>
    traitsOf(piece, settings, !config.isFromFormat2),
  );
  const whole = compose(groups, level, settings, cutPieces(level), classified.bridges);
  const { solids, idle } = cutGaps(whole, level);
  const colliders = withoutSlivers(mesh(groups, solids, level.grid, settings), level);
  return { ...classified, colliders, solids, map, config, settings, level, groups, idleGaps: idle };
}

/** A body snags where a slope meets a rectangle, so a new layer with slopes starts as `convex`. */
function withMerge(config: LayerConfig, solid: Piece[]): LayerConfig {
  const settings = { ...config.settings, merge: "convex" } as const;
  const isPicked = config.picksMerge && isWalls(config) && makesRamps(settings);
  return isPicked && solid.some(hasSlope) ? { ...config, settings } : config;
}

/** A new layer is not made empty, unless the project's default asks for it. */
export function makesNoLayer({ config, colliders }: Plan): boolean {
  return !config.layer && !config.fromDefault && colliders.length === 0;
}

/** Under a typed rule, only the first run looks for sensors. */
export function addsSensors(walls: Plan): boolean {
  const { map, config, settings } = walls;
  const looks = !config.skipsSensors && (readsMarks(settings) || !config.layer);
  return looks && hasSensors(walls) && !storedSensors(map, config);
}

/** Whether tiles beside these walls are marked as sensors, and a rule makes a wall of none. */
export function hasSensors({ pieces, takes, settings }: Plan): boolean {
  const sensors = settings.sensor ? [] : pieces.filter(({ sensor }) => sensor);
  return sensors.length > 0 && !sensors.some((piece) => !piece.isSolid && takes(piece));
}
