// What a marking action means for a map. Its layers read the marks by themselves, so all that is left
// is to add the layers that hold the marked tiles, and to say on the tileset what the others are.
import { canBeSource } from "../config/bookkeeping.ts";
import {
  isForMarkedSensors,
  isWalls,
  newConfig,
  sourceLayers,
  storedConfigs,
} from "../config/config.ts";
import type { Intent } from "../config/configure.ts";
import { usualConfig } from "../config/defaults.ts";
import { isDrawn } from "../model/level.ts";
import { flatMap } from "../model/lists.ts";
import { slidingAmong, withContents } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import { quoted } from "../model/text.ts";
import type { TileInfo } from "../model/tile.ts";
import { readLevel } from "../plan/level.ts";
import { anyRuleKey, piecesOf } from "../plan/pieces.ts";
import type { Plan } from "../plan/plan.ts";
import { isCollisionName, recordOf } from "../rules/auto.ts";
import type { Guess } from "../rules/auto.ts";
import { findMark } from "../rules/marks.ts";
import type { Mark, MarkedPiece } from "../rules/marks.ts";
import { inDialog } from "../settings/settings.ts";

type IsMarked = (tile: TileInfo) => boolean;

/**
 * For tiles that are about to be marked solid: the value for `RECORD`. To mark some tiles of a source
 * that is all solid means "only these". To mark others says nothing against that source.
 */
export function recordFor(map: MapView, isMarked: IsMarked): Guess["unmarked"] | undefined {
  const art = flatMap(storedConfigs(map).filter(isWalls), (config) =>
    sourceLayers(map, config)
      .filter(({ name }) => !isCollisionName(name))
      .map((layer) => ({ layer, isAllSolid: config.guesses[layer.id]?.unmarked === "solid" })),
  );
  if (!art.some(({ isAllSolid }) => isAllSolid)) return undefined;
  // A tile that was marked otherwise only goes back to being like the rest.
  const singlesOut = ({ layer, isAllSolid }: (typeof art)[number]): boolean =>
    isAllSolid &&
    piecesOn(map, layer, isMarked).some(({ tile, mainMark }) => isMarked(tile) && !mainMark);
  if (art.some(singlesOut)) return "free";
  // Where flags already tell walls from floors, they must go on doing so in the next map.
  const hasFlags = ({ layer }: (typeof art)[number]): boolean =>
    piecesOn(map, layer, isMarked).some(
      (piece) => piece.mainMark?.rank === "solid flag" && recordOf(piece) !== "solid",
    );
  return art.some(hasFlags) ? undefined : "solid";
}

/** The map's tiles must have the mark already. `mayCreate` allows a first layer of colliders. */
export function followMark(
  map: MapView,
  mark: Mark,
  isMarked: IsMarked,
  mayCreate: boolean,
): Intent {
  const stored = storedConfigs(map);
  const walls = stored.filter(isWalls);
  const isFirst = walls.length === 0 && mayCreate && mark.meaning === "solid";
  const home = isFirst
    ? usualConfig(map, [])
    : walls.find(({ settings }) => settings.solid === "auto");
  if (!home || mark.meaning === "open") return { kind: "refresh" };

  // The first layer also follows the marks that were made while there was none to follow them.
  const isWanted = ({ tile, isSolid, sensor, marks }: MarkedPiece): boolean =>
    isMarked(tile) ||
    (isFirst &&
      (isSolid || sensor !== undefined || marks.some(({ meaning }) => meaning === "bridge")));
  const used = flatMap(walls, (each) =>
    sourceLayers(map, each).concat(withContents(map, each.cuts)),
  );
  const layers = map.layers.filter((layer) => layer.kind !== "group" && canBeSource(layer));
  const sliding = slidingAmong(layers);
  const joining = layers.filter((layer) => {
    if (used.includes(layer) || sliding.includes(layer)) return false;
    const pieces = piecesOn(map, layer, isMarked);
    // A drawn shape on a source is solid without a mark, though it may be a spawn area.
    return pieces.some(isWanted) && !pieces.some(isDrawn);
  });
  if (isFirst && joining.length === 0) return { kind: "refresh" };

  // A layer joins for the sake of its marked tiles alone.
  const guesses = { ...home.guesses };
  joining.forEach(({ id }) => (guesses[id] = { unmarked: "free" }));
  const skipsSensors = home.skipsSensors && mark.meaning !== "sensor";
  const changed = { ...home, sources: home.sources.concat(joining), guesses, skipsSensors };
  return { kind: "apply", configs: [changed, ...stored.filter((each) => each !== home)] };
}

/** A sentence for each layer whose typed rule keeps it from doing what these marked tiles say. */
export function rulesAgainst(mark: Mark, plans: Plan[]): string[] {
  const needsSensors =
    mark.meaning === "sensor" && !plans.some(({ config }) => isForMarkedSensors(config));
  const ignoresIt = ({ settings: { sensor }, pieces, takes }: Plan): boolean => {
    const isWrong = (piece: MarkedPiece): boolean =>
      takes(piece) !== (sensor ? piece.sensor !== undefined : piece.isSolid);
    return (
      (needsSensors || !sensor) && pieces.some((each) => findMark(each, mark) && isWrong(each))
    );
  };
  const text = `has a rule of its own, which ignores these marks. To follow them, ${inDialog("solid", "auto")}.`;
  return plans
    .filter((plan) => plan.rule && ignoresIt(plan))
    .map(({ config }) => `${quoted(config.name)} ${text}`);
}

function piecesOn(map: MapView, layer: LayerInfo, isMarked: IsMarked): MarkedPiece[] {
  const keyOf = (tile: TileInfo): string => `${isMarked(tile)}${anyRuleKey(tile)}`;
  return piecesOf(readLevel(map, newConfig(map, [layer], {}), keyOf));
}
