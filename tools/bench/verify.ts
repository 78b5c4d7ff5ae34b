import { boxOf, ringOf } from "../../src/core/model/geometry.ts";
import type { Point } from "../../src/core/model/geometry.ts";
import type { Result } from "./protocol.ts";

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
  const cellAfter = (pixel: number, size: number): number => Math.ceil(pixel / size - 0.501);
  for (const figure of figures) {
    const ring: Point[] =
      figure.points.length > 0
        ? figure.points.map(({ x, y }) => ({ x: figure.x + x, y: figure.y + y }))
        : ringOf(boxOf(figure));
    ring.forEach((a, i) => {
      const b = ring[(i + 1) % ring.length];
      const end = cellAfter(Math.max(a.y, b.y), tile.height);
      for (let y = cellAfter(Math.min(a.y, b.y), tile.height); y < end; y++) {
        const x = a.x + (((y + 0.501) * tile.height - a.y) / (b.y - a.y)) * (b.x - a.x);
        steps[y][cellAfter(x, tile.width)] += Math.sign(a.y - b.y);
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
