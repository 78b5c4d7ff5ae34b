// What the dialog offers for each rule, in plain words.
import { dictionary, flatMap, unique } from "../base/lists.ts";
import { counted, listed } from "../base/text.ts";
import type { Level } from "../model/level.ts";
import { countOf } from "../model/piece.ts";
import type { Piece } from "../model/piece.ts";
import { withMembers } from "../model/property.ts";
import { candidatesFor } from "../plan/advice.ts";
import { piecesOf, unpaintedPieces } from "../plan/pieces.ts";
import { termsOn } from "../rules/candidates.ts";
import { matches } from "../rules/match.ts";
import { formatCondition, formatRule, parseRule } from "../rules/rule.ts";
import { isCollisionName } from "../rules/usage.ts";
import { distinctTerms, sensorRule, verdictOn } from "../rules/verdicts.ts";
import { describeRule } from "../rules/wording.ts";

export interface Option<T = string> {
  value: T;
  text: string;
}

/** Each list has its `current` rule, however odd, and the likeliest rules come first. */
export interface Offers {
  solid: (current: string) => Option[];
  bridges: (current: string) => Option[];
  sensors: (current: string) => Option[];
  /** Values for `groupBy`. */
  groupings: string[];
  /** Nothing says what is solid: no class, property or shape, and no layer's name. */
  isUntagged: boolean;
  hasShapes: boolean;
}

export function offersFor(level: Level): Offers {
  const pieces = piecesOf(level);
  const everything = pieces.concat(unpaintedPieces(level, true));
  const known = dictionary<Option>();
  const options =
    (likely: string[]) =>
    (current: string): Option[] =>
      unique(likely.concat(current)).map((rule) => (known[rule] ??= optionFor(rule, everything)));

  const verdicts = pieces.map(verdictOn);
  const clues = flatMap(verdicts, (each) => each.clues);
  const termsMeaning = (meaning: string): string[] =>
    distinctTerms(clues.filter((clue) => clue.meaning === meaning)).map(formatCondition);
  const meant = distinctTerms(clues).map(formatCondition);
  const others = termsOn(pieces)
    .map(formatCondition)
    .filter((term) => !meant.includes(term) && !term.endsWith("=false"));
  const sensors = sensorRule(verdicts);
  const names = flatMap(pieces, ({ properties }) =>
    withMembers(properties).map(({ name }) => name),
  );
  const hasClasses = pieces.some(({ classNames }) => classNames.length > 0);
  return {
    solid: options(candidatesFor(level).map(({ rule }) => rule)),
    bridges: options(["", ...termsMeaning("bridge"), ...others, ...termsMeaning("open")]),
    sensors: options([
      "",
      ...(sensors ? [formatRule(sensors)] : []),
      ...termsMeaning("sensor"),
      ...others,
    ]),
    groupings: ["none", ...unique(names).sort(), ...(hasClasses ? ["class"] : []), "tile"],
    hasShapes: pieces.some(({ tile }) => tile.collision),
    isUntagged:
      !level.layers.every(({ name }) => isCollisionName(name)) &&
      !hasClasses &&
      names.length === 0 &&
      pieces.every(({ shapes, object }) => shapes.length === 0 && !object),
  };
}

function optionFor(value: string, pieces: Piece[]): Option {
  const rule = parseRule(value);
  if (rule?.kind !== "clauses") return { value, text: value === "" ? "None" : "Automatic" };
  const mentionsEmpty = /\bempty\b/.test(value);
  const taken = pieces.filter((piece) => (mentionsEmpty || !piece.isEmpty) && matches(rule, piece));
  const objects = countOf(taken.filter(({ object }) => object));
  const cells = countOf(taken) - objects;
  const counts = [
    ...(cells > 0 || objects === 0 ? [counted(cells, "tile")] : []),
    ...(objects > 0 ? [counted(objects, "object")] : []),
  ];
  const words = describeRule(rule);
  return { value, text: `${words[0].toUpperCase()}${words.slice(1)}  (${listed(counts)})` };
}
