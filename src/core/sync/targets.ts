// A generated layer, or one that is still to be made, with the layers that it comes from.
import { plain } from "../base/text.ts";
import { isTileLayer, withContents } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import type { Settings } from "../settings/settings.ts";
import { settingCalled } from "../settings/stored-settings.ts";
import { findCuts, findSources, isGenerated } from "./sources.ts";
import type { Cuts, Sources } from "./sources.ts";

export interface Target extends Sources, Cuts {
  map: MapView;
  /** Absent if it is still to be made. */
  layer?: LayerInfo;
  /** The layer's name, or the one that it will get. */
  name: string;
  /** Those of `sources` that the layer does not name yet. */
  joined: LayerInfo[];
  /** Its sources feed only sensors so far. It is made if they prove to have walls as well. */
  isOptional?: boolean;
  /** What the project's default says of it, and remarks on that. It is then made even if empty. */
  preset?: { settings: Partial<Settings>; notes: string[] };
  /** The same run makes its layer of sensors from the project's default. */
  getsSensors?: boolean;
}

export function allTargets(map: MapView): Target[] {
  return map.layers.filter(isGenerated).map((layer) => ({
    map,
    layer,
    name: layer.name,
    joined: [],
    ...findSources(map, layer),
    ...findCuts(map, layer),
  }));
}

export function newTarget(map: MapView, sources: LayerInfo[], stem = "Colliders"): Target {
  const taken = map.layers.map((layer) => layer.name);
  let name = stem;
  for (let n = 1; taken.includes(name); n++) {
    name = `${stem} (${sources[0].name}${n > 1 ? ` ${n}` : ""})`;
  }
  return { map, name, sources, lost: [], guessed: [], joined: [], cuts: [], lostCuts: [] };
}

/** In the map's order. A group stands for its tile layers: an object layer must itself be named. */
export function expand(map: MapView, layers: readonly LayerInfo[]): LayerInfo[] {
  return withContents(map, layers).filter(
    (layer) => isTileLayer(layer) || (layer.kind === "objects" && layers.includes(layer)),
  );
}

/** The layers that it is made from. One that is cut out is not, even inside a source group. */
export function layersOf({ map, sources, cuts }: Target): LayerInfo[] {
  const holes = withContents(map, cuts);
  return expand(map, sources).filter((layer) => !holes.includes(layer));
}

export function isSensorLayer({ layer }: Target): boolean {
  const isOn = (each: Property): boolean =>
    settingCalled(each.name) === "sensor" && isTrue(each) && plain(each.text) !== "off";
  return layer?.properties.some(isOn) ?? false;
}

/** Whether a layer of sensors is made from any of the same layers. */
export function hasSensorLayer(target: Target): boolean {
  if (target.getsSensors) return true;
  const own = layersOf(target);
  return allTargets(target.map).some(
    (other) => isSensorLayer(other) && layersOf(other).some((layer) => own.includes(layer)),
  );
}
