// Destructible terrain: one changed cell with createTerrain, with a full rebuild, and with chunks.
import { collidersFromGrid, createTerrain } from "../../src/library/index.ts";
import type { CellChange, Collider } from "../../src/library/index.ts";
import { caves } from "./maps.ts";
import { median, row, table, whole } from "./report.ts";
import { planck } from "./snags/planck.ts";
import { slide } from "./snags/slide.ts";
import { groundOf, tracksOf } from "./snags/tracks.ts";

const CHUNK = 32;
const CHANGES = 2000;
const CONVEX = { merge: "convex" } as const;

/** A way to keep colliders up to date. `change` is told of a cell that has changed in the rows. */
type Method = (rows: number[][]) => {
  change: (cell: CellChange) => unknown;
  all: () => Collider[];
};

const METHODS: Record<string, Method> = {
  "`createTerrain`": (rows) => {
    const terrain = createTerrain(rows);
    return { change: (cell) => terrain.set([cell]), all: () => terrain.colliders };
  },
  "a full rebuild": (rows) => {
    const all = (): Collider[] => collidersFromGrid(rows, CONVEX);
    return { change: all, all };
  },
  [`${CHUNK}² chunks`]: (rows) => {
    const chunkAt = (left: number, top: number): Collider[] => {
      const cells = rows.slice(top, top + CHUNK).map((each) => each.slice(left, left + CHUNK));
      return collidersFromGrid(cells, CONVEX).map((each) => ({
        ...each,
        x: each.x + left,
        y: each.y + top,
      }));
    };
    const starts = rows.map((_, i) => i).filter((i) => i % CHUNK === 0);
    return {
      change: ({ x, y }) => chunkAt(x - (x % CHUNK), y - (y % CHUNK)),
      all: () => starts.flatMap((top) => starts.flatMap((left) => chunkAt(left, top))),
    };
  },
};

/** Flips seeded cells of caves. `ms` is the median time of a change. */
function dig(
  method: Method,
  size: number,
): { ms: number; rows: number[][]; colliders: Collider[] } {
  const { solid } = caves(size);
  const rows = Array.from({ length: size }, (_, y) => [
    ...solid.subarray(y * size, (y + 1) * size),
  ]);
  const { change, all } = method(rows);
  let state = 1;
  const random = (): number => (state = (state * 48271) % 2147483647) % size;
  const times: number[] = [];
  for (let i = 0; i < CHANGES; i++) {
    const [x, y] = [random(), random()];
    const value = (rows[y][x] = 1 - rows[y][x]);
    // A rebuild keeps nothing from one change to the next, so a few are enough to time.
    if (change === all && i % 200 > 0) continue;
    const start = performance.now();
    change({ x, y, value });
    times.push(performance.now() - start);
  }
  return { ms: median(times), rows, colliders: all() };
}

export function benchTerrain(): void {
  table("method", "ms on 128²", "ms on 512²", "colliders on 128²", "slides", "stuck / hitched");
  for (const [name, method] of Object.entries(METHODS)) {
    // The first round warms the compiler up.
    const [, small, large] = [128, 128, 512].map((size) => dig(method, size));
    const outlines = collidersFromGrid(small.rows, { merge: "outline" });
    const tracks = tracksOf(groundOf(outlines, 1).chains).filter(({ kind }) => kind === "face");
    const verdicts = slide(planck, tracks, groundOf(small.colliders, 1));
    const count = (wanted: string): number => verdicts.filter((each) => each === wanted).length;
    const counts = [small.colliders.length, tracks.length].map(whole);
    row(
      name,
      small.ms.toFixed(2),
      large.ms.toFixed(2),
      ...counts,
      `${count("stuck")} / ${count("hitched")}`,
    );
  }
}
