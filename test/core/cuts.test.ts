import fc from "fast-check";
import { expect, test } from "vitest";
import { depthAt, totalDepthAt } from "../support/checker.ts";
import { figuresOf, polygon, rect, SLOPE } from "../support/sketch.ts";

const whole = (min, max) => fc.noBias(fc.integer({ min, max }));
const hole = fc.oneof(
  fc
    .tuple(whole(-4, 44), whole(-4, 44), whole(1, 30), whole(1, 30), fc.constantFrom(0, 0, 25))
    .map((box) => rect(...box)),
  fc
    .array(fc.tuple(whole(-4, 52), whole(-4, 52)), { minLength: 3, maxLength: 5 })
    .map((points) => polygon(points.join(" "))),
);
const rows = fc
  .array(fc.constantFrom("#", "#", "s", "."), { minLength: 9, maxLength: 9 })
  .map((cells) => cells.join("").match(/.../g).join("/"));
const SAMPLES = Array.from({ length: 24 * 24 }, (_, i) => [
  2 * (i % 24) + 0.4137,
  2 * Math.floor(i / 24) + 0.5719,
]);
const AROUND = [-0.5, 0, 0.5].flatMap((dx) => [-0.5, 0, 0.5].map((dy) => [dx, dy]));

test.each(["fewest", "rows", "walls", "outline"])("a cut takes out its own area: %s", (merge) => {
  fc.assert(
    fc.property(rows, fc.array(hole, { minLength: 1, maxLength: 3 }), (text, objects) => {
      const sketch = { tiles: { s: SLOPE }, settings: { merge, solid: "all" } };
      const uncut = figuresOf({ ...sketch, rows: text });
      const cut = figuresOf({ ...sketch, layers: [{ rows: text }, { objects, role: "cut" }] });
      const isSolid = (x, y) =>
        totalDepthAt(uncut, x, y) > 0 && !objects.some((object) => depthAt(object, x, y));
      const isWrong = ([x, y]) =>
        AROUND.every(([dx, dy]) => isSolid(x + dx, y + dy) !== totalDepthAt(cut, x, y) > 0);
      expect(SAMPLES.filter(isWrong)).toEqual([]);
    }),
    { numRuns: Number(process.env.RUNS ?? 40) },
  );
});
