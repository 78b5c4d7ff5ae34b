// The words for an update, the same in the editor and on the command line.
import { diffWarnings } from "../core/sync/report.ts";
import type { Warning } from "../core/sync/report.ts";
import { describePlan } from "../core/plan/summary.ts";
import { counted, Refusal } from "../core/base/text.ts";
import { reportFault } from "./host/fault.ts";
import type { Target } from "./targets.ts";
import type { Update } from "./update.ts";

export function summaryOf(update: Update): string {
  const { target, plan, changes } = update;
  if (makesNoLayer(update)) {
    const names = target.sources.map(({ name }) => `"${name}"`).join(", ");
    return `Found no solid tiles on ${names} (solid: ${plan.settings.solid}), so no layer was made. Paint some, or pick another layer or rule.`;
  }
  const parts = [`${target.name}: ${describePlan(plan)}`];
  target.joined.forEach(({ name }) => parts.push(`now made from "${name}" too`));
  if (changes.replaced > 0) {
    parts.push(`replaced ${counted(changes.replaced, "collider")} edited by hand`);
  }
  return parts.join("; ");
}

export function makesNoLayer({ target, plan }: Update): boolean {
  return !target.layer && plan.colliders.length === 0;
}

/** `override` names the way to replace edits by hand. */
export function warningsOf({ plan, changes }: Update, override: string): Warning[] {
  return diffWarnings(changes, override).concat(plan.warnings.map((text) => ({ text })));
}

export function failureOf(target: Target, error: unknown): string {
  const outcome = target.layer ? `"${target.name}" was left as it is.` : "No colliders were made.";
  return `${outcome} ${causeOf(error)}`;
}

export function causeOf(error: unknown): string {
  return error instanceof Refusal ? error.message : reportFault(error);
}
