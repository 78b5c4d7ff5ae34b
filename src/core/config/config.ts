// The set-up of one generated layer: as the map has it, or as a run wants it.
import type { Wall } from "../mesh/walkable.ts";
import { flatMap, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { isTileLayer, pathOf, withContents } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import type { Property } from "../model/property.ts";
import { Refusal } from "../model/text.ts";
import type { Guess } from "../rules/auto.ts";
import {
  DEFAULTS,
  differingSettings,
  pickSettings,
  purposeOf,
  readSettings,
  SETTING_NAMES,
  settingCalled,
  SETTINGS,
  settingsIn,
} from "../settings/settings.ts";
import type { SettingName, Settings } from "../settings/settings.ts";
import {
  canBeSource,
  checkVersion,
  findLayers,
  holds,
  isBookkeeping,
  isGenerated,
  readGuesses,
  readOrigin,
  versionOf,
} from "./bookkeeping.ts";

export interface LayerConfig {
  /** Absent if it is still to be made. */
  layer?: LayerInfo;
  /** The layer's name, or the one that it will get. */
  name: string;
  sources: LayerInfo[];
  /** The user's layers that are cut out. */
  cuts: LayerInfo[];
  /** The cut layer on which edits by hand are drawn. */
  gaps?: LayerInfo;
  /** A copy of the layer has the same `gaps`, so this one must move to a layer of its own. */
  sharesGaps?: boolean;
  settings: Settings;
  /** What the unmarked tiles of its sources are, where `unmarked` leaves that to a guess. */
  guesses: Dictionary<Guess>;
  /** It gets no new layer of sensors: it has had one, or the run makes one itself. */
  skipsSensors?: boolean;
  /** The layers of sensors that this run takes from the project's default. */
  defaultSensors?: LayerConfig[];
  /** Its rule is one that format 1 or 2 stored, so all drawn objects still merge, and carry nothing. */
  isFromFormat2?: boolean;
  /** Nobody has chosen its `merge`, so its first plan does. */
  picksMerge?: boolean;
  /** The file from which this run has told the game's engine. */
  foundProject?: string;
  /** For a walkable layer: what the map's walls will be after this run, as `wallsOf` gives them. */
  walls?: Wall[];
  /** The layers that this run has made so far, whose names a new layer must avoid. */
  made?: { name: string }[];
  /** Drops the edits by hand. "all" also forgets that the layer needed a project. */
  discards?: "edits" | "all";

  /** As the map has it, whatever the run has changed in this one. */
  stored?: LayerConfig;
  /** The layers that it names and the map lacks, described for a message. */
  lost: { sources: string[]; cuts: string[] };
  /** Sources that have the right id but another name, so they may be unrelated. */
  doubtful: { layer: LayerInfo; was: string }[];
  /** Why its version or its settings cannot be read. This stops no other layer. */
  fault?: Error;
  /** Remarks on what it has from the project's default. Such a layer is made even if it is empty. */
  fromDefault?: string[];
  /** Its sources feed only sensors so far. It is made if they prove to have walls as well. */
  isOptional?: boolean;
}

/** How a new layer starts. Some loaders make walls of a layer that has the class `collision`. */
export const PURPOSES = {
  walls: { name: "Colliders", className: "collision", color: "#ff8000" },
  sensors: { name: "Sensors", className: "", color: "#00b4ff" },
  walkable: { name: "Walkable", className: "", color: "#30e060" },
};
export const NOTHING_LOST = { lost: { sources: [], cuts: [] }, doubtful: [] };

/** What suits walls would spoil sensors: a wall's class, thin posts, hollow outlines. */
const FOR_WALLS_ONLY: SettingName[] = [
  "solid",
  "unmarked",
  "sensor",
  "groupBy",
  "objectClass",
  "merge",
  "wallThickness",
  "wallAnchor",
  "border",
];
/** A walkable layer takes all else from the walls. */
export const FOR_WALKABLE: SettingName[] = ["clearance", "engine", "underscores", "onSave"];

/** All the map's generated layers. */
export function storedConfigs(map: MapView): LayerConfig[] {
  return map.layers.filter(isGenerated).map((layer) => {
    const sources = findLayers(map, layer, "sources");
    const cuts = findLayers(map, layer, "cuts");
    const sure = cuts.found.filter((each) => !cuts.doubtful.some((cut) => cut.layer === each));
    const origin = readOrigin(layer);
    const config: LayerConfig = {
      layer,
      name: layer.name,
      sources: sources.found,
      cuts: sure.filter(canBeSource),
      gaps: sure.find((each) => holds(each, "gaps")),
      lost: { sources: sources.lost, cuts: cuts.lost.concat(cuts.doubtful.map(({ was }) => was)) },
      doubtful: sources.doubtful,
      guesses: readGuesses(layer, expandGroups(map, sources.found)),
      skipsSensors: origin?.hadSensors,
      isFromFormat2: origin?.oldRule || versionOf(layer) < 3,
      ...settingsOf(layer),
    };
    return { ...config, stored: config };
  });
}

/** A layer's own settings, then its class's. */
function settingsOf(layer: LayerInfo): Pick<LayerConfig, "settings" | "fault"> {
  const properties = layer.properties.filter(({ name }) => !isBookkeeping(name));
  try {
    // First the version, since a later one may have settings that we do not know.
    checkVersion(layer);
    return { settings: settingsIn(properties) };
  } catch (fault) {
    // Even a faulty layer must not be taken for walls, or trouble the saves that it has opted out of.
    const flags = properties.filter(({ name, text }) => {
      const setting = settingCalled(name);
      const field = setting && SETTINGS[setting].field;
      return field?.kind === "flag" && field.parse(text) !== undefined;
    });
    return { settings: settingsIn(flags), fault: fault as Error };
  }
}

/** Refuses a layer that cannot be worked out as it is set up. */
export function checkConfig({ fault, lost }: LayerConfig): void {
  if (fault) throw fault;
  if (lost.sources.length > 0) throw lostSources(lost.sources);
}

export function lostSources(lost: string[]): Refusal {
  return new Refusal(
    `Its source layer ${lost.join(" and ")} is not in this map. To make it from other layers, select those together with it and run Generate Colliders. Or bring that layer back.`,
  );
}

/** A layer that is still to be made. `settings` win over those of the class that it will have. */
export function newConfig(
  map: MapView,
  sources: LayerInfo[],
  settings: Partial<Settings>,
  stem = PURPOSES[purposeOf(settings)].name,
): LayerConfig {
  const usual = classSettings(map, PURPOSES[purposeOf(settings)].className);
  return {
    name: freeName(stem, sources, map.layers),
    sources,
    cuts: [],
    guesses: {},
    settings: { ...usual, ...settings },
    picksMerge: !settings.merge && usual.merge === DEFAULTS.merge,
    ...NOTHING_LOST,
  };
}

/** `stem`, or if that is taken, as in "Colliders (Ground)". */
export function freeName(stem: string, sources: LayerInfo[], taken: { name: string }[]): string {
  let name = stem;
  for (let n = 1; taken.some((layer) => layer.name === name); n++) {
    name = `${stem} (${sources[0]?.name ?? ""}${n > 1 ? ` ${n}` : ""})`;
  }
  return name;
}

/** What a layer of that class has if nobody says otherwise. */
export function classSettings(map: MapView, className: string): Settings {
  const settings = readSettings(classProperties(map, className), `the class "${className}"`);
  return { ...DEFAULTS, ...settings };
}

export function classProperties(map: MapView, className: string): Property[] {
  const defaults = className === "" ? [] : map.readLayerDefaults(className);
  return defaults.filter(({ name }) => !isBookkeeping(name));
}

/** In the map's order. A group stands for its tile layers: an object layer must itself be named. */
export function expandGroups(map: MapView, layers: readonly LayerInfo[]): LayerInfo[] {
  return withContents(map, layers).filter(
    (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
  );
}

/** The layers that it is made from. One that is cut out is not, even inside a source group. */
export function sourceLayers(map: MapView, { sources, cuts }: LayerConfig): LayerInfo[] {
  const cutOut = withContents(map, cuts);
  return expandGroups(map, sources).filter((layer) => !cutOut.includes(layer));
}

export function isWalls({ settings }: LayerConfig): boolean {
  return purposeOf(settings) === "walls";
}

export function isSensors({ settings }: LayerConfig): boolean {
  return purposeOf(settings) === "sensors";
}

/** Sensors with a rule of their own may be for something else, such as the ice underfoot. */
export function isForMarkedSensors(config: LayerConfig): boolean {
  return isSensors(config) && config.settings.solid === "auto";
}

/** The layers of sensors that are made from any of the same layers as these walls. */
export function storedSensors(map: MapView, walls: LayerConfig): LayerConfig[] {
  return storedConfigs(map).filter((other) => isBeside(map, walls, other));
}

function isBeside(map: MapView, walls: LayerConfig, other: LayerConfig): boolean {
  const own = isWalls(walls) && isSensors(other) ? sourceLayers(map, walls) : [];
  return sourceLayers(map, other).some((layer) => own.includes(layer));
}

/** The walls' cuts are not for them: a coin in a secret passage is still a coin. */
export function newSensors(map: MapView, { sources, settings }: LayerConfig): LayerConfig {
  return newConfig(map, sources, {
    ...DEFAULTS,
    ...forSensors(settings),
    sensor: true,
    unmarked: "free",
  });
}

/** The stored sensors, with what has changed in their walls since `before`. */
export function followingSensors(
  map: MapView,
  walls: LayerConfig,
  before = walls.stored ?? walls,
): LayerConfig[] {
  const { sources, settings } = walls;
  const changes = forSensors(pickSettings(settings, differingSettings(settings, before.settings)));
  const others = storedConfigs(map).filter((each) => isWalls(each) && each.layer !== walls.layer);
  const used = flatMap(others.concat(walls), (each) => each.sources);
  const isKept = (layer: LayerInfo): boolean =>
    used.includes(layer) || !before.sources.includes(layer);
  const added = sources.filter((layer) => !before.sources.includes(layer));
  return (isWalls(walls) ? storedSensors(map, before) : []).map((old) => {
    const own = unique(old.sources.filter(isKept).concat(added));
    const follows = own.length > 0 && takesSourcesOf(map, before, old);
    return withSettings(follows ? { ...old, sources: own, ...NOTHING_LOST } : old, changes);
  });
}

/** Whether these are sensors that get the walls' new sources: the same so far, or only marked tiles. */
export function takesSourcesOf(map: MapView, walls: LayerConfig, other: LayerConfig): boolean {
  const sourcesOf = ({ sources, lost }: LayerConfig): string =>
    String([sources.map(({ id }) => id), lost.sources]);
  if (!isWalls(walls) || !isSensors(other)) return false;
  const takesOnlyMarked = isForMarkedSensors(other) && other.settings.unmarked === "free";
  return sourcesOf(other) === sourcesOf(walls) || (takesOnlyMarked && isBeside(map, walls, other));
}

export function withSettings(config: LayerConfig, changes?: Partial<Settings>): LayerConfig {
  return { ...config, settings: { ...config.settings, ...changes } };
}

/** Those of the walls' settings that their sensors share. */
export function forSensors(settings: Partial<Settings>): Partial<Settings> {
  const shared = SETTING_NAMES.filter((name) => !FOR_WALLS_ONLY.includes(name));
  return pickSettings(settings, shared);
}

export function hasSameLayers(a: LayerConfig, b: LayerConfig): boolean {
  const isSame = (some: LayerInfo[], others: LayerInfo[]): boolean =>
    some.length === others.length && some.every((layer) => others.includes(layer));
  return isSame(a.sources, b.sources) && isSame(a.cuts, b.cuts);
}

/** Whether selecting it gives Generate Colliders something to work on. */
export function isUsable(map: MapView, layer: LayerInfo): boolean {
  if (layer.kind === "objects") return !holds(layer, "set aside");
  return withContents(map, [layer]).some((each) => isTileLayer(each) || isGenerated(each));
}

/** The layers that a program means by a name, or by a path such as `Group/Ground`. */
export function layersCalled(map: MapView, name: string): LayerInfo[] {
  const usable = map.layers.filter((layer) => isUsable(map, layer));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const named = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  // A name that tiles and the user's objects share means the tiles.
  const likelier = named.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
  const found = likelier.length > 0 ? likelier : named;
  const list = (layers: LayerInfo[]): string =>
    unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
  if (found.length === 0) {
    const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
    const objects = list(usable.filter((layer) => layer.kind === "objects" && canBeSource(layer)));
    throw new Refusal(
      `There is no tile layer "${name}". This map's tile layers: ${tileLayers}.${objects && ` Its object layers: ${objects}.`}`,
    );
  }
  if (unique(found.map(pathOf)).length > 1) {
    throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
  }
  return found;
}
