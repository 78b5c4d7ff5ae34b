// All that the user chooses in the dialog, as one value, and the work that it asks for.
import { isTileLayer } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import type { Settings } from "../settings/settings.ts";
import { targetsWithDefaults } from "../sync/default-targets.ts";
import { readDefaults } from "../sync/defaults.ts";
import { readStored } from "../sync/inputs.ts";
import type { Job } from "../sync/update.ts";
import { newSensorJob, sharedChanges } from "../sync/sensors.ts";
import { canBeSource } from "../sync/sources.ts";
import { allTargets, expand, isSensorLayer, layersOf, newTarget } from "../sync/targets.ts";
import type { Target } from "../sync/targets.ts";

export interface Setup {
  sources: LayerInfo[];
  cuts: LayerInfo[];
  settings: Settings;
  /** The rule of the layer of sensors that goes with it: "" for none, "auto" until one is picked. */
  sensors: string;
}

export type Role = "unused" | "source" | "cut";

/**
 * The selected generated layer; else the walls that the selection feeds; else the map's walls; else
 * a new layer, from the project's default if that fits. A selected layer that is no source yet does not become one unasked.
 */
export function targetToEdit(map: MapView, selection: LayerInfo[]): Target {
  const all = allTargets(map);
  const walls = all.filter((each) => !isSensorLayer(each));
  const chosen = expand(map, selection);
  const existing =
    all.find(({ layer }) => selection.some((each) => each === layer)) ??
    walls.find((each) =>
      layersOf(each)
        .concat(each.cuts)
        .some((layer) => chosen.includes(layer)),
    ) ??
    walls[0];
  if (existing) return existing;
  const usual = targetsWithDefaults(map, { adds: true, applies: false }).find(
    ({ preset }) => preset && !preset.settings.sensor,
  );
  if (usual) return { ...newTarget(map, usual.sources), name: usual.name, cuts: usual.cuts };
  const sources = selection.filter(
    (layer) => canBeSource(layer) && expand(map, [layer]).length > 0,
  );
  const fallback = map.layers
    .filter(isTileLayer)
    .concat(map.layers.filter(canBeSource), map.layers);
  return newTarget(map, sources.length > 0 ? sources : fallback.slice(0, 1));
}

/** As the map has it. Sources that are lost are left out, so that others can be chosen. */
export function setupOf(target: Target): Setup {
  const sensors = sensorLayerOf(target);
  return {
    sources: target.sources,
    cuts: target.cuts,
    settings: storedSettings(target),
    sensors: sensors ? storedSettings(sensors).solid : target.layer ? "" : usualSensors(target),
  };
}

export function roleOf({ sources, cuts }: Setup, layer: LayerInfo): Role {
  return cuts.includes(layer) ? "cut" : sources.includes(layer) ? "source" : "unused";
}

export function withRole(setup: Setup, layer: LayerInfo, role: Role): Setup {
  const update = (layers: LayerInfo[], isIn: boolean): LayerInfo[] =>
    layers.filter((each) => each !== layer).concat(isIn ? [layer] : []);
  return {
    ...setup,
    sources: update(setup.sources, role === "source"),
    cuts: update(setup.cuts, role === "cut"),
  };
}

/** The layer of sensors that is made from any of the same layers. */
export function sensorLayerOf(target: Target): Target | undefined {
  const own = layersOf(target);
  const isBeside = (other: Target): boolean =>
    isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer));
  return isSensorLayer(target) ? undefined : allTargets(target.map).find(isBeside);
}

/** The target's job, then that of its sensors if there are any. `auto` must be settled first. */
export function jobsFor(target: Target, setup: Setup): Job[] {
  const { settings, sensors: solid } = setup;
  const main = { target: madeFrom(target, setup), overrides: settings };
  if (solid === "" || settings.sensor) return [main];
  const sensors = sensorLayerOf(target);
  if (!sensors) return [main, newSensorJob(main.target, settings, solid)];
  const idsOf = ({ sources, cuts }: Target): string =>
    [sources, cuts].map((layers) => layers.map(({ id }) => id).sort((a, b) => a - b)).join(";");
  const overrides = {
    ...storedSettings(sensors),
    ...sharedChanges(storedSettings(target), settings),
    solid,
  };
  // Sensors that were given layers of their own keep them.
  const isTwin = idsOf(sensors) === idsOf(target);
  return [main, { target: isTwin ? madeFrom(sensors, setup) : sensors, overrides }];
}

function madeFrom(target: Target, { sources, cuts }: Setup): Target {
  const joined = target.layer ? sources.filter((each) => !target.sources.includes(each)) : [];
  return { ...target, sources, cuts, joined, lost: [], guessed: [], lostCuts: [] };
}

function usualSensors({ map }: Target): string {
  return readDefaults(map).sensors[0]?.settings.solid ?? "auto";
}

function storedSettings(target: Target): Settings {
  return readStored({ ...target, lost: [] }).settings;
}
