// Rules in plain words.
import { listed } from "../base/text.ts";
import type { Condition, Rule } from "./rule.ts";

/** As in `tiles with "collides", and tiles of class "Platform"`. */
export function describeRule({ clauses }: Rule): string {
  return clauses.map(describeClause).join(", and ");
}

function describeClause(clause: Condition[]): string {
  const isEmpty = ({ kind, not }: Condition): boolean => kind === "empty" && !not;
  const traits = clause
    .filter((each) => !isEmpty(each) && (each.kind !== "all" || each.not))
    .map(describeCondition);
  const noun = clause.some(isEmpty) ? "unpainted cells" : traits.length > 0 ? "tiles" : "all tiles";
  return `${noun} ${listed(traits)}`.trim();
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
    case "class":
      return `${not ? "not " : ""}of class "${condition.name}"`;
    default: {
      const value = condition.value === undefined ? "" : ` = ${condition.value}`;
      const place = condition.kind === "layer" ? "on a layer " : "";
      return `${place}${having} "${condition.name}"${value}`;
    }
  }
}
