import { counted, listed } from "../base/text.ts";
import { prepareRun } from "../sync/runs.ts";
import type { Target } from "../sync/targets.ts";
import { sensorLayerOf } from "./setup.ts";

/** What Apply would undo of the user's work on the layer and its sensors, whatever the settings. */
export function handEditWarning(target: Target): string | undefined {
  const targets = [target].concat(sensorLayerOf(target) ?? []).filter(({ layer }) => layer);
  const changes = prepareRun(targets, { handEdits: "keep" }).updates.map((each) => each.changes);
  const edited = changes.reduce((sum, each) => sum + each.edited.length, 0);
  const deleted = changes.reduce((sum, each) => sum + each.deleted, 0);
  const losses = [
    ...(edited > 0 ? [`replaces ${counted(edited, "collider")} that you moved or resized`] : []),
    ...(deleted > 0 ? [`brings back ${counted(deleted, "collider")} that you deleted`] : []),
  ];
  return losses.length > 0 ? `Apply ${listed(losses)}.` : undefined;
}
