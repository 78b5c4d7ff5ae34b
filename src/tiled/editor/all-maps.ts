// Update Colliders in All Maps…: a trial that shows what would change, the same run for real, and a report.
import { isOurs, namesSources } from "../../core/config/defaults.ts";
import type { DefaultsUse } from "../../core/config/defaults.ts";
import { dictionary, flatMap, groupBy } from "../../core/model/lists.ts";
import { counted, messageOf, Refusal, tried } from "../../core/model/text.ts";
import { changesMap, prepareUpdate, STATUSES, totalsOf } from "../../core/project/all-maps.ts";
import type { Outcome } from "../../core/project/all-maps.ts";
import { lossIn, newerWriterOf } from "../../core/project/damage.ts";
import { fileOfTileset, readBack } from "../host/exported.ts";
import {
  isWritable,
  mapsInFolders,
  mapsInWorld,
  readProjectFile,
  readText,
  realPath,
} from "../host/files.ts";
import { addButton, allLayers, causeOf, tilesetsOf, tilesIn, wholeList } from "../host/quirks.ts";
import { isOpen, keepingFront, openMaps } from "../host/tabs.ts";
import { clearProjectCache, readProjectProperties } from "../read/properties.ts";
import { brokenTilesetFiles } from "../read/tiles.ts";
import { viewOf } from "../read/view.ts";
import { applyEdits } from "../write/edits.ts";
import { keepNarrow, setItems } from "./dialog/form.ts";
import { escaped, literally } from "./feedback.ts";

/** A set of maps that can be updated together: the project's folders, or a loaded world. */
interface MapSet {
  kind: "project" | "world";
  file: string;
  findMaps: () => string[];
}

interface MapRow extends Outcome {
  path: string;
  /** From the folder of the project or the world. */
  name: string;
}

const UNREACHED: Outcome = { status: "unreached", details: [], warnings: [] };
const UNTICKED: Outcome = { ...UNREACHED, status: "unticked" };

/** Held here, or the garbage collector would close it. */
let report: Dialog | undefined;

export function updateAllMaps(): void {
  const sets = mapSets();
  const dialog = new Dialog("Update Colliders in All Maps");
  dialog.addHeading("Maps in");
  const set = dialog.addComboBox("", sets.map(labelOf));
  const { adds, applies } = addDefaultChoices(dialog);
  const status = dialog.addHeading("", true);
  const list = addMapList(dialog);
  // A script's dialog cannot scroll, so one box serves whichever map is picked beside it.
  const choice = dialog.addComboBox("&Map", []);
  keepNarrow(choice);
  choice.minimumWidth = 380;
  const tick = dialog.addCheckBox("Update &this map", true);
  dialog.addNewRow();
  const update = dialog.addButton("&Update");
  addButton(dialog, "Cancel", () => dialog.reject());

  let rows: MapRow[] = [];
  let isTrial = true;
  let stop = (): void => {};
  const start = (todo: MapRow[], finish: () => void): void => {
    const use = { adds: adds.checked, applies: applies.checked };
    stop = oneByOne(todo, finish, (row, index) => {
      Object.assign(row, updateMapFile(row.path, use, isTrial));
      const verb = isTrial ? "Looking at" : "Updating";
      status.text = literally(`${verb} the maps: ${index + 1} of ${todo.length}, ${row.name}`);
    });
  };

  const isUnticked = dictionary<boolean>();
  let offered: MapRow[] = [];
  const offer = (tickable: MapRow[]): void => {
    offered = tickable;
    setItems(choice, namesOf(offered));
    choice.enabled = tick.enabled = update.enabled = offered.length > 0;
  };
  const picked = (): string => offered[choice.currentIndex]?.path ?? "";
  const withTicks = (): MapRow[] =>
    rows.map((row) => (changesMap(row) && isUnticked[row.path] ? { ...row, ...UNTICKED } : row));
  const showPlan = (): void => {
    const count = withTicks().filter(changesMap).length;
    status.text = totalsOf(withTicks(), true);
    list.html = listOf(withTicks(), true);
    update.text = count > 0 ? `&Update ${counted(count, "Map")}` : "Nothing to Update";
    update.enabled = count > 0;
    update.default = true;
  };
  const runTrial = (): void => {
    stop();
    list.html = "";
    offer([]);
    try {
      rows = rowsOf(sets[set.currentIndex]);
      start(rows, () => {
        offer(inListOrder(rows).filter(changesMap));
        showPlan();
      });
    } catch (error) {
      status.text = literally(causeOf(error));
    }
  };

  choice.currentIndexChanged.connect(() => (tick.checked = !isUnticked[picked()]));
  tick.clicked.connect(() => {
    isUnticked[picked()] = !tick.checked;
    showPlan();
  });
  update.clicked.connect(() => {
    isTrial = false;
    rows = withTicks();
    offer([]);
    set.enabled = adds.enabled = applies.enabled = false;
    const todo = rows.filter(changesMap);
    todo.forEach((row) => Object.assign(row, UNREACHED));
    start(todo, () => dialog.accept());
  });
  dialog.finished.connect(() => stop());
  set.currentIndexChanged.connect(runTrial);
  [adds, applies].forEach((box) => box.stateChanged.connect(runTrial));
  runTrial();
  dialog.exec();
  if (!isTrial) showReport(rows);
}

