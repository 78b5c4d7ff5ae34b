import { beforeAll, expect, test } from "vitest";
import { collidersOf } from "../../tools/corpus-colliders.ts";
import { copyCorpus } from "../../tools/corpus-files.ts";
import { faultsForBox2d } from "../support/box2d.ts";
import { areasOf, faultsOfPieces } from "../support/pieces.ts";
import { inEachTiled } from "../support/tiled.ts";

const PLAIN = { solid: "all", tileShapes: false };
const sum = (counts) => counts.reduce((total, count) => total + count, 0);

inEachTiled((run, editor) => {
  let layers;

  beforeAll(async () => {
    const { entries } = copyCorpus(process.env.CORPUS);
    const variants = [
      { merge: "fewest" },
      { merge: "outline" },
      { merge: "convex" },
      { merge: "convex", ...PLAIN },
    ];
    layers = (await collidersOf(editor, entries, variants)).map(({ tile, results }, i) => {
      const [fewest, outline, convex, plain] = results;
      return { ...entries[i], tile, fewest, outline, convex, plain };
    });
  });

  test("convex covers what fewest does, with no overlap and no seam", () => {
    const faults = layers
      .filter(({ rectangles }) => rectangles)
      .flatMap(({ file, tile, fewest, convex }) => {
        // Only freehand shapes leave whole pixels, and those may be welded.
        const isWhole = areasOf(fewest)
          .flat()
          .every(({ x, y }) => x % 1 === 0 && y % 1 === 0);
        const slack = isWhole && tile < 64 ? 0.002 : tile / 128;
        return faultsOfPieces(convex, areasOf(fewest), slack).map((fault) => `${file}: ${fault}`);
      });
    expect(faults).toEqual([]);
  });

  test("Box2D takes every polygon and outline", () => {
    const faults = layers.flatMap(({ tile, fewest, outline, convex }) =>
      faultsForBox2d([...fewest, ...outline, ...convex], tile),
    );
    expect(faults).toEqual([]);
  });

  test("convex needs fewer colliders than fewest", () => {
    const cells = layers.filter(({ kind }) => kind === "collision-layer");
    const pieces = sum(cells.map(({ plain }) => plain.length));
    expect(pieces).toBeLessThanOrEqual(sum(cells.map(({ rectangles }) => rectangles.fewest)));
    const sloped = layers.filter(
      ({ rectangles, fewest }) =>
        rectangles && fewest.some(({ shape, rotation }) => shape !== "rectangle" || rotation),
    );
    const [convex, fewest] = ["convex", "fewest"].map((merge) =>
      sum(sloped.map((each) => each[merge].length)),
    );
    expect(convex / fewest).toBeLessThanOrEqual(0.62);
    console.log(
      `convex: ${pieces} on ${cells.length} collision layers; ${convex} for ${fewest} on ${sloped.length} with slopes`,
    );
  });

  test("a one-tile edit changes few convex colliders", async () => {
    const entries = copyCorpus(process.env.CORPUS).entries.filter(
      ({ kind }) => kind === "collision-layer",
    );
    const changes = await run((d, all) => {
      const counts = [];
      let state = 1;
      const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
      all.forEach(({ file, layer: path }) => {
        const map = d.open(file);
        map.setProperty("colliders:merge", "convex");
        d.generate(map, path);
        const layer = d.layer(map, path);
        const ids = () => d.boxes(map).map((box) => box.split(":")[0]);
        const before = ids();
        // Erases the top left tile of a patch of paint, which is nearly always on a face.
        const { rects } = layer.region();
        for (let i = 0; i < 10; i++) {
          const { x, y } = rects[below(rects.length)];
          d.paint(layer, x, y);
          d.generate(map, path);
          const after = ids();
          const kept = after.filter((id) => before.includes(id)).length;
          counts.push(before.length + after.length - 2 * kept);
          map.undo();
          map.undo();
        }
        tiled.close(map);
      });
      return counts.sort((a, b) => a - b);
    }, entries);
    const median = changes[changes.length >> 1];
    expect(median).toBeGreaterThan(0);
    expect(median).toBeLessThanOrEqual(10);
    console.log(
      `${changes.length} edits removed and added a median of ${median} colliders, and at most ${changes.at(-1)}`,
    );
  });
});
