// The project's default: how the generated layers of its maps are set up at first. As properties:
//   colliders:merge, colliders:sourceLayers        the layer of walls
//   colliders:Ladders/solid                        a layer of sensors called "Ladders"
import { flatMap, unique } from "../model/lists.ts";
import { pathOf } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import { PREFIX } from "../model/property.ts";
import type { Property, Scalar } from "../model/property.ts";
import { listed, plain, quoted, Refusal } from "../model/text.ts";
import {
  differingSettings,
  purposeOf,
  readSettings,
  scalarOf,
  settingCalled,
} from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import { canBeSource } from "./bookkeeping.ts";
import {
  checkConfig,
  classSettings,
  expandGroups,
  followingSensors,
  forSensors,
  isSensors,
  isUsable,
  isWalls,
  layersCalled,
  newConfig,
  NOTHING_LOST,
  PURPOSES,
  sourceLayers,
  storedConfigs,
} from "./config.ts";
import type { LayerConfig } from "./config.ts";

export interface DefaultsUse {
  /** Makes the default's layers that the map lacks. */
  adds: boolean;
  /** Gives the layers that it has the default's settings, sources and cuts. */
  applies: boolean;
}

/** The map's own properties win over the project's. */
type Owners = Pick<MapView, "properties" | "projectProperties">;

/** Stands for the layer of walls, where the properties name another layer. */
const WALLS = "";
const WALLS_NAME = PURPOSES.walls.name;
const [NAME, SOURCES, CUTS] = ["layerName", "sourceLayers", "cutLayers"];

/** Version 0.2 stored this among the project's properties. It is no setting. */
const OLD_MARKER = `${PREFIX} needs tiled-colliders 0.2 or later`;

/**
 * The file that a default is saved in: a JSON object of its properties. Where it exists, it takes
 * the place of the project's own properties. Tiled rewrites the project's file from memory, and a
 * script that reaches that memory sets up a crash, so a default cannot be saved there.
 */
export function defaultFileOf(projectFile: string): string {
  return `${projectFile.replace(/\.tiled-project$/, "")}.colliders.json`;
}

/** A new layer from these sources, with the settings that the default has for walls. */
export function usualConfig(map: MapView, sources: LayerInfo[]): LayerConfig {
  return newConfig(map, sources, settingsFor(map, WALLS));
}

/** The generated layers as the default wants them, and then those that it adds. */
export function withProjectDefault(map: MapView, use: DefaultsUse): LayerConfig[] {
  const stored = storedConfigs(map);
  const adds = use.adds && namesSources(map);
  const optsOut =
    plain(textOf({ properties: map.properties, projectProperties: [] }, WALLS, SOURCES)) === "none";
  if (optsOut || !(adds || use.applies)) return stored;

  const all = ours(map.properties.concat(map.projectProperties));
  const keys = unique([WALLS].concat(all.map(({ layer }) => layer)));
  const configs = stored.slice();
  keys.forEach((key) => {
    const names = namesIn(textOf(map, key, SOURCES));
    const sources = layersNamed(map, names);
    // Its rule was chosen for its sources, and could make anything solid on other layers.
    if (sources.length === 0 && names.length > 0) return;
    const name = key || textOf(map, WALLS, NAME) || WALLS_NAME;
    const settings = settingsFor(map, key);
    const cuts = layersNamed(map, namesIn(textOf(map, key, CUTS)));
    const absent = names.filter((each) => layersNamed(map, [each]).length === 0);
    const fromDefault = absent.map((each) => `this map has no layer ${quoted(each)}`);
    // A default is saved without the settings that are the usual ones, so it has chosen those too.
    const usual = newConfig(map, sources, settings, name);
    const wanted = { ...usual, cuts, fromDefault, picksMerge: false };

    const free = stored.filter(
      (each) => configs.includes(each) && purposeOf(each.settings) === purposeOf(wanted.settings),
    );
    // A default of settings alone is about every layer.
    const homes =
      key === WALLS && names.length === 0 ? free : homeOf(map, wanted, name, free, keys);
    homes.forEach((home) => {
      configs[configs.indexOf(home)] = use.applies
        ? following(map, home, wanted, settings)
        : { ...home };
    });
    if (adds && homes.length === 0 && sources.length > 0) configs.push(wanted);
  });
  const defaultSensors = configs.filter((each) => each.fromDefault && isSensors(each));
  // Sensors of which the default says nothing follow their walls.
  const followers = flatMap(configs, (each) => followingSensors(map, each));
  return configs.map((each) => {
    const follower = stored.includes(each) && followers.find(({ layer }) => layer === each.layer);
    return { ...(follower || each), defaultSensors };
  });
}

/** The layer that a part of the default is about: one with its name and a source of its, or either. */
function homeOf(
  map: MapView,
  wanted: LayerConfig,
  name: string,
  free: LayerConfig[],
  takenNames: string[],
): LayerConfig[] {
  const layers = expandGroups(map, wanted.sources);
  const related = free.filter((each) =>
    sourceLayers(map, each).some((layer) => layers.includes(layer)),
  );
  const isNamed = (each: LayerConfig): boolean => plain(each.name) === plain(name);
  const home =
    related.find(isNamed) ??
    related.find((each) => !takenNames.map(plain).includes(plain(each.name))) ??
    free.find(isNamed);
  return home ? [home] : [];
}

