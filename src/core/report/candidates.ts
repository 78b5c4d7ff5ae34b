// The rules that make sense for a level, to offer where the user is to choose one.
import type { Level, Piece } from "../model/level.ts";
import { dictionary, flatMap, unique } from "../model/lists.ts";
import type { Dictionary } from "../model/lists.ts";
import { comparable, isTrue, PREFIX, withColon, withMembers } from "../model/property.ts";
import { plain } from "../model/text.ts";
import { piecesOf, unpaintedPieces } from "../plan/pieces.ts";
import { canBeWritten, follows, formatCondition } from "../rules/rule.ts";
import type { Condition, Term } from "../rules/rule.ts";
import { mentionsSolidity } from "../rules/words.ts";

/** A property with more values than this is data, not a kind of tile. */
const MAX_VALUES = 12;
const MAX_CLASSES = 50;

/**
 * The likeliest first. Apart from the terrains, each takes something, and no two take the same
 * pieces. The level must be read with `anyRuleKey` or `identityKey`.
 */
export function candidatesFor(level: Level, terrainNames: string[] = []): string[] {
  const painted = piecesOf(level);
  const pieces = [...painted, ...unpaintedPieces(level, true).filter(({ count }) => count > 0)];
  const solid = flatMap(painted, ({ isSolid, mainMark }) =>
    isSolid && mainMark ? [mainMark.term] : [],
  );
  const terms = termsOn(pieces);
  const conditions: Condition[] = [
    ...solid.filter(canBeWritten),
    ...terms.filter((term) => mentionsSolidity(formatCondition(term))),
    { kind: "shapes" },
    { kind: "all" },
    ...terms,
    { kind: "empty" },
    ...terms.map((term) => ({ ...term, not: true })),
  ];
  const seen = dictionary<boolean>();
  const distinct = unique(conditions.map(formatCondition)).filter((text) => {
    const takes = pieces.map((piece) => follows(text, piece));
    return takes.includes(true) && !seen[takes.join()] && (seen[takes.join()] = true);
  });
  // Two terrains may lie on the same tiles, and still take other parts of them.
  const alone = unique(terrainNames).map((name) => `terrain:${name}`);
  return alone.concat(solid.length > 0 ? alone.map((term) => `marked or ${term}`) : [], distinct);
}

/** A term for each class, each flag, and each value of a property that has few. */
export function termsOn(pieces: readonly Piece[]): Term[] {
  const byName = dictionary<Dictionary<Term>>();
  const add = (name: string, value: string, term: Term): void => {
    (byName[name] ??= dictionary<Term>())[`=${comparable(value)}`] ??= term;
  };
  pieces.forEach(({ classNames, properties }) => {
    classNames.forEach((name) => add("class", name, { kind: "class", name }));
    withMembers(properties).forEach((each) => {
      const { name, text } = each;
      if (each.members || plain(withColon(name)).startsWith(PREFIX)) return;
      const isFlag = ["", "true", "false"].includes(plain(text));
      const value = isFlag ? (isTrue(each) ? undefined : "false") : text.trim();
      add(`property:${plain(name)}`, value ?? "true", { kind: "property", name, value });
    });
  });
  const terms = flatMap(Object.keys(byName).sort(), (name) => {
    const values = Object.values(byName[name] ?? {}) as Term[];
    return values.length <= MAX_VALUES || name === "class" ? values.slice(0, MAX_CLASSES) : [];
  });
  return terms.filter(canBeWritten);
}
