// Edits on maps whose colliders lie on no grid, and moves of the map that no script can make in Tiled.
import fc from "fast-check";
import { expect, test } from "vitest";
import { depthAt } from "../support/checker.ts";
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
    { numRuns: Math.ceil(fc.readConfigureGlobal().numRuns / 3) },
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

const rowsOf = (letters) =>
  fc
    .array(fc.constantFrom(...letters.split("")), { minLength: 23, maxLength: 23 })
    .map((cells) => `#${cells.join("")}`.match(/.{6}/g).join("/"));

test("nor is it with a border or a walkable area, however it wraps", () => {
  const offsets = fc.record({
    rows: rowsOf("...#"),
    settings: fc.constantFrom({ border: "all" }, { border: "left,bottom" }, { clearance: 2 }),
    x: fc.integer({ min: -2, max: 2 }),
    y: fc.integer({ min: -1, max: 1 }),
    wraps: fc.constantFrom("", "x", "y", "xy"),
  });
  fc.assert(
    fc.property(offsets, ({ rows, settings, wraps, ...by }) => {
      const editor = createEditor(mapOf({ rows, settings }));
      editor.play([settings.clearance ? "walkable" : "generate", "Ground"]);
      const [ground, ...generated] = editor.map.layers;
      fc.pre((by.x !== 0 || by.y !== 0) && generated.every(({ objects }) => objects.length > 2));
      const moved = (axis, at, unit) => {
        const [length, to] = [unit * { x: 6, y: 4 }[axis], at + unit * by[axis]];
        return wraps.includes(axis) ? to - length * Math.floor(to / length) : to;
      };
      const before = describeLayers(editor.map);
      ground.cells = ground.cells
        .map((cell) => ({ ...cell, x: moved("x", cell.x, 1), y: moved("y", cell.y, 1) }))
        .filter(({ x, y }) => x >= 0 && y >= 0 && x < 6 && y < 4);
      for (const object of generated.flatMap(({ objects }) => objects)) {
        const { x, y, width, height } = object.figure;
        const [dx, dy] = [width / 2, height / 2];
        object.figure = {
          ...object.figure,
          x: moved("x", x + dx, 16) - dx,
          y: moved("y", y + dy, 16) - dy,
        };
      }
      // A pattern that moves onto itself cannot be told from a few edits.
      const isMoved = ([name, now]) =>
        2 * now.filter((each) => before[name].includes(each)).length < now.length;
      fc.pre(Object.entries(describeLayers(editor.map)).every(isMoved));
      editor.play(["save"]);
      expect(editor.map.layers).toHaveLength(1 + generated.length);
      expect(generated.flatMap(({ objects }) => objects.filter(({ name }) => name))).toEqual([]);
    }),
  );
});

test("where colliders of several roles overlap, an edit changes only the one that was edited", () => {
  const tiles = {
    o: { properties: { oneway: true } },
    b: { properties: { solid: true, breakable: true } },
    w: { className: "Water" },
    l: { className: "Ladder" },
    c: { className: "Coin" },
  };
  const edits = fc.record({
    lower: rowsOf(".##ww"),
    upper: rowsOf("...oblc"),
    merge: fc.constantFrom("fewest", "rows", "convex"),
    layer: fc.constantFrom("Colliders", "Sensors"),
    step: fc.constantFrom("delete", "name"),
    index: fc.nat(),
  });
  fc.assert(
    fc.property(edits, ({ lower, upper, merge, layer, step, index }) => {
      const layers = [{ rows: lower }, { rows: upper.replace("#", "c") }];
      const editor = createEditor(mapOf({ layers, tiles, settings: { merge, unmarked: "solid" } }));
      editor.play(["generate", "Ground", "Ground 2"]);
      const objects = () => layerAt(editor.map, layer).objects;
      const seen = () =>
        Array.from({ length: 24 }, (_, i) =>
          objects()
            .filter(({ figure }) =>
              depthAt(figure, 16 * (i % 6) + 3.3, 16 * Math.floor(i / 6) + 7.9),
            )
            .map(({ material }) => material.properties.map(({ name, text }) => name + text).join())
            .sort(),
        );
      editor.play([step, layer, index % objects().length, "mine"]);
      const before = seen();
      editor.play(["save"]);
      expect(seen()).toEqual(before);
    }),
  );
});
