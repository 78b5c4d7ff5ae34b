// What the parity test feeds to the functions of subjects.ts. Inputs must be plain JSON.
import fc from "fast-check";
import { RECTANGLE_METHODS, SMOOTH_FACES } from "../../src/core/mesh/rectangles.ts";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { CASES } from "../cases.ts";
import { grids } from "../support/random.ts";
import { MEANINGS, SKETCHES } from "./sketches.ts";

/** A tenth of the property tests' runs, from their seed. */
const sample = (arbitrary) =>
  fc.sample(fc.noBias(arbitrary), Math.ceil(fc.readConfigureGlobal().numRuns / 10));

const randomLevels = Object.entries(SKETCHES).flatMap(([kind, sketches]) =>
  SETTINGS.merge.field.choices.map((merge) => ({
    name: `random levels of ${kind}, merged by ${merge}`,
    subject: "plan",
    inputs: sample(sketches).map((each) => ({ ...each, settings: { ...each.settings, merge } })),
  })),
);

const randomMeanings = Object.entries(MEANINGS).map(([kind, { subject = "plan", sketches }]) => ({
  name: kind,
  subject,
  inputs: sample(sketches),
}));

const merges = fc.record({
  grid: grids,
  merge: fc.constantFrom(...RECTANGLE_METHODS),
  smooth: fc.constantFrom(...SMOOTH_FACES),
});

/** The opaque boxes of a tile, as left, top, width and height. */
const art = fc.array(fc.tuple(fc.nat(16), fc.nat(24), fc.nat(32), fc.nat(16)), { maxLength: 4 });

export const GROUPS = [
  { name: "the case table", subject: "plan", inputs: CASES },
  ...randomLevels,
  ...randomMeanings,
  { name: "random grids", subject: "mergeRectangles", inputs: sample(merges) },
  { name: "random art", subject: "traceTiles", inputs: sample(fc.tuple(art, art)) },
];
