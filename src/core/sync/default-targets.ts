// From the project's default to a map's generated layers.
import { flatMap, unique } from "../base/lists.ts";
import { listed, plain, quoted, Refusal } from "../base/text.ts";
import { pathOf } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { DEFAULTS } from "../settings/settings.ts";
import { namesSources, readDefaults } from "./defaults.ts";
import type { Recipe } from "./defaults.ts";
import { readStored } from "./inputs.ts";
import { hasTargets, layersCalled, targetsFor } from "./selection.ts";
import { canBeSource, isGenerated } from "./sources.ts";
import { allTargets, expand, isSensorLayer, layersOf, newTarget } from "./targets.ts";
import type { Target } from "./targets.ts";

export interface DefaultsUse {
  /** Makes the default's layers that the map lacks. */
  adds: boolean;
  /** Gives the layers that it has the default's settings, sources and cuts. */
  applies: boolean;
}

/** All the map's generated layers, and those that are to be made. */
export function targetsWithDefaults(map: MapView, { adds, applies }: DefaultsUse): Target[] {
  const existing = allTargets(map);
  if (!applies && !(adds && namesSources(map))) return existing;
  const { walls, sensors } = readDefaults(map);
  const targets = existing.slice();
  const free = existing.slice();
  [walls, ...sensors].forEach((recipe) => {
    const homes = homesOf(map, recipe, free, sensors);
    homes.forEach((home) => {
      free.splice(free.indexOf(home), 1);
      if (applies) targets[targets.indexOf(home)] = following(home, recipe);
    });
    const sources = layersNamed(map, recipe.sources);
    if (adds && homes.length === 0 && sources.length > 0 && walls.sources.length > 0) {
      targets.push(madeFrom(map, recipe, sources));
    }
  });
  const getsSensors = targets.some(({ preset }) => preset?.settings.sensor);
  return targets.map((target) => ({ ...target, getsSensors }));
}

/** As `targetsFor`, but a map's first generated layers come from the default, if it fits the map. */
export function targetsOrDefault(map: MapView, selection: readonly LayerInfo[]): Target[] {
  const isFirst = !map.layers.some(isGenerated);
  const targets = isFirst ? targetsWithDefaults(map, { adds: true, applies: false }) : [];
  const first = targets[0] as Target | undefined;
  if (!first?.preset) {
    if (!isFirst || hasTargets(map, selection) || !namesSources(map)) {
      return targetsFor(map, selection);
    }
    throw new Refusal(`${lackOfSources(map)} Select the layer with the solid tiles.`);
  }
  const used = flatMap(targets, (each) => layersOf(each).concat(expand(map, each.cuts)));
  const others = expand(map, selection).filter((layer) => !used.includes(layer));
  // One layer is always selected. Only others beside a source show what the user wants.
  if (expand(map, selection).some((layer) => layersOf(first).includes(layer))) {
    first.sources = first.sources.concat(others);
  } else if (others.length > 0) {
    const names = listed(others.map(({ name }) => quoted(name)));
    first.preset.notes.push(`as the project's default says, and not from ${names}`);
  }
  return targets;
}

export function lackOfSources(map: MapView): string {
  const names = readDefaults(map).walls.sources.map(quoted);
  return `This map has no layer ${listed(names, "or")}, which the project's default names.`;
}

/** Whether `targetsOrDefault` may find any. */
export function hasTargetsOrDefault(map: MapView, selection: readonly LayerInfo[]): boolean {
  return hasTargets(map, selection) || (namesSources(map) && !map.layers.some(isGenerated));
}

/** The layers that a recipe is about: its namesake, or else one with a source of its. */
function homesOf(map: MapView, recipe: Recipe, free: Target[], sensors: Recipe[]): Target[] {
  const kin = free.filter((each) => isSensorLayer(each) === (recipe.settings.sensor ?? false));
  // A default of settings alone is about every layer.
  if (recipe.sources.length === 0 && !sensors.includes(recipe)) return kin;
  const layers = expand(map, layersNamed(map, recipe.sources));
  const isNamesake = (each: Target, { name }: Recipe): boolean => plain(each.name) === plain(name);
  const related = kin.filter((each) => layersOf(each).some((layer) => layers.includes(layer)));
  const home =
    related.find((each) => isNamesake(each, recipe)) ??
    related.find((each) => !sensors.some((other) => isNamesake(each, other))) ??
    kin.find((each) => isNamesake(each, recipe));
  return home ? [home] : [];
}

function madeFrom(map: MapView, recipe: Recipe, sources: LayerInfo[]): Target {
  const absent = recipe.sources.filter((name) => layersNamed(map, [name]).length === 0);
  const notes = absent.map((name) => `this map has no layer ${quoted(name)}`);
  return {
    ...newTarget(map, sources, recipe.name),
    cuts: layersNamed(map, recipe.cuts),
    preset: { settings: recipe.settings, notes },
  };
}

/** A layer keeps its rule if the default has none, and its sources if the map lacks the default's. */
function following(target: Target, recipe: Recipe): Target {
  const { solid = DEFAULTS.solid } = recipe.settings;
  const own = (): string => readStored({ ...target, lost: [] }).settings.solid;
  const settings = { ...recipe.settings, solid: solid === DEFAULTS.solid ? own() : solid };
  const sources = layersNamed(target.map, recipe.sources);
  if (sources.length === 0) return { ...target, preset: { settings, notes: [] } };
  const cuts = layersNamed(target.map, recipe.cuts);
  const only = (some: LayerInfo[], rest: LayerInfo[]): LayerInfo[] =>
    some.filter((layer) => !rest.includes(layer));
  const notes = [
    ...only(target.sources, sources).map(({ name }) => `no longer made from ${quoted(name)}`),
    ...only(target.cuts, cuts).map(({ name }) => `${quoted(name)} is no longer cut out`),
    ...only(cuts, target.cuts).map(({ name }) => `${quoted(name)} is now cut out`),
  ];
  const joined = only(sources, target.sources);
  const found = { lost: [], guessed: [], lostCuts: [] };
  return { ...target, ...found, sources, joined, cuts, preset: { settings, notes } };
}

/** Those of the named layers that the map has, in any letter case. */
function layersNamed(map: MapView, names: string[]): LayerInfo[] {
  const usable = map.layers.filter((layer) => canBeSource(layer) && hasTargets(map, [layer]));
  const spellings = flatMap(usable, (layer) => [pathOf(layer), layer.name]);
  const layers = flatMap(names, (name) => {
    const spelling = spellings.includes(name)
      ? name
      : spellings.find((each) => plain(each) === plain(name));
    return spelling === undefined ? [] : layersCalled(map, spelling).filter(canBeSource);
  });
  return unique(layers);
}
