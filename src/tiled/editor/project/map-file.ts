// One map of many: in its tab if it has one, and otherwise read and written out of sight.
import { messageOf, Refusal } from "../../../core/base/text.ts";
import { updateHosted } from "../../../core/sync/all-maps.ts";
import type { HostedMap, Outcome } from "../../../core/sync/all-maps.ts";
import type { DefaultsUse } from "../../../core/sync/default-targets.ts";
import { causeOf } from "../../host/fault.ts";
import { realPath } from "../../host/find-maps.ts";
import { keepingLineEnds } from "../../host/line-ends.ts";
import { readText } from "../../host/text-files.ts";
import { wholeList } from "../../host/whole-list.ts";
import { isOpen, openMaps } from "../../read/assets.ts";
import { viewOf } from "../../read/view.ts";
import { applyEdits } from "../../write/apply.ts";
import { checkSaving } from "./saving.ts";

const UNDO_TEXT = "Update Colliders";
const UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
const EXPORT_TARGET = /<export\s[^>]*target=|"export"\s*:\s*\{[^}]*"target"/;
const EXPORTED =
  'Its export follows only if "Repeat last export on save" is on in the preferences.';

export function updateMapFile(path: string, use: DefaultsUse, isTrial: boolean): Outcome {
  try {
    const { format, text, map } = load(path);
    const outcomeOf = (each: TileMap, trial: boolean): Outcome =>
      updateHosted(hosted(each, path, format, text), use, trial);
    if (!EXPORT_TARGET.test(text)) return outcomeOf(map, isTrial);
    // Only a save from a tab repeats the export.
    let outcome = outcomeOf(map, isTrial || !isOpen(map));
    if (outcome.status !== "saved") return outcome;
    if (!isTrial && !isOpen(map)) {
      keepingLineEnds(path, () => (outcome = inTab(path, (tab) => outcomeOf(tab, false))));
    }
    return { ...outcome, details: outcome.details.concat(EXPORTED) };
  } catch (error) {
    return { status: "skipped", details: [causeOf(error)], warnings: [] };
  }
}

function load(path: string): { format: MapFormat; text: string; map: TileMap } {
  const open = openMaps().find(({ fileName }) => realPath(fileName) === path);
  const format = tiled.mapFormatForFile(path);
  try {
    if (format) return { format, text: readText(path), map: open ?? format.read(path) };
  } catch {
    // Tiled does not tell scripts why.
  }
  throw new Refusal(UNREADABLE);
}

function hosted(map: TileMap, path: string, format: MapFormat, text: string): HostedMap {
  const view = viewOf(map);
  // Even a map that has no tab sees the unsaved changes of a tileset that has one.
  const edited = wholeList(() => map.tilesets).find(({ modified }) => modified);
  if (edited && !isOpen(map)) {
    throw new Refusal(`Its tileset "${edited.name}" has unsaved changes. Save that first.`);
  }
  const write = (): void => {
    if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
    try {
      keepingLineEnds(path, () => format.write(map, path));
    } catch (error) {
      throw new Refusal(`It cannot be saved: ${messageOf(error)}. Check its folder's permissions.`);
    }
  };
  const saveTab = (): void => {
    if (!map.save()) throw new Refusal("Its tab has the new colliders, but cannot be saved.");
  };
  return {
    view,
    state: !isOpen(map) ? "closed" : map.modified || edited ? "unsaved" : "open",
    checkSaving: () => checkSaving(map, path, format, text),
    apply: (edits) => applyEdits(view, edits, UNDO_TEXT),
    save: isOpen(map) ? saveTab : write,
  };
}

/** The tab stays if the map could not be saved. */
function inTab(path: string, work: (map: TileMap) => Outcome): Outcome {
  const front = tiled.activeAsset;
  const map = tiled.open(path) as TileMap | null;
  if (!map) throw new Refusal(UNREADABLE);
  try {
    return work(map);
  } finally {
    if (!map.modified) tiled.close(map);
    if (front) tiled.activeAsset = front;
  }
}
