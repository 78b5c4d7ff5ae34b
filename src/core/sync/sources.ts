// Which layers feed a generated layer. It names them by id, and a copy of it still has the old ids.
import { unique } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import { isTileLayer, ownText, withContents, withGroups } from "../model/layer-tree.ts";
import type { LayerInfo, MapView } from "../model/map-view.ts";
import { CUT, readOrigin, SOURCE } from "../ownership/ledger.ts";

export interface Sources {
  sources: LayerInfo[];
  /** Sources that the layer names and the map does not have, described for a message. */
  lost: string[];
  /** Those of `sources` that have the right id but another name, so may be strangers. */
  guessed: { layer: LayerInfo; was: string }[];
}

export interface Cuts {
  cuts: LayerInfo[];
  /** As `lost`. */
  lostCuts: string[];
}

export function isGenerated(layer: LayerInfo): boolean {
  return layer.kind === "objects" && ownText(layer, SOURCE) !== undefined;
}

export function canBeSource(layer: LayerInfo): boolean {
  return layer.kind !== "image" && !isGenerated(layer);
}

export function findSources(map: MapView, layer: LayerInfo): Sources {
  return findLayers(map, layer, ownText(layer, SOURCE) ?? "", "sources");
}

export function findCuts(map: MapView, layer: LayerInfo): Cuts {
  const ids = ownText(layer, CUT) ?? "";
  if (["", "none"].includes(plain(ids))) return { cuts: [], lostCuts: [] };
  const { sources, lost, guessed } = findLayers(map, layer, ids, "cuts");
  return {
    cuts: sources.filter((each) => !guessed.some((guess) => guess.layer === each)),
    lostCuts: lost.concat(guessed.map(({ was }) => `"${was}"`)),
  };
}

/** The origin has the names that the layers with these ids had when `layer` was last written. */
function findLayers(
  map: MapView,
  layer: LayerInfo,
  ids: string,
  role: "sources" | "cuts",
): Sources {
  const origin = readOrigin(layer);
  const names = origin?.[role] ?? [];
  const namesake = origin ? map.layers.find(({ id }) => id === origin.layer) : layer;
  // An id means nothing in another map, so it must lead to a layer that has the same sources.
  const isSame = namesake && ownText(namesake, SOURCE) === ownText(layer, SOURCE);
  const original = isSame ? namesake : undefined;
  const candidates = map.layers.filter(canBeSource);
  const result: Sources = { sources: [], lost: [], guessed: [] };
  ids.split(",").forEach((text) => {
    const byId = candidates.find(({ id }) => id === Number(text));
    const name = names.find(([id]) => id === Number(text))?.[1];
    let found: LayerInfo | undefined = byId;
    if (original && original !== layer && byId) {
      found =
        inCopiedGroup(map, byId, original, layer) ??
        copiedAlong(map, byId, original, layer) ??
        byId;
    } else if (!original && name !== undefined) {
      const namesakes = candidates.filter((each) => each.name === name);
      const tiles = namesakes.filter((each) => isTileLayer(each) || each === byId);
      found = nearest(layer, byId, tiles.length > 0 ? tiles : namesakes);
      if (!found && !namesake) found = byId;
      if (found && found.name !== name) result.guessed.push({ layer: found, was: name });
    }
    if (found) result.sources = unique(result.sources.concat(found));
    else result.lost.push(name === undefined ? `with the id "${text.trim()}"` : `"${name}"`);
  });
  return result;
}

/** The counterpart of `source`, if a group that holds it and `original` was copied whole. */
function inCopiedGroup(
  map: MapView,
  source: LayerInfo,
  original: LayerInfo,
  copy: LayerInfo,
): LayerInfo | undefined {
  const groups = withGroups(original.parent);
  const level = groups.findIndex((group) => withGroups(source).includes(group));
  const copiedGroup = withGroups(copy.parent)[level] as LayerInfo | undefined;
  if (!copiedGroup || copiedGroup === groups[level]) return undefined;
  const contentsOf = (group: LayerInfo): LayerInfo[] =>
    withContents(map, [group]).filter(({ kind }) => kind === source.kind);
  const contents = contentsOf(copiedGroup);
  const atSamePlace = contents[contentsOf(groups[level]).indexOf(source)] as LayerInfo | undefined;
  const namesakes = contents.filter(({ name }) => name === source.name);
  const found = nearest(copy, atSamePlace, namesakes) ?? atSamePlace;
  return found && found.id > original.id ? found : undefined;
}

/**
 * The duplicate of `source` that was made together with `copy`. Tiled stacks such a batch, numbers
 * it from the top down, and calls a duplicate "Copy of Ground" or "Ground 2".
 */
function copiedAlong(
  map: MapView,
  source: LayerInfo,
  original: LayerInfo,
  copy: LayerInfo,
): LayerInfo | undefined {
  const siblings = map.layers.filter(({ parent }) => parent === copy.parent);
  const batch = siblings.filter(
    ({ id }, index) => id > original.id && id + index === copy.id + siblings.indexOf(copy),
  );
  const stem = source.name.replace(/\s*\d+$/, "");
  const twins = batch.filter(
    (layer) => layer !== source && layer.kind === source.kind && layer.name.includes(stem),
  );
  return twins.find(({ name }) => name.includes(source.name)) ?? twins[0];
}

/** The candidate that shares the most groups with `layer`. `favourite` wins a tie. */
function nearest(
  layer: LayerInfo,
  favourite: LayerInfo | undefined,
  candidates: LayerInfo[],
): LayerInfo | undefined {
  const groups = withGroups(layer);
  const score = (each: LayerInfo): number =>
    2 * withGroups(each).filter((group) => groups.includes(group)).length +
    Number(each === favourite);
  return candidates.find((each) => candidates.every((other) => score(other) <= score(each)));
}