function mapSets(): MapSet[] {
  if (tiled.worlds === undefined) {
    throw new Refusal(
      `This needs Tiled 1.11 or later, and this is ${tiled.version}. Instead, open and save each map, or run "tiled-colliders generate" on their folder.`,
    );
  }
  const sets = wholeList(() => tiled.worlds).map(({ fileName: file }): MapSet => ({
    kind: "world",
    file,
    findMaps: () => mapsInWorld(file),
  }));
  const { folders = [] } = readProjectFile();
  if (folders.length > 0) {
    const file = tiled.projectFilePath;
    return [{ kind: "project", file, findMaps: () => mapsInFolders(file, folders) }, ...sets];
  }
  if (sets.length > 0) return sets;
  throw new Refusal(
    "There are no maps to go through. Open a project and use Project > Add Folder to Project, or load a world.",
  );
}

function labelOf({ kind, file }: MapSet): string {
  return `the ${kind} ${FileInfo.fileName(file)}`;
}

function rowsOf(set: MapSet): MapRow[] {
  const folder = realPath(FileInfo.path(set.file));
  const paths = set.findMaps();
  if (paths.length === 0) throw new Refusal(`There is no TMX or JSON map in ${labelOf(set)}.`);
  const nameOf = (path: string): string => FileInfo.relativePath(folder, path);
  return paths.map((path) => ({ path, name: nameOf(path), ...UNREACHED }));
}

/** Each is enabled if the project's default has enough for it. */
function addDefaultChoices(dialog: Dialog): { adds: Qt.QCheckBox; applies: Qt.QCheckBox } {
  clearProjectCache();
  const projectProperties = readProjectProperties();
  const hasSources = namesSources({ properties: [], projectProperties });
  dialog.addHeading("The project's default");
  const adds = dialog.addCheckBox("&Add its layers to maps that lack them", hasSources);
  dialog.addNewRow();
  const applies = dialog.addCheckBox("&Give existing layers its settings, sources and cuts", false);
  adds.enabled = hasSources;
  applies.enabled = projectProperties.some(({ name }) => isOurs(name));
  if (!hasSources) {
    dialog.addNewRow();
    dialog.addLabel("To make one, save it from Collider Settings, in a map that is set up.");
  }
  dialog.addSeparator();
  return { adds, applies };
}

/** Lets Tiled paint and take clicks between the maps. Returns a function that stops it. */
function oneByOne(
  rows: MapRow[],
  finish: () => void,
  work: (row: MapRow, index: number) => void,
): () => void {
  let isStopped = false;
  let index = 0;
  const step = (): void => {
    if (isStopped) return;
    if (index === rows.length) return finish();
    work(rows[index], index++);
    // A map that has no tab is freed only by the collector, which does not see how large it is.
    gc();
    Qt.callLater(step);
  };
  Qt.callLater(step);
  return () => (isStopped = true);
}

/** It is not modal, so that the user can work through the maps that it names. */
function showReport(rows: MapRow[]): void {
  // A dialog that was closed has lost its members.
  report?.reject?.();
  const dialog = (report = new Dialog("Colliders in All Maps: Report"));
  const totals = totalsOf(rows, false);
  dialog.addHeading(totals, true);
  addMapList(dialog).html = listOf(rows, false);
  const ordered = inListOrder(rows);
  const choice = dialog.addComboBox("&Map", namesOf(ordered));
  choice.minimumWidth = 340;
  const open = dialog.addButton("&Open Map");
  open.clicked.connect(() => tiled.open(ordered[choice.currentIndex].path));
  addButton(dialog, "Close", () => dialog.accept()).default = true;
  dialog.show();
  tiled.log(totals);
}

