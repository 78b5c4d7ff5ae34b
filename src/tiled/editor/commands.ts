// Applies runs to a map in the editor, and reports on them: aloud if the user asked, or else quietly.
import type { Intent } from "../../core/config/configure.ts";
import { flatMap } from "../../core/model/lists.ts";
import { listedNames, Refusal } from "../../core/model/text.ts";
import { makesNoLayer } from "../../core/plan/plan.ts";
import { headlineOf, summaryOf } from "../../core/report/summary.ts";
import { adviceOn, warningsOf } from "../../core/report/warnings.ts";
import { editsOf, failureOf, isStale, prepareRun, slowdownOf } from "../../core/update/run.ts";
import type { Run } from "../../core/update/run.ts";
import type { Update } from "../../core/update/update.ts";
import { allLayers, causeOf } from "../host/quirks.ts";
import { frontMap } from "../host/tabs.ts";
import { viewOf } from "../read/view.ts";
import type { EditorView } from "../read/view.ts";
import { applyEdits } from "../write/edits.ts";
import { ask, showAlert, showIssue, showQuietly, showResult } from "./feedback.ts";

/** Does what the user asked for, and tells them how it went. Returns whether all of it was applied. */
export function runNow(
  view: EditorView,
  intent: Intent,
  undoText: string,
  more: string[] = [],
): boolean {
  const run = prepareRun(view, intent);
  const outcome = applyRun(view, run, undoText);
  if (!outcome) return false;
  const { headline, details, warnings, failures } = outcome;
  const stays = more.length > 0 || run.updates.some(({ plan }) => makesNoLayer(plan));
  if (failures.length > 0) showAlert(failures.join("\n\n"));
  showResult({ lines: [headline, ...more], details: details.concat(more), warnings, stays });
  return failures.length === 0;
}

/** Puts the warnings in the Issues view. Nothing if the run is huge, and the user backs out. */
export function applyRun(
  view: EditorView,
  run: Run,
  undoText: string,
): { headline: string; details: string[]; warnings: string[]; failures: string[] } | undefined {
  if (!mayGoOn(run)) return undefined;
  applyEdits(view, editsOf(run), undoText);
  const made = run.updates.filter(({ plan }) => !makesNoLayer(plan));
  return {
    headline: made.map(headlineOf).join(". "),
    details: made.map((update) => summaryOf(update)),
    warnings: flatMap(run.updates, (update) => showWarnings(view.map, update)),
    failures: run.failures.map(describe),
  };
}

/** Unlike File > Export, this covers every layer, and asks if one fails. */
export function exportWithColliders(): void {
  // People give this action the shortcut of Export, which works for a tileset too.
  if (!tiled.activeAsset || frontMap()) {
    const view = frontView();
    const run = prepareRun(view, { kind: "refresh" });
    if (!mayGoOn(run)) return;
    applyQuietly(view, run);
    const names = listedNames(run.failures.map(({ config }) => config));
    const question = `${names} could not be brought up to date. The Issues view says why. Export all the same?`;
    if (run.failures.length > 0 && !ask(question)) return;
  }
  tiled.trigger("Export");
}

export function frontView(): EditorView {
  const map = frontMap();
  if (!map) throw new Refusal("This works on a map. Open one, or switch to its tab.");
  return viewOf(map);
}

/** As a save would, but only stale colliders are a reason to modify the map. */
export function prepareFollowing(view: EditorView): Run {
  const { updates, failures } = prepareRun(view, { kind: "save" });
  return { updates: updates.filter(isStale), failures };
}

/** Never asks and never alerts, since the user is busy with something else, such as saving. */
export function applyQuietly(view: EditorView, run: Run): void {
  const { map } = view;
  applyEdits(view, editsOf(run), "Refresh Colliders");
  run.failures.forEach((each) =>
    showIssue(map, "error", { text: describe(each), layer: each.config.layer?.id }),
  );
  run.updates.forEach((update) => showWarnings(map, update));
  const changed = run.updates.filter((update) => isStale(update) || update.byHand === "kept");
  changed.forEach((update) => tiled.log(summaryOf(update)));
  const failed = run.failures.map(({ config }) => failureOf(config, "The Issues view says why."));
  showQuietly(failed.concat(changed.map(headlineOf)));
}

function mayGoOn({ updates }: Run): boolean {
  const slowdown = slowdownOf(updates);
  return !slowdown || ask(`${slowdown} Go on?`);
}

function describe({ config, error }: Run["failures"][number]): string {
  return failureOf(config, causeOf(error));
}

function showWarnings(map: TileMap, update: Update): string[] {
  const { config, plan } = update;
  if (makesNoLayer(plan)) {
    const text = [summaryOf(update), ...adviceOn(plan).map((each) => each.text)].join(" ");
    showIssue(map, "warn", { text, layer: config.sources[0]?.id });
    return [text];
  }
  const warnings = warningsOf(update);
  // A layer that was only just made has no id in its config.
  const own = config.layer?.id ?? allLayers(map).find(({ name }) => name === config.name)?.id;
  warnings.forEach(({ text, layer = own, ...target }) =>
    showIssue(map, "warn", { ...target, layer, text: `${config.name}: ${text}` }),
  );
  return warnings.map(({ text }) => text);
}
