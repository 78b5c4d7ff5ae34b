// What the dialog's settings would give, and the rules that its lists offer for those layers. Each
// layer is read once, and each plan is made once.
import { isSensors, sensorsBeside, sourceLayers } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { configure } from "../config/configure.ts";
import type { Intent } from "../config/configure.ts";
import { unite } from "../geometry/region.ts";
import type { Region } from "../model/geometry.ts";
import { countOf } from "../model/level.ts";
import type { Level, Piece } from "../model/level.ts";
import { dictionary, flatMap, remembering, unique } from "../model/lists.ts";
import type { Cells, MapView } from "../model/map.ts";
import { withMembers } from "../model/property.ts";
import { counted, isText, plain, quoted, Refusal } from "../model/text.ts";
import type { Patch, SourceObjects, TileKey } from "../model/tile.ts";
import { readLevel } from "../plan/level.ts";
import { anyRuleKey, identityKey, piecesOf, tileKeyFor, unpaintedPieces } from "../plan/pieces.ts";
import { addsSensors, plan } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { doubtAbout, idleLayers, likelierSource } from "../report/advice.ts";
import { candidatesFor, termsOn } from "../report/candidates.ts";
import { describePieces, unusedGroupNames } from "../report/summary.ts";
import { planWarnings } from "../report/warnings.ts";
import { isCollisionName, RECORD } from "../rules/auto.ts";
import { describeRule, formatCondition, matches, parseRule } from "../rules/rule.ts";
import { SETTINGS } from "../settings/settings.ts";
import { prepareWhole } from "../update/run.ts";

export interface Preview {
  config: LayerConfig;
  /** Its plan, then that of its sensors if it has any. */
  plans: Plan[];
  /** The map has sensor tiles and no layer for them, so Apply can add one. */
  lacksSensors: boolean;
  lists: RuleLists;
  warnings: string[];
}

export interface Option<T = string> {
  value: T;
  text: string;
}

interface RuleLists {
  /** The likeliest come first. It always holds the `current` rule, even if that suits no tile. */
  solid: (current: string) => Option[];
  bridges: string[];
  /** Values for `groupBy`. */
  groupings: string[];
  /** Nothing says what is solid: no class, property or shape, and no layer's name. */
  isUntagged: boolean;
  hasShapes: boolean;
}

/** The function that it returns is valid until the map changes. It refuses what cannot be applied. */
export function previewer(map: MapView): (config: LayerConfig) => Preview {
  const views = [anyRuleKey, identityKey].map((keyOf) => readingOnce(map, keyOf));
  const plans = dictionary<Plan>();
  const lists = dictionary<RuleLists>();
  const keyOf = ({ layer, sources, cuts }: LayerConfig, more?: unknown): string =>
    JSON.stringify([layer?.id, sources.map(({ id }) => id), cuts.map(({ id }) => id), more]);

  const planOf = (config: LayerConfig): Plan => {
    const view = views[Number(config.settings.groupBy.map(plain).includes("tile"))];
    const key = keyOf(config, [config.settings, config.picksMerge]);
    return (plans[key] ??= plan(view, config, tileKeyFor(config.settings, true)));
  };

  return (config) => {
    if (sourceLayers(map, config).length === 0) {
      throw new Refusal(
        "No layer is a source. Choose Source for the layers that hold the solid tiles.",
      );
    }
    const intent: Intent = { kind: "apply", configs: [config] };
    const isOwn = (each: LayerConfig): boolean => each.layer === config.layer;
    // A walkable area follows the walls as Apply would leave them, so it needs the whole run.
    const all = config.settings.walkable
      ? prepareWhole(views[1], intent)
          .updates.map((each) => each.plan)
          .filter((each) => each.settings.walkable && isOwn(each.config))
      : configure(map, intent)
          .filter((each) => isOwn(each) || isSensors(each))
          .map(planOf);
    const lacksSensors =
      all.length === 1 && addsSensors({ ...all[0], config: { ...config, skipsSensors: false } });
    if (lacksSensors && !config.skipsSensors) all.push(planOf(sensorsBeside(map, config)));

    const likelier = likelierSource(all[0]);
    const doubts = [
      doubtAbout(all[0]),
      likelier && `The layer ${quoted(likelier.name)} looks more like what is solid.`,
    ];
    return {
      config,
      plans: all,
      lacksSensors,
      lists: (lists[keyOf(config)] ??= listsFor(
        readLevel(views[0], config, anyRuleKey),
        map.readTerrains(),
      )),
      warnings: doubts.filter(isText).concat(warningsOn(all)),
    };
  };
}

