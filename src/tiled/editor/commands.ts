// Updates in the editor: those that the user asks for, and the one before each save.
import { MANY_OBJECTS } from "../../core/base/limits.ts";
import { flatMap } from "../../core/base/lists.ts";
import type { Settings } from "../../core/settings/settings.ts";
import { counted, Refusal, withCommas } from "../../core/base/text.ts";
import { applyUpdates } from "../write/apply.ts";
import { ask, showAlert, showIssue, showSummaries } from "./feedback.ts";
import { failureOf, makesNoLayer, summaryOf, warningsOf } from "../../core/sync/messages.ts";
import { allTargets } from "../../core/sync/targets.ts";
import type { Target } from "../../core/sync/targets.ts";
import { prepareUpdate, refreshesOnSave } from "../../core/sync/update.ts";
import type { Update } from "../../core/sync/update.ts";

export function updateNow(
  targets: Target[],
  undoText: string,
  overrides?: Partial<Settings>,
): void {
  const problems: string[] = [];
  const updates = flatMap(targets, (target) => {
    try {
      const update = prepareUpdate(target, { handEdits: "replace", overrides });
      if (!makesNoLayer(update)) return [update];
      problems.push(summaryOf(update));
    } catch (error) {
      problems.push(failureOf(target, error));
    }
    return [];
  });
  const work = updates.reduce((sum, update) => sum + workOf(update), 0);
  if (work > MANY_OBJECTS && !ask(`${tooMuch(work)} Go on?`)) return;
  applyUpdates(targets[0].map, updates, undoText);
  updates.forEach(showWarnings);
  showSummaries(updates.map(summaryOf));
  if (problems.length > 0) showAlert(problems.join("\n\n"));
}

/** Never asks and never alerts: the user is saving, not talking to us. */
export function refreshBeforeSave(map: TileMap): void {
  const updates = flatMap(allTargets(map), (target) => {
    try {
      if (!refreshesOnSave(target)) return [];
      const update = prepareUpdate(target, { handEdits: "keep" });
      if (workOf(update) <= MANY_OBJECTS) return [update];
      throw new Refusal(`${tooMuch(workOf(update))} Run Generate Colliders to go ahead.`);
    } catch (error) {
      showIssue(target, "error", { text: failureOf(target, error) });
      return [];
    }
  });
  applyUpdates(map, updates, "Refresh Colliders");
  updates.forEach(showWarnings);
  showSummaries(updates.filter(({ touches }) => touches === "objects").map(summaryOf));
}

function workOf({ changes }: Update): number {
  return Math.max(changes.add.length + changes.restyle.length, changes.remove.length);
}

function tooMuch(work: number): string {
  return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
}

function showWarnings(update: Update): void {
  const { target, changes } = update;
  const warnings = warningsOf(update, "run Generate Colliders");
  if (changes.replaced > 0) {
    warnings.push({
      text: `Replaced ${counted(changes.replaced, "collider")} edited by hand. Undo brings the edits back.`,
    });
  }
  warnings.forEach(({ text, object }) =>
    showIssue(target, "warn", { text: `${target.name}: ${text}`, object }),
  );
}