function addMapList(dialog: Dialog): Qt.QTextEdit {
  dialog.newRowMode = Dialog.ManualRows;
  const list = dialog.addTextEdit("");
  list.readOnly = true;
  list.minimumWidth = 600;
  list.minimumHeight = 300;
  dialog.addNewRow();
  return list;
}

/** As HTML, with a heading for each status. */
function listOf(rows: MapRow[], isTrial: boolean): string {
  const items = inListOrder(rows).map(({ name, status, details, warnings }, i, all) => {
    const title = STATUSES[status][isTrial ? 0 : 1].replace(/^./, (first) => first.toUpperCase());
    const heading = status === all[i - 1]?.status ? "" : `<h3>${title}</h3>`;
    const lines = details.concat(warnings.map((text) => `⚠ ${text}`)).map(escaped);
    const below = lines.map((line) => `<div style="margin-left: 16px">${line}</div>`);
    return `${heading}<div><b>${escaped(name)}</b></div>${below.join("")}`;
  });
  return items.join("");
}

/** By status, and within each those with warnings first. */
function inListOrder(rows: MapRow[]): MapRow[] {
  const isWarned = ({ warnings }: MapRow): boolean => warnings.length > 0;
  const sorted = rows.filter(isWarned).concat(rows.filter((row) => !isWarned(row)));
  const byStatus = groupBy(sorted, ({ status }) => status);
  return flatMap(Object.keys(STATUSES), (status) => byStatus[status] ?? []);
}

function namesOf(rows: MapRow[]): string[] {
  return rows.map(({ name }) => name);
}

type LoadedMap = { map: TileMap; path: string; format: MapFormat; text: string };

const UNREADABLE =
  "Tiled cannot read this file: it is missing, cut short, damaged or no map. Open it to see why.";
const UNSAVABLE = "Its tab has the new colliders, but cannot be saved.";
const BY_SPLICING = "The command line can update it and change nothing else.";
const EXPORT_TARGET = /<export\s[^>]*target=|"export"\s*:\s*\{[^}]*"target"/;
const EXPORTED =
  'Its export follows only if "Repeat last export on save" is on in the preferences.';

/** A map is updated in its tab if it has one, and is otherwise read and written out of sight. */
function updateMapFile(path: string, use: DefaultsUse, isTrial: boolean): Outcome {
  try {
    const open = openMaps().find(({ fileName }) => realPath(fileName) === path);
    const format = tiled.mapFormatForFile(path);
    // Tiled does not tell scripts why it fails.
    const file =
      format &&
      tried(() => ({ path, format, text: readText(path), map: open ?? format.read(path) }));
    if (!file) throw new Refusal(UNREADABLE);
    if (!EXPORT_TARGET.test(file.text)) return updateMap(file, use, isTrial);
    // Only a save from a tab repeats the export.
    let outcome = updateMap(file, use, isTrial || !open);
    if (outcome.status !== "saved") return outcome;
    const update = (): Outcome => inTab(path, (map) => updateMap({ ...file, map }, use, false));
    if (!isTrial && !open) outcome = keepingFront(update);
    return { ...outcome, details: outcome.details.concat(EXPORTED) };
  } catch (error) {
    return { status: "skipped", details: [causeOf(error)], warnings: [] };
  }
}

function updateMap(file: LoadedMap, use: DefaultsUse, isTrial: boolean): Outcome {
  const { map } = file;
  const view = viewOf(map);
  // Even a map that has no tab sees the unsaved changes of a tileset that has one.
  const edited = tilesetsOf(map).find(({ modified }) => modified);
  if (edited && !isOpen(map)) {
    throw new Refusal(`Its tileset "${edited.name}" has unsaved changes. Save that first.`);
  }
  const state = !isOpen(map) ? "closed" : map.modified || edited ? "unsaved" : "open";
  const { outcome, edits } = prepareUpdate(view, use, state);
  if (outcome.status === "saved") checkSaving(file);
  if (isTrial || !changesMap(outcome)) return outcome;
  applyEdits(view, edits, "Update Colliders");
  if (state === "closed") write(file);
  else if (state === "open" && !map.save()) throw new Refusal(UNSAVABLE);
  return outcome;
}

function write({ map, path, format, text }: LoadedMap): void {
  if (readText(path) !== text) throw new Refusal("The file changed meanwhile. Try again.");
  try {
    format.write(map, path);
  } catch (error) {
    throw new Refusal(`It cannot be saved: ${messageOf(error)}. Check its folder's permissions.`);
  }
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
function checkSaving({ map, path, format, text }: LoadedMap): void {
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
