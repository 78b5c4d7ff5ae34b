// What the benchmark asks of tools/driver/measure.ts, which runs inside Tiled.
import type { Figure } from "../../src/core/model/geometry.ts";

export interface Input {
  file: string;
  layer: string;
  /** Another layer to select, or in a `cut` task to cut out. */
  other?: string;
}

export type Settings = Record<string, string | boolean>;

/** One layer's colliders under each of several settings. */
export interface Variants {
  /** Pixels along the longer side of a cell. */
  tile: number;
  results: Figure[][];
}

export interface Task {
  /**
   * - `race`: the action and the baseline take turns.
   * - `action`: the action alone.
   * - `cut`: Cut Out of Colliders, after the action.
   * - `walkable`: Generate Walkable Area, after the action; the baseline is the action.
   * - `save`: the save hook after the action and a one-tile edit; the baseline is the action.
   * - `offsetSave`: the save hook after offsetting the source, which changes every collider.
   * - `gapsSave`: the same with every tenth collider deleted by hand too.
   */
  kind: "race" | "action" | "cut" | "walkable" | "save" | "offsetSave" | "gapsSave";
  inputs: Input[];
  /** With `merge` = `greedy`, the baseline stands in for the action. */
  settings: Settings;
  rounds: number;
}

export interface Outcome {
  /** Milliseconds of CPU time for each round, summed over the inputs. */
  times: number[];
  baselineTimes: number[];
  /** How far the process's peak memory rose above its level before the work, in the first round. */
  megabytes: number;
  /** For each input of a race, from the first round. */
  results: Result[];
  alerts: string[];
  addedLayers: number;
}

export interface Result {
  figures: Figure[];
  /** A 1 for each painted cell. */
  rows: string[];
  tile: { width: number; height: number };
}
