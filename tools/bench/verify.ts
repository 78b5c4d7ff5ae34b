import { boxOf, ringOf } from "../../src/core/model/geometry.ts";
import type { Point } from "../../src/core/model/geometry.ts";
import type { Result } from "./protocol.ts";

/** Near the centre of a cell, and on no line between corners of cells. */
const SAMPLE = { x: Math.SQRT2 - 0.9, y: Math.PI / 6 };

/**
 * Compares the colliders with the painted cells, at each cell's centre. They must cover those cells
 * and no others, and only once unless `mayOverlap`. `mayMiss` allows for tile shapes, which cover
 * part of a cell, and for the baseline, which does not see tiles without an image.
 */
export function verify(
  { figures, rows, tile }: Result,
  rules: { mayOverlap: boolean; mayMiss: boolean },
): void {
  const steps = rows.map((row) => new Int32Array(row.length + 1));
  const rowAfter = (y: number): number => Math.ceil(y / tile.height - SAMPLE.y);
  for (const figure of figures) {
    const ring: Point[] =
      figure.points.length > 0
        ? figure.points.map(({ x, y }) => ({ x: figure.x + x, y: figure.y + y }))
        : ringOf(boxOf(figure));
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      const end = rowAfter(Math.max(a.y, b.y));
      for (let y = rowAfter(Math.min(a.y, b.y)); y < end; y++) {
        const x = a.x + (((y + SAMPLE.y) * tile.height - a.y) / (b.y - a.y)) * (b.x - a.x);
        steps[y][Math.ceil(x / tile.width - SAMPLE.x)] += Math.sign(a.y - b.y);
      }
    });
  }
  rows.forEach((row, y) => {
    for (let x = 0, depth = 0; x < row.length; x++) {
      depth += steps[y][x];
      const isRight =
        row[x] === "0"
          ? depth === 0
          : depth === 1 || (depth > 1 && rules.mayOverlap) || (depth === 0 && rules.mayMiss);
      if (!isRight) throw new Error(`Cell ${x}, ${y} is ${row[x]} but has ${depth} colliders.`);
    }
  });
}
