// The merge of three versions of a map. They are first made to agree in all that can be worked out:
// colliders, bookkeeping, ids and undisputed cells. Git merges the rest, and the colliders are made anew.
import { messageOf, Refusal } from "../../core/base/text.ts";
import type { Update } from "../../core/sync/update.ts";
import { prepareWhole, readMap, updatedText } from "../map-file.ts";
import type { Context } from "../read/context.ts";
import type { FileLayer } from "../read/layers.ts";
import { rewrite } from "../write/rewrite.ts";
import { alignCells, shareNumbering } from "./cells.ts";
import { alignBookkeeping, dropColliders } from "./generated.ts";
import { idProblems, separateLayers, separateObjects } from "./ids.ts";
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
  const [base, ...shapes] = sides.map(({ file: { view } }) => [view.grid, view.size]);
  // Resizing moves everything, so nothing on one side can be matched with the other.
  const isResized = shapes.some((shape) => !isSame(shape, base));
  const merged = mergeLines(isResized ? texts : aligned(sides));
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
    return { content, isClean: true, notes: doubts(sides[2]), updates: run.updates };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return conflict(`The two sides do not go together. ${messageOf(error)}`);
  }
}

function aligned(sides: Trio<Side>): Trio<string> {
  const highest = (counter: keyof Counters): number =>
    Math.max(...sides.map(({ file }) => file.view[counter]));
  const ids = { nextLayerId: highest("nextLayerId"), nextObjectId: highest("nextObjectId") };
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
  return mapTrio(sides, (side) => textOf(side, ids));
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
