// Runs in the editor: those that the user asks for, and the one before each save.
import { flatMap } from "../../core/base/lists.ts";
import { counted } from "../../core/base/text.ts";
import {
  EDITOR_REMEDIES,
  failureOf,
  makesNoLayer,
  slowdownOf,
  summaryOf,
  warningsOf,
} from "../../core/sync/messages.ts";
import { editsOf, prepareRun, prepareSave } from "../../core/sync/runs.ts";
import type { Failure, Run } from "../../core/sync/runs.ts";
import type { Target } from "../../core/sync/targets.ts";
import type { Request, Update } from "../../core/sync/update.ts";
import { causeOf } from "../host/fault.ts";
import { viewOf } from "../read/view.ts";
import type { EditorView } from "../read/view.ts";
import { applyEdits } from "../write/apply.ts";
import { ask, showAlert, showIssue, showQuietly, showResult } from "./feedback.ts";

export function updateNow(
  view: EditorView,
  targets: Target[],
  undoText: string,
  request: Request,
): void {
  finishRun(view, prepareRun(targets, request), undoText);
}

/** Applies a run, and tells the user how it went. Returns whether all of it was applied. */
export function finishRun(
  view: EditorView,
  run: Run,
  undoText: string,
  more: string[] = [],
): boolean {
  const outcome = applyRun(view, run, undoText);
  if (!outcome) return false;
  const { summaries, warnings, failures } = outcome;
  const stays = more.length > 0 || run.updates.some(makesNoLayer);
  if (failures.length > 0) showAlert(failures.join("\n\n"));
  showResult({ lines: summaries.concat(more), warnings, stays });
  return failures.length === 0;
}

/** Puts the warnings in the Issues view. Nothing if the run is huge, and the user backs out. */
export function applyRun(
  view: EditorView,
  run: Run,
  undoText: string,
): { summaries: string[]; warnings: string[]; failures: string[] } | undefined {
  const slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(`${slowdown} Go on?`)) return undefined;
  applyEdits(view, editsOf(run), undoText);
  return {
    summaries: run.updates.filter((update) => !makesNoLayer(update)).map(summaryOf),
    warnings: flatMap(run.updates, (update) => showWarnings(view.map, update)),
    failures: run.failures.map(describe),
  };
}

/** Never asks and never alerts: the user is saving, not talking to us. */
export function refreshBeforeSave(map: TileMap): void {
  const view = viewOf(map);
  refreshQuietly(view, prepareSave(view));
}

export function refreshQuietly(view: EditorView, run: Run): void {
  const { map } = view;
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
  run.updates.forEach((update) => showWarnings(map, update));
  showQuietly(
    run.updates.filter(({ touches }) => touches === "objects").map(summaryOf),
    run.failures.map(({ target }) => failureOf(target, "The Issues view says why.")),
  );
}

function describe({ target, error }: Failure): string {
  return failureOf(target, causeOf(error));
}

function showWarnings(map: TileMap, update: Update): string[] {
  const { target, changes } = update;
  if (makesNoLayer(update)) {
    const text = [summaryOf(update), ...update.advice].join(" ");
    showIssue(map, target, "warn", { text });
    return [text];
  }
  const warnings = warningsOf(update, EDITOR_REMEDIES);
  if (changes.replaced > 0) {
    warnings.push({
      text: `Replaced ${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.`,
    });
  }
  warnings.forEach(({ text, object }) =>
    showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object }),
  );
  return warnings.map(({ text }) => text);
}
