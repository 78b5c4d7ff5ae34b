// What a generated layer stores besides its settings, and how it finds the layers that it names.
// docs/map-format.md describes the properties.
import { dictionary, flatMap, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { isTileLayer, ownText, withContents, withGroups } from "../model/map.ts";
import type { LayerInfo, MapView } from "../model/map.ts";
import { PREFIX, withColon } from "../model/property.ts";
import type { PropertyEdits } from "../model/property.ts";
import { plain, quoted, Refusal, tried } from "../model/text.ts";
import { UNMARKED } from "../rules/auto.ts";
import type { Guess } from "../rules/auto.ts";

const SOURCE = `${PREFIX}source`;
const CUT = `${PREFIX}cut`;
const VERSION = `${PREFIX}version`;
export const CHECKSUM = `${PREFIX}checksum`;
export const ORIGIN = `${PREFIX}origin`;
/** What the unmarked tiles of each source were guessed to be, as in "1=solid,4=free!". */
export const GUESSES = `${PREFIX}guesses`;
/** Formats 1 and 2 list their objects in these. */
export const OLD_LISTS = { objects: `${PREFIX}objects`, materials: `${PREFIX}looks` };
/** On the layers that we make beside a generated one: "gaps" or "set aside". */
export const HOLDS = `${PREFIX}holds`;
export const FORMAT_VERSION = 3;

const NAMES = [SOURCE, CUT, VERSION, CHECKSUM, ORIGIN, GUESSES, HOLDS, ...Object.values(OLD_LISTS)];

/** How the layer was last written. A copy of the layer still has that of the original. */
export interface Origin {
  /** The layer's own id. */
  layer: number;
  /** The ids and names of its sources. */
  sources: [number, string][];
  /** The same of the layers that are cut out. */
  cuts?: [number, string][];
  isSensor?: true;
  isWalkable?: true;
  /** Its tiles have had sensors, so if their layer is gone, the user deleted it. */
  hadSensors?: true;
  /** Its rule is one that format 1 or 2 stored. */
  oldRule?: true;
  /** The colliders depend on the defaults of a class. */
  needsProject?: true;
}

interface FoundLayers {
  found: LayerInfo[];
  /** Those that the map does not have, described for a message. */
  lost: string[];
  /** Those of `found` that have the right id but another name, so they may be unrelated. */
  doubtful: { layer: LayerInfo; was: string }[];
}

export function isBookkeeping(name: string): boolean {
  return NAMES.includes(withColon(name));
}

export function isGenerated(layer: LayerInfo): boolean {
  return layer.kind === "objects" && ownText(layer, SOURCE) !== undefined;
}

export function holds(layer: LayerInfo, what: "gaps" | "set aside"): boolean {
  return layer.kind === "objects" && ownText(layer, HOLDS) === what;
}

/** Images cannot, nor can the layers that we made. */
export function canBeSource(layer: LayerInfo): boolean {
  if (layer.kind !== "objects") return layer.kind !== "image";
  return !isGenerated(layer) && ownText(layer, HOLDS) === undefined;
}

export function versionOf(layer: LayerInfo): number {
  return Number(ownText(layer, VERSION) ?? 1);
}

/** Refuses a layer that a later release wrote. */
export function checkVersion(layer: LayerInfo): void {
  if (versionOf(layer) <= FORMAT_VERSION) return;
  throw new Refusal(
    `A newer tiled-colliders made it (${VERSION} is ${ownText(layer, VERSION)}). Install the latest tiled-colliders.`,
  );
}

/** What makes a layer one of this format. `sources` and `cuts` are ids. */
export function bookkeepingEdits(
  sources: number[],
  cuts: number[],
  checksum: string,
  origin?: Origin,
): PropertyEdits {
  return {
    [SOURCE]: sources.join(),
    [CUT]: cuts.join() || undefined,
    [VERSION]: FORMAT_VERSION,
    [CHECKSUM]: checksum,
    [ORIGIN]: origin && JSON.stringify(origin),
    [OLD_LISTS.objects]: undefined,
    [OLD_LISTS.materials]: undefined,
  };
}

/** Nothing if the property is absent or damaged. */
export function readJson(layer: LayerInfo | undefined, name: string): unknown {
  const text = layer && ownText(layer, name);
  return text ? tried((): unknown => JSON.parse(text)) : undefined;
}

export function readOrigin(layer: LayerInfo | undefined): Origin | undefined {
  const origin = readJson(layer, ORIGIN) as Partial<Origin> | undefined;
  const isList = (list: unknown): boolean => Array.isArray(list) && list.every(Array.isArray);
  return isList(origin?.sources) && isList(origin?.cuts ?? []) ? (origin as Origin) : undefined;
}

/** By the source's id. In a copy whose sources were copied too, they go by their order. */
export function readGuesses(layer: LayerInfo, sources: LayerInfo[]): Dictionary<Guess> {
  const entries = (ownText(layer, GUESSES) ?? "").split(",").map((entry) => entry.split("="));
  const isCopy =
    entries.length === sources.length &&
    !entries.some(([id]) => sources.some((each) => each.id === Number(id)));
  const guesses = dictionary<Guess>();
  entries.forEach(([id, text = ""], i) => {
    const unmarked = UNMARKED.find((each) => text.startsWith(each));
    if (!unmarked) return;
    guesses[isCopy ? sources[i].id : id] = { unmarked, knowsRecord: text.endsWith("!") };
  });
  return guesses;
}

export function printGuesses(
  guesses: Dictionary<Guess>,
  sources: { id: number }[],
): string | undefined {
  const entries = flatMap(sources, ({ id }) => {
    const guess = guesses[id];
    return guess ? [`${id}=${guess.unmarked}${guess.knowsRecord ? "!" : ""}`] : [];
  });
  return entries.join() || undefined;
}

/**
 * The layers that a generated layer names by their ids. A copy still has the ids of the original,
 * so it looks for the layers that were copied with it, or in another map for those of the same names.
 */
export function findLayers(map: MapView, layer: LayerInfo, role: "sources" | "cuts"): FoundLayers {
  const result: FoundLayers = { found: [], lost: [], doubtful: [] };
  const ids = ownText(layer, role === "sources" ? SOURCE : CUT) ?? "";
  if (role === "cuts" && ["", "none"].includes(plain(ids))) return result;

  const origin = readOrigin(layer);
  const layerWithOldId = origin ? map.layers.find(({ id }) => id === origin.layer) : layer;
  // An id means nothing in another map, so it must lead to a layer that has the same sources.
  const isOriginal = layerWithOldId && ownText(layerWithOldId, SOURCE) === ownText(layer, SOURCE);
  const original = isOriginal ? layerWithOldId : undefined;
  const candidates = map.layers.filter(
    (each) => canBeSource(each) || (role === "cuts" && holds(each, "gaps")),
  );

  ids.split(",").forEach((text) => {
    const byId = candidates.find(({ id }) => id === Number(text));
    const name = origin?.[role]?.find(([id]) => id === Number(text))?.[1];
    let found: LayerInfo | undefined = byId;
    if (original && original !== layer && byId) {
      // A copy within the map.
      const pair = { original, copy: layer };
      const copy = inCopiedGroup(map, byId, pair) ?? copiedAlong(map, byId, pair);
      found = copy && !isOthersGaps(map, copy) ? copy : byId;
    } else if (original !== layer && name !== undefined) {
      // A copy from another map, or one whose original is gone.
      const named = candidates.filter((each) => each.name === name);
      const tiles = named.filter((each) => isTileLayer(each) || each === byId);
      found = nearest(layer, byId, tiles.length > 0 ? tiles : named);
      if (!found && !layerWithOldId) found = byId;
      if (found && found.name !== name) result.doubtful.push({ layer: found, was: quoted(name) });
    }
    if (found) result.found = unique(result.found.concat(found));
    else result.lost.push(name === undefined ? `with the id "${text.trim()}"` : quoted(name));
  });
  return result;
}

/** The gaps of two layers have like names and neighbouring ids, just as a layer and its copy do. */
function isOthersGaps(map: MapView, layer: LayerInfo): boolean {
  const namesIt = (other: LayerInfo): boolean =>
    (ownText(other, CUT) ?? "").split(",").map(Number).includes(layer.id);
  return holds(layer, "gaps") && map.layers.some(namesIt);
}

type Copied = { original: LayerInfo; copy: LayerInfo };

/** The counterpart of `source`, if a group that holds it and `original` was copied whole. */
function inCopiedGroup(map: MapView, source: LayerInfo, pair: Copied): LayerInfo | undefined {
  const { original, copy } = pair;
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
function copiedAlong(map: MapView, source: LayerInfo, pair: Copied): LayerInfo | undefined {
  const { original, copy } = pair;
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
