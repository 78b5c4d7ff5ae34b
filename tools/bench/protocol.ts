// What the benchmark asks of tools/driver/measure.ts, which runs inside Tiled.
import type { Figure } from "../../src/core/model/geometry.ts";

export interface Input {
  file: string;
  layer: string;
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
   * - `core`: planning alone.
   * - `save`: the action, then the save hook after a one-tile edit; the baseline is the action.
   * - `idleSave`: the save hook on a map with no generated layer.
   */
  kind: "race" | "action" | "core" | "save" | "idleSave";
  inputs: Input[];
  /** With `merge` = `greedy`, the baseline stands in for the action. */
  settings: Settings;
  rounds: number;
}

export interface Outcome {
  /** Milliseconds for each round, summed over the inputs. */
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
