// The core must give in each Tiled's engine exactly what it gives in Node. Node runs the source
// and Tiled the compiled script, so this shows faults of the engine and of our lowering alike.
import { beforeAll, expect, test } from "vitest";
import { exportedScript } from "../../tools/editor.ts";
import { inEachTiled } from "../support/tiled.ts";
import { GROUPS } from "./inputs.ts";
import { outcomeOf } from "./subjects.ts";

const script = exportedScript("test/parity/in-tiled.ts", "outcomesOf");
const groups = JSON.parse(JSON.stringify(GROUPS)).map((group) => ({
  ...group,
  inNode: group.inputs.map((input) => outcomeOf(group.subject, input)),
}));

test.each(groups)("$name: most give a result to compare", ({ inNode }) => {
  const thrown = inNode.filter((outcome) => "thrown" in outcome);
  expect(thrown.length, thrown[0]?.thrown).toBeLessThan(inNode.length / 2);
});

inEachTiled((run) => {
  let inTiled;
  beforeAll(async () => {
    inTiled = await run(script, GROUPS);
  });

  test.each(groups)("$name", (group) => {
    const outcomes = inTiled[groups.indexOf(group)];
    group.inputs.forEach((input, i) => {
      expect(outcomes[i], JSON.stringify(input)).toEqual(group.inNode[i]);
    });
  });
});
