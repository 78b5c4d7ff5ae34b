// Save as the project's default.
import { Refusal } from "../../../core/base/text.ts";
import { defaultsFrom } from "../../../core/sync/default-from-map.ts";
import { defaultProperties, isOurs } from "../../../core/sync/defaults.ts";
import { isWritable } from "../../host/text-files.ts";
import { viewOf } from "../../read/view.ts";
import { editProperties } from "../../write/properties.ts";
import { showAlert, showResult } from "../feedback.ts";

export function addDefaultButton(dialog: Dialog, accept: () => void): Qt.QPushButton {
  const button = dialog.addButton("Save as the Project's &Default");
  button.toolTip =
    "<p>Applies, and stores the settings and the names of the source, cut and sensor layers in the project, for its other maps.</p>";
  button.autoDefault = false;
  button.clicked.connect(() => {
    const obstacle = defaultObstacle();
    if (obstacle) showAlert(obstacle);
    else accept();
  });
  return button;
}

/** Why no default can be saved now, if none can. */
function defaultObstacle(): string | undefined {
  if (/^1\.([89]\.|10\.[01]$)/.test(tiled.version)) {
    return `A project's default needs Tiled 1.10.2 or later, and this is ${tiled.version}.`;
  }
  if (!tiled.projectFilePath) {
    return "No project is open. Make one with File > New > New Project.";
  }
  // Tiled does not tell scripts when it fails to save the project.
  if (!isWritable(tiled.projectFilePath)) {
    return "The project's file is read-only. Make it writable.";
  }
  return undefined;
}

/** `name` is that of the generated layer that the user has in view. Tiled saves the project at once. */
export function saveAsDefault(map: TileMap, name: string, more: string[]): void {
  const obstacle = defaultObstacle();
  if (obstacle) throw new Refusal(obstacle);
  // Tiled would overwrite a file that we wrote ourselves. project-file.ts has the reason for the warning.
  const { project } = tiled;
  const edits: Record<string, undefined> = {};
  Object.keys(project.properties())
    .filter(isOurs)
    .forEach((old) => (edits[old] = undefined));
  editProperties(project, { ...edits, ...defaultProperties(defaultsFrom(viewOf(map), name)) });
  const lines = [
    "Saved as the project's default. In a new map, Generate Colliders now follows it.",
    "To bring it to the maps that you have, choose File > Update Colliders in All Maps…",
  ];
  showResult({
    lines: lines.concat(more),
    warnings: [
      "Restart Tiled before you open Project > Project Properties, or a fault in Tiled makes it crash afterwards.",
    ],
    stays: true,
  });
}
