// The first of the three steps: from what the user asks for to the layers that there should be.
import { flatMap, unique } from "../model/lists.ts";
import { isTileLayer, slidingAmong, withContents, withGroups } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import { listedNames, plain, quoted, Refusal, tried } from "../model/text.ts";
import { ENGINE_NAMES, ENGINES } from "../rules/engines.ts";
import type { EngineName } from "../rules/engines.ts";
import { pickSettings, SETTING_NAMES } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { canBeSource, isGenerated } from "./bookkeeping.ts";
import {
  expandGroups,
  followingSensors,
  FOR_WALKABLE,
  forSensors,
  freeName,
  isSensors,
  isUsable,
  isWalls,
  layersCalled,
  newConfig,
  NOTHING_LOST,
  sourceLayers,
  storedConfigs,
  takesSourcesOf,
} from "./config.ts";
import type { LayerConfig } from "./config.ts";
import { lackOfSources, namesSources, usualConfig, withProjectDefault } from "./defaults.ts";
import type { DefaultsUse } from "./defaults.ts";

/** All that differs between the shortcut, the dialog, a save, a project's default and a program. */
export type Intent =
  /** Every generated layer as it is set up. "save" leaves out those whose `onSave` is off. */
  | { kind: "refresh" | "save" }
  | { kind: "generate" | "walkable" | "rebuild" | "cut"; selection: LayerInfo[] }
  /** Layers that are set up already, as in the dialog. Their sensors follow them. */
  | { kind: "apply"; configs: LayerConfig[] }
  | ProgramIntent;

/** What the command line, the library and Update Colliders in All Maps ask for. */
export interface ProgramIntent {
  kind: "program";
  /** The names of sources. With none, the rest is about all generated layers. */
  layers?: readonly string[];
  /** The names of layers to cut out from now on. */
  cut?: readonly string[];
  settings?: Partial<Settings>;
  /** What to take from the project's default, if no source is named. */
  defaults?: DefaultsUse;
  discards?: LayerConfig["discards"];
}

export function configure(map: MapView, intent: Intent): LayerConfig[] {
  const stored = storedConfigs(map);
  const configs = withWalkable(map, intent, configsFor(map, intent));
  // A duplicated layer names the same `Gaps` as its original, and one of them must get a new one. The
  // copy, which has the higher id, does so if it is part of this run. If not, the original must.
  const leaves = (other: LayerConfig, { layer }: LayerConfig): boolean =>
    (other.layer?.id ?? 0) > (layer?.id ?? 0) && configs.some((each) => each.layer === other.layer);
  return configs.map((config) => {
    const sharers = stored.filter(
      ({ gaps, layer }) => gaps === config.gaps && layer !== config.layer,
    );
    const sharesGaps = config.gaps && !sharers.every((other) => leaves(other, config));
    const { solid } = config.settings;
    const isFromFormat2 =
      config.isFromFormat2 && solid !== "auto" && solid === config.stored?.settings.solid;
    return withEngine(map, { ...config, sharesGaps, isFromFormat2 });
  });
}

function configsFor(map: MapView, intent: Intent): LayerConfig[] {
  const stored = storedConfigs(map);
  switch (intent.kind) {
    case "refresh":
      return stored;
    case "save":
      return stored.filter(({ settings }) => settings.onSave);
    case "generate":
      return stored.length > 0
        ? forSelection(map, intent.selection)
        : firstConfigs(map, intent.selection);
    case "walkable":
      return stored.some(isWalls)
        ? stored.filter(isWalls)
        : configsFor(map, { ...intent, kind: "generate" });
    case "rebuild":
      return forSelection(map, intent.selection).map((each) => ({ ...each, discards: "all" }));
    case "cut": {
      const selected = stored.filter(
        ({ layer, settings }) =>
          !settings.walkable && intent.selection.some((each) => each === layer),
      );
      const chosen = selected.length > 0 ? selected : stored;
      const walls = chosen.some(isWalls) ? chosen.filter(isWalls) : chosen;
      return withCuts(map, walls, intent.selection.filter(canBeSource));
    }
    case "apply": {
      // Walls may share their sensors, which then follow the first of them.
      const all = flatMap(intent.configs, (config) => [config, ...followingSensors(map, config)]);
      return all.filter((each) => each === all.find(({ layer }) => layer === each.layer));
    }
    case "program":
      return forProgram(map, intent);
  }
}

