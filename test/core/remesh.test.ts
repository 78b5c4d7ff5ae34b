import fc from "fast-check";
import { expect, test } from "vitest";
import { MESHERS } from "../../src/core/merge/meshers.ts";
import { remesh } from "../../src/core/merge/remesh.ts";
import { align } from "../../src/core/ownership/align.ts";
import { regionOf } from "../../src/core/region/region.ts";
import { rect } from "../support/sketch.ts";

const OPTIONS = { smooth: "floors", tolerance: { edge: 0.5 } };
const solidOf = (boxes) => ({ region: regionOf(boxes), freeforms: [] });
const boxAt = (x, y, width, height) => ({ left: x, top: y, right: x + width, bottom: y + height });

const side = fc.integer({ min: 1, max: 3 });
const box = fc.tuple(fc.nat(19), fc.nat(19), side, side).map((numbers) => boxAt(...numbers));
const boxes = (minLength, maxLength) => fc.array(box, { minLength, maxLength, size: "max" });

test.each(["fewest", "rows"])("%s gives the same with an earlier mesh as without", (method) => {
  let patched = 0;
  fc.assert(
    fc.property(boxes(20, 70), fc.array(boxes(0, 2), { minLength: 4 }), (lasting, passing) => {
      let earlier;
      for (const extra of passing) {
        const solid = solidOf(lasting.concat(extra));
        const { figures, mesh } = remesh(method, solid, OPTIONS, earlier);
        expect(JSON.stringify(figures)).toBe(JSON.stringify(MESHERS[method](solid, OPTIONS)));
        if (figures.some((figure) => earlier?.rectangles.includes(figure))) patched++;
        earlier = mesh;
      }
    }),
  );
  expect(patched).toBeGreaterThan(300);
});

test("an edit recuts the island that it touches, and not one that meets it in a corner", () => {
  const lasting = [
    boxAt(0, 0, 2, 1),
    boxAt(2, 1, 1, 1),
    ...[4, 6, 8].map((y) => boxAt(0, y, 1, 1)),
  ];
  const before = remesh("fewest", solidOf(lasting), OPTIONS);
  const after = remesh("fewest", solidOf([...lasting, boxAt(-1, 0, 1, 1)]), OPTIONS, before.mesh);
  expect(after.figures.filter((each) => !before.figures.includes(each))).toEqual([
    rect(-1, 0, 3, 1),
  ]);
});

test("two plans are lined up again after each stretch in which they differ", () => {
  const [old, next] = ["abcdefgh", "axybefzh"].map((text) =>
    text.split("").map((letter) => rect(letter.charCodeAt(0), 0, 1, 1)),
  );
  expect([...align(old, next)]).toEqual([0, -1, -1, 1, 4, 5, -1, 7]);
  expect([...align(old, [{ ...old[0], width: 2 }, old[1]])]).toEqual([-1, 1]);
});
