// What the dialog's settings would give, and the rules that its lists offer for those layers.
import { isForMarkedSensors, isSensors, newSensors, sourceLayers } from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { configure } from "../config/configure.ts";
import type { Intent } from "../config/configure.ts";
import { countOf } from "../model/level.ts";
import type { Level, Piece } from "../model/level.ts";
import { dictionary, flatMap, remembering, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import type { MapView } from "../model/map.ts";
import { comparable, isTrue, PREFIX, withColon, withMembers } from "../model/property.ts";
import { counted, isText, plain, quoted, Refusal } from "../model/text.ts";
import { readLevel } from "../plan/level.ts";
import { anyRuleKey, piecesOf, unpaintedPieces } from "../plan/pieces.ts";
import { addsSensors, plan } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { doubtAbout, idleLayers, likelierSource, snapAdvice } from "../report/advice.ts";
import { describePieces, unusedGroupNames } from "../report/summary.ts";
import { planWarnings } from "../report/warnings.ts";
import { isCollisionName, RECORD } from "../rules/auto.ts";
import {
  canBeWritten,
  describeRule,
  follows,
  formatCondition,
  matches,
  parseRule,
} from "../rules/rule.ts";
import type { Condition, Term } from "../rules/rule.ts";
import { mentionsSolidity } from "../rules/words.ts";
import { inDialog, SETTINGS } from "../settings/settings.ts";
import { prepareWhole } from "../update/run.ts";

export interface Preview {
  config: LayerConfig;
  /** Its plan, then those of its sensors. */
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
  const plans = dictionary<Plan>();
  const lists = dictionary<RuleLists>();
  const keyOf = ({ layer, sources, cuts }: LayerConfig, more?: unknown): string =>
    JSON.stringify([layer?.id, sources.map(({ id }) => id), cuts.map(({ id }) => id), more]);

  const planOf = (config: LayerConfig): Plan =>
    (plans[keyOf(config, [config.settings, config.picksMerge])] ??= plan(map, config));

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
      ? prepareWhole(map, intent)
          .updates.map((each) => each.plan)
          .filter((each) => each.settings.walkable && isOwn(each.config))
      : configure(map, intent)
          .filter((each) => isOwn(each) || isSensors(each))
          .map(planOf);
    const lacksSensors =
      !all.some((each) => isForMarkedSensors(each.config)) &&
      addsSensors({ ...all[0], config: { ...config, skipsSensors: false } });
    if (lacksSensors && !config.skipsSensors) all.push(planOf(newSensors(map, config)));

    const own = (lists[keyOf(config)] ??= listsFor(map, config));
    return { config, plans: all, lacksSensors, lists: own, warnings: warningsOn(all) };
  };
}

function listsFor(map: MapView, config: LayerConfig): RuleLists {
  const level = readLevel(map, config, anyRuleKey);
  const terrains = map.readTerrains();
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
  const sensors = plans.slice(1);
  const both = pieces
    .filter((piece) => piece.sensor && !piece.isSolid && solid.includes(piece))
    .filter((piece) => sensors.some((each) => each.takes(piece)));
  const idle = idleLayers(plans[0]).filter((layer) =>
    sensors.every((each) => idleLayers(each).some(({ name }) => name === layer.name)),
  );
  const likelier = likelierSource(plans[0]);
  return [
    doubtAbout(plans[0]),
    likelier && `The layer ${quoted(likelier.name)} looks more like what is solid.`,
    snapAdvice(plans[0], inDialog),
    both.length > 0 &&
      `${counted(countOf(both), "sensor tile")} would be solid too. Change "${SETTINGS.solid.label}".`,
    ...idle.map(
      ({ name }) => `Nothing on ${quoted(name)} is ${settings.sensor ? "a sensor" : "solid"}.`,
    ),
    ...unusedGroupNames(plans[0]).map((name) => `No solid tile has ${quoted(name)}.`),
    ...flatMap(plans, planWarnings).map(({ text }) => text),
  ].filter(isText);
}

/** A property with more values than this is data, not a kind of tile. */
const MAX_VALUES = 12;
const MAX_CLASSES = 50;

/**
 * The likeliest first. Apart from the terrains, each takes something, and no two take the same
 * pieces. The level must be read with `anyRuleKey` or `identityKey`.
 */
export function candidatesFor(level: Level, terrainNames: string[] = []): string[] {
  const painted = piecesOf(level);
  const pieces = [...painted, ...unpaintedPieces(level, true).filter(({ count }) => count > 0)];
  const solid = flatMap(painted, ({ isSolid, mainMark }) =>
    isSolid && mainMark ? [mainMark.term] : [],
  );
  const terms = termsOn(pieces);
  const conditions: Condition[] = [
    ...solid.filter(canBeWritten),
    ...terms.filter((term) => mentionsSolidity(formatCondition(term))),
    { kind: "shapes" },
    { kind: "all" },
    ...terms,
    { kind: "empty" },
    ...terms.map((term) => ({ ...term, not: true })),
  ];
  const seen = dictionary<boolean>();
  const distinct = unique(conditions.map(formatCondition)).filter((text) => {
    const takes = pieces.map((piece) => follows(text, piece));
    return takes.includes(true) && !seen[takes.join()] && (seen[takes.join()] = true);
  });
  // Two terrains may lie on the same tiles, and still take other parts of them.
  const alone = unique(terrainNames).map((name) => `terrain:${name}`);
  return alone.concat(solid.length > 0 ? alone.map((term) => `marked or ${term}`) : [], distinct);
}

/** A term for each class, each flag, and each value of a property that has few. */
function termsOn(pieces: readonly Piece[]): Term[] {
  const byName = dictionary<Dictionary<Term>>();
  const add = (name: string, value: string, term: Term): void => {
    (byName[name] ??= dictionary<Term>())[`=${comparable(value)}`] ??= term;
  };
  pieces.forEach(({ classNames, properties }) => {
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      const { name, text } = each;
      if (each.members || plain(withColon(name)).startsWith(PREFIX)) return;
      const isFlag = ["", "true", "false"].includes(plain(text));
      const value = isFlag ? (isTrue(each) ? undefined : "false") : text.trim();
      add(`property:${plain(name)}`, value ?? "true", { kind: "property", name, value });
    });
  });
  const terms = flatMap(Object.keys(byName).sort(), (name) => {
    const values = Object.values(byName[name] ?? {}) as Term[];
    return values.length <= MAX_VALUES || name === "class" ? values.slice(0, MAX_CLASSES) : [];
  });
  return terms.filter(canBeWritten);
}
