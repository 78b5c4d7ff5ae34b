// Other colliders from the same tiles make every user's map stale, even if both sets are right.
// This only notices such a change: the other tests say what is right. If you mean it, copy the
// digests that the failures show into the table, and tell users that their maps will be refreshed.
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import {
  describeColliders,
  ellipse,
  frame,
  planOf,
  polygon,
  polyline,
  rect,
} from "../support/sketch.ts";

const DIGESTS = {
  fewest: ["8c476b9f", "c9bc4346", "fae8ba78", "60f59728"],
  rows: ["cb6eb9dd", "d7c20b99", "91e33eb4", "1f49e4f5"],
  walls: ["1f87c4d3", "4022720f", "feffd885", "5da4c4f0"],
  outline: ["c5633ac1", "aaee8ee0", "4bcabc2b", "5557bc58"],
  convex: ["d429508f", "781abea0", "e0f58c27", "d5b11bb5"],
};

// The levels depend on nothing outside this file: no library's generator, and no list of settings.
function dice(seed) {
  let state = seed;
  const below = (n) => (state = (state * 48271) % 2147483647) % n;
  const list = (length, make) => Array.from({ length }, make);
  const pick = (items) => items[below(items.length)];
  const rows = (width, height, letters) =>
    list(height, () => list(width, () => pick(letters)).join("")).join("/");
  const coordinate = () => pick([0, 8, 16, below(1800) / 100 - 1, below(17)]);
  const points = (count) => list(count, () => `${coordinate()},${coordinate()}`).join(" ");
  const box = () => [
    coordinate(),
    coordinate(),
    1 + below(16),
    1 + below(16),
    pick([0, 0, 90, 31]),
  ];
  const shape = () =>
    pick([
      () => rect(...box()),
      () => polygon(points(3 + below(4))),
      () => polygon(points(3 + below(4))),
      () => pick([ellipse, frame("capsule")])(...box()),
      () => polyline(points(2 + below(2))),
    ])();
  const tile = () => ({ shapes: list(1 + below(2), shape), flips: below(8) });
  return { below, pick, rows, tile };
}

const slope = (flips) => ({ shapes: [polygon("0,16 16,0 16,16")], flips });
const GRIDS = [
  { orientation: "isometric", size: [32, 16] },
  { orientation: "oblique", size: [16, 12], skew: [8, 3] },
  { orientation: "staggered", size: [32, 16] },
  { orientation: "staggered", size: [32, 16], axis: "x" },
  { orientation: "hexagonal", size: [28, 32], sideLength: 16, shifted: "even" },
  { orientation: "hexagonal", size: [32, 28], sideLength: 16, axis: "x" },
];

const LEVELS = {
  "plain tiles": ({ pick, rows }) => ({
    rows: rows(12, 10, "###."),
    settings: { smooth: pick(["floors", "walls"]), wallThickness: pick([0, 0, 4]) },
  }),
  slopes: ({ pick, rows }) => ({
    rows: rows(7, 6, "####abcdeh.."),
    tiles: {
      a: slope(0),
      b: slope(1),
      c: slope(2),
      d: slope(3),
      e: { shapes: [polygon("0,16 16,8 16,16")] },
      h: { shapes: [rect(0, 8, 16, 8)] },
    },
    settings: { slopes: pick(["keep", "keep", "keep", "steps", "box"]) },
  }),
  "freehand shapes": ({ pick, rows, tile }) => ({
    rows: rows(3, 3, "aab#."),
    tiles: { a: tile(), b: tile() },
    settings: { snap: pick([0, 1, 3]) },
  }),
  "other grids": ({ pick, rows, tile }, i) => ({
    layers: [
      {
        rows: rows(3, 3, "a##."),
        offset: pick([
          [0, 0],
          [3, -5],
        ]),
      },
    ],
    tiles: { a: tile() },
    tileset: { size: [16, 24], offset: [2, -3], fit: pick([undefined, "stretch", "keepAspect"]) },
    map: GRIDS[i % GRIDS.length],
  }),
};

const rows = Object.entries(DIGESTS).flatMap(([merge, digests]) =>
  Object.keys(LEVELS).map((kind, i) => ({
    name: `${merge} on ${kind}`,
    merge,
    kind,
    digest: digests[i],
  })),
);

test.each(rows)("the colliders are unchanged: $name", ({ merge, kind, digest }) => {
  const random = dice(Object.keys(DIGESTS).indexOf(merge) + 1);
  const hash = createHash("sha256");
  for (let i = 0; i < 12; i++) {
    const level = LEVELS[kind](random, i);
    const { colliders } = planOf({
      ...level,
      settings: { ...level.settings, solid: "all", merge },
    });
    hash.update(JSON.stringify(describeColliders(colliders)));
  }
  expect(hash.digest("hex").slice(0, 8)).toBe(digest);
});
