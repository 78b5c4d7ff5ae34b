// What the parity test feeds to the functions of subjects.ts. Inputs must be plain JSON.
import fc from "fast-check";
import { SETTINGS } from "../../src/core/settings/settings.ts";
import { CASES } from "../cases.ts";
import { grids } from "../support/random.ts";
import { SKETCHES } from "./sketches.ts";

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

const options = fc.record({ merge: fc.constantFrom("fewest", "rows", "walls") });

/** The opaque boxes of a tile, as left, top, width and height. */
const art = fc.array(fc.tuple(fc.nat(16), fc.nat(24), fc.nat(32), fc.nat(16)), { maxLength: 4 });

export const GROUPS = [
  { name: "the case table", subject: "plan", inputs: CASES },
  ...randomLevels,
  {
    name: "random grids",
    subject: "mergeGrid",
    inputs: sample(fc.record({ grid: grids, options })),
  },
  { name: "random art", subject: "traceTiles", inputs: sample(fc.tuple(art, art)) },
];
