// Which generated layers a run is about.
import { unique } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { isTileLayer, pathOf, withContents } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { findSources, isGenerated } from "./sources.ts";
import type { Sources } from "./sources.ts";

export interface Target extends Sources {
  map: MapView;
  /** Absent if it is still to be made. */
  layer?: LayerInfo;
  /** The layer's name, or the one that it will get. */
  name: string;
  /** Those of `sources` that the layer does not name yet. */
  joined: LayerInfo[];
}

/** Whether `targetsFor` would find any for this selection. */
export function hasTargets(map: MapView, selection: readonly LayerInfo[]): boolean {
  return withContents(map, selection).some((layer) => isTileLayer(layer) || isGenerated(layer));
}

export function allTargets(map: MapView): Target[] {
  return map.layers
    .filter(isGenerated)
    .map((layer) => ({ map, layer, name: layer.name, joined: [], ...findSources(map, layer) }));
}

/**
 * The generated layers that are selected, or fed by a selected tile layer. Selected tile layers
 * that feed none join the first of these, or else make a new one.
 */
export function targetsFor(map: MapView, selection: readonly LayerInfo[]): Target[] {
  const selected = withContents(map, selection);
  const tileLayers = selected.filter(isTileLayer);
  const isSelected = ({ layer }: Target): boolean => selected.some((each) => each === layer);
  const targets = allTargets(map).filter(
    (target) => isSelected(target) || target.sources.some((source) => tileLayers.includes(source)),
  );
  const joined = tileLayers.filter(
    (layer) => !targets.some(({ sources }) => sources.includes(layer)),
  );
  if (targets.length === 0) {
    if (joined.length === 0) return [];
    const name = freeName(map, joined[0]);
    return [{ map, name, sources: joined, lost: [], guessed: [], joined: [] }];
  }
  const home = targets.find(isSelected) ?? targets[0];
  home.sources.push(...joined);
  home.joined = joined;
  // Selecting a generated layer together with tile layers is how its lost sources are replaced.
  if (selection.some((each) => each === home.layer) && tileLayers.length > 0) {
    home.sources = home.sources.filter(
      (source) =>
        tileLayers.includes(source) || !home.guessed.some((guess) => guess.layer === source),
    );
    home.lost = [];
    home.guessed = [];
  }
  return targets;
}

/** The layers that a program means by a name, or by a path such as `Group/Ground`. */
export function layersCalled(map: MapView, name: string): LayerInfo[] {
  const usable = map.layers.filter((layer) => hasTargets(map, [layer]));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const found = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  const list = (layers: LayerInfo[]): string =>
    unique(layers.map((layer) => `"${pathOf(layer)}"`)).join(", ");
  if (found.length === 0) {
    const tileLayers = list(map.layers.filter(isTileLayer)) || "none";
    throw new Refusal(`There is no tile layer "${name}". This map's tile layers: ${tileLayers}.`);
  }
  if (unique(found.map(pathOf)).length > 1) {
    throw new Refusal(`Several layers are called "${name}". Name one of these: ${list(found)}.`);
  }
  return found;
}

function freeName(map: MapView, source: LayerInfo): string {
  const taken = map.layers.map((layer) => layer.name);
  let name = "Colliders";
  for (let n = 1; taken.includes(name); n++) {
    name = `Colliders (${source.name}${n > 1 ? ` ${n}` : ""})`;
  }
  return name;
}
