import { expect, test } from "vitest";
import { copyCorpus } from "../../tools/corpus-files.ts";
import { inEachTiled } from "../support/tiled.ts";

inEachTiled((run, { version }) => {
  test("fewest and rows give the manifest's counts", async () => {
    const entries = copyCorpus(process.env.CORPUS).entries.filter(({ rectangles }) => rectangles);
    const counts = await run(
      (d, all) =>
        all.map(({ file, layer }) => {
          const map = d.open(file);
          map.setProperty("colliders:solid", "all");
          map.setProperty("colliders:tileShapes", false);
          const [fewest, rows] = ["fewest", "rows"].map((merge) => {
            map.setProperty("colliders:merge", merge);
            d.generate(map, layer);
            const count = map.layerAt(map.layerCount - 1).objectCount;
            map.undo();
            return count;
          });
          tiled.close(map);
          return { file, fewest, rows };
        }),
      entries,
    );
    expect(counts).toEqual(
      entries.map(({ file, rectangles: { fewest, rows } }) => ({ file, fewest, rows })),
    );
    const total = (method) => counts.reduce((sum, each) => sum + each[method], 0);
    console.log(
      `Tiled ${version}: ${counts.length} layers match, fewest ${total("fewest")}, rows ${total("rows")}`,
    );
  });

  test.each(["fewest", "outline", "convex"])(
    "every layer runs with %s, and rests after saving and reopening",
    async (merge) => {
      const { entries } = copyCorpus(process.env.CORPUS);
      const results = await run(
        (d, input) =>
          input.entries.map(({ file, layer, kind }) => {
            let map = d.open(file);
            if (input.merge !== "fewest") map.setProperty("colliders:merge", input.merge);
            d.generate(map, layer);
            const made = map.layerAt(map.layerCount - 1).objectCount > 0;
            // The first run may doubt its guess, but not on a layer that is kept for collision.
            const doubts = d.heard("warn").filter(() => kind === "collision-layer");
            tiled.trigger("Save");
            tiled.close(map);
            map = d.open(file);
            d.generate(map, layer);
            const result = {
              file,
              made,
              modified: map.modified,
              // One tileset's freehand shapes do leave gaps.
              said: [
                ...doubts,
                ...d.heard("alert"),
                ...d.heard("warn"),
                ...d.heard("error"),
              ].filter((text) => !text.includes("only nearly meet")),
            };
            tiled.close(map);
            return result;
          }),
        { entries, merge },
      );
      expect(results).toEqual(
        entries.map(({ file }) => ({ file, made: true, modified: false, said: [] })),
      );
    },
  );
});
