// Save as the project's default.
import { Refusal } from "../../../core/base/text.ts";
import { defaultsFrom } from "../../../core/sync/default-targets.ts";
import { defaultProperties, isOurs } from "../../../core/sync/defaults.ts";
import { isWritable } from "../../host/text-files.ts";
import { projectWithProperties } from "../../host/versions.ts";
import { viewOf } from "../../read/view.ts";
import { editProperties } from "../../write/properties.ts";
import { showSummaries } from "../feedback.ts";

/** Why no default can be saved now, if none can. */
export function defaultObstacle(): string | undefined {
  if (/^1\.([89]\.|10\.[01]$)/.test(tiled.version)) {
    return `A project's default needs Tiled 1.10.2 or later, and this is ${tiled.version}.`;
  }
  if (!projectWithProperties()) return "No project is open. Make one with File > New > New Project.";
  // Tiled does not tell scripts when it fails to save the project.
  if (!isWritable(tiled.projectFilePath)) return "The project's file is read-only. Make it writable.";
  return undefined;
}

/** `name` is that of the generated layer that the user has in view. Tiled saves the project at once. */
export function saveAsDefault(map: TileMap, name: string): void {
  const project = projectWithProperties();
  const obstacle = defaultObstacle();
  if (obstacle || !project) throw new Refusal(obstacle);
  const edits: Record<string, undefined> = {};
  Object.keys(project.properties())
    .filter(isOurs)
    .forEach((old) => (edits[old] = undefined));
  editProperties(project, { ...edits, ...defaultProperties(defaultsFrom(viewOf(map), name)) });
  showSummaries([
    "Saved as the project's default. To bring it to the other maps, run Map > Update Colliders in All Maps…",
  ]);
}
