// The second of the three steps: the colliders that a layer should have. It has four stages: pieces,
// classify, compose and mesh. The same map and set-up always give the same list.
import {
  checkConfig,
  isForMarkedSensors,
  isWalls,
  newSensors,
  PURPOSES,
  storedConfigs,
  storedSensors,
  withSettings,
} from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { loopsOf } from "../geometry/cut.ts";
import { canCollide } from "../geometry/footprint.ts";
import { freeLoops, walkableColliders } from "../mesh/walkable.ts";
import type { Wall } from "../mesh/walkable.ts";
import type { Collider } from "../model/collider.ts";
import { moveFigure } from "../model/geometry.ts";
import type { Solid } from "../model/geometry.ts";
import type { Level } from "../model/level.ts";
import { checkLimit } from "../model/limits.ts";
import { flatMap } from "../model/lists.ts";
import { isTileLayer } from "../model/map.ts";
import type { LayerInfo, MapView, ObjectInfo } from "../model/map.ts";
import { extentOf } from "../rules/auto.ts";
import { signsOf } from "../rules/engines.ts";
import { traitsOf } from "../rules/materials.ts";
import { follows, termsIn } from "../rules/rule.ts";
import { readsMarks, rulesIn } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { classify } from "./classify.ts";
import type { Classification } from "./classify.ts";
import { compose } from "./compose.ts";
import { cutGaps, roleOf, withoutSlivers } from "./gaps.ts";
import { groupsOf, mesh, needsConvex } from "./groups.ts";
import type { Group } from "./groups.ts";
import { checkFiles, frameOf, offsetBetween, readLevel } from "./level.ts";
import {
  borderPieces,
  checkTerrains,
  cutPieces,
  piecesOf,
  splitByTerrain,
  tileKeyFor,
} from "./pieces.ts";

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
  /** It has tiles that are marked as sensors, but they give no collider yet, as under a bridge. */
  hidesSensors?: boolean;
}

/** The layer's plan, and then that of a new layer of sensors if those have just appeared. */
export function planWithSensors(map: MapView, config: LayerConfig): Plan[] {
  const walls = plan(map, config);
  if (config.isOptional) return hasSensors(walls) && !makesNoLayer(walls) ? [walls] : [];
  if (!addsSensors(walls)) return [walls];

  const sensors = plan(map, newSensors(map, config));
  if (sensors.colliders.length === 0) return [{ ...walls, hidesSensors: true }];
  return makesNoLayer(walls) ? [sensors] : [walls, sensors];
}

export function plan(map: MapView, config: LayerConfig): Plan {
  checkConfig(config);
  const own = config.settings.walkable ? { ...config, sources: [], cuts: [] } : config;
  const level = readLevel(map, own, tileKeyFor(config.settings));
  checkFiles(map, level, config);
  return planLevel(map, config, level);
}

export function planLevel(map: MapView, given: LayerConfig, level: Level): Plan {
  if (given.settings.walkable) return planWalkable(map, given, level);
  const terrains = flatMap(termsIn(rulesIn(given.settings)), (term) =>
    term.kind === "terrain" ? [term.name] : [],
  );
  checkTerrains(map, terrains);
  const classified = classify(splitByTerrain(piecesOf(level), terrains, level.grid), level, given);
  const isConvex =
    given.picksMerge && isWalls(given) && needsConvex(classified.solid, given.settings);
  const config = isConvex ? withSettings(given, { merge: "convex" }) : given;
  const { settings } = config;
  const pieces = classified.solid.concat(borderPieces(level, settings, frameOf(map, config)));
  const groups = groupsOf(pieces, level.grid, settings, (piece) =>
    traitsOf(piece, settings, !config.isFromFormat2),
  );
  const whole = compose(groups, level, settings, cutPieces(level), classified.bridges);
  const roles = groups.map(({ material }) => roleOf(material, settings));
  const { solids, idle } = cutGaps(whole, roles, level);
  const colliders = withoutSlivers(mesh(groups, solids, level.grid, settings), level);
  return { ...classified, colliders, solids, map, config, settings, level, groups, idleGaps: idle };
}

