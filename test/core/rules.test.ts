import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { FORMAT_VERSION } from "../../src/core/config/bookkeeping.ts";
import { countOf } from "../../src/core/model/level.ts";
import { planWarnings } from "../../src/core/report/warnings.ts";
import { formatRule, parseRule } from "../../src/core/rules/rule.ts";
import { SIDE_WORDS } from "../../src/core/rules/marks.ts";
import { lookUpKind, REMOVABLE, VOCABULARY } from "../../src/core/rules/words.ts";
import { parseSetting } from "../../src/core/settings/settings.ts";
import { editsOf, prepareRun } from "../../src/core/update/run.ts";
import { applyEdits, viewOf } from "../support/memory-map.ts";
import { describeColliders, mapOf, planOf, rect, updatesOf } from "../support/sketch.ts";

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
        const count = (rule) =>
          countOf(planOf({ rows: "a", tiles, settings: { solid: rule } }).solid);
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
  const warnings = planWarnings(planOf({ rows: "a", tiles: { a: { className: "A" } }, settings }));
  expect(warnings).toEqual([{ text: expect.stringContaining('"clas:B" is no term') }]);
});

test("each word of the vocabulary means what its entry says", () => {
  for (const entry of VOCABULARY) {
    for (const word of entry.words) expect(lookUpKind(word), word).toBe(entry);
  }
});

// Layers read the marks at every refresh, so one more word would change the colliders of saved maps.
// A change here needs a new format version, and the old words for layers of the old one.
test("the known words are part of the format", () => {
  const lines = VOCABULARY.map(({ meaning, kind, weight, isKindOnly, words }) =>
    [meaning, kind, weight, isKindOnly && "kind only"]
      .filter(Boolean)
      .join(", ")
      .concat(`: ${words.join(" ")}\n`),
  );
  lines.push(`removable: ${REMOVABLE.split(/\s+/).join(" ")}\n`);
  lines.push(...SIDE_WORDS.map((words) => `side: ${words}\n`));
  const frozen = readFileSync(
    join(import.meta.dirname, `../fixtures/words-${FORMAT_VERSION}.txt`),
    "utf8",
  );
  expect(lines.join("")).toBe(frozen);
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
  { collidesWith: "bird" },
  { wall: true },
  { spikes: false },
  { oneway: false },
];

test("a refresh gives what the first run gave, and no wall is a sensor", () => {
  const tile = fc.record({
    className: fc.constantFrom("", "", "Wall", "Solid", "Spikes", "JumpThrough"),
    properties: fc.subarray(MARKS, { maxLength: 2 }).map((marks) => Object.assign({}, ...marks)),
    shapes: fc.constantFrom(
      undefined,
      [rect(0, 8, 16, 8)],
      [{ ...rect(0, 0, 8, 8), className: "navigation" }],
      [rect(0, 8, 16, 8), { ...rect(0, 0, 8, 8), className: "occluder" }],
    ),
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
      const map = mapOf(sketch);
      applyEdits(map, editsOf(prepareRun(viewOf(map), { kind: "program", layers: ["Ground"] })));
      expect(editsOf(prepareRun(viewOf(map), { kind: "refresh" }))).toEqual([]);
    }),
    { numRuns: 300 },
  );
});

test("auto finds a flag among the members of a class", () => {
  const tiles = { b: { properties: { body: { members: { solid: true } } } } };
  expect(describeColliders(planOf({ rows: "b#", tiles }).colliders)).toEqual(["0,0,16,16"]);
});
