// The language of `solid` and `bridges`: terms joined by `and` and `or`.
import { flatMap, remembering } from "../base/lists.ts";
import { plain } from "../base/text.ts";

export type Term =
  | { kind: "all" | "empty" | "shapes" }
  | { kind: "class"; name: string }
  | { kind: "property" | "layer"; name: string; value?: string };

/** A term, with or without `not`. */
export type Condition = Term & { not?: boolean };

/** Holds if all conditions of one clause do. */
export interface Rule {
  kind: "clauses";
  clauses: Condition[][];
  /** The whole text as one term, since a name may hold "and" or "or". It counts where it matches. */
  whole?: Condition;
}

export type RuleOrAuto = Rule | { kind: "auto" };

const WORDS = ["all", "empty", "shapes"] as const;

export function ruleOf(clauses: Condition[][]): Rule {
  return { kind: "clauses", clauses };
}

export function conditionsOf({ clauses }: Rule): Condition[] {
  return flatMap(clauses, (clause) => clause);
}

/** Nothing if the text is no rule. */
export const parseRule = remembering(readRule);

function readRule(text: string): RuleOrAuto | undefined {
  if (plain(text) === "auto") return { kind: "auto" };
  // From the right, because a word is an operator only if a term follows it.
  const clauses: Condition[][] = [[]];
  let end = text.length;
  operatorsIn(text)
    .reverse()
    .forEach(({ at, word }) => {
      const condition = parseCondition(text.slice(at + word.length, end));
      if (!condition) return;
      clauses[0].unshift(condition);
      if (word === "or") clauses.unshift([]);
      end = at;
    });
  const first = parseCondition(text.slice(0, end));
  const whole = parseCondition(text);
  if (!first) return whole && ruleOf([[whole]]);
  clauses[0].unshift(first);
  return end < text.length && whole ? { ...ruleOf(clauses), whole } : ruleOf(clauses);
}

function operatorsIn(text: string): { at: number; word: string }[] {
  const found: { at: number; word: string }[] = [];
  const pattern = /\s(and|or)(?=\s)/gi;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    found.push({ at: match.index + 1, word: plain(match[1]) });
  }
  return found;
}

function parseCondition(text: string): Condition | undefined {
  const parts = /^(not\s+)?(?:(property|class|layer)\s*:)?(.*)$/i.exec(text.trim());
  if (!parts) return undefined;
  const not = Boolean(parts[1]);
  if (!parts[2]) {
    const word = WORDS.find((each) => each === plain(parts[3]));
    return word && { kind: word, not };
  }
  const kind = plain(parts[2]) as "property" | "class" | "layer";
  const [name, ...value] = kind === "class" ? [parts[3]] : parts[3].split("=");
  if (name.trim() === "") return undefined;
  const term = { kind, name: name.trim(), not };
  return value.length > 0 && kind !== "class"
    ? { ...term, kind, value: value.join("=").trim() }
    : term;
}

/** The standard spelling, which parses to the same rule. */
export function formatRule(rule: RuleOrAuto): string {
  if (rule.kind === "auto") return "auto";
  if (rule.whole) return formatCondition(rule.whole);
  return rule.clauses.map((clause) => clause.map(formatCondition).join(" and ")).join(" or ");
}

export function formatCondition(condition: Condition): string {
  const name = "name" in condition ? `:${condition.name}` : "";
  const value = "value" in condition && condition.value !== undefined ? `=${condition.value}` : "";
  return `${condition.not ? "not " : ""}${condition.kind}${name}${value}`;
}

/** False if a name or a value would be read as something else, such as a name with "=" in it. */
export function canBeWritten(term: Term): boolean {
  const parsed = parseRule(formatCondition(term));
  if (parsed?.kind !== "clauses" || parsed.whole) return false;
  const [[read]] = parsed.clauses;
  return !("name" in read && "name" in term) || read.name === term.name.trim();
}

/** Points at the first word that is wrong, also where a rule takes that word as part of a name. */
export function faultIn(text: string): string | undefined {
  const parts = ` ${text} `.replace(/\s(and|or)(?=\s)/gi, " \n").split("\n");
  const bad = parts.find((part) => !parseCondition(part))?.trim();
  if (bad === undefined) return undefined;
  if (bad === "") return parts.length > 1 ? 'A term is missing beside "and" or "or".' : undefined;
  const [word, next] = bad.replace(/^not\s+/i, "").split(/\s+/);
  if (/^(property|class|layer):/i.test(word)) {
    return `A name is missing after "${word.split("=")[0]}".`;
  }
  if (next && parseCondition(word)) return `"and" or "or" is missing before "${next}".`;
  return `"${word}" is no term.`;
}
