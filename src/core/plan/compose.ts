// The third stage: unites the pieces of each group into one solid, and takes out bridges and cuts.
import { checkLimit, isOverLimit } from "../base/limits.ts";
import { flatMap, unique } from "../base/lists.ts";
import type { Region } from "../model/geometry.ts";
import type { Level } from "../model/level.ts";
import type { Piece } from "../model/piece.ts";
import type { Solid } from "../model/solid.ts";
import { unite } from "../region/combine.ts";
import { countCorners, countSpans } from "../region/measure.ts";
import type { Settings } from "../settings/settings.ts";
import { cutterOf, cutSolid } from "../shapes/cut.ts";
import type { Cutter } from "../shapes/cut.ts";
import { cellSize } from "../shapes/grid.ts";
import { toleranceFor } from "../shapes/sturdy.ts";
import type { Group } from "./classify.ts";
import { partsOf } from "./parts.ts";
import type { Parts, Spent } from "./parts.ts";
import { piecesOf } from "./pieces.ts";
import { thinWalls } from "./thin-walls.ts";

/** One solid for each group. Meshing is the costly stage, so all that is too large is refused here. */
export function compose(
  groups: Group[],
  bridges: Piece[],
  level: Level,
  settings: Settings,
): Solid[] {
  const { grid, layers } = level;
  const spent: Spent = { shapes: 0, corners: 0 };
  // A painted cell is taken out whole, and an object as far as it would be solid.
  const cuts = piecesOf(level, level.cuts);
  const cutterFor = (covers: Piece[]): Cutter => {
    const holes = cuts.concat(covers).map((each) => (each.object ? each : { ...each, shapes: [] }));
    // Stairs around a hole would take out more than was drawn.
    const exact = { ...settings, slopes: "keep" } as const;
    return cutterOf(solidOf(partsOf(holes, grid, exact, { shapes: 0, corners: 0 })));
  };

  // The layers that lie under the same bridges form a storey, and are cut as one.
  const heights = bridges.map(({ layer }) => layers.indexOf(layer));
  const decks = unique(heights);
  const storeyOf = ({ layer }: Piece): number =>
    decks.filter((height) => height > layers.indexOf(layer)).length;
  const cutters: Cutter[] = [];
  const storeys = groups.map(({ pieces, isOneWay }) =>
    unique(pieces.map(storeyOf)).map((storey) => {
      const own = pieces.filter((piece) => storeyOf(piece) === storey);
      const isAbove = (_: Piece, i: number): boolean => heights[i] > layers.indexOf(own[0].layer);
      const cutter = (cutters[storey] ??= cutterFor(bridges.filter(isAbove)));
      return { parts: partsOf(own, grid, settings, spent), isOneWay, cutter };
    }),
  );
  if (settings.wallThickness > 0) {
    thinWalls(
      flatMap(storeys, (each) => each),
      cellSize(grid),
      settings,
    );
  }
  const tolerance = toleranceFor(cellSize(grid));
  const solids = storeys.map((ofGroup) => {
    const cut = ofGroup.map(({ parts, cutter }) => cutSolid(solidOf(parts), cutter, tolerance));
    return {
      region: unite(cut.map(({ region }) => region)),
      freeforms: flatMap(cut, ({ freeforms }) => freeforms),
    };
  });
  checkCorners(solids, spent.corners);
  return solids;
}

function solidOf({ filled, shaped, freeforms }: Parts): Solid {
  return { region: unite([filled, shaped]), freeforms };
}

function checkCorners(solids: Solid[], others: number): void {
  const total = (count: (region: Region) => number): number =>
    solids.reduce((sum, { region }) => sum + count(region), others);
  // Spans are far quicker to count, and each has at most four corners.
  const atMost = total((region) => 4 * countSpans(region));
  if (isOverLimit("corners", atMost)) checkLimit("corners", total(countCorners));
}
