// The rules that make sense for a level, to offer when the user is to choose.
import { dictionary } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import { countOf } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import { comparable, isTrue, PREFIX, withMembers } from "../model/property.ts";
import { matches } from "./match.ts";
import { canBeWritten, formatCondition, formatRule, ruleOf } from "./rule.ts";
import type { Condition, Rule, Term } from "./rule.ts";
import { mentionsSolidity } from "./sense.ts";
import { distinctTerms, solidRule, verdictOn } from "./verdicts.ts";
import { describeRule } from "./wording.ts";

export interface Candidate {
  /** A value for `solid`. */
  rule: string;
  /** As in `tiles with "collides"`. */
  words: string;
  /** The cells and objects that it takes. */
  count: number;
}

/** A property with more values than this is data, not a kind of tile. */
const MAX_VALUES = 12;

/** The likeliest first. Each takes something, and no two take the same pieces. */
export function candidateRules(pieces: Piece[], first: Rule[] = []): Candidate[] {
  const verdicts = pieces.filter(({ isEmpty }) => !isEmpty).map(verdictOn);
  const solid = verdicts.filter(({ isSolid }) => isSolid).map(({ decider }) => decider);
  const terms = termsOn(pieces);
  const single = (condition: Condition): Rule => ruleOf([[condition]]);
  const rules = first.concat(
    [undefined, { kind: "shapes" } as const, { kind: "all" } as const].map((base) =>
      solidRule(verdicts, base),
    ),
    distinctTerms(solid).map(single),
    terms.filter((term) => mentionsSolidity(formatCondition(term))).map(single),
    [single({ kind: "shapes" }), single({ kind: "all" })],
    terms.map(single),
    [single({ kind: "empty" })],
    terms.map((term) => single({ ...term, not: true })),
  );
  const seen = dictionary<boolean>();
  const candidates: Candidate[] = [];
  rules.forEach((rule) => {
    const takes = pieces.map((piece) => matches(rule, piece));
    const count = countOf(pieces.filter((_, i) => takes[i]));
    if (count === 0 || seen[takes.join()]) return;
    seen[takes.join()] = true;
    candidates.push({ rule: formatRule(rule), words: describeRule(rule), count });
  });
  return candidates;
}

/** A term for each class, each flag, and each value of a property that has few. */
export function termsOn(pieces: readonly Piece[]): Term[] {
  const byName = dictionary<Record<string, Term | undefined>>();
  const add = (name: string, value: string, term: Term): void => {
    (byName[name] ??= dictionary<Term>())[`=${comparable(value)}`] ??= term;
  };
  pieces.forEach(({ classNames, properties }) => {
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      const { name, text } = each;
      if (each.members || plain(name).startsWith(PREFIX)) return;
      const isFlag = ["", "true", "false"].includes(plain(text));
      const value = isFlag ? (isTrue(each) ? undefined : "false") : text.trim();
      add(`property:${plain(name)}`, value ?? "true", { kind: "property", name, value });
    });
  });
  const terms: Term[] = [];
  Object.keys(byName)
    .sort()
    .forEach((name) => {
      const found = Object.values(byName[name] ?? {}) as Term[];
      if (found.length <= MAX_VALUES || name === "class") terms.push(...found.slice(0, 50));
    });
  return terms.filter(canBeWritten);
}
