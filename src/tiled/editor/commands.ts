// Runs in the editor: those that the user asks for, and the one before each save.
import { counted } from "../../core/base/text.ts";
import {
  failureOf,
  makesNoLayer,
  slowdownOf,
  summaryOf,
  warningsOf,
} from "../../core/sync/messages.ts";
import { editsOf, prepareRun, prepareSave } from "../../core/sync/runs.ts";
import type { Failure } from "../../core/sync/runs.ts";
import type { Target } from "../../core/sync/targets.ts";
import type { Request, Update } from "../../core/sync/update.ts";
import { causeOf } from "../host/fault.ts";
import { viewOf } from "../read/view.ts";
import type { EditorView } from "../read/view.ts";
import { applyEdits } from "../write/apply.ts";
import { ask, showAlert, showIssue, showSummaries } from "./feedback.ts";

const REMEDIES = { replace: "run Generate Colliders", rebuild: "run Rebuild Colliders" };

export function updateNow(
  view: EditorView,
  targets: Target[],
  undoText: string,
  request: Request,
): void {
  const run = prepareRun(targets, request);
  const slowdown = slowdownOf(run.updates);
  if (slowdown && !ask(`${slowdown} Go on?`)) return;
  applyEdits(view, editsOf(run), undoText);
  const done = run.updates.filter((update) => !makesNoLayer(update));
  done.forEach((update) => showWarnings(view.map, update));
  showSummaries(done.map(summaryOf));
  const problems = run.failures
    .map(describe)
    .concat(
      run.updates.filter(makesNoLayer).map((each) => [summaryOf(each), ...each.advice].join(" ")),
    );
  if (problems.length > 0) showAlert(problems.join("\n\n"));
}

/** Never asks and never alerts: the user is saving, not talking to us. */
export function refreshBeforeSave(map: TileMap): void {
  const view = viewOf(map);
  const run = prepareSave(view);
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) => showIssue(map, each.target, "error", { text: describe(each) }));
  run.updates.forEach((update) => showWarnings(map, update));
  showSummaries(run.updates.filter(({ touches }) => touches === "objects").map(summaryOf));
}

function describe({ target, error }: Failure): string {
  return failureOf(target, causeOf(error));
}

function showWarnings(map: TileMap, update: Update): void {
  const { target, changes } = update;
  const warnings = warningsOf(update, REMEDIES);
  if (changes.replaced > 0) {
    warnings.push({
      text: `Replaced ${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.`,
    });
  }
  warnings.forEach(({ text, object }) =>
    showIssue(map, target, "warn", { text: `${target.name}: ${text}`, object }),
  );
}
