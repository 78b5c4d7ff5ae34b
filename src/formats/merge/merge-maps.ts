// The merge of three versions of a map. They are first made to agree in all that can be worked out:
// colliders, bookkeeping, ids and undisputed cells. Git merges the rest, and the colliders are made anew.
import { messageOf, Refusal } from "../../core/base/text.ts";
import type { Update } from "../../core/sync/update.ts";
import { prepareWhole, readMap, updatedText } from "../map-file.ts";
import type { Context } from "../read/context.ts";
import type { Entity, FileLayer } from "../read/layers.ts";
import { rewrite } from "../write/rewrite.ts";
import { alignCells, shareNumbering } from "./cells.ts";
import { alignBookkeeping, dropColliders } from "./generated.ts";
import { highestCounters, idProblems, separateLayers, separateObjects } from "./ids.ts";
import type { Counters } from "./ids.ts";
import { changeLayer, idIn, readSide } from "./sides.ts";
import type { Side } from "./sides.ts";
import { isSame, mapTrio } from "./trio.ts";
import type { Trio } from "./trio.ts";

export interface Merged<Content> {
  /** With conflict markers, if git found a conflict. */
  content: Content;
  isClean: boolean;
  notes: string[];
  updates: Update[];
}

const THEN_GENERATE = "Afterwards run generate, or save the map in Tiled: it lacks some colliders.";

/** Throws if a version cannot be read. */
export function mergeMaps(
  texts: Trio<string>,
  context: Context,
  mergeLines: (texts: Trio<string>) => Merged<string>,
): Merged<string> {
  const sides = mapTrio(texts, (text) => readSide(readMap(text, context)));
  const isResized = sides.some((side) => !hasSameSize(side, sides[0]));
  const ids = highestCounters(sides);
  // Resizing moves everything, so nothing on one side can be matched with the other. The counters
  // must agree even so: an id is never given twice, and in XML they share a line with the size.
  if (!isResized) align(sides, ids);
  const merged = mergeLines(mapTrio(sides, (side) => textOf(side, ids)));
  const conflict = (...notes: string[]): Merged<string> => {
    const hasColliders = sides.some(({ generated }) => generated.size > 0);
    return { ...merged, isClean: false, notes: hasColliders ? [...notes, THEN_GENERATE] : notes };
  };
  if (!merged.isClean) return conflict("Resolve the conflicts.");
  try {
    const file = readMap(merged.content, context);
    const problems = idProblems(file.view, sides);
    if (problems.length > 0) return conflict(...problems);
    const run = prepareWhole(file.view, [], { handEdits: "keep" });
    const content = updatedText(file, run) ?? merged.content;
    const notes = [...doubts(sides[2]), ...leftBehind(sides)];
    return { content, isClean: true, notes, updates: run.updates };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return conflict(`The two sides do not go together. ${messageOf(error)}`);
  }
}

function align(sides: Trio<Side>, ids: Counters): void {
  separateLayers(sides, ids);
  const layers = matchLayers(sides);
  const generated = layers
    .map((versions) =>
      mapTrio(versions, (layer, index) => {
        const found = layer && sides[index].generated.get(layer);
        return found && { ...found, layer, side: sides[index] };
      }),
    )
    .filter((versions) => versions.some(Boolean));
  generated.forEach(dropColliders);
  separateObjects(sides, ids);
  generated.forEach(alignBookkeeping);
  if (shareNumbering(mapTrio(sides, ({ file }) => file))) {
    for (const versions of layers.filter(areTileLayers)) {
      alignCells(versions).forEach((data, i) => changeLayer(sides[i], versions[i], { data }));
    }
  }
}

function hasSameSize({ file: { view: a } }: Side, { file: { view: b } }: Side): boolean {
  return isSame([a.grid, a.size], [b.grid, b.size]);
}

/** By id. */
function matchLayers(sides: Trio<Side>): Trio<FileLayer | undefined>[] {
  const byId = mapTrio(
    sides,
    (side) => new Map(side.file.view.layers.map((layer) => [idIn(side, layer), layer])),
  );
  const ids = new Set(byId.flatMap((layers) => Array.from(layers.keys())));
  return Array.from(ids, (id) => mapTrio(byId, (layers) => layers.get(id)));
}

function areTileLayers(layers: Trio<FileLayer | undefined>): layers is Trio<FileLayer> {
  return layers.every((layer) => layer?.kind === "tiles");
}

function textOf(side: Side, ids: Counters): string {
  for (const layer of side.file.view.layers) {
    const [remove, renumber] = [new Set<number>(), new Map<number, number>()];
    layer.objects.forEach((object, index) => {
      if (side.dropped.has(object)) remove.add(index);
      else if (side.newIds.has(object)) renumber.set(index, idIn(side, object));
    });
    changeLayer(side, layer, { remove, renumber });
  }
  return rewrite(side.file, { layers: side.changes, ...ids });
}

/** The tilesets that we can see may be older than theirs. */
function doubts({ generated }: Side): string[] {
  return Array.from(generated.values(), ({ update }) => update)
    .filter(({ touches }) => touches === "objects")
    .map(
      ({ target }) =>
        `Their "${target.name}" did not match the tiles. If they have changed a tileset, run generate afterwards.`,
    );
}

/** What one side adds is neither moved nor resized with the other side's map. */
function leftBehind([base, ours, theirs]: Trio<Side>): string[] {
  if (hasSameSize(ours, theirs)) return [];
  const old = new Map(base.file.view.layers.map((layer) => [layer.id, layer]));
  const { file, generated } = hasSameSize(ours, base) ? ours : theirs;
  const hasNews = (layer: FileLayer): boolean => {
    const known = new Set(old.get(layer.id)?.objects.map(({ id }) => id));
    const colliders = generated.get(layer)?.pristine;
    const isNew = (object: Entity): boolean => !known.has(object.id) && !colliders?.has(object);
    return (!old.has(layer.id) && !colliders) || layer.objects.some(isNew);
  };
  return file.view.layers
    .filter(hasNews)
    .map(
      ({ name }) =>
        `One side has resized the map, but not what the other has added in "${name}". Check its place and size.`,
    );
}
