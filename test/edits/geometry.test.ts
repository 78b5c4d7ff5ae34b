// Edits on maps whose colliders lie on no grid, and moves of the map that no script can make in Tiled.
import fc from "fast-check";
import { expect, test } from "vitest";
import { ellipse, mapOf, polygon, rect, SLOPE } from "../support/sketch.ts";
import { createEditor, describeLayers, layerAt } from "./in-memory.ts";
import { METHODS } from "./model.ts";

const TILES = {
  s: SLOPE,
  r: { shapes: [polygon("0,16 0,11 16,5 16,16")] },
  t: { shapes: [rect(5, 1, 9, 4, 31)] },
  e: { shapes: [ellipse(1, 2, 13, 9)] },
};
const MAPS = [
  {},
  { orientation: "isometric", size: [32, 16] },
  { orientation: "hexagonal", size: [14, 12], sideLength: 6 },
  { orientation: "staggered", size: [32, 16] },
];

const levels = fc.record({
  cells: fc.array(fc.constantFrom(..."..###srte".split("")), { minLength: 12, maxLength: 12 }),
  map: fc.constantFrom(...MAPS),
  merge: fc.constantFrom(...METHODS),
  slopes: fc.constantFrom("keep", "keep", "steps"),
  offset: fc.constantFrom([0, 0], [1000.25, 3], [12345.5, 20000]),
});

test("deleting every collider, one save after the other, leaves no sliver behind", () => {
  fc.assert(
    fc.property(levels, ({ cells, map, merge, slopes, offset }) => {
      const rows = `#${cells.slice(1).join("")}`.match(/..../g).join("/");
      const sketch = {
        layers: [{ rows, offset }],
        tiles: TILES,
        map,
        settings: { merge, slopes, solid: "all" },
      };
      const editor = createEditor(mapOf(sketch));
      editor.play(["generate", "Ground"]);
      const objects = () => layerAt(editor.map, "Colliders").objects;
      for (const half of [Math.ceil(objects().length / 2), Infinity]) {
        objects().splice(0, half);
        [["save"], ["reopen"]].forEach(editor.play);
      }
      editor.play(["save"]);
      expect(describeLayers(editor.map).Colliders).toEqual([]);
    }),
    { numRuns: fc.readConfigureGlobal().numRuns / 3 },
  );
});

test.each([false, true])("Offset Map is no edit by hand, with wrapping %s", (wraps) => {
  const editor = createEditor(mapOf({ rows: "#..#...#/..##..##/########/########" }));
  editor.play(["generate", "Ground"]);
  const [ground, colliders] = editor.map.layers;
  ground.cells = ground.cells
    .map((cell) => ({ ...cell, x: (cell.x + 3) % (wraps ? 8 : 99) }))
    .filter(({ x }) => x < 8);
  for (const object of colliders.objects) {
    const { x, width } = object.figure;
    object.figure = {
      ...object.figure,
      x: x + 48 - (wraps && x + width / 2 + 48 >= 128 ? 128 : 0),
    };
  }
  editor.play(["paint", "Ground", 5, 0, "#"]);
  expect(editor.play(["save"])).toEqual([]);
  expect(editor.map.layers).toHaveLength(2);
  expect(colliders.objects.filter(({ name }) => name)).toEqual([]);
});
