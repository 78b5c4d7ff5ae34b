// Which generated layers a run is about, given the layers that were selected or named.
import { flatMap, unique } from "../base/lists.ts";
import { Refusal } from "../base/text.ts";
import { isTileLayer, ownText, pathOf, withContents, withGroups } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { PREFIX } from "../model/property.ts";
import { canBeSource, isGenerated } from "./sources.ts";
import { allTargets, expand, isSensorLayer, layersOf, newTarget } from "./targets.ts";
import type { Target } from "./targets.ts";

/** Whether `targetsFor` would find any for this selection. */
export function hasTargets(map: MapView, selection: readonly LayerInfo[]): boolean {
  return withContents(map, selection).some(
    (layer) =>
      isTileLayer(layer) ||
      isGenerated(layer) ||
      (layer.kind === "objects" && selection.includes(layer)),
  );
}

/** Whether `targetsFor` would find a layer that exists. A menu asks at each change of selection. */
export function touchesGenerated(map: MapView, selection: readonly LayerInfo[]): boolean {
  return allTargets(map).some(touchedBy(map, selection));
}

/** Tests for a generated layer that is selected, or that a selected layer feeds or cuts. */
function touchedBy(map: MapView, selection: readonly LayerInfo[]): (target: Target) => boolean {
  const selected = withContents(map, selection);
  const chosen = expand(map, selection);
  return (target) =>
    selected.some((each) => each === target.layer) ||
    inputsOf(target).some((layer) => chosen.includes(layer) && canBeSource(layer));
}

function inputsOf(target: Target): LayerInfo[] {
  return layersOf(target).concat(withContents(target.map, target.cuts));
}

/** Those that the selection touches. Its other layers join the first of these, or make a new one. */
export function targetsFor(map: MapView, selection: readonly LayerInfo[]): Target[] {
  const selected = withContents(map, selection);
  const chosen = expand(map, selection).filter(canBeSource);
  const isSelected = ({ layer }: Target): boolean => selected.some((each) => each === layer);
  const all = allTargets(map);
  const targets = all.filter(touchedBy(map, selection));
  const used = flatMap(targets, inputsOf);
  const joined = asSelected(
    map,
    selection,
    chosen.filter((layer) => !used.includes(layer)),
  );
  const likeliest = targets.some(isSelected) ? targets.filter(isSelected) : targets;
  const home = likeliest.find((each) => !isSensorLayer(each)) ?? likeliest.find(isSelected);
  if (!home) {
    if (joined.length > 0) return targets.concat(newTarget(map, joined));
    const { sources, cuts } = targets[0] ?? {};
    return sources ? targets.concat({ ...newTarget(map, sources), cuts, isOptional: true }) : [];
  }

  // Selecting a generated layer together with other layers is how its lost sources are replaced.
  const isRepair = selection.some((each) => each === home.layer) && chosen.length > 0;
  const sourcesOf = ({ sources, lost }: Target): string =>
    String([sources.map(({ id }) => id), lost]);
  const twins = all.filter(
    (each) => isSensorLayer(each) && !isSensorLayer(home) && sourcesOf(each) === sourcesOf(home),
  );
  const absent = twins.filter(({ layer }) => !targets.some((each) => each.layer === layer));
  return targets.concat(joined.length > 0 ? absent : []).map((target) => {
    if (target !== home && !twins.some(({ layer }) => layer === target.layer)) return target;
    const grown = { ...target, sources: target.sources.concat(joined), joined };
    return isRepair ? repaired(grown, selected) : grown;
  });
}

/**
 * As `targetsFor`, for a program that asks for sensors. Unless they are named, walls stay walls, and
 * sensors of another rule than `solid` keep theirs.
 */
export function sensorTargetsFor(
  map: MapView,
  selection: readonly LayerInfo[],
  solid = "auto",
): Target[] {
  const hasRule = ({ layer }: Target): boolean =>
    solid === "auto" || (layer !== undefined && ownText(layer, `${PREFIX}solid`) === solid);
  const targets = targetsFor(map, selection).filter(
    (target) =>
      (isSensorLayer(target) && hasRule(target)) || selection.some((each) => each === target.layer),
  );
  const fed = flatMap(targets, layersOf);
  const others = expand(map, selection).filter((each) => canBeSource(each) && !fed.includes(each));
  return others.length > 0
    ? targets.concat(newTarget(map, asSelected(map, selection, others)))
    : targets;
}

/** These layers, with a selected group in the place of all its tile layers, so that it stays live. */
function asSelected(
  map: MapView,
  selection: readonly LayerInfo[],
  layers: LayerInfo[],
): LayerInfo[] {
  const isWhole = (group: LayerInfo): boolean =>
    selection.includes(group) && expand(map, [group]).every((layer) => layers.includes(layer));
  const outermost = (layer: LayerInfo): LayerInfo =>
    (isTileLayer(layer) && withGroups(layer.parent).filter(isWhole).pop()) || layer;
  return unique(layers.map(outermost));
}

function repaired(target: Target, selected: LayerInfo[]): Target {
  const isSure = (source: LayerInfo): boolean =>
    selected.includes(source) || !target.guessed.some(({ layer }) => layer === source);
  return { ...target, sources: target.sources.filter(isSure), lost: [], guessed: [] };
}

/** The layers that a program means by a name, or by a path such as `Group/Ground`. */
export function layersCalled(map: MapView, name: string): LayerInfo[] {
  const usable = map.layers.filter((layer) => hasTargets(map, [layer]));
  const byPath = usable.filter((layer) => pathOf(layer) === name);
  const namesakes = byPath.length > 0 ? byPath : usable.filter((layer) => layer.name === name);
  // A name that tiles and the user's objects share means the tiles.
  const likelier = namesakes.filter((layer) => layer.kind !== "objects" || isGenerated(layer));
  const found = likelier.length > 0 ? likelier : namesakes;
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
