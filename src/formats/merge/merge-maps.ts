// The merge of three versions of a map. Each is refreshed, which turns its edits by hand into gaps
// and named objects. The three are then made to agree in all that can be worked out, git marks what
// is left as conflicts, and the colliders are made anew.
import { isGenerated } from "../../core/config/bookkeeping.ts";
import type { Snapshot } from "../../core/model/map.ts";
import { messageOf, Refusal } from "../../core/model/text.ts";
import { warningLines } from "../../core/report/warnings.ts";
import { rememberLayers } from "../../core/update/edits.ts";
import { isStale } from "../../core/update/run.ts";
import type { Context } from "../read/project.ts";
import { readMap } from "../read/view.ts";
import type { Counters } from "../read/view.ts";
import { rewrite } from "../write/rewrite.ts";
import { alignCells } from "./cells.ts";
import { alignBookkeeping, dropColliders, mergedConfigs } from "./generated.ts";
import { brokenIds, byId, matchLayers, matchObjects, readSide, refreshed } from "./sides.ts";
import type { Side } from "./sides.ts";
import { mapTrio, shareChanges } from "./text.ts";
import type { Trio } from "./text.ts";

export interface Merged<Content> {
  /** With conflict markers, if git found a conflict. */
  content: Content;
  isClean: boolean;
  notes: string[];
}

const THEN_GENERATE = "Afterwards run generate, or save the map in Tiled: it lacks some colliders.";

/** Throws if a version cannot be read. */
export function mergeMaps(
  texts: Trio<string>,
  context: Context,
  mergeLines: (texts: Trio<string>) => Merged<string>,
): Merged<string> {
  const files = mapTrio(texts, (text) => readMap(text, context));
  // With the base's colliders in mind, an edit by hand is found even where tiles were painted too.
  const memory: Snapshot[] = [];
  rememberLayers({ ...files[0].view, memory });
  const sides = mapTrio(files, (file) => readSide({ ...file, view: { ...file.view, memory } }));

  const highest = (counter: keyof Counters): number =>
    Math.max(...sides.map(({ file }) => file.view[counter]));
  const counters = { nextLayerId: highest("nextLayerId"), nextObjectId: highest("nextObjectId") };
  matchLayers(sides, files[0].view, counters);
  const layers = byId(sides, ({ file }) => file.view.layers);
  const generated = layers.filter((each) => each.some((layer) => layer && isGenerated(layer)));
  const checksums = generated.map((versions) => dropColliders(sides, versions, files[0].view));
  const problems = matchObjects(sides, files[0].view, counters);
  generated.forEach((versions, i) => alignBookkeeping(sides, versions, checksums[i]));
  const cells = alignCells(sides, layers);
  problems.push(...cells.problems);
  const shared = shareChanges(mapTrio(sides, (side) => rewrite(side.file, side.changes, counters)));
  if (shared.hasLostChange) {
    problems.push("One side has removed something that the other has changed.");
  }
  const merged = mergeLines(shared.texts);

  const conflict = (...notes: string[]): Merged<string> => {
    const hasColliders = sides.some(({ configs }) => configs.length > 0);
    return { ...merged, isClean: false, notes: hasColliders ? [...notes, THEN_GENERATE] : notes };
  };
  if (!merged.isClean) return conflict("Resolve the conflicts.", ...problems);
  try {
    const file = readMap(merged.content, context);
    problems.push(...brokenIds(file.view, sides));
    if (problems.length > 0) return conflict(...problems);
    const { text, updates } = refreshed(file, {
      kind: "apply",
      configs: mergedConfigs(file.view, sides),
    });
    const notes = [...cells.warnings, ...doubts(sides), ...updates.flatMap(warningLines)];
    return { content: text, isClean: true, notes };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return conflict(...problems, `The two sides do not go together. ${messageOf(error)}`);
  }
}

/** What the refresh of each side has shown. The tilesets that we can see may be older than theirs. */
function doubts([, ours, theirs]: Trio<Side>): string[] {
  const stale = theirs.updates.filter((each) => isStale(each) && each.byHand === "none");
  const withLeftovers = [...ours.updates, ...theirs.updates].filter((each) => each.setAside > 0);
  return stale
    .map(
      ({ config }) =>
        `Their "${config.name}" did not match the tiles. If they have changed a tileset, run generate afterwards.`,
    )
    .concat(withLeftovers.flatMap(warningLines));
}