/** It starts from the finished walls, so it has no pieces. */
function planWalkable(map: MapView, config: LayerConfig, level: Level): Plan {
  const { grid } = level;
  const { settings } = config;
  const { x, y } = frameOf(map, config);
  const sources = map.isInfinite ? map.layers.filter(isTileLayer) : [];
  const cells = extentOf(readLevel(map, { ...config, sources, cuts: [] }, () => ""));
  const walls = config.walls ?? wallsOf(map, config);
  const freeform = { loops: freeLoops(grid, cells, walls, settings.clearance), figures: [] };
  const { solids, idle } = cutGaps([{ region: [], freeforms: [{ freeform, x, y }] }], [], level);
  const loops = flatMap(solids[0].freeforms, loopsOf);
  const colliders = walkableColliders(loops, grid, signsOf(settings.engine, "walkable"));
  checkLimit("objects", colliders.length);
  const nothing = { ...classify([], level, config), groups: [] };
  return { ...nothing, colliders, solids, map, config, settings, level, idleGaps: idle };
}

/**
 * The colliders on all layers of walls, with the `fresh` ones in the place of what those layers hold
 * now. On a map that has none, those that the walkable layer's own sources would give. They are
 * measured from the corner of its frame.
 */
export function wallsOf(
  map: MapView,
  config: LayerConfig,
  fresh: { config: LayerConfig; colliders: Wall[] }[] = [],
): Wall[] {
  const isKnown = ({ layer }: LayerConfig): boolean =>
    layer === config.layer || fresh.some((each) => each.config.layer === layer);
  const held = storedConfigs(map)
    .filter((each) => !isKnown(each))
    .map((each) => ({ config: each, colliders: map.readObjects(each.layer as LayerInfo) }));
  const layers = fresh.concat(held).filter((each) => isWalls(each.config));
  if (layers.length === 0) {
    const settings = { ...config.settings, walkable: false, sensor: false };
    layers.push(plan(map, { ...config, layer: undefined, gaps: undefined, settings }));
  }
  const corner = frameOf(map, { ...config, layer: undefined });
  return flatMap(layers, ({ config: { layer }, colliders }) => {
    const { x, y } = offsetBetween(map.grid, layer);
    return colliders
      .filter(({ figure, name }) => !name || canCollide(figure))
      .map((wall) => ({ ...wall, figure: moveFigure(wall.figure, x - corner.x, y - corner.y) }));
  });
}

/** A new layer is not made empty, unless the project's default asks for it. */
export function makesNoLayer({ config, colliders }: Plan): boolean {
  return !config.layer && !config.fromDefault && colliders.length === 0;
}

/** Under a typed rule, only a first run looks for sensors, and only if the default has none. */
export function addsSensors(walls: Plan): boolean {
  const { map, config, settings, pieces } = walls;
  const { layer, skipsSensors, defaultSensors = [] } = config;
  const looks = !skipsSensors && (readsMarks(settings) || (!layer && defaultSensors.length === 0));
  const holdsThem = (other: LayerConfig): boolean =>
    isForMarkedSensors(other) ||
    other.name === PURPOSES.sensors.name ||
    pieces.some((piece) => piece.sensor && follows(other.settings.solid, piece));
  if (!looks || !hasSensors(walls)) return false;
  return !storedSensors(map, config).concat(defaultSensors).some(holdsThem);
}

/** Whether tiles beside these walls are marked as sensors, and a rule makes a wall of none. */
export function hasSensors({ pieces, takes, settings }: Plan): boolean {
  const sensors = settings.sensor ? [] : pieces.filter(({ sensor }) => sensor);
  return sensors.length > 0 && !sensors.some((piece) => !piece.isSolid && takes(piece));
}
