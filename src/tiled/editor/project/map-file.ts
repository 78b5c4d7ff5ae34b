// One map of many: in its tab if it has one, and otherwise read and written out of sight.
import type { DefaultsUse } from "../../../core/config/defaults.ts";
import { messageOf, Refusal, tried } from "../../../core/model/text.ts";
import { updateHosted } from "../../../core/project/all-maps.ts";
import type { HostedMap, Outcome } from "../../../core/project/all-maps.ts";
import { lossIn, newerWriterOf } from "../../../core/project/damage.ts";
import { fileOfTileset, readBack } from "../../host/exported.ts";
import { isWritable, readText, realPath } from "../../host/files.ts";
import { allLayers, causeOf, tilesetsOf, tilesIn } from "../../host/quirks.ts";
import { isOpen, keepingFront, openMaps } from "../../host/tabs.ts";
import { brokenTilesetFiles } from "../../read/tiles.ts";
import { viewOf } from "../../read/view.ts";
import { applyEdits } from "../../write/layers.ts";

const UNDO_TEXT = "Update Colliders";
const UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
const BY_SPLICING = "The command line can update it and change nothing else.";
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
    const update = (): Outcome => inTab(path, (tab) => outcomeOf(tab, false));
    if (!isTrial && !isOpen(map)) outcome = keepingFront(update);
    return { ...outcome, details: outcome.details.concat(EXPORTED) };
  } catch (error) {
    return { status: "skipped", details: [causeOf(error)], warnings: [] };
  }
}

function load(path: string): { format: MapFormat; text: string; map: TileMap } {
  const open = openMaps().find(({ fileName }) => realPath(fileName) === path);
  const format = tiled.mapFormatForFile(path);
  // Tiled does not tell scripts why it fails.
  const read = format && tried(() => ({ text: readText(path), map: open ?? format.read(path) }));
  if (!read) throw new Refusal(UNREADABLE);
  return { ...read, format };
}

function hosted(map: TileMap, path: string, format: MapFormat, text: string): HostedMap {
  const view = viewOf(map);
  // Even a map that has no tab sees the unsaved changes of a tileset that has one.
  const edited = tilesetsOf(map).find(({ modified }) => modified);
  if (edited && !isOpen(map)) {
    throw new Refusal(`Its tileset "${edited.name}" has unsaved changes. Save that first.`);
  }
  const write = (): void => {
    if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
    try {
      format.write(map, path);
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
  const map = tiled.open(path) as TileMap | null;
  if (!map) throw new Refusal(UNREADABLE);
  try {
    return work(map);
  } finally {
    if (!map.modified) tiled.close(map);
  }
}

/** Refuses unless Tiled can save the map without harm. `text` is what the file holds now. */
function checkSaving(map: TileMap, path: string, format: MapFormat, text: string): void {
  if (!isWritable(path)) throw new Refusal("The file is read-only. Make it writable.");
  const newer = newerWriterOf(text, tiled.version);
  if (newer) throw new Refusal(`${newer} Update Tiled.`);
  const missing = missingFilesOf(map);
  if (missing.length > 0) {
    throw new Refusal(
      `The file ${missing[0]} is missing or damaged, and without it Tiled would damage the map by saving. Restore it.`,
    );
  }
  const rewritten = readBack((draft) => format.write(map, draft));
  if (rewritten === undefined) {
    throw new Refusal("Tiled cannot write a trial copy in the temporary folder. Free some space.");
  }
  const loss = lossIn(text, rewritten);
  if (loss) throw new Refusal(`By saving it, ${loss} ${BY_SPLICING}`);
}

function missingFilesOf(map: TileMap): string[] {
  const files = brokenTilesetFiles(map);
  tilesetsOf(map).forEach((tileset) => {
    // The map holds the sizes of an embedded collection's images.
    const tiles = tileset.image === "" ? tilesIn(tileset) : [];
    const blank = tiles.find(({ width, imageFileName }) => width === 0 && imageFileName !== "");
    if (blank && fileOfTileset(tileset) === "") files.push(blank.imageFileName);
  });
  allLayers(map).forEach((layer) => {
    const image = layer.isImageLayer ? (layer as ImageLayer).imageFileName : "";
    if (image !== "" && !File.exists(image)) files.push(image);
  });
  return files;
}
