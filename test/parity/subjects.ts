// The functions that must give the same in Node and in Tiled's engine. This file runs in both.
// Each takes one plain value, which inputs.ts supplies under the same name.
import { configure } from "../../src/core/config/configure.ts";
import { appendSpan } from "../../src/core/geometry/region.ts";
import { mergeRectangles } from "../../src/core/mesh/rectangles.ts";
import { plan } from "../../src/core/plan/plan.ts";
import { describePlan } from "../../src/core/report/summary.ts";
import { traceTiles } from "../../src/core/tiles/trace.ts";
import { viewOf } from "../support/memory-map.ts";
import { layerPaths, mapOf, planOf } from "../support/sketch.ts";

/** Has each layer and piece once, and not the map, which is the input. Repeats would take minutes. */
function withSummary(made) {
  const withLayerId = (piece) => ({ ...piece, layer: piece.layer.id });
  const indexOrWhole = (piece) =>
    made.pieces.includes(piece) ? made.pieces.indexOf(piece) : withLayerId(piece);
  const brief = {
    ...made,
    map: undefined,
    pieces: made.pieces.map(withLayerId),
    bridges: made.bridges.map(withLayerId),
    solid: made.solid.map(indexOrWhole),
    groups: made.groups.map((group) => ({ ...group, pieces: group.pieces.map(indexOrWhole) })),
  };
  return { plan: brief, summary: describePlan(made) };
}

const SUBJECTS = {
  plan: (sketch) => withSummary(planOf(sketch)),
  /** `terrainSets` has the `terrains` of each tile, by its letter. */
  planWithTerrains: ({ terrainSets, ...sketch }) => {
    const map = mapOf(sketch);
    for (const [letter, sets] of Object.entries(terrainSets)) map.tiles[letter].terrains = sets;
    const view = viewOf(map);
    const [config] = configure(view, { kind: "program", layers: layerPaths(sketch), cut: [] });
    return withSummary(plan(view, config));
  },
  mergeRectangles: ({ grid, merge, smooth }) => {
    const region = [];
    grid.forEach((row, y) =>
      row.forEach((isSolid, x) => isSolid && appendSpan(region, y, y + 1, x, x + 1)),
    );
    return mergeRectangles(region, merge, smooth);
  },
  traceTiles: (tiles) =>
    traceTiles(
      tiles.map((boxes) => ({
        width: 32,
        height: 32,
        isOpaque: (x, y) =>
          boxes.some(([left, top, w, h]) => left <= x && x < left + w && top <= y && y < top + h),
      })),
    ),
};

/** The result, or the message of what was thrown, in a form that JSON carries whole. */
export function outcomeOf(subject, input) {
  try {
    return { result: plainOf(SUBJECTS[subject](input)) };
  } catch (error) {
    return { thrown: String(error.message) };
  }
}

export const outcomesOf = ({ subject, inputs }) => inputs.map((input) => outcomeOf(subject, input));

function plainOf(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value).map(plainOf);
  if (typeof value === "function") return "a function";
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value !== "object" || value === null) return value ?? String(value);
  return Object.fromEntries(Object.keys(value).map((key) => [key, plainOf(value[key])]));
}
