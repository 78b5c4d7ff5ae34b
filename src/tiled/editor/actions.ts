// The extension's actions and their menus. A key press starts at `runAction`.
import { canBeSource, isGenerated } from "../../core/config/bookkeeping.ts";
import { isWalls, storedConfigs } from "../../core/config/config.ts";
import { canGenerate, isTouched } from "../../core/config/configure.ts";
import { Refusal } from "../../core/model/text.ts";
import { causeOf } from "../host/quirks.ts";
import type { EditorView } from "../read/view.ts";
import { updateAllMaps } from "./all-maps.ts";
import { exportWithColliders, frontView, runNow } from "./commands.ts";
import { editSettings } from "./dialog/window.ts";
import { closeNotice, showAlert } from "./feedback.ts";
import { clearSelected, LEARN, markFromColliders, markSelected } from "./tiles/mark.ts";
import { TRACE, traceSelected } from "./tiles/trace.ts";
import { setActionRunning, watchEditor } from "./watch.ts";

interface ActionSpec {
  id: string;
  text: string;
  shortcut?: string;
  /** The kind of run that it asks of the map in front, or else a function that does its work. */
  run: "generate" | "walkable" | "cut" | "rebuild" | "refresh" | (() => void);
  /** No action is greyed out, since a shortcut that does nothing explains nothing. */
  canRun?: (view: EditorView) => boolean;
  /** What to select or do first, if it cannot run. */
  otherwise?: string;
}

const LAYER_ACTIONS: ActionSpec[] = [
  {
    id: "GenerateColliders",
    text: "Generate Colliders",
    shortcut: "Ctrl+Shift+C",
    run: "generate",
    canRun: (view) => canGenerate(view, view.selection()),
    otherwise:
      "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
  },
  {
    id: "GenerateWalkableArea",
    text: "Generate Walkable Area",
    run: "walkable",
    canRun: (view) => storedConfigs(view).some(isWalls) || canGenerate(view, view.selection()),
    otherwise: "This map has no colliders yet. Select the layer with the solid tiles first.",
  },
  {
    id: "CutColliders",
    text: "Cut Out of Colliders",
    run: "cut",
    canRun: (view) => view.layers.some(isGenerated) && view.selection().some(canBeSource),
    otherwise:
      "There is nothing to cut. Run Generate Colliders first. Then select the layer on which you painted or drew the gaps.",
  },
  {
    id: "RebuildColliders",
    text: "Rebuild Colliders",
    run: "rebuild",
    canRun: (view) => storedConfigs(view).some((each) => isTouched(view, each, view.selection())),
    otherwise:
      "No colliders are selected. In the Layers view, select the layer of colliders, or a layer that it is made from.",
  },
  { id: "MarkTilesFromColliders", text: `${LEARN}…`, run: markFromColliders },
  {
    id: "ColliderSettings",
    text: "Collider Settings…",
    run: editSettings,
    canRun: ({ layers }) => layers.some(({ kind }) => kind === "tiles" || kind === "objects"),
    otherwise: "This map has no tile layer and no object layer. Add one, and paint on it.",
  },
];

const MAP_ACTIONS: ActionSpec[] = [
  {
    id: "UpdateAllColliders",
    text: "Update All Colliders",
    run: "refresh",
    canRun: ({ layers }) => layers.some(isGenerated),
    otherwise:
      "This map has no colliders yet. Select the layer with the solid tiles, and run Generate Colliders.",
  },
  { id: "UpdateProjectColliders", text: "Update Colliders in All Maps…", run: updateAllMaps },
  { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
];

const TILE_ACTIONS: ActionSpec[] = [
  { id: "MarkTilesSolid", text: "Mark Tiles Solid", run: () => markSelected("solid") },
  { id: "MarkTilesNotSolid", text: "Mark Tiles Not Solid", run: () => markSelected("open") },
  { id: "MarkTilesOneWay", text: "Mark Tiles One-Way", run: () => markSelected("oneWay") },
  {
    id: "MarkTilesBridge",
    text: "Mark Tiles as Bridges (Make Tiles Beneath Walkable)",
    run: () => markSelected("bridge"),
  },
  { id: "MarkTilesSensor", text: "Mark Tiles as Sensors…", run: () => markSelected("sensor") },
  { id: "ClearTileMarks", text: "Clear Tile Marks", run: clearSelected },
  { id: "TraceTileShapes", text: TRACE, run: traceSelected },
];

export function registerWithEditor(): void {
  LAYER_ACTIONS.concat(MAP_ACTIONS, TILE_ACTIONS).forEach((spec) => {
    const action = tiled.registerAction(spec.id, () => runAction(spec));
    action.text = spec.text;
    action.iconVisibleInMenu = false;
    if (spec.shortcut) action.shortcut = spec.shortcut;
  });
  watchEditor();
  extendMenus();
}

function runAction({ text, run, canRun, otherwise = "" }: ActionSpec): void {
  closeNotice();
  setActionRunning(true);
  try {
    const view = canRun && frontView();
    if (view && !canRun(view)) throw new Refusal(otherwise);
    if (typeof run === "function") run();
    else if (view) runNow(view, { kind: run, selection: view.selection() }, text);
  } catch (error) {
    showAlert(causeOf(error));
  } finally {
    setActionRunning(false);
  }
}

function extendMenus(): void {
  const items = (ids: string[], before?: string): MenuItem[] =>
    ids.map((action, i) => (before && i === 0 ? { action, before } : { action }));
  const section = (menu: string, before: string, ids: string[]): void =>
    tiled.extendMenu(menu, [...items(ids, before), { separator: true }]);
  const forLayers = LAYER_ACTIONS.map(({ id }) => id);
  const forTiles = TILE_ACTIONS.map(({ id }) => id);
  section("Layer", "LayerProperties", forLayers);
  section("LayerView.Layers", "LayerProperties", forLayers);
  section("Map", "MapProperties", ["UpdateAllColliders", "UpdateProjectColliders"]);
  section("Map", "MapProperties", forTiles);
  section("Tileset", "TilesetProperties", forTiles);
  tiled.extendMenu("TilesetView.Tiles", [{ separator: true }, ...items(forTiles)]);
  // Scripts cannot add to the Project menu, and the Map menu is hidden unless a map is in front.
  tiled.extendMenu("File", items(["UpdateProjectColliders", "ExportWithColliders"], "Export"));
}
