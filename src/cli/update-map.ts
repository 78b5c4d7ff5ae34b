// `generate` and `check`, for one map.
import { realpathSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../core/base/text.ts";
import { statusOf, summaryOf, warningsOf } from "../core/sync/messages.ts";
import type { LayerStatus } from "../core/sync/messages.ts";
import type { Update } from "../core/sync/update.ts";
import { prepareWhole, readMap, updatedText } from "../formats/map-file.ts";
import { decode } from "../formats/parse/encoding.ts";
import type { Context } from "../formats/read/context.ts";
import { readBytes } from "./files.ts";
import type { FoundMap } from "./find-maps.ts";
import type { Options } from "./options.ts";
import { clearDeadDrafts, replaceFile } from "./replace-file.ts";
import { causeOf } from "./terminal.ts";

export interface MapReport {
  file: string;
  /** The most serious of its layers'. `skipped` if it has no generated layer. */
  status: LayerStatus | "error";
  /** Whether the file was rewritten. */
  written: boolean;
  layers: LayerReport[];
  error?: string;
}

interface LayerReport {
  name: string;
  status: LayerStatus;
  summary: string;
  colliders: number;
  warnings: string[];
}

const TRIES = 5;
const REMEDIES = { replace: "run generate --force", rebuild: "run generate --rebuild" };

export async function updateMap(
  { path, error }: FoundMap,
  options: Options,
  contextOf: (map: string) => Context,
): Promise<MapReport> {
  try {
    if (error) throw new Refusal(error);
    const file = realpathSync(path);
    if (options.command === "generate") clearDeadDrafts(file);
    for (let tries = 1; tries <= TRIES; tries++) {
      const report = tryOnce(file, options, contextOf(file));
      if (report) return { file: path, ...report };
      // At random, or two runs could keep giving way to each other.
      await sleep(tries * 100 * Math.random());
    }
    throw new Refusal(
      "The map kept changing while its colliders were worked out, so it was left as it is. Run the command again.",
    );
  } catch (problem) {
    return { file: path, status: "error", written: false, layers: [], error: causeOf(problem) };
  }
}

/** Undefined if the file changed meanwhile. */
function tryOnce(
  file: string,
  { command, layers: names, request }: Options,
  context: Context,
): Omit<MapReport, "file"> | undefined {
  const bytes = readBytes(file);
  const { text, encode } = decode(bytes);
  const map = readMap(text, context);
  const run = prepareWhole(map.view, names, request);
  const next = command === "generate" ? updatedText(map, run) : undefined;
  const written = next !== undefined;
  if (written && !replaceFile(file, bytes, encode(next))) return undefined;
  const layers = run.updates.map((update) => layerReport(update, written));
  const bySeriousness = ["stale", "updated", "fresh"] as const;
  const status = bySeriousness.find((each) => layers.some((layer) => layer.status === each));
  return { status: status ?? "skipped", written, layers };
}

export function layerReport(update: Update, isWritten: boolean): LayerReport {
  return {
    name: update.target.name,
    status: statusOf(update, isWritten),
    summary: summaryOf(update),
    colliders: update.plan.colliders.length,
    warnings: warningsOf(update, REMEDIES).map(({ text }) => text),
  };
}
