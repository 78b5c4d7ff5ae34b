// Keeps the open maps fresh as the user opens, saves and exports them, and edits their tilesets.
// Nothing here runs during a brush stroke, and a plain switch between tabs reads no tiles.
import { isGenerated } from "../../core/config/bookkeeping.ts";
import { listedNames, quoted } from "../../core/model/text.ts";
import { rememberLayers } from "../../core/update/edits.ts";
import { isStale, prepareRun } from "../../core/update/run.ts";
import { exportTargetOf } from "../host/exported.ts";
import { createTimer, wholeList } from "../host/quirks.ts";
import { frontMap, isOpen, keepingFront, mapsUsing, tabOf } from "../host/tabs.ts";
import { viewOf } from "../read/view.ts";
import { applyQuietly, prepareFollowing } from "./commands.ts";
import { showIssue, showQuietly } from "./feedback.ts";

interface ExportWatch {
  map: TileMap;
  /** When the watch began. */
  since: number;
  /** The exported file, or "" if the map has none yet. Asking for it is slow, so it waits for a check. */
  target?: string;
  /** The file's path and time when it was last checked. */
  version?: string;
  hadFocus: boolean;
}

let isActionRunning = false;
let exportWatch: ExportWatch | undefined;
let checkExportSoon = (): void => undefined;

export function watchEditor(): void {
  checkExportSoon = createTimer(checkExport);
  wholeList(() => tiled.openAssets).forEach(watchAsset);
  tiled.assetOpened.connect((asset) => {
    watchAsset(asset);
    warnSoonIfStale(asset);
  });
  // Tiled 1.11 and later. Another program may change a file at any time, even during a stroke.
  tiled.assetReloaded?.connect((asset) => {
    if (asset.isTileMap) rememberAsRead(asset as TileMap);
    const changed = asset.isTileset ? noteEdit(asset).filter((map) => map === frontMap()) : [asset];
    changed.forEach(warnSoonIfStale);
  });
  tiled.assetAboutToBeSaved.connect((asset) => asset.isTileMap && beforeSave(asset as TileMap));
  tiled.assetSaved.connect((asset) => asset.isTileset && noteEdit(asset).forEach(followTilesets));

  let front = tiled.activeAsset;
  tiled.activeAssetChanged.connect(() => {
    // A tileset signals only its first edit, so any visit to an unsaved one may have changed it.
    if (front?.isTileset && front.modified) noteEdit(front);
    front = tiled.activeAsset;
    // An action may switch tabs in the middle of its own work on a map.
    if (front?.isTileMap && !isActionRunning) followTilesets(front as TileMap);
    updateExportWatch();
  });
  updateExportWatch();
}

export function setActionRunning(isRunning: boolean): void {
  isActionRunning = isRunning;
  if (!isRunning) updateExportWatch();
}

function watchAsset(asset: Asset): void {
  // For a tileset this also covers edits that are undone or discarded.
  asset.modifiedChanged.connect(() => (asset.isTileset ? noteEdit(asset) : updateExportWatch()));
  if (!asset.isTileMap) return;
  const map = asset as TileMap;
  rememberAsRead(map);
  map.currentLayerChanged.connect(updateExportWatch);
}

/** The map was just read from its file, which may have changed in any way. */
function rememberAsRead(map: TileMap): void {
  tabOf(map).snapshots = [];
  rememberLayers(viewOf(map));
}

function beforeSave(map: TileMap): void {
  tabOf(map).isStale = false;
  if (exportWatch?.map === map) endExportWatch(exportWatch);
  // The save may fail.
  Qt.callLater(updateExportWatch);
  const view = viewOf(map);
  applyQuietly(view, prepareRun(view, { kind: "save" }));
  // Save All comes to the tilesets after the map.
  Qt.callLater(() => isOpen(map) && warnOfUnsavedTiles(map));
}

/** The game, the command line and other people get the saved tileset, which may give other colliders. */
function warnOfUnsavedTiles(map: TileMap): void {
  const used = viewOf(map).layers.some(isGenerated) ? wholeList(() => map.usedTilesets()) : [];
  used.forEach(({ modified, fileName }) => {
    if (!modified || fileName === "") return;
    const text = `The colliders follow ${quoted(FileInfo.fileName(fileName))}, whose changes are not saved. Use File > Save All.`;
    tiled.warn(text, () => tiled.open(fileName));
    showQuietly([text]);
  });
}

