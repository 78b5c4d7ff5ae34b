import fc from "fast-check";
import { expect, test } from "vitest";
import { candidatesFor } from "../../src/core/plan/advice.ts";
import { formatRule, parseRule } from "../../src/core/rules/rule.ts";
import { senseOf } from "../../src/core/rules/sense.ts";
import { VOCABULARY } from "../../src/core/rules/vocabulary.ts";
import { parseSetting } from "../../src/core/settings/settings.ts";
import { describeColliders, levelOf, planOf, rect, updatesOf } from "../support/sketch.ts";

const joined = (...words) =>
  fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 5 }).map((all) => all.join(" "));

test("a rule's stored spelling is the same rule", () => {
  const texts = joined("class:a", "Property: b = 1", "layer:c", "not", "and", "OR", "all", "x");
  fc.assert(
    fc.property(texts, (text) => {
      const rule = parseRule(text);
      const meaningOf = (each) => JSON.stringify(each.clauses).toLowerCase().replace(/ /g, "");
      if (rule) expect(meaningOf(parseRule(formatRule(rule)))).toBe(meaningOf(rule));
    }),
    { numRuns: 2000 },
  );
});

test("a single term still names a class or a value that holds and, or and not", () => {
  fc.assert(
    fc.property(joined("rock", "and", "or", "not", "all", "shapes"), (name) => {
      const tiles = { a: { className: name, properties: { kind: name } } };
      for (const solid of [`class:${name}`, `property:kind=${name}`]) {
        const count = (rule) => planOf({ rows: "a", tiles, settings: { solid: rule } }).tally.cells;
        expect([count(solid), count(`not ${solid}`)]).toEqual([1, 0]);
      }
    }),
  );
});

test.each([
  ["clas:Wall", '"clas:Wall" is no term.'],
  ["shapes or not colides", '"colides" is no term.'],
  ["shapes class:Wall", '"and" or "or" is missing before "class:Wall".'],
  ["shapes or", 'A term is missing beside "and" or "or".'],
  ["all and property:", 'A name is missing after "property:".'],
])("the refusal of %j points at the word", (text, fault) => {
  expect(() => parseSetting("solid", text, "solid")).toThrow(fault);
});

test("a mistyped term that is read as part of a name is pointed at too", () => {
  const settings = { solid: "class:A or clas:B" };
  const { warnings } = planOf({ rows: "a", tiles: { a: { className: "A" } }, settings });
  expect(warnings).toEqual([expect.stringContaining('"clas:B" is no term')]);
});

test("each word of the vocabulary means what its entry says", () => {
  for (const entry of VOCABULARY) {
    for (const word of entry.words) expect(senseOf(word, "kind"), word).toBe(entry);
  }
});

const MARKS = [
  { collides: true },
  { collides: false },
  { passable: true },
  { isSolid: true },
  { oneway: true },
  { sensor: true },
  { ladder: true },
  { type: "water" },
  { collision: "none" },
];

test("the rule that auto stores gives what auto gave, and no wall is a sensor", () => {
  const tile = fc.record({
    className: fc.constantFrom("", "", "Wall", "Solid", "Spikes", "JumpThrough"),
    properties: fc.subarray(MARKS, { maxLength: 2 }).map((marks) => Object.assign({}, ...marks)),
    shapes: fc.constantFrom(undefined, [rect(0, 8, 16, 8)]),
  });
  fc.assert(
    fc.property(fc.record({ a: tile, b: tile, c: tile, d: tile }), (tiles) => {
      const sketch = { rows: "a.b.c.d.#/a.b.c.d.#", tiles };
      const plans = updatesOf(sketch).map(({ plan }) => plan);
      const [walls, sensors] = [false, true].map((sensor) =>
        plans
          .filter(({ settings }) => settings.sensor === sensor)
          .flatMap((plan) => plan.colliders),
      );
      const blocked = walls.filter(({ material }) => material.properties.length === 0);
      expect(sensors.filter(({ figure }) => blocked.some((b) => b.figure.x === figure.x))).toEqual(
        [],
      );
      for (const { colliders, settings } of plans) {
        const again = planOf({
          ...sketch,
          settings: { solid: settings.solid, sensor: settings.sensor },
        });
        expect(describeColliders(again.colliders)).toEqual(describeColliders(colliders));
      }
    }),
    { numRuns: 300 },
  );
});

test("candidates come in plain words with their counts, the guess first", () => {
  const tiles = { w: { properties: { blocked: true } }, t: { className: "Tree" } };
  expect(candidatesFor(levelOf({ rows: "wwt#..", tiles })).slice(0, 4)).toEqual([
    { rule: "property:blocked", words: 'tiles with "blocked"', count: 2 },
    { rule: "all", words: "all tiles", count: 4 },
    { rule: "class:Tree", words: 'tiles of class "Tree"', count: 1 },
    { rule: "empty", words: "unpainted cells", count: 2 },
  ]);
});
