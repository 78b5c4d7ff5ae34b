import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeCells, mergeGrid } from "../../src/library/index.ts";
import { countSeams } from "../../tools/seams.ts";
import { coverage, gridOf, seamsOf, withMargin } from "../support/checker.ts";
import { grids, textOf } from "../support/random.ts";
import { figuresOf } from "../support/sketch.ts";

const smooth = fc.constantFrom("floors", "walls");
const boxOf = ({ x, y, width, height }) => ({
  left: x,
  top: y,
  right: x + width,
  bottom: y + height,
});
const covered = (rectangles, grid) => coverage(rectangles, grid[0].length, grid.length);

test("fewest is the minimum on all 65,536 grids of 4 by 4", () => {
  const blocks = [];
  for (let shape = 0; shape < 256; shape++) {
    const [x, y, w, h] = [0, 2, 4, 6].map((shift) => (shape >> shift) & 3);
    if (x + w > 3 || y + h > 3) continue;
    let mask = 0;
    for (let row = y; row <= y + h; row++) mask |= ((2 << w) - 1) << (4 * row + x);
    blocks.push(mask);
  }
  const minimum = new Uint8Array(65536);
  const wrong = [];
  for (let mask = 1; mask < 65536; mask++) {
    const fitting = blocks.filter((block) => (block & mask) === block);
    minimum[mask] = 1 + Math.min(...fitting.map((block) => minimum[mask ^ block]));
    const rectangles = mergeCells(4, 4, (x, y) => ((mask >> (4 * y + x)) & 1) === 1);
    const cells = coverage(rectangles, 4, 4)
      .slice(1, 5)
      .flatMap((row) => row.slice(1, 5));
    const isExact = cells.every((count, i) => count === ((mask >> i) & 1));
    if (!isExact || rectangles.length !== minimum[mask]) wrong.push(mask);
  }
  expect(wrong).toEqual([]);
});

test.each(["fewest", "rows"])(
  "%s covers each cell once, with no seam on the smooth faces",
  (merge) => {
    fc.assert(
      fc.property(grids, smooth, (grid, faces) => {
        const rectangles = mergeGrid(grid, { merge, smooth: faces });
        expect(covered(rectangles, grid)).toEqual(withMargin(grid));
        const { floors, ceilings, walls } = seamsOf(rectangles, grid);
        expect(faces === "floors" ? floors + ceilings : walls).toBe(0);
      }),
    );
  },
);

test("fewest gives the same count under all 8 symmetries", () => {
  const turn = (grid) => grid[0].map((_, x) => grid.map((row) => row[x]).reverse());
  fc.assert(
    fc.property(grids, smooth, (grid, faces) => {
      const turns = [grid, turn(grid), turn(turn(grid)), turn(turn(turn(grid)))];
      const all = [...turns, ...turns.map((each) => [...each].reverse())];
      const counts = all.map((each) => mergeGrid(each, { smooth: faces }).length);
      expect(counts).toEqual(Array(8).fill(mergeGrid(grid).length));
    }),
  );
});

test("walls covers exactly, holds each straight run in one rectangle, and nests none", () => {
  const holds = (a, b) =>
    a.x <= b.x && a.y <= b.y && a.x + a.width >= b.x + b.width && a.y + a.height >= b.y + b.height;
  fc.assert(
    fc.property(grids, (grid) => {
      const walls = mergeGrid(grid, { merge: "walls" });
      expect(covered(walls, grid).map((row) => row.map(Math.sign))).toEqual(withMargin(grid));
      expect(walls.filter((a) => walls.some((b) => a !== b && holds(b, a)))).toEqual([]);
      const runsOf = (cells) => Array.from(cells.map(Number).join("").matchAll(/1+/g));
      const runs = [
        ...grid.flatMap((row, y) =>
          runsOf(row).map((m) => ({ x: m.index, y, width: m[0].length, height: 1 })),
        ),
        ...grid[0].flatMap((_, x) =>
          runsOf(grid.map((row) => row[x])).map((m) => ({
            x,
            y: m.index,
            width: 1,
            height: m[0].length,
          })),
        ),
      ];
      expect(runs.filter((run) => !walls.some((wall) => holds(wall, run)))).toEqual([]);
    }),
  );
});

test("thin walls are the posts, the joins between them, and filled blocks", () => {
  const methods = fc.constantFrom("fewest", "rows", "walls");
  fc.assert(
    fc.property(grids, methods, fc.constantFrom("bottom", "center"), (grid, merge, wallAnchor) => {
      const settings = { merge, wallAnchor, wallThickness: 2 };
      const rectangles = figuresOf({ rows: textOf(grid), map: { size: [4, 4] }, settings });
      // The cells whose posts a pixel lies in or between, along one axis.
      const cellsAt = (pixel, start) => [
        Math.floor((pixel - start) / 4),
        Math.ceil((pixel - start - 1) / 4),
      ];
      const pixels = Array.from({ length: 4 * grid.length }, (_, y) =>
        Array.from({ length: 4 * grid[0].length }, (__, x) =>
          cellsAt(y, wallAnchor === "bottom" ? 2 : 1).every((j) =>
            cellsAt(x, 1).every((i) => grid[j]?.[i]),
          ),
        ),
      );
      expect(covered(rectangles, pixels).map((row) => row.map(Math.sign))).toEqual(
        withMargin(pixels),
      );
    }),
    { numRuns: 100 },
  );
});

test("seams are counted as the checker counts them", () => {
  fc.assert(
    fc.property(grids, fc.constantFrom("fewest", "rows", "walls"), smooth, (grid, merge, faces) => {
      const rectangles = mergeGrid(grid, { merge, smooth: faces });
      expect(countSeams(rectangles.map(boxOf))).toEqual(seamsOf(rectangles, grid));
    }),
  );
});

test("the library scales to pixels, and takes ragged rows and typed arrays", () => {
  expect(mergeGrid([new Uint8Array([0, 7, 7]), [0]], { tileWidth: 16, tileHeight: 8 })).toEqual([
    { x: 16, y: 0, width: 32, height: 8 },
  ]);
  expect(mergeGrid([])).toEqual([]);
});

test("the library names a bad argument", () => {
  expect(() => mergeGrid(gridOf("#"), { merge: "greedy" })).toThrow(
    'merge is "greedy", but must be one of fewest, rows, walls',
  );
  expect(() => mergeGrid([[1]], { tileSize: 16 })).toThrow('options is "tileSize"');
  expect(() => mergeGrid([[1]], 16)).toThrow("options is 16");
  expect(() => mergeCells(1.5, 1, () => true)).toThrow("width is 1.5");
  expect(() => mergeGrid([1, 0, 1])).toThrow("Row 0 of the grid is not an array");
});
