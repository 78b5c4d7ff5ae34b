import { expect, test } from "vitest";
import { summaryOf } from "../../src/core/report/summary.ts";
import { warningsOf } from "../../src/core/report/warnings.ts";
import { CASES, comparable, comparableSensors } from "../cases.ts";
import { describeColliders, updatesOf } from "../support/sketch.ts";

test.each(CASES)("$name", (sketch) => {
  const updates = updatesOf(sketch);
  const [colliders, ...others] = updates.map(({ plan }) => describeColliders(plan.colliders));
  const [actual, expected] = comparable(colliders, sketch);
  expect(actual).toEqual(expected);
  const [sensors, expectedSensors] = comparableSensors(others, sketch);
  expect(sensors).toEqual(expectedSensors);
  expect(summaryOf(updates[0])).toContain(sketch.says);
  const warnings = updates.flatMap((update) => warningsOf(update).map(({ text }) => text));
  expect(warnings).toEqual(sketch.warns.map((part) => expect.stringContaining(part)));
});
