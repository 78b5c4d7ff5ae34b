// Save as the project's default: from a map's generated layers to the default that makes them.
import { unique } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { pathOf } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { scalarOf, SETTING_NAMES } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import type { Defaults, Recipe } from "./defaults.ts";
import { baseSettings, readStored } from "./inputs.ts";
import { WALLS } from "./role.ts";
import { canBeSource } from "./sources.ts";
import { allTargets, isSensorLayer } from "./targets.ts";
import type { Target } from "./targets.ts";

/** The default that would set a map up like this one. `preferred` picks among layers of walls. */
export function defaultsFrom(map: MapView, preferred: string): Defaults {
  const targets = allTargets(map);
  const allWalls = targets.filter((target) => !isSensorLayer(target));
  const walls = allWalls.find(({ name }) => name === preferred) ?? allWalls.shift();
  if (!walls) {
    throw new Refusal("This map has no generated layer of walls yet, and a default needs one.");
  }
  const nameOf = (layer: LayerInfo): string =>
    map.layers.some((each) => each !== layer && each.name === layer.name && canBeSource(each))
      ? pathOf(layer)
      : layer.name;
  const recipeOf = (target: Target): Recipe => ({
    name: target.name,
    sources: unique(target.sources.map(nameOf)),
    cuts: unique(target.cuts.map(nameOf)),
    settings: unusualSettings(target),
  });
  const sensors = targets.filter(isSensorLayer).map(recipeOf);
  const names = sensors.map(({ name }) => name);
  if (unique(names.concat("")).length <= names.length) {
    throw new Refusal("Each layer of sensors needs a name of its own. Rename them, and try again.");
  }
  return { walls: recipeOf(walls), sensors };
}

/** Those that a new layer would not have anyway. */
function unusualSettings(target: Target): Partial<Settings> {
  const { settings } = readStored(target);
  const base = baseSettings(target.map, settings.sensor ? "" : WALLS.className);
  return SETTING_NAMES.filter((name) => scalarOf(settings, name) !== scalarOf(base, name)).reduce(
    (all, name) => ({ ...all, [name]: settings[name] }),
    {},
  );
}
