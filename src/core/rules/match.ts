// Whether a rule holds for a piece.
import { flatMap } from "../base/lists.ts";
import { plain } from "../base/text.ts";
import type { Traits } from "../model/piece.ts";
import { comparable, findProperty, isTrue } from "../model/property.ts";
import type { Property } from "../model/property.ts";
import { conditionsOf } from "./rule.ts";
import type { Condition, Rule, Term } from "./rule.ts";

/** `not class:Wall` is about painted tiles. A rule reaches the other cells only if it says so. */
export function reachesEmpty(rule: Rule): boolean {
  return conditionsOf(rule).some(({ kind, not }) => kind === (not ? "all" : "empty"));
}

export function matches(rule: Rule, traits: Traits): boolean {
  const { clauses, whole } = rule;
  if (traits.isEmpty && !reachesEmpty(rule)) return false;
  if (whole && hasTerm(whole, traits)) return !whole.not;
  return clauses.some((clause) => clause.every((condition) => meets(condition, traits)));
}

function meets(condition: Condition, traits: Traits): boolean {
  return hasTerm(condition, traits) !== Boolean(condition.not);
}

/** Whatever `not` stands before it. */
export function hasTerm(term: Term, traits: Traits): boolean {
  switch (term.kind) {
    case "all":
      return !traits.isEmpty;
    case "empty":
      return traits.isEmpty === true;
    case "shapes":
      return traits.shapes.length > 0;
    case "class":
      return traits.classNames.some((name) => plain(name) === plain(term.name));
    case "property":
      return hasValue(findProperty(traits.properties, term.name), term.value);
    case "layer":
      return hasValue(findProperty(layerProperties(traits), term.name), term.value);
  }
}

export function layerProperties({ layerTags }: Traits): Property[] {
  return flatMap(layerTags, ({ properties }) => properties);
}

function hasValue(found: Property | undefined, value = "true"): boolean {
  if (!found) return false;
  const wanted = comparable(value);
  if (wanted === "true" || wanted === "false") return isTrue(found) === (wanted === "true");
  return comparable(found.text) === wanted;
}
