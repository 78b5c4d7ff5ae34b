// Compares a stored rule with what the tiles say today.
import { plain } from "../base/text.ts";
import { guessRule } from "../rules/auto.ts";
import { matches } from "../rules/match.ts";
import { conditionsOf, formatCondition } from "../rules/rule.ts";
import type { Condition, Rule } from "../rules/rule.ts";
import { sensorRule } from "../rules/verdicts.ts";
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
  if (!rule || verdicts.every(({ piece }) => matches(rule, piece) === matches(stored, piece))) {
    return undefined;
  }
  const known = namesIn(stored);
  return { rule, news: namesIn(rule).filter((name) => !known.includes(name)) };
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
