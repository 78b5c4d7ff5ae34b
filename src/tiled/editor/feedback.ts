// The ways in which the editor tells the user something.
import { counted } from "../../core/base/text.ts";
import type { Warning } from "../../core/ownership/report.ts";
import type { Target } from "../../core/sync/targets.ts";
import { objectsIn } from "../host/whole-list.ts";
import { allLayers } from "../read/layers.ts";
import { showNotice } from "./notice.ts";

const TITLE = "Colliders";
const STATUS_MS = 6000;
const NOTICE_SECONDS = 5;

const MAX_WARNINGS = 3;

let releaseStatus: (() => void) | undefined;

export function escaped(text: string): string {
  return text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\n/g, "<br>");
}

/** Qt shows text as HTML if it looks like HTML, and a layer's name can. */
export function literally(text: string): string {
  return /<|&lt;/.test(text) ? `<span>${escaped(text)}</span>` : text;
}

/** The first line, then the warnings, which matter more than the other lines. */
export function asHtml(lines: string[], warnings: string[]): string {
  const shown = warnings.slice(0, MAX_WARNINGS);
  const more = warnings.length - shown.length;
  const sign = '<span style="background: #ffcc00; color: black">&nbsp;<b>!</b>&nbsp;</span>';
  const [first, ...rest] = lines.map(escaped);
  const all = [
    first,
    ...shown.map((text) => `${sign} ${escaped(text)}`),
    more > 0 && `And ${more} more.`,
    ...rest,
  ];
  return `<span>${all.filter(Boolean).join("<br>")}</span>`;
}

export function showAlert(text: string): void {
  tiled.alert(literally(text), TITLE);
}

export function ask(question: string): boolean {
  return tiled.confirm(literally(question), TITLE);
}

interface Result {
  lines: string[];
  /** They are in the Issues view too, if they are about a layer. */
  warnings: string[];
  /** It is too important for the status bar. */
  stays?: boolean;
  undo?: () => void;
}

/** Always in the console. Also in the status bar where Tiled lets us, and else in a notice. */
export function showResult({ lines, warnings, stays, undo }: Result): void {
  lines.forEach((line) => tiled.log(line));
  if (lines.length + warnings.length === 0) return;
  const hasStatus = tiled.activeAsset?.isTileMap && tiled.mapEditor.selectedTool;
  if (typeof Dialog !== "undefined" && (stays || !hasStatus)) {
    const seconds = stays || warnings.length > 0 ? undefined : NOTICE_SECONDS;
    releaseStatus?.();
    showNotice({ text: asHtml(lines, warnings), seconds, undo });
  } else {
    const count =
      warnings.length > 0 ? [`${counted(warnings.length, "warning")} in the Issues view`] : [];
    showStatus(count.concat(lines));
  }
}

/** For a save, which must not take the focus. `problems` are in the Issues view already. */
export function showQuietly(lines: string[], problems: string[] = []): void {
  lines.forEach((line) => tiled.log(line));
  if (tiled.mapEditor.selectedTool) showStatus(problems.concat(lines));
  else releaseStatus?.();
}

function showStatus(lines: string[]): void {
  if (lines.length === 0) return;
  const text = lines.map((line) => line.replace(/\.$/, "")).join(". ");
  const { selectedTool: tool, currentMapView: view } = tiled.mapEditor;
  if (tool) holdStatus(tool, literally(text));
  else if (view && tiled.activeAsset?.isTileMap) {
    showAsTip(tiled.activeAsset as TileMap, view, text);
  }
}

/**
 * Tiled 1.8's only way to the status bar is a widget's tip, which shows as the mouse enters. It has
 * no timer either, so the text stays until a save or until another layer is selected.
 */
function showAsTip(map: TileMap, view: MapView, text: string): void {
  const setTip = (tip: string): void => {
    const hadFocus = view.focus;
    view.visible = false;
    view.statusTip = tip;
    view.visible = true;
    if (hadFocus) view.setFocus();
  };
  const release = (): void => {
    releaseStatus = undefined;
    // A closed map's fields read as undefined.
    if (!map.isTileMap) return;
    map.selectedLayersChanged.disconnect(release);
    if (tiled.activeAsset === map) setTip("");
    else view.statusTip = "";
  };
  releaseStatus?.();
  releaseStatus = release;
  map.selectedLayersChanged.connect(release);
  setTip(text);
}

/** The status bar is the tool's, and the brush rewrites it as soon as Ctrl and Shift are let go. */
function holdStatus(tool: Tool, text: string): void {
  releaseStatus?.();
  const until = Date.now() + STATUS_MS;
  const hold = (): void => {
    if (Date.now() > until) releaseStatus?.();
    else if (tool.statusInfo !== text) tool.statusInfo = text;
  };
  const release = (): void => {
    releaseStatus = undefined;
    tool.statusInfoChanged.disconnect(hold);
    tiled.activeAssetChanged.disconnect(release);
    if (tool.statusInfo === text) tool.statusInfo = "";
  };
  releaseStatus = release;
  tool.statusInfoChanged.connect(hold);
  // All maps share the tool.
  tiled.activeAssetChanged.connect(release);
  hold();
}

/** Adds an entry to the Issues view. A double click on it goes to the object or the layer. */
export function showIssue(
  map: TileMap,
  { layer }: Target,
  level: "warn" | "error",
  { text, object }: Warning,
): void {
  const layerId = layer?.id;
  const file = FileInfo.fileName(map.fileName) || "Untitled map";
  tiled[level](`${file}: ${text}`, () => reveal(map, layerId, object));
}

/** Goes by ids, because the map may have been closed or changed since. */
function reveal(map: TileMap, layerId?: number, objectId?: number): void {
  if (!tiled.openAssets.includes(map)) return;
  tiled.activeAsset = map;
  const layer = allLayers(map).find(({ id }) => id === layerId);
  if (!layer) return;
  map.currentLayer = layer;
  map.selectedLayers = [layer];
  const object = objectsIn(layer as ObjectGroup).find(({ id }) => id === objectId);
  if (!object) return;
  map.selectedObjects = [object];
  const { x, y } = map.pixelToScreen(object.x + object.width / 2, object.y + object.height / 2);
  tiled.mapEditor.currentMapView.centerOn(x, y);
}
