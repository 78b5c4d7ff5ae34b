import { expect, test } from "vitest";
import { describePlan } from "../../src/core/plan/summary.ts";
import { CASES, comparable } from "../cases.ts";
import { describeColliders, planOf } from "../support/sketch.ts";

test.each(CASES)("$name", (sketch) => {
  const plan = planOf(sketch);
  const [actual, expected] = comparable(describeColliders(plan.colliders), sketch);
  expect(actual).toEqual(expected);
  expect(describePlan(plan)).toContain(sketch.says);
});
