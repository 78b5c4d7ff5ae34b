// The language of `solid` and `bridges`: terms joined by `and` and `or`. This file parses a rule,
// spells it, matches it against a piece, and puts it in plain words.
import type { PieceInfo } from "../model/level.ts";
import { flatMap, remembering } from "../model/lists.ts";
import { comparable, findProperty, isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { listed, plain } from "../model/text.ts";

export type Term =
  | { kind: "all" | "empty" | "shapes" | "marked" }
  | { kind: "class" | "terrain"; name: string }
  | { kind: "property" | "layer"; name: string; value?: string };

/** A term, with or without `not`. */
export type Condition = Term & { not?: boolean };

/** Holds if all conditions of one clause do. */
export interface Rule {
  clauses: Condition[][];
  /** The whole text as one term, for a class such as "Rock and Roll". It wins where it matches. */
  whole?: Condition;
}

const WORDS = ["all", "empty", "shapes", "marked"] as const;

/** Nothing if the text is no rule, as `auto` and "" are not. */
export const parseRule = remembering(readRule);

function readRule(text: string): Rule | undefined {
  // From the right, because a word is an operator only if a term follows it.
  let clauses: Condition[][] = [[]];
  let end = text.length;
  operatorsIn(text)
    .reverse()
    .forEach(({ at, word }) => {
      const condition = parseCondition(text.slice(at + word.length, end));
      if (!condition) return;
      clauses[0] = [condition, ...clauses[0]];
      if (word === "or") clauses = [[], ...clauses];
      end = at;
    });
  const first = parseCondition(text.slice(0, end));
  const whole = parseCondition(text);
  if (!first) return whole && { clauses: [[whole]] };
  clauses[0] = [first, ...clauses[0]];
  return end < text.length && whole ? { clauses, whole } : { clauses };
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
  const parts = /^(not\s+)?(?:(property|class|layer|terrain)\s*:)?(.*)$/i.exec(text.trim());
  if (!parts) return undefined;
  const not = Boolean(parts[1]);
  if (!parts[2]) {
    const word = WORDS.find((each) => each === plain(parts[3]));
    return word && { kind: word, not };
  }
  const kind = plain(parts[2]) as "property" | "class" | "layer" | "terrain";
  const hasNoValue = kind === "class" || kind === "terrain";
  const [name, ...value] = hasNoValue ? [parts[3]] : parts[3].split("=");
  if (name.trim() === "") return undefined;
  const term = { kind, name: name.trim(), not };
  if (hasNoValue || value.length === 0) return term;
  return { ...term, kind, value: value.join("=").trim() };
}

export function conditionsOf({ clauses }: Rule): Condition[] {
  return flatMap(clauses, (clause) => clause);
}

/** The terms of all these settings that are rules. */
export function termsIn(texts: string[]): Condition[] {
  return flatMap(texts.map(parseRule), (rule) => (rule ? conditionsOf(rule) : []));
}

/** The standard spelling, which parses to the same rule. */
export function formatRule(rule: Rule): string {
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
  if (!parsed || parsed.whole) return false;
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
  if (/^(property|class|layer|terrain):/i.test(word)) {
    return `A name is missing after "${word.split("=")[0]}".`;
  }
  if (next && parseCondition(word)) return `"and" or "or" is missing before "${next}".`;
  return `"${word}" is no term.`;
}

/** `not class:Wall` is about painted tiles. A rule reaches the other cells only if it says so. */
export function reachesEmpty(rule: Rule): boolean {
  return conditionsOf(rule).some(({ kind, not }) => kind === (not ? "all" : "empty"));
}

/** Whether the text is a rule that takes the piece. */
export function follows(text: string, piece: PieceInfo): boolean {
  const rule = parseRule(text);
  return rule !== undefined && matches(rule, piece);
}

export function matches(rule: Rule, piece: PieceInfo): boolean {
  const { clauses, whole } = rule;
  if (piece.isEmpty && !reachesEmpty(rule)) return false;
  if (whole && hasTerm(whole, piece)) return !whole.not && reaches([whole], piece);
  const isMet = (each: Condition): boolean => hasTerm(each, piece) !== Boolean(each.not);
  return clauses.some((clause) => clause.every(isMet) && reaches(clause, piece));
}

/** A shape for navigation or light counts only if the clause names its own class or property. */
function reaches(clause: Condition[], { onlyBy }: PieceInfo): boolean {
  return !onlyBy || clause.some((each) => "name" in each && !each.not && hasTerm(each, onlyBy));
}

/** Ignores a `not` before the term. */
export function hasTerm(term: Term, piece: PieceInfo): boolean {
  switch (term.kind) {
    case "all":
      return !piece.isEmpty;
    case "empty":
      return piece.isEmpty === true;
    case "shapes":
      return piece.shapes.length > 0;
    case "marked":
      return piece.isSolid === true;
    case "terrain":
      return (piece.terrains ?? flatMap(piece.tile.terrains ?? [], (names) => names)).some(
        (name) => plain(name) === plain(term.name),
      );
    case "class":
      return piece.classNames.some((name) => plain(name) === plain(term.name));
    case "property":
      return hasValue(findProperty(piece.properties, term.name), term.value);
    case "layer":
      return hasValue(findProperty(layerProperties(piece), term.name), term.value);
  }
}

export function layerProperties({ layerTags }: PieceInfo): Property[] {
  return flatMap(layerTags, ({ properties }) => properties);
}

function hasValue(found: Property | undefined, value = "true"): boolean {
  if (!found) return false;
  const wanted = comparable(value);
  if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
  return comparable(found.text) === wanted;
}

/** As in `tiles with "collides", and tiles of class "Platform"`. */
export function describeRule({ clauses }: Rule): string {
  return clauses.map(describeClause).join(", and ");
}

function describeClause(clause: Condition[]): string {
  const isEmpty = ({ kind, not }: Condition): boolean => kind === "empty" && !not;
  const details = clause
    .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
    .map(describeCondition);
  const noun = clause.some(isEmpty)
    ? "unpainted cells"
    : details.length > 0
      ? "tiles"
      : "all tiles";
  return `${noun} ${listed(details)}`.trim();
}

function describeCondition(condition: Condition): string {
  const { not } = condition;
  const having = not ? "without" : "with";
  switch (condition.kind) {
    case "all":
      return "that are not painted";
    case "empty":
      return "that are painted";
    case "shapes":
      return `${having} collision shapes`;
    case "marked":
      return `${not ? "not " : ""}marked as solid`;
    case "class":
    case "terrain":
      return `${not ? "not " : ""}of ${condition.kind} "${condition.name}"`;
    default: {
      const value = condition.value === undefined ? "" : ` = ${condition.value}`;
      const place = condition.kind === "layer" ? "on a layer " : "";
      return `${place}${having} "${condition.name}"${value}`;
    }
  }
}