function listsFor(level: Level, terrains: string[]): RuleLists {
  const pieces = piecesOf(level);
  const everything = unpaintedPieces(level, true).concat(pieces);
  const optionOf = remembering((rule) => optionFor(rule, everything));
  const likely = ["auto", ...candidatesFor(level, terrains)];
  const names = flatMap(pieces, ({ properties }) =>
    withMembers(properties).map(({ name }) => name),
  ).filter((name) => name !== RECORD);
  const hasClasses = pieces.some(({ classNames }) => classNames.length > 0);
  return {
    solid: (current) => unique(likely.concat(current)).map(optionOf),
    bridges: ["none", ...termsOn(pieces).map(formatCondition)],
    groupings: ["none", ...unique(names).sort(), ...(hasClasses ? ["class"] : []), "tile"],
    hasShapes: pieces.some(({ tile }) => tile.collision ?? tile.terrains),
    isUntagged:
      !level.layers.every(({ name }) => isCollisionName(name)) &&
      !hasClasses &&
      terrains.length === 0 &&
      names.length === 0 &&
      pieces.every(({ shapes, object }) => shapes.length === 0 && !object),
  };
}

function optionFor(value: string, pieces: Piece[]): Option {
  const rule = parseRule(value);
  if (!rule) return { value, text: value };
  const mentionsEmpty = /\bempty\b/.test(value);
  const taken = pieces.filter((piece) => (mentionsEmpty || !piece.isEmpty) && matches(rule, piece));
  return { value, text: `By a rule instead: ${describeRule(rule)}  (${describePieces(taken)})` };
}

function warningsOn(plans: Plan[]): string[] {
  const [{ pieces, solid, settings }] = plans;
  const sensors = plans[1] as Plan | undefined;
  const both = pieces
    .filter((piece) => piece.sensor && !piece.isSolid && solid.includes(piece))
    .filter((piece) => sensors && sensors.takes(piece));
  const idle = idleLayers(plans[0]).filter(
    (layer) => !sensors || idleLayers(sensors).some(({ name }) => name === layer.name),
  );
  return [
    both.length > 0 &&
      `${counted(countOf(both), "sensor tile")} would be solid too. Change "${SETTINGS.solid.label}".`,
    ...idle.map(
      ({ name }) => `Nothing on ${quoted(name)} is ${settings.sensor ? "a sensor" : "solid"}.`,
    ),
    ...unusedGroupNames(plans[0]).map((name) => `No solid tile has ${quoted(name)}.`),
    ...flatMap(plans, planWarnings).map(({ text }) => text),
  ].filter(isText);
}

/**
 * A view that reads each layer once for all settings, since asking Tiled for each cell's tile is slow.
 * `finest` must tell apart all tiles that any later key does.
 */
function readingOnce(map: MapView, finest: TileKey): MapView {
  const cells = dictionary<Cells>();
  const merged = dictionary<Patch[]>();
  const objects = dictionary<SourceObjects>();
  return {
    ...map,
    readCells: (layer, keyOf) => {
      const index = map.layers.indexOf(layer);
      const read = (cells[index] ??= map.readCells(layer, finest));
      const firstOf = dictionary<number>();
      const firsts = read.patches.map(
        ({ tile, flips }, i) => (firstOf[`${flips} ${keyOf(tile)}`] ??= i),
      );
      // Planning is far quicker with a few large patches than with many small ones.
      const patches = (merged[`${index}:${firsts.join()}`] ??= joined(read.patches, firsts));
      return { ...read, patches };
    },
    readSourceObjects: (layer) =>
      (objects[map.layers.indexOf(layer)] ??= map.readSourceObjects(layer)),
  };
}

/** Joins the patches that are alike. `firsts` has, for each, the index of the first that is like it. */
function joined(patches: Patch[], firsts: number[]): Patch[] {
  const regions = patches.map((): Region[] => []);
  patches.forEach(({ cells }, i) => regions[firsts[i]].push(cells));
  return firsts
    .filter((first, i) => first === i)
    .map((i) => ({ ...patches[i], cells: unite(regions[i]) }));
}
