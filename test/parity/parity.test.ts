// The core must give in each of Qt's engines exactly what it gives in Node. Node runs the source
// and Qt the compiled script, so this shows faults of the engine and of our lowering alike.
import { expect, test } from "vitest";
import { inEachEngine } from "../support/engines.ts";
import { GROUPS } from "./inputs.ts";
import { MEANINGS } from "./sketches.ts";
import { outcomeOf } from "./subjects.ts";

const groups = JSON.parse(JSON.stringify(GROUPS)).map((group) => ({
  ...group,
  inNode: group.inputs.map((input) => outcomeOf(group.subject, input)),
}));

test.each(groups)("$name: most give a result to compare", ({ inNode }) => {
  const thrown = inNode.filter((outcome) => "thrown" in outcome);
  expect(thrown.length, thrown[0]?.thrown).toBeLessThan(inNode.length / 2);
});

test.each(Object.keys(MEANINGS))("%s: most levels have some", (kind) => {
  const { inNode } = groups.find(({ name }) => name === kind);
  const shown = inNode.filter(({ result }) => result && MEANINGS[kind].isShownBy(result.plan));
  expect(shown.length).toBeGreaterThan(inNode.length / 2);
});

inEachEngine((call) => {
  // One run for each group: all of them at once would be too slow for a busy machine.
  test.each(groups)("$name", async (group) => {
    const outcomes = await call(
      "test/parity/subjects.ts",
      "outcomesOf",
      GROUPS[groups.indexOf(group)],
    );
    group.inputs.forEach((input, i) => {
      expect(outcomes[i], JSON.stringify(input)).toEqual(group.inNode[i]);
    });
  });
});
