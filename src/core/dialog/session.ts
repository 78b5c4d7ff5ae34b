// The dialog without its widgets: takes the user's changes, works out what they would give, and says
// what to show.
import { canBeSource } from "../config/bookkeeping.ts";
import {
  FOR_WALKABLE,
  isForMarkedSensors,
  isSensors,
  isUsable,
  isWalls,
  newSensors,
  NOTHING_LOST,
  sourceLayers,
  storedConfigs,
  withSettings,
} from "../config/config.ts";
import type { LayerConfig } from "../config/config.ts";
import { configure, isTouched } from "../config/configure.ts";
import type { Intent } from "../config/configure.ts";
import { usualConfig, withProjectDefault } from "../config/defaults.ts";
import { countOf } from "../model/level.ts";
import type { Level, Piece } from "../model/level.ts";
import { dictionary, flatMap, remembering, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { isTileLayer } from "../model/map.ts";
import type { Grid, LayerInfo, MapView } from "../model/map.ts";
import { comparable, isTrue, PREFIX, withColon, withMembers } from "../model/property.ts";
import { counted, isText, listed, plain, quoted, Refusal } from "../model/text.ts";
import { readLevel } from "../plan/level.ts";
import { anyRuleKey, piecesOf, unpaintedPieces } from "../plan/pieces.ts";
import { addsSensors, plan } from "../plan/plan.ts";
import type { Plan } from "../plan/plan.ts";
import { describeCounts, describePieces, unusedGroupNames } from "../report/summary.ts";
import {
  doubtAbout,
  idleLayers,
  likelierSource,
  planWarnings,
  snapAdvice,
} from "../report/warnings.ts";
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
import type { SettingName, Settings } from "../settings/settings.ts";
import { prepareWhole } from "../update/run.ts";

export interface State {
  config: LayerConfig;
  /** What Apply would do. Nothing while there is a fault. */
  result?: Preview;
  /** The latest that worked, so that the lists stay filled. */
  preview?: Preview;
  /** The inputs whose text is no valid value. */
  faulty: string[];
  lines: string[];
  warnings: string[];
}

interface Session {
  state: () => State;
  /** If `edit` refuses, that input is at fault until it is changed again. */
  change: (input: string, edit: (config: LayerConfig) => LayerConfig) => void;
  /** `change` changes the sources' tiles, and says what it did. */
  changeTiles: (change: (preview: Preview) => string) => void;
}

export type Role = "unused" | "source" | "cut";

/** A kind of game, which stands for the settings that decide the colliders' form. */
export interface Preset {
  name: string;
  gives: string;
  form: Pick<Settings, "merge" | "slopes" | "wallThickness">;
}

const UNTAGGED =
  "These tiles have no marks or shapes yet. If there are slopes, press Trace Shapes from Art. To mark tiles as solid, not solid, one-way or sensors, close this dialog and right-click them in the Tilesets view.";

/**
 * The selected generated layer; else the walls that the selection feeds; else the map's walls; else a
 * new layer, from the project's default if that fits. Selecting a layer adds no source to an old one.
 */
export function configToEdit(map: MapView, selection: LayerInfo[]): LayerConfig {
  const stored = storedConfigs(map);
  const walls = stored.filter(isWalls);
  const existing =
    stored.find(({ layer }) => selection.some((each) => each === layer)) ??
    walls.find((config) => isTouched(map, config, selection)) ??
    walls[0];
  if (existing) return existing;

  const usual = withProjectDefault(map, { adds: true, applies: false });
  const selected = selection.filter((layer) => canBeSource(layer) && isUsable(map, layer));
  const fallback = map.layers
    .filter(isTileLayer)
    .concat(map.layers.filter(canBeSource), map.layers);
  const config =
    usual.find(isWalls) ?? usualConfig(map, selected.length > 0 ? selected : fallback.slice(0, 1));
  return { ...config, fromDefault: undefined, defaultSensors: undefined, skipsSensors: false };
}

export function openSession(
  map: MapView,
  first: LayerConfig,
  causeOf: (error: unknown) => string,
): Session {
  if (first.fault) throw first.fault;
  // Sources that are lost are left out, so that others can be chosen.
  let chosen: LayerConfig = { ...first, ...NOTHING_LOST };
  let previewOf = previewer(map);
  let preview: Preview | undefined;
  const lost = first.lost.sources;
  let news = lost.length > 0 ? `The source ${listed(lost)} is not in this map.` : "";
  const faults = dictionary<string>();

  const state = (): State => {
    const faulty = Object.keys(faults);
    const problems = faulty.map((input) => faults[input] ?? "");
    try {
      preview = previewOf(chosen);
      // The inputs show what the engine and the slopes have decided.
      const { settings, foundProject } = preview.plans[0].config;
      chosen = { ...chosen, settings, foundProject };
    } catch (error) {
      problems.push(causeOf(error));
    }
    const config = chosen;
    if (!preview || problems.length > 0) {
      return { config, preview, faulty, lines: [news], warnings: problems };
    }
    const counts = preview.plans.map((each) => `${each.config.name}: ${describeCounts(each)}.`);
    const lines = [
      counts.join(" "),
      news || (preview.lists.isUntagged && isWalls(config) ? UNTAGGED : ""),
    ];
    return { config, result: preview, preview, faulty, lines, warnings: preview.warnings };
  };
  return {
    state,
    change: (input, edit) => {
      try {
        const next = edit(chosen);
        const isMergeChosen = next.settings.merge !== chosen.settings.merge;
        const foundProject =
          next.settings.engine === chosen.settings.engine ? chosen.foundProject : undefined;
        chosen = { ...next, picksMerge: next.picksMerge && !isMergeChosen, foundProject };
        delete faults[input];
      } catch (error) {
        faults[input] = causeOf(error);
      }
    },
    changeTiles: (change) => {
      const { result } = state();
      try {
        if (result) news = change(result);
      } catch (error) {
        news = causeOf(error);
      }
      previewOf = previewer(map);
    },
  };
}

const BY_MARKS: Record<Settings["unmarked"], string> = {
  auto: "As the tiles are marked, and a guess for the others",
  solid: "All tiles, unless they are marked otherwise",
  free: "Only the marked tiles",
  shapes: "The marked tiles, and those with collision shapes",
};

/** `solid` and `unmarked` as one list: the ways to follow the marks, and then the rules. */
export function solidChoices({ preview, config }: State): Option[] {
  const byMarks = Object.entries(BY_MARKS).map(([name, text]) => ({ value: `auto ${name}`, text }));
  const rules = preview?.lists.solid(config.settings.solid) ?? [];
  return byMarks.concat(rules.filter(({ value }) => value !== "auto"));
}

export function solidChoiceOf({ solid, unmarked }: Settings): string {
  return solid === "auto" ? `auto ${unmarked}` : solid;
}

export function withSolidChoice(config: LayerConfig, choice: string): LayerConfig {
  const name = /^auto (\w+)$/.exec(choice)?.[1] as Settings["unmarked"] | undefined;
  return withSettings(config, { solid: name ? "auto" : choice, unmarked: name ?? "auto" });
}

export function roleOf({ sources, cuts }: LayerConfig, layer: LayerInfo): Role {
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}

export function withRole(config: LayerConfig, layer: LayerInfo, role: Role): LayerConfig {
  const changed = (layers: LayerInfo[], isIn: boolean): LayerInfo[] =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return {
    ...config,
    sources: changed(config.sources, role === "source"),
    cuts: changed(config.cuts, role === "cut"),
  };
}

export function presetsFor({ height }: Grid): Preset[] {
  const preset = (name: string, gives: string, form: Partial<Preset["form"]>): Preset => ({
    name,
    gives,
    form: { merge: "fewest", slopes: "keep", wallThickness: 0, ...form },
  });
  return [
    preset("Top-down, or any simple game", "the fewest rectangles, and other shapes as drawn", {}),
    preset("Platformer with physics", "floors, walls and ramps with no seam to snag on", {
      merge: "convex",
    }),
    preset("Rectangles only", "slopes become stairs, for Phaser Arcade, GameMaker or pygame", {
      slopes: "steps",
    }),
    preset("Top-down with thin walls", "one slim rectangle along each wall", {
      merge: "walls",
      wallThickness: Math.max(1, Math.round(height / 4)),
    }),
    preset("Outlines", "hollow loops, for Box2D chains and edge colliders", { merge: "outline" }),
  ];
}

/** Nothing if the settings are a mix of the user's own. Any thickness counts as thin. */
export function presetOf(settings: Settings, presets: Preset[]): Preset | undefined {
  return presets.find(
    ({ form }) =>
      form.merge === settings.merge &&
      form.slopes === settings.slopes &&
      form.wallThickness > 0 === settings.wallThickness > 0,
  );
}

/** Why a setting would change nothing here. Nothing if it applies. */
export function whyIdle(name: SettingName, { plans, lists }: Preview): string | undefined {
  const [{ level, settings }] = plans;
  const isTheWalls = settings.walkable && name !== "walkable" && !FOR_WALKABLE.includes(name);
  if (isTheWalls) return "The walkable area follows the map's colliders, so set this there.";
  const { hasShapes } = lists;
  const isStaggered = "stagger" in level.grid;
  const hasObjects = level.layers.concat(level.cuts).some(({ objects }) => objects.length > 0);
  const usesShapes = hasObjects || (hasShapes && settings.tileShapes);
  const noShapes = "No collision shapes are in use.";
  const reasons: Partial<Record<SettingName, string | false>> = {
    smooth:
      !["fewest", "rows"].includes(settings.merge) &&
      "Only the fewest rectangles, and rows, have this choice.",
    clearance: !settings.walkable && "Run Generate Walkable Area, and set this on its layer.",
    unmarked: settings.solid !== "auto" && "A rule decides which tiles are solid.",
    wallThickness: isStaggered && "This map's cells are not rectangles.",
    wallAnchor: (isStaggered || settings.wallThickness === 0) && "Thin walls are off.",
    tileShapes: !hasShapes && !hasObjects && "No tile on these layers has a collision shape.",
    slopes: !usesShapes && !isStaggered && noShapes,
    snap: !usesShapes && noShapes,
  };
  return reasons[name] || undefined;
}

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
