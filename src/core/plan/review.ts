// Compares a stored rule with what the tiles say today.
import { flatMap } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import { guessRule } from "../rules/auto.ts";
import type { Clue } from "../rules/clues.ts";
import { matches } from "../rules/match.ts";
import { conditionsOf, formatCondition, ruleOf } from "../rules/rule.ts";
import type { Condition, Rule } from "../rules/rule.ts";
import { distinctTerms, sensorRule } from "../rules/verdicts.ts";
import type { Plan } from "./plan.ts";

/** A rule that the tiles suggest. */
export interface Offer {
  rule: Rule;
  /** Its classes and properties that the layer's own rule knows nothing of, in lower case. */
  news: string[];
}

/** What `auto` would pick now, if that takes other pieces. The level must be read with clues. */
export function offerFor({ choice, level, settings }: Plan): Offer | undefined {
  const { verdicts, rule: stored } = choice;
  if (choice.guess || settings.solid === "empty") return undefined;
  const rule = settings.sensor ? sensorRule(verdicts) : guessRule(verdicts, level).rule;
  if (!rule) return undefined;
  const moved = verdicts.filter(({ piece }) => matches(rule, piece) !== matches(stored, piece));
  if (moved.length === 0) return undefined;
  // A solid flag also moves the pieces that lack it. Any other mark moves only its own.
  const isDecisive = ({ meaning, rank }: Clue): boolean =>
    meaning === "solid" && rank !== "faint" && rank !== "likely kind";
  const causes = flatMap(moved, ({ clues }) => clues).concat(
    flatMap(verdicts, ({ clues }) => clues.filter(isDecisive)),
  );
  const known = namesIn(stored);
  const news = namesIn(ruleOf([distinctTerms(causes)])).filter((name) => !known.includes(name));
  return { rule, news: namesIn(rule).filter((name) => news.includes(name)) };
}

/** The rule for a layer of sensors beside this one, if there are any and none is a wall here. */
export function sensorOfferFor({ choice, settings }: Plan): Offer | undefined {
  const { verdicts, rule: stored } = choice;
  const rule = settings.sensor ? undefined : sensorRule(verdicts);
  const isClash = verdicts.some(
    ({ piece, sensor, isSolid }) => sensor && !isSolid && matches(stored, piece),
  );
  return rule && !isClash
    ? { rule, news: namesIn(rule).map((name) => `sensor ${name}`) }
    : undefined;
}

/** A flag is the same convention whether it is true or false. */
function namesIn(rule: Rule): string[] {
  const nameOf = (condition: Condition): string =>
    plain(formatCondition({ ...condition, not: false })).replace(/=(true|false)$/, "");
  return conditionsOf(rule)
    .filter((condition) => "name" in condition)
    .map(nameOf);
}