/** A layer keeps its rule if the default has none, and its sources if the default names none. */
function following(
  map: MapView,
  config: LayerConfig,
  { sources, cuts }: LayerConfig,
  given: Partial<Settings>,
): LayerConfig {
  const solid = (given.solid ?? "auto") === "auto" ? { solid: config.settings.solid } : {};
  const { engine } = config.settings;
  const usual = classSettings(map, config.layer?.className ?? "");
  const settings = { ...usual, engine, ...given, ...solid };
  const layers = sources.length > 0 ? { sources, cuts, ...NOTHING_LOST } : {};
  return { ...config, ...layers, settings, fromDefault: [] };
}

/** Never refuses, so a menu can ask it. */
export function namesSources(map: Owners): boolean {
  return namesIn(textOf(map, WALLS, SOURCES)).length > 0;
}

/** Whether the default names sources for the walls, and the map has none of them. */
export function lacksSources(map: MapView): boolean {
  return namesSources(map) && layersNamed(map, namesIn(textOf(map, WALLS, SOURCES))).length === 0;
}

export function lackOfSources(map: MapView): string {
  const names = namesIn(textOf(map, WALLS, SOURCES)).map(quoted);
  return `This map has no layer ${listed(names, "or")}, which the project's default names.`;
}

/** The default that would set a map up like this one. `preferred` picks among layers of walls. */
export function defaultFrom(map: MapView, preferred: string): Record<string, Scalar> {
  const stored = storedConfigs(map);
  const allWalls = stored.filter(isWalls);
  const walls = allWalls.find(({ name }) => name === preferred) ?? allWalls.find(Boolean);
  if (!walls) {
    throw new Refusal("This map has no generated layer of walls yet, and a default needs one.");
  }
  const others = stored.filter((each) => !isWalls(each));
  if (unique(others.map(({ name }) => name).concat(WALLS)).length <= others.length) {
    throw new Refusal("Each generated layer needs a name of its own. Rename them, and try again.");
  }

  const nameOf = (layer: LayerInfo): string =>
    map.layers.some((each) => each !== layer && each.name === layer.name && canBeSource(each))
      ? pathOf(layer)
      : layer.name;
  const values: Record<string, Scalar> = {};
  if (walls.name !== WALLS_NAME) values[PREFIX + NAME] = walls.name;
  [walls, ...others].forEach((config) => {
    checkConfig(config);
    const { name, sources, cuts, settings } = config;
    const start = config === walls ? PREFIX : `${PREFIX}${name}/`;
    values[start + SOURCES] = formatNames(unique(sources.map(nameOf)));
    if (cuts.length > 0) values[start + CUTS] = formatNames(unique(cuts.map(nameOf)));
    const usual = newConfig(map, [], { sensor: settings.sensor }).settings;
    differingSettings(settings, usual).forEach(
      (each) => (values[start + each] = scalarOf(settings, each)),
    );
  });
  return values;
}

export function isOurs(name: string): boolean {
  return plain(name).startsWith(PREFIX) || settingCalled(name) !== undefined;
}

function settingsFor(map: Owners, key: string): Partial<Settings> {
  const settingsOf = (properties: Property[], owner: string, layer = key): Partial<Settings> => {
    const settings = ours(properties)
      .filter(
        (each) =>
          each.layer === layer && ![NAME, SOURCES, CUTS].map(plain).includes(plain(each.key)),
      )
      .map((each) => ({ ...each.property, name: PREFIX + each.key }));
    return readSettings(settings, layer === WALLS ? owner : `${owner}, for "${layer}",`);
  };
  const settings = {
    ...settingsOf(map.projectProperties, "the project"),
    ...forSensors(settingsOf(map.properties, "the map", WALLS)),
    ...settingsOf(map.properties, "the map"),
  };
  return key === WALLS || settings.walkable ? settings : { ...settings, sensor: true };
}

/** Those of the named layers that the map has, in any letter case. */
function layersNamed(map: MapView, names: string[]): LayerInfo[] {
  const usable = map.layers.filter((layer) => canBeSource(layer) && isUsable(map, layer));
  const spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
  const layers = flatMap(names, (name) => {
    const spelling = spellings.includes(name)
      ? name
      : spellings.find((each) => plain(each) === plain(name));
    return spelling === undefined ? [] : layersCalled(map, spelling).filter(canBeSource);
  });
  return unique(layers);
}

function textOf(map: Owners, layer: string, key: string): string {
  const all = ours(map.properties.concat(map.projectProperties));
  const found = all.find((each) => each.layer === layer && plain(each.key) === plain(key));
  return found?.property.text.trim() ?? "";
}

function ours(properties: Property[]): { layer: string; key: string; property: Property }[] {
  return properties
    .filter(({ name }) => isOurs(name) && name !== OLD_MARKER)
    .map((property) => {
      const rest = property.name.trim().slice(PREFIX.length);
      const slash = rest.lastIndexOf("/");
      return { layer: rest.slice(0, Math.max(slash, 0)), key: rest.slice(slash + 1), property };
    });
}

/** Names have commas between them. One that would be misread is in quotes, with its own doubled. */
function formatNames(names: string[]): string {
  const isPlain = (name: string): boolean => !/[,"]|^\s|\s$|^$|^none$/i.test(name);
  return names.map((name) => (isPlain(name) ? name : `"${name.replace(/"/g, '""')}"`)).join(", ");
}

function namesIn(text: string): string[] {
  if (plain(text) === "none") return [];
  const items: string[] = text.match(/"(?:[^"]|"")*"|[^,\s][^,]*/g) ?? [];
  return items.map((item) =>
    /^".*"$/.test(item) ? item.slice(1, -1).replace(/""/g, '"') : item.trim(),
  );
}