/** It does not modify the map. A layer that cannot be worked out says why at the next save. */
function warnSoonIfStale(asset: Asset): void {
  const map = asset as TileMap;
  // The map shows first. And one that a script opens and closes at once is not planned.
  Qt.callLater(() => {
    if (!isOpen(map)) return;
    const { updates } = prepareRun(viewOf(map), { kind: "refresh" });
    const stale = updates.filter(isStale).map(({ config }) => config);
    if (stale.length === 0) return;
    const isOnSave = stale.every(({ settings }) => settings.onSave);
    const remedy = isOnSave ? "Save the map to refresh it." : "Run Map > Update All Colliders.";
    const text = `${listedNames(stale)} ${stale.length > 1 ? "are" : "is"} out of date: the tiles or a tileset have changed. ${remedy}`;
    tabOf(map).isStale = true;
    updateExportWatch();
    showIssue(map, "warn", { text, layer: stale[0].layer?.id });
    if (map === frontMap()) showQuietly([text]);
  });
}

/** Returns the open maps that use the tileset. */
function noteEdit(tileset: Asset): TileMap[] {
  const maps = mapsUsing([tileset]);
  maps.forEach((map) => (tabOf(map).hasEditedTileset = true));
  return maps;
}

function followTilesets(map: TileMap): void {
  if (!tabOf(map).hasEditedTileset) return;
  tabOf(map).hasEditedTileset = false;
  refreshIfStale(map);
}

/** Returns whether any collider changed. */
function refreshIfStale(map: TileMap): boolean {
  const view = viewOf(map);
  const run = prepareFollowing(view);
  applyQuietly(view, run);
  return run.updates.length > 0;
}

// File > Export and Export As send scripts no signal. So while the map in front may be stale, its
// exported file is watched. When that changes, the map is refreshed and exported once more.

function updateExportWatch(): void {
  const map = frontMap();
  if (exportWatch?.map === map) return;
  if (exportWatch) endExportWatch(exportWatch);
  if (!map || !mayBeStale(map) || !viewOf(map).layers.some(isGenerated)) return;
  // The clock that dates files may lag by a tick.
  exportWatch = { map, since: Date.now() - 20, hadFocus: hasFocus() };
  checkExportSoon();
}

function checkExport(): void {
  const watch = exportWatch;
  if (!watch) return;
  const { map } = watch;
  // Export As picks another file in a dialog. The focus comes back when that closes.
  if (hasFocus() && !watch.hadFocus) watch.target = exportTargetOf(map);
  watch.hadFocus = hasFocus();
  // Only a refresh that changes colliders leads to an export, so this cannot loop.
  if (wasExported(watch) && refreshIfStale(map)) exportAgain(map);
  // If its changes were undone, a refresh may have been among them.
  if (!mayBeStale(map)) tabOf(map).isStale = prepareFollowing(viewOf(map)).updates.length > 0;
  if (mayBeStale(map)) checkExportSoon();
  else exportWatch = undefined;
}

/** A save or a switch of tabs can follow an export before the next check. */
function endExportWatch(ended: ExportWatch): void {
  exportWatch = undefined;
  const isUnchecked = ended.target === undefined;
  if (!isUnchecked && !wasExported(ended)) return;
  Qt.callLater(() => {
    if (!isOpen(ended.map) || (isUnchecked && !wasExported(ended))) return;
    refreshIfStale(ended.map);
    exportAgain(ended.map);
  });
}

function exportAgain(map: TileMap): void {
  keepingFront(() => {
    tiled.activeAsset = map;
    tiled.trigger("Export");
    if (exportWatch?.map === map) wasExported(exportWatch);
  });
}

/** Since the last call. */
function wasExported(watch: ExportWatch): boolean {
  const target = (watch.target ??= exportTargetOf(watch.map));
  const time = File.exists(target) ? File.lastModified(target).getTime() : 0;
  const before = watch.version;
  watch.version = `${target} ${time}`;
  return time > 0 && (before === undefined ? time >= watch.since : watch.version !== before);
}

function mayBeStale(map: TileMap): boolean {
  return map.modified || tabOf(map).isStale === true;
}

function hasFocus(): boolean {
  return tiled.mapEditor.currentMapView.isActiveWindow;
}
