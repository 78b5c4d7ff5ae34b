// The functions that must give the same in Node and in Tiled's engine. This file runs in both.
// Each takes one plain value, which inputs.ts supplies under the same name.
import { describePlan } from "../../src/core/plan/summary.ts";
import { traceTiles } from "../../src/core/trace/trace.ts";
import { mergeGrid } from "../../src/library/rectangles.ts";
import { planOf } from "../support/sketch.ts";

const SUBJECTS = {
  plan: (sketch) => {
    const plan = planOf(sketch);
    return { plan, summary: describePlan(plan) };
  },
  mergeGrid: ({ grid, options }) => mergeGrid(grid, options),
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

function plainOf(value) {
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return Array.from(value).map(plainOf);
  if (typeof value === "function") return "a function";
  if (typeof value === "number") return Number.isFinite(value) ? value + 0 : String(value);
  if (typeof value !== "object" || value === null) return value ?? String(value);
  return Object.fromEntries(Object.keys(value).map((key) => [key, plainOf(value[key])]));
}
