// The least change that makes a rule take some pieces, or leave them. "" is the rule that takes none.
import type { Piece } from "../model/piece.ts";
import { matches } from "../rules/match.ts";
import { formatRule, parseRule, ruleOf } from "../rules/rule.ts";
import type { Condition, Rule } from "../rules/rule.ts";
import { distinctTerms, verdictOn } from "../rules/verdicts.ts";
import { clueFor } from "./marks.ts";
import type { Mark } from "./marks.ts";

/** Nothing for `auto`, which follows the marks by itself. */
function ruleIn(text: string): Rule | undefined {
  const rule = text === "" ? ruleOf([]) : parseRule(text);
  return rule?.kind === "clauses" ? rule : undefined;
}

export function takes(text: string, piece: Piece): boolean {
  const rule = ruleIn(text);
  return rule ? matches(rule, piece) : verdictOn(piece).isSolid;
}

/** The rule, and also what gives these pieces the mark. */
export function widened(text: string, pieces: Piece[], mark: Mark): string {
  const rule = ruleIn(text);
  if (!rule) return text;
  const missed = pieces.filter((piece) => !matches(rule, piece));
  const terms = distinctTerms(missed.map((piece) => clueFor(piece, mark)));
  return terms.length > 0
    ? formatRule(ruleOf(rule.clauses.concat(terms.map((term) => [term]))))
    : text;
}

/** The rule, except for what says that these pieces are not solid. */
export function narrowed(text: string, pieces: Piece[]): string {
  const rule = ruleIn(text);
  if (!rule || !pieces.some((piece) => matches(rule, piece))) return text;
  const clauses = rule.clauses.map((clause) => {
    const wrong = pieces.filter((piece) => matches(ruleOf([clause]), piece)).map(verdictOn);
    const reasons = distinctTerms(
      wrong.map(({ isSolid, decider }) => (isSolid ? undefined : decider)),
    );
    const exceptions = reasons.map((term): Condition => ({ ...term, not: true }));
    const kept = clause.filter(({ kind, not }) => kind !== "all" || not || reasons.length === 0);
    return kept.concat(exceptions);
  });
  return formatRule(ruleOf(clauses));
}
