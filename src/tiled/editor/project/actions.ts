// The actions and hooks that keep a whole project fresh.
import { causeOf } from "../../host/fault.ts";
import { showAlert } from "../feedback.ts";
import { closeNotice } from "../notice.ts";
import { updateAllMaps } from "./all-maps.ts";
import { exportWithColliders } from "./export.ts";
import { watchOpenedMaps } from "./stale-notice.ts";
import { watchTilesets } from "./tileset-edits.ts";

/** Neither needs a map in front, so both are always enabled. */
const ACTIONS = [
  { id: "UpdateProjectColliders", text: "Update Colliders in All Maps…", run: updateAllMaps },
  { id: "ExportWithColliders", text: "Refresh Colliders and Export", run: exportWithColliders },
];

export function registerProjectActions(): void {
  ACTIONS.forEach(({ id, text, run }) => {
    const action = tiled.registerAction(id, () => {
      closeNotice();
      try {
        run();
      } catch (error) {
        showAlert(causeOf(error));
      }
    });
    action.text = text;
    action.iconVisibleInMenu = false;
  });
  // Scripts cannot add to the Project menu, and the Map menu is hidden unless a map is in front.
  tiled.extendMenu("File", [
    { action: "UpdateProjectColliders", before: "Export" },
    { action: "ExportWithColliders" },
  ]);
  watchTilesets();
  watchOpenedMaps();
}