/**
 * A walkable layer follows all the map's walls. So a run that has either has both, unless it is a
 * save, and the walkable layer comes last, with the sources and cuts of the walls.
 */
function withWalkable(map: MapView, intent: Intent, given: LayerConfig[]): LayerConfig[] {
  const others = storedConfigs(map).filter(
    (each) => !isSensors(each) && !given.some(({ layer }) => layer === each.layer),
  );
  const walls = given.concat(others).filter(isWalls);
  const asked =
    intent.kind === "program" ? intent.settings : { walkable: intent.kind === "walkable" };
  const has = given.concat(others).some(({ settings }) => settings.walkable);
  if (!has && !(asked?.walkable && walls.length > 0)) return given;

  const all = intent.kind === "save" || given.every(isSensors) ? given : given.concat(others);
  const areas = all.filter(({ settings }) => settings.walkable);
  const settings = { ...walls[0]?.settings, ...asked, walkable: true };
  if (!has) areas.push(newConfig(map, walls[0].sources, settings));
  const layersOf = (role: "sources" | "cuts"): LayerInfo[] =>
    map.layers.filter((layer) => walls.some((each) => each[role].includes(layer)));
  const layers = { sources: layersOf("sources"), cuts: layersOf("cuts"), ...NOTHING_LOST };
  const following = areas.map((each) =>
    layers.sources.length > 0 ? { ...each, ...layers } : each,
  );
  return all.filter(({ settings }) => !settings.walkable).concat(following);
}

/** Whether Generate Colliders has anything to work on. It never refuses. */
export function canGenerate(map: MapView, selection: LayerInfo[]): boolean {
  return (
    selection.some((layer) => isUsable(map, layer)) ||
    (namesSources(map) && !map.layers.some(isGenerated))
  );
}

/** Whether the generated layer is selected, or a layer that feeds it or is cut out of it. */
export function isTouched(map: MapView, config: LayerConfig, selection: LayerInfo[]): boolean {
  const chosen = expandGroups(map, selection);
  return (
    withContents(map, selection).some((each) => each === config.layer) ||
    inputsOf(map, config).some((layer) => chosen.includes(layer))
  );
}

function inputsOf(map: MapView, config: LayerConfig): LayerInfo[] {
  const cuts = withContents(map, config.cuts).filter(canBeSource);
  return sourceLayers(map, config).concat(cuts, config.gaps ?? []);
}

/** A map's first generated layers come from the project's default, if that fits the map. */
function firstConfigs(map: MapView, selection: LayerInfo[]): LayerConfig[] {
  const configs = withProjectDefault(map, { adds: true, applies: false });
  if (configs.length === 0) {
    if (selection.some((layer) => isUsable(map, layer))) return forSelection(map, selection);
    throw new Refusal(`${lackOfSources(map)} Select the layer with the solid tiles.`);
  }
  const [first] = configs;
  const chosen = expandGroups(map, selection).filter(canBeSource);
  const used = flatMap(configs, (config) => inputsOf(map, config));
  const others = chosen.filter((layer) => !used.includes(layer));
  // One layer is always selected, so only those that are selected beside a source are meant.
  if (chosen.some((layer) => sourceLayers(map, first).includes(layer))) {
    const growing = configs.filter((each) => each === first || takesSourcesOf(map, first, each));
    growing.forEach((each) => (each.sources = unique(each.sources.concat(others))));
  } else if (others.length > 0) {
    first.fromDefault?.push(`as the project's default says, and not from ${listedNames(others)}`);
  }
  return configs;
}

