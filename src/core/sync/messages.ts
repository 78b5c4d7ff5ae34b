// The words for an update, the same in the editor and on the command line.
import { MANY_OBJECTS } from "../base/limits.ts";
import { counted, withCommas } from "../base/text.ts";
import { diffWarnings, staysStale } from "../ownership/report.ts";
import type { Remedies, Warning } from "../ownership/report.ts";
import { describePlan } from "../plan/summary.ts";
import { otherRules } from "./advice.ts";
import type { Target } from "./targets.ts";
import type { Update } from "./update.ts";

export const EDITOR_REMEDIES = {
  replace: "run Generate Colliders",
  rebuild: "run Rebuild Colliders",
};

export function summaryOf(update: Update): string {
  const { target, plan, changes } = update;
  if (makesNoLayer(update)) {
    const names = target.sources.map(({ name }) => `"${name}"`).join(", ");
    const remedy =
      plan.choice.verdicts.length > 0 && plan.choice.solid.length === 0
        ? otherRules(target, plan)
        : "Paint some, or pick another layer or rule.";
    return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. ${remedy}`;
  }
  const parts = [`${target.name}: ${describePlan(plan)}`];
  const too = target.sources.length > target.joined.length ? " too" : "";
  target.joined.forEach(({ name }) => parts.push(`now made from "${name}"${too}`));
  parts.push(...(target.preset?.notes ?? []));
  if (changes.edited.length + changes.deleted > 0) parts.push("counted without the edits by hand");
  if (changes.replaced > 0) {
    parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
  }
  return parts.join("; ");
}

export function makesNoLayer({ target, plan }: Update): boolean {
  return !target.layer && !target.preset && plan.colliders.length === 0;
}

export function warningsOf({ plan, changes, advice }: Update, remedies: Remedies): Warning[] {
  const texts = plan.warnings.concat(advice);
  return diffWarnings(changes, remedies).concat(texts.map((text) => ({ text })));
}

export function failureOf({ layer, name }: Target, cause: string): string {
  return `${layer ? `"${name}" was left as it is.` : "No colliders were made."} ${cause}`;
}

/** A warning if these updates are so large that the editor should ask first. */
export function slowdownOf(updates: readonly Update[]): string | undefined {
  const work = updates.reduce(
    (sum, { edit }) => sum + Math.max(edit.add.length + edit.restyle.length, edit.remove.length),
    0,
  );
  if (work <= MANY_OBJECTS) return undefined;
  return `This changes ${withCommas(work)} objects, which can slow Tiled down for a long time.`;
}

/** How a layer stands for a program. `isWritten` says whether the update was applied. */
export function statusOf(update: Update, isWritten: boolean): LayerStatus {
  if (makesNoLayer(update)) return "skipped";
  if (staysStale(update.changes) || (update.touches === "objects" && !isWritten)) return "stale";
  return isWritten && isWorthWriting(update) ? "updated" : "fresh";
}

export type LayerStatus = "fresh" | "updated" | "stale" | "skipped";

/** Bookkeeping alone is no reason to rewrite a file. */
export function isWorthWriting({ touches }: Update): boolean {
  return touches === "objects" || touches === "settings";
}
