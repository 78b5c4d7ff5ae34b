// What the command line and the bundle inside Tiled say to each other. Both go through files,
// because Tiled drops arguments that start with a dash and has no usable stdout on Windows.
import type { HandEdits } from "../core/ownership/verdicts.ts";
import type { Settings } from "../core/settings/settings.ts";

export interface Job {
  command: "generate" | "check";
  layers: string[];
  cut: string[];
  settings: Partial<Settings>;
  handEdits: HandEdits;
  project?: string;
  maps: MapJob[];
  /** Gets one `MapResult` a line, in the order of `maps`. */
  resultFile: string;
}

export interface MapJob {
  /** Absolute: a relative path makes Tiled corrupt the file properties of JSON maps. */
  file: string;
  /** Where Tiled writes the changed map. It is beside `file`, so relative paths stay the same. */
  draft: string;
}

export interface MapResult {
  layers: LayerResult[];
  wroteDraft: boolean;
  error?: string;
}

export interface LayerResult {
  name: string;
  status: "fresh" | "updated" | "stale" | "skipped";
  summary: string;
  colliders: number;
  warnings: string[];
}
