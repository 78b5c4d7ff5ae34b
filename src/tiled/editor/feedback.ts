// The ways in which the editor tells the user something.
import type { Warning } from "../../core/ownership/report.ts";
import type { Target } from "../../core/sync/targets.ts";
import { objectsIn } from "../host/whole-list.ts";
import { allLayers } from "../read/layers.ts";

const TITLE = "Colliders";
const STATUS_MS = 4000;

/** Qt shows text as HTML if it looks like HTML, and a layer's name can. */
export function literally(text: string): string {
  if (!/<|&lt;/.test(text)) return text;
  const escaped = text.replace(/&/g, "&amp;").replace(/</g, "&lt;").replace(/\n/g, "<br>");
  return `<span>${escaped}</span>`;
}

export function showAlert(text: string): void {
  tiled.alert(literally(text), TITLE);
}

export function ask(question: string): boolean {
  return tiled.confirm(literally(question), TITLE);
}

/** In the console, and in the status bar on Tiled 1.12 and later. */
export function showSummaries(lines: string[]): void {
  lines.forEach((line) => tiled.log(line));
  const tool = tiled.mapEditor.selectedTool;
  if (tool && lines.length > 0) holdStatus(tool, literally(lines.join(". ")));
}

let releaseStatus: (() => void) | undefined;

/** The status bar is the tool's, and the brush rewrites it as soon as Ctrl and Shift are let go. */
function holdStatus(tool: Tool, text: string): void {
  releaseStatus?.();
  const until = Date.now() + STATUS_MS;
  const hold = (): void => {
    if (Date.now() > until) releaseStatus?.();
    else if (tool.statusInfo !== text) tool.statusInfo = text;
  };
  releaseStatus = () => {
    tool.statusInfoChanged.disconnect(hold);
    releaseStatus = undefined;
  };
  tool.statusInfoChanged.connect(hold);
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
