import { flatMap, unique } from "../base/lists.ts";
import type { Collider } from "../model/collider.ts";
import type { Level } from "../model/level.ts";
import type { Piece } from "../model/piece.ts";
import { engineWarnings } from "../rules/engines.ts";
import { hasTerm } from "../rules/match.ts";
import { conditionsOf, faultIn, formatCondition } from "../rules/rule.ts";
import type { Rule } from "../rules/rule.ts";
import { rulesOf } from "../settings/settings.ts";
import type { Settings } from "../settings/settings.ts";
import type { Census } from "./census.ts";
import type { Choice } from "./classify.ts";

export function planWarnings(
  { layers }: Level,
  settings: Settings,
  choice: Choice,
  colliders: Collider[],
  { isFar }: Census,
): string[] {
  const warnings = engineWarnings(settings.engine, colliders);
  unique(flatMap(layers, (layer) => layer.missingImages)).forEach((image) =>
    warnings.push(
      `The image ${image} is missing, so the colliders of its tiles are a guess. Restore it.`,
    ),
  );
  if (isFar) {
    warnings.push(
      "Some colliders lie a million pixels or more from the origin, and TMX keeps only 6 digits. Save such maps as JSON.",
    );
  }
  return warnings.concat(ruleWarnings(settings, choice));
}

function ruleWarnings(settings: Settings, { solid, verdicts, bridges }: Choice): string[] {
  const pieces = verdicts.map(({ piece }) => piece).concat(bridges);
  if (pieces.length === 0) return [];
  const rules = rulesOf(settings);
  const [solidFault, bridgeFault] = [rules.solid, rules.bridges].map((rule) =>
    rule?.kind === "clauses" ? misreading(rule, pieces) : undefined,
  );
  const warnings: string[] = [];
  // Sensors come and go as a level is painted, and a layer without any is no mistake.
  const isEmpty = solid.length === 0 && settings.solid !== "empty";
  if (isEmpty && (!settings.sensor || solidFault)) {
    warnings.push(
      `No painted tile is solid under the rule "${settings.solid}". ${solidFault ?? "Check its spelling, and the tiles."}`,
    );
  } else if (solidFault) {
    warnings.push(solidFault);
  }
  return warnings.concat(bridgeFault ?? []);
}

/** A mistyped term after "or" is read as part of the name before it, which then matches nothing. */
function misreading(rule: Rule, pieces: Piece[]): string | undefined {
  const texts = conditionsOf(rule)
    .filter((term) => !pieces.some((piece) => hasTerm(term, piece)))
    .map(formatCondition);
  const text = texts.find(faultIn);
  return text && `"${text}" is read as one name, which no tile has: ${faultIn(text) ?? ""}`;
}