/** The layers that the selection touches. Its other layers join one of these, or make a new one. */
function forSelection(map: MapView, selection: LayerInfo[]): LayerConfig[] {
  const stored = storedConfigs(map);
  const selected = withContents(map, selection);
  const chosen = expandGroups(map, selection).filter(canBeSource);
  const touched = stored.filter((config) => isTouched(map, config, selection));
  // A parallax layer that a source group leaves out joins by being selected itself.
  const used = flatMap(touched, (config) => {
    const sliding = slidingAmong(sourceLayers(map, config), config.sources);
    return inputsOf(map, config).filter(
      (each) => !sliding.includes(each) || !selection.includes(each),
    );
  });
  const unused = chosen.filter((layer) => !used.includes(layer));
  const joined = asSources(map, selection, unused);

  const isSelected = ({ layer }: LayerConfig): boolean => selected.some((each) => each === layer);
  const likeliest = touched.some(isSelected) ? touched.filter(isSelected) : touched;
  const home = likeliest.find(isWalls) ?? likeliest.find(isSelected);
  if (!home) {
    if (joined.length > 0) return touched.concat(usualConfig(map, joined));
    const walls = touched.slice(0, 1).map(({ sources, cuts }) => ({
      ...usualConfig(map, sources),
      cuts,
      isOptional: touched.some(isSensors),
    }));
    return touched.concat(walls);
  }

  const growing = stored.filter((each) => each === home || takesSourcesOf(map, home, each));
  // Selecting a generated layer together with other layers is how its lost sources are replaced.
  const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
  return unique(touched.concat(joined.length > 0 ? growing : [])).map((config) => {
    if (!growing.includes(config)) return config;
    const sources = unique(config.sources.concat(joined));
    if (!isRepair) return { ...config, sources };
    const isSure = (source: LayerInfo): boolean =>
      selected.includes(source) || !config.doubtful.some(({ layer }) => layer === source);
    const lost = { ...config.lost, sources: [] };
    return { ...config, sources: sources.filter(isSure), lost, doubtful: [] };
  });
}

/** These layers, with a selected group in the place of its tile layers, so that later ones count too. */
function asSources(map: MapView, selection: LayerInfo[], layers: LayerInfo[]): LayerInfo[] {
  const isWhole = (group: LayerInfo): boolean =>
    selection.includes(group) &&
    expandGroups(map, [group]).every((layer) => layers.includes(layer));
  const outermost = (layer: LayerInfo): LayerInfo =>
    (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole).pop()) || layer;
  const sources = unique(layers.map(outermost));
  return sources.concat(slidingAmong(layers, sources).filter((each) => selection.includes(each)));
}

/** Covers all generated layers. Only those of the named layers are changed, or all if none is named. */
function forProgram(map: MapView, intent: ProgramIntent): LayerConfig[] {
  const stored = storedConfigs(map);
  const { layers = [], cut = [], settings = {}, discards } = intent;
  const [selection, cuts] = [layers, cut].map((names) =>
    flatMap(names, (name) => layersCalled(map, name)),
  );
  const chosen =
    layers.length === 0
      ? withProjectDefault(map, intent.defaults ?? { adds: false, applies: false })
      : settings.sensor
        ? sensorsOf(map, selection, settings.solid)
        : forSelection(map, selection);

  // Where settings reach both kinds of layer, they are meant for the walls.
  const hasWalls = chosen.some((each) => isWalls(each) && !each.isOptional);
  const changed = withCuts(map, chosen, cuts).map((config) => {
    const given = hasWalls && isSensors(config) ? forSensors(settings) : settings;
    const own = settingsFor(config, given);
    const picksMerge = config.picksMerge && !own.merge;
    return { ...config, settings: { ...config.settings, ...own }, picksMerge, discards };
  });
  const others = stored.filter(({ layer }) => !chosen.some((each) => each.layer === layer));
  // --rebuild reaches no layer that was not asked for, while --force reaches all.
  return others
    .map((each): LayerConfig => ({ ...each, discards: discards === "all" ? undefined : discards }))
    .concat(changed);
}

