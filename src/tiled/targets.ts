// Which generated layers a run is about, and which tile layers feed them.
import { readOrigin, SOURCE } from "../core/sync/ledger.ts";
import { unique } from "../core/base/lists.ts";
import { allLayers, isTileLayer, withContents } from "./read/layers.ts";
import { propertyText } from "./read/properties.ts";

export interface Target {
  map: TileMap;
  /** Absent if it is still to be made. */
  layer?: ObjectGroup;
  /** The layer's name, or the one that it will get. */
  name: string;
  sources: TileLayer[];
  /** Sources that the layer names and the map does not have, described for a message. */
  lost: string[];
  /** Those of `sources` that the layer does not name yet. */
  joined: TileLayer[];
}

export function isGenerated(layer: Layer): layer is ObjectGroup {
  return layer.isObjectLayer && layer.property(SOURCE) !== undefined;
}

/** Whether `targetsFor` would find any for this selection. */
export function hasTargets(selection: readonly Layer[]): boolean {
  return withContents(selection).some((layer) => isTileLayer(layer) || isGenerated(layer));
}

export function allTargets(map: TileMap): Target[] {
  const layers = allLayers(map);
  return layers.filter(isGenerated).map((layer) => targetOf(map, layer, layers));
}

/**
 * The generated layers that are selected, or fed by a selected tile layer. Selected tile layers
 * that feed none join the first of these, or else make a new one.
 */
export function targetsFor(map: TileMap, selection: readonly Layer[]): Target[] {
  const selected = withContents(selection);
  const tileLayers = allLayers(map)
    .filter(isTileLayer)
    .filter((layer) => selected.includes(layer));
  const isSelected = ({ layer }: Target): boolean => selected.some((each) => each === layer);
  const targets = allTargets(map).filter(
    (target) => isSelected(target) || target.sources.some((source) => tileLayers.includes(source)),
  );
  const joined = tileLayers.filter(
    (layer) => !targets.some(({ sources }) => sources.includes(layer)),
  );
  if (targets.length === 0) {
    return joined.length > 0
      ? [{ map, name: freeName(map, joined[0]), sources: joined, lost: [], joined: [] }]
      : [];
  }
  const home = targets.find(isSelected) ?? targets[0];
  home.sources.push(...joined);
  home.joined = joined;
  // Selecting a generated layer together with tile layers is how its lost sources are replaced.
  if (selection.some((each) => each === home.layer) && tileLayers.length > 0) home.lost = [];
  return targets;
}

function targetOf(map: TileMap, layer: ObjectGroup, layers: Layer[]): Target {
  const tileLayers = layers.filter(isTileLayer);
  const source = propertyText(layer, SOURCE);
  const origin = readOrigin((name) => propertyText(layer, name));
  // The ids in a layer that was pasted from another map mean nothing here, but the names may.
  const isPasted =
    origin !== undefined &&
    !layers.some(
      (each) =>
        each.id === origin.layer &&
        isGenerated(each) &&
        (each === layer || propertyText(each, SOURCE) === source),
    );

  const target: Target = { map, layer, name: layer.name, sources: [], lost: [], joined: [] };
  source.split(",").forEach((text) => {
    const id = Number(text);
    const name = origin?.sources.find((known) => known[0] === id)?.[1];
    const candidates =
      isPasted && name !== undefined ? tileLayers.filter((each) => each.name === name) : undefined;
    const found = (candidates ?? tileLayers).find((each) => each.id === id) ?? candidates?.[0];
    if (found) target.sources = unique(target.sources.concat(found));
    else target.lost.push(name === undefined ? `with the id "${text.trim()}"` : `"${name}"`);
  });
  return target;
}

function freeName(map: TileMap, source: TileLayer): string {
  const taken = allLayers(map).map((layer) => layer.name);
  let name = "Colliders";
  for (let n = 1; taken.includes(name); n++) {
    name = `Colliders (${source.name}${n > 1 ? ` ${n}` : ""})`;
  }
  return name;
}
