// Collider Settings…: shows the dialog, and applies what the user chose.
import { SETTING_NAMES } from "../../../core/settings/settings.ts";
import type { Preview } from "../../../core/setup/preview.ts";
import { failureOf } from "../../../core/sync/messages.ts";
import { prepareJobs } from "../../../core/sync/runs.ts";
import { layersOf } from "../../../core/sync/targets.ts";
import type { Target } from "../../../core/sync/targets.ts";
import { unique } from "../../../core/base/lists.ts";
import { causeOf } from "../../host/fault.ts";
import type { EditorView } from "../../read/view.ts";
import { finishRun } from "../commands.ts";
import { showAlert } from "../feedback.ts";
import { saveAsDefault } from "../project/default.ts";
import { changeTiles, keepInTabs } from "../tiles/change.ts";
import { byTileset, tilesOn } from "../tiles/selection.ts";
import { prepareTracing, TRACE } from "../tiles/trace.ts";
import { showDialog, TITLE } from "./window.ts";
import type { Choice } from "./window.ts";

export function editSettings(view: EditorView, target: Target): void {
  if (typeof Dialog === "undefined") {
    showAlert(
      `This dialog needs Tiled 1.9 or later. Instead, run Generate Colliders, select the layer that it makes, and edit its custom properties: for example, add "colliders:merge" with the value "rows". The settings are ${SETTING_NAMES.join(", ")}.`,
    );
    return;
  }
  const traced: Tileset[] = [];
  const trace = ({ jobs }: Preview): string => {
    const tiles = tilesOn(view, layersOf(jobs[0].target));
    const { changes, summary } = prepareTracing(byTileset(tiles), false);
    traced.push(...changeTiles(changes, TRACE));
    return summary;
  };
  let chosen: Choice | undefined;
  try {
    chosen = showDialog(view, target, trace);
  } catch (error) {
    showAlert(failureOf(target, causeOf(error)));
  }
  if (!chosen) return traced.forEach((tileset) => tileset.undo());
  const reminders = keepInTabs(unique(traced));
  const isDone = finishRun(view, prepareJobs(chosen.jobs, "replace"), TITLE, reminders);
  if (isDone && chosen.isDefault) saveAsDefault(view.map, target.name, reminders);
}
