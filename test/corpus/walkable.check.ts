import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { frameOf } from "../../src/core/plan/level.ts";
import { prepareWhole } from "../../src/core/update/run.ts";
import { readMap } from "../../src/formats/read/view.ts";
import { copyCorpus } from "../../tools/corpus-files.ts";
import { contextOf } from "../support/files.ts";
import { areasOf } from "../support/pieces.ts";
import { faultsOfArea } from "../support/walkable.ts";

const { entries } = copyCorpus(process.env.CORPUS);

test.each([0, 0.3])("the walkable area is sound, with a clearance of %d tiles", (tiles) => {
  const faults = entries
    .filter(({ rectangles, infinite }) => rectangles && !infinite)
    .flatMap(({ file, layer }) => {
      const { view } = readMap(readFileSync(file, "utf8"), contextOf(file));
      const { width, height, orientation } = view.grid;
      const clearance = Math.round(tiles * height);
      const settings = { merge: "convex", walkable: true, clearance };
      const { updates } = prepareWhole(view, { kind: "program", layers: [layer], settings });
      // The map's edges go with the offset of the source, and the checker starts them at 0, 0.
      const frame = frameOf(view, updates[0].config);
      const [walls, area] = [updates[0], updates.at(-1)].map(({ plan }) =>
        plan.colliders
          .filter(({ material }) => material.properties.every(({ name }) => name !== "oneway"))
          .map(({ figure }) => ({ ...figure, x: figure.x - frame.x, y: figure.y - frame.y })),
      );
      // The checker knows only polygons.
      if (areasOf(walls).length < walls.length) return [];
      const level = {
        solids: areasOf(walls),
        width: view.size.width * (orientation === "isometric" ? height : width),
        height: view.size.height * height,
      };
      const slack = Math.max(width, height) / 128;
      return faultsOfArea(areasOf(area), level, clearance, slack, 1000).map(
        (fault) => `${file}: ${fault}`,
      );
    });
  expect(faults).toEqual([]);
});
