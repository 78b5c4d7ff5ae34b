// The extension's place in the editor: its actions, their menus, and the save hook.
import { cutTargetsFor } from "../../core/sync/cuts.ts";
import { hasTargetsOrDefault, targetsOrDefault } from "../../core/sync/default-targets.ts";
import { touchesGenerated } from "../../core/sync/selection.ts";
import { targetToEdit } from "../../core/setup/setup.ts";
import { canBeSource, isGenerated } from "../../core/sync/sources.ts";
import { allTargets } from "../../core/sync/targets.ts";
import type { Target } from "../../core/sync/targets.ts";
import { causeOf } from "../host/fault.ts";
import { viewOf } from "../read/view.ts";
import type { EditorView } from "../read/view.ts";
import { refreshBeforeSave, updateNow } from "./commands.ts";
import { editSettings } from "./dialog/edit.ts";
import { showAlert } from "./feedback.ts";
import { registerProjectActions } from "./project/actions.ts";
import { closeNotice } from "./notice.ts";
import { registerTileActions } from "./tiles/actions.ts";

interface ActionSpec {
  id: string;
  text: string;
  shortcut?: string;
  canRun: (view: EditorView) => boolean;
  /** For when it is run all the same, which Tiled 1.8 lets scripts do. */
  otherwise: string;
  run: (view: EditorView) => void;
}

const ON_SELECTION = {
  canRun: (view: EditorView): boolean => hasTargetsOrDefault(view, view.selection()),
  otherwise: "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
};

const ACTIONS: ActionSpec[] = [
  {
    id: "GenerateColliders",
    text: "Generate Colliders",
    shortcut: "Ctrl+Shift+C",
    ...ON_SELECTION,
    run: (view) =>
      updateNow(view, selectedTargets(view), "Generate Colliders", { handEdits: "replace" }),
  },
  {
    id: "ColliderSettings",
    text: "Collider Settings…",
    canRun: ({ layers }) =>
      layers.some((layer) => layer.kind === "tiles" || layer.kind === "objects"),
    otherwise: "This map has no tile layer and no object layer. Add one, and paint on it.",
    run: (view) => editSettings(view, targetToEdit(view, view.selection())),
  },
  {
    id: "CutColliders",
    text: "Cut Out of Colliders",
    canRun: (view) => view.layers.some(isGenerated) && view.selection().some(canBeSource),
    otherwise:
      "There is nothing to cut. Run Generate Colliders first. Then select the layer on which you painted or drew the gaps.",
    run: (view) =>
      updateNow(view, cutTargetsFor(view, view.selection()), "Cut Out of Colliders", {
        handEdits: "keep",
      }),
  },
  {
    id: "RebuildColliders",
    text: "Rebuild Colliders",
    canRun: (view) => touchesGenerated(view, view.selection()),
    otherwise: "No generated layer is selected. Select one, or a layer that it is made from.",
    run: (view) =>
      updateNow(view, selectedTargets(view), "Rebuild Colliders", { handEdits: "forget" }),
  },
  {
    id: "UpdateAllColliders",
    text: "Update All Colliders",
    canRun: ({ layers }) => layers.some(isGenerated),
    otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
    run: (view) =>
      updateNow(view, allTargets(view), "Update All Colliders", { handEdits: "replace" }),
  },
];

export function registerWithEditor(): void {
  const actions: Action[] = [];
  let isRunning = false;
  const updateEnabled = (): void => {
    if (isRunning) return;
    const view = activeView();
    actions.forEach(
      (action, i) => (action.enabled = view !== undefined && ACTIONS[i].canRun(view)),
    );
  };
  ACTIONS.forEach((spec) => {
    const action = tiled.registerAction(spec.id, () => {
      isRunning = true;
      runAction(spec);
      isRunning = false;
      updateEnabled();
    });
    action.text = spec.text;
    action.iconVisibleInMenu = false;
    if (spec.shortcut) action.shortcut = spec.shortcut;
    actions.push(action);
  });
  watchActiveMap(updateEnabled);
  registerProjectActions();

  const layerItems = [
    { action: "GenerateColliders", before: "LayerProperties" },
    { action: "CutColliders" },
    { action: "RebuildColliders" },
    { action: "ColliderSettings" },
    { separator: true },
  ];
  tiled.extendMenu("Layer", layerItems);
  tiled.extendMenu("LayerView.Layers", layerItems);
  tiled.extendMenu("Map", [
    { action: "UpdateAllColliders", before: "MapProperties" },
    { action: "UpdateProjectColliders" },
    { separator: true },
  ]);
  registerTileActions();

  tiled.assetAboutToBeSaved.connect((asset) => {
    if (asset.isTileMap) refreshBeforeSave(asset as TileMap);
  });
}

function runAction({ canRun, otherwise, run }: ActionSpec): void {
  try {
    closeNotice();
    const view = activeView();
    if (!view) showAlert("No map is in front. Open a map, or switch to its tab.");
    else if (canRun(view)) run(view);
    else showAlert(otherwise);
  } catch (error) {
    showAlert(causeOf(error));
  }
}

function selectedTargets(view: EditorView): Target[] {
  return targetsOrDefault(view, view.selection());
}

function activeView(): EditorView | undefined {
  const map = activeMap();
  return map && viewOf(map);
}

function activeMap(): TileMap | undefined {
  const asset = tiled.activeAsset;
  return asset?.isTileMap ? (asset as TileMap) : undefined;
}

/** Calls back now, and whenever the map in front, its selected layers or its saved state change. */
function watchActiveMap(callback: () => void): void {
  let watched: TileMap[] = [];
  const follow = (): void => {
    const map = activeMap();
    // A closed map's fields read as undefined.
    watched = watched.filter((each) => each.isTileMap);
    if (map && !watched.includes(map)) {
      watched.push(map);
      [map.selectedLayersChanged, map.currentLayerChanged, map.modifiedChanged].forEach((signal) =>
        signal.connect(callback),
      );
    }
    callback();
  };
  tiled.activeAssetChanged.connect(follow);
  follow();
}