/** `walkable` asks for a layer beside the walls, so a program never turns one kind into the other. */
function settingsFor({ settings }: LayerConfig, given: Partial<Settings>): Partial<Settings> {
  const others = SETTING_NAMES.filter((name) => name !== "walkable" && name !== "clearance");
  return pickSettings(given, settings.walkable ? FOR_WALKABLE : others);
}

/** For a program that asks for sensors. Walls, and sensors of another rule, change only if named. */
function sensorsOf(map: MapView, selection: LayerInfo[], solid = "auto"): LayerConfig[] {
  const configs = forSelection(map, selection).filter(
    ({ layer, settings }) =>
      selection.some((each) => each === layer) ||
      (settings.sensor && (solid === "auto" || solid === settings.solid)),
  );
  const used = flatMap(configs, (config) => sourceLayers(map, config));
  const others = expandGroups(map, selection).filter(
    (each) => canBeSource(each) && !used.includes(each),
  );
  if (others.length === 0) return configs;
  const config = usualConfig(map, asSources(map, selection, others));
  return configs.concat({ ...config, name: freeName("Sensors", config.sources, map.layers) });
}

/** Sensors are spared if there are walls among the layers. A source that is cut is a source no more. */
function withCuts(map: MapView, configs: LayerConfig[], cuts: LayerInfo[]): LayerConfig[] {
  const ours = cuts.find((layer) => !canBeSource(layer));
  if (ours) {
    throw new Refusal(
      `${quoted(ours.name)} is a generated layer, so it cannot be cut out. Name a layer of your own.`,
    );
  }
  return configs.map((config) => {
    if (cuts.length === 0 || (configs.some(isWalls) && !isWalls(config))) return config;
    const sources = config.sources.filter((source) => !cuts.includes(source));
    const changed = { ...config, sources, cuts: unique(config.cuts.concat(cuts)) };
    const [source] = sourceLayers(map, config);
    if (source && sourceLayers(map, changed).length === 0) {
      throw new Refusal(
        `${quoted(config.name)} is made from ${quoted(source.name)}, so cutting that out would leave nothing. Draw the gaps on a layer of their own, and cut that out.`,
      );
    }
    return changed;
  });
}

const PACKAGE = "package.json";

/** With `auto` resolved, if the layer is new or has just been given that value. */
function withEngine(map: MapView, config: LayerConfig): LayerConfig {
  const stored = config.stored?.settings.engine;
  const isSought = config.settings.engine === "auto" && stored !== "auto";
  const found = isSought ? findEngine(map) : undefined;
  const engine = found?.engine ?? config.settings.engine;
  const { needs, wallsName } = ENGINES[engine];
  const settings = { ...config.settings, engine, ...needs?.(config.settings) };
  const lacksName = wallsName && isWalls(config) && !plain(config.name).includes(plain(wallsName));
  const name = lacksName ? freeName(wallsName, config.sources, map.layers) : config.name;
  return { ...config, name, settings, foundProject: found?.file ?? config.foundProject };
}

/** The nearest project wins, unless it has several engines. `file` is the one that shows it. */
function findEngine(map: MapView): { engine: EngineName; file: string } | undefined {
  for (const { list, read } of map.readFolders?.() ?? []) {
    const names = list();
    const parse = (): Record<string, object> => JSON.parse(read(PACKAGE).trim());
    const lists = names.includes(PACKAGE) ? tried(parse) : undefined;
    const used = Object.keys({ ...lists?.dependencies, ...lists?.devDependencies });
    const found = flatMap(ENGINE_NAMES, (engine) => {
      const { file, dependency } = ENGINES[engine];
      const isUsed = used.some((name) => name === dependency);
      const sign = isUsed ? PACKAGE : names.find((name) => file?.test(name));
      return sign ? [{ engine, file: sign }] : [];
    });
    if (found.length > 0) return found.length === 1 ? found[0] : undefined;
  }
  return undefined;
}
