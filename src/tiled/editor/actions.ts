// The extension's place in the editor: its actions, their menus, and the save hook.
import { refreshBeforeSave, updateNow } from "./commands.ts";
import { editSettings } from "./dialog.ts";
import { showAlert } from "./feedback.ts";
import { allLayers, selectedLayers } from "../read/layers.ts";
import { causeOf } from "../../core/sync/messages.ts";
import { allTargets, hasTargets, isGenerated, targetsFor } from "../../core/sync/targets.ts";

interface ActionSpec {
  id: string;
  text: string;
  shortcut?: string;
  canRun: (map: TileMap) => boolean;
  /** For when it is run all the same, which Tiled 1.8 lets scripts do. */
  otherwise: string;
  run: (map: TileMap) => void;
}

const ON_SELECTION = {
  canRun: (map: TileMap): boolean => hasTargets(selectedLayers(map)),
  otherwise: "No tile layer is selected. Select the layer with the solid tiles in the Layers view.",
};

const ACTIONS: ActionSpec[] = [
  {
    id: "GenerateColliders",
    text: "Generate Colliders",
    shortcut: "Ctrl+Shift+C",
    ...ON_SELECTION,
    run: (map) => updateNow(targetsFor(map, selectedLayers(map)), "Generate Colliders"),
  },
  {
    id: "ColliderSettings",
    text: "Collider Settings…",
    ...ON_SELECTION,
    run: (map) => editSettings(targetsFor(map, selectedLayers(map))[0]),
  },
  {
    id: "UpdateAllColliders",
    text: "Update All Colliders",
    canRun: (map) => allLayers(map).some(isGenerated),
    otherwise: "This map has no generated layer. Select a tile layer and run Generate Colliders.",
    run: (map) => updateNow(allTargets(map), "Update All Colliders"),
  },
];

export function registerWithEditor(): void {
  const actions: Action[] = [];
  const updateEnabled = (): void => {
    const map = activeMap();
    actions.forEach((action, i) => (action.enabled = map !== undefined && ACTIONS[i].canRun(map)));
  };
  ACTIONS.forEach((spec) => {
    const action = tiled.registerAction(spec.id, () => {
      runAction(spec);
      updateEnabled();
    });
    action.text = spec.text;
    action.iconVisibleInMenu = false;
    if (spec.shortcut) action.shortcut = spec.shortcut;
    actions.push(action);
  });
  watchActiveMap(updateEnabled);

  const layerItems = [
    { action: "GenerateColliders", before: "LayerProperties" },
    { action: "ColliderSettings" },
    { separator: true },
  ];
  tiled.extendMenu("Layer", layerItems);
  tiled.extendMenu("LayerView.Layers", layerItems);
  tiled.extendMenu("Map", [
    { action: "UpdateAllColliders", before: "MapProperties" },
    { separator: true },
  ]);

  tiled.assetAboutToBeSaved.connect((asset) => {
    if (asset.isTileMap) refreshBeforeSave(asset as TileMap);
  });
}

function runAction({ canRun, otherwise, run }: ActionSpec): void {
  const map = activeMap();
  try {
    if (!map) showAlert("No map is in front. Open a map, or switch to its tab.");
    else if (canRun(map)) run(map);
    else showAlert(otherwise);
  } catch (error) {
    showAlert(causeOf(error));
  }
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
