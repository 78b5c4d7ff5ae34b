// `generate` and `check`: all the maps, and what is printed about them.
import { resolve } from "node:path";
import { setImmediate as yieldToSignals, setTimeout as sleep } from "node:timers/promises";
import { canBeSource, isGenerated } from "../core/config/bookkeeping.ts";
import { pathOf } from "../core/model/map.ts";
import { counted, quoted, Refusal } from "../core/model/text.ts";
import { makesNoLayer } from "../core/plan/plan.ts";
import { summaryOf } from "../core/report/summary.ts";
import { warningsOf } from "../core/report/warnings.ts";
import { isStale, isWorthWriting, prepareWhole } from "../core/update/run.ts";
import type { Update } from "../core/update/update.ts";
import { decode } from "../formats/parse/encoding.ts";
import type { Context } from "../formats/read/project.ts";
import { readMap } from "../formats/read/view.ts";
import { updatedText } from "../formats/write/rewrite.ts";
import { filesOnDisk, Obstacle, readBytes, replaceFile } from "./files.ts";
import { findMaps } from "./find-maps.ts";
import type { MapPath } from "./find-maps.ts";
import { withFlag } from "./options.ts";
import type { Options } from "./options.ts";
import { contextFinder } from "./projects.ts";
import { causeOf, complain, say, sayJson, showProgress } from "./terminal.ts";

interface MapReport {
  file: string;
  /** The most serious of its layers'. `skipped` if it has no generated layer. */
  status: LayerStatus | "error";
  /** Whether the file was rewritten. */
  written: boolean;
  layers: LayerReport[];
  error?: string;
  /** The layers that `--layer` could name. It is left out of `--json`. */
  choices?: string[];
}

type LayerStatus = "fresh" | "updated" | "stale" | "skipped";

interface LayerReport {
  name: string;
  status: LayerStatus;
  summary: string;
  colliders: number;
  warnings: string[];
}

const TRIES = 5;

export async function updateMaps(options: Options): Promise<"done" | "stale" | "error"> {
  const contextOf = contextFinder(filesOnDisk(), options.project);
  const found = findMaps(options.paths);
  const counts = { fresh: 0, updated: 0, skipped: 0, stale: 0, error: 0 };
  const maps: MapReport[] = [];
  for (const [index, map] of found.entries()) {
    showProgress(`${index + 1}/${found.length} ${map.path}`);
    const report = await updateMap(map, (path) => tryOnce(path, options, contextOf(resolve(path))));
    showProgress("");
    counts[report.status]++;
    if (options.json) maps.push({ ...report, choices: undefined });
    else printMap(report);
    await yieldToSignals();
  }

  const isCheck = options.command === "check";
  if (options.json) {
    sayJson({ maps });
  } else {
    const totals = Object.entries(counts).flatMap(([status, n]) => (n ? `${n} ${status}` : []));
    const remedy = isCheck && counts.stale > 0 ? ". Run generate to update." : "";
    say(`${counted(found.length, "map")}: ${totals.join(", ")}${remedy}`);
  }
  if (isCheck && counts.skipped === found.length) {
    complain(
      "warning: Nothing was checked, as no map has a generated layer. Run generate --layer NAME to make one.",
    );
  }
  return counts.error > 0 ? "error" : counts.stale > 0 ? "stale" : "done";
}

function printMap({ file, status, layers, error, choices }: MapReport): void {
  const start = `${status.padEnd(7)} ${file}:`;
  if (error) return complain(`${start} ${error}`);
  const summaries = layers.map((layer) =>
    layer.status === status ? layer.summary : `[${layer.status}] ${layer.summary}`,
  );
  const remedy = choices?.length
    ? `To make one, run generate with --layer NAME. This map's layers: ${choices.join(", ")}.`
    : "It has no layer to make one from.";
  say(`${start} ${summaries.join(" | ") || `no generated layer. ${remedy}`}`);
  for (const { name, warnings } of layers) {
    for (const warning of warnings) complain(`warning ${file}: ${name}: ${warning}`);
  }
}

async function updateMap(map: MapPath, update: (path: string) => MapReport): Promise<MapReport> {
  for (let tries = 1; ; tries++) {
    try {
      if (map.error) throw new Refusal(map.error);
      return update(map.path);
    } catch (problem) {
      const mayPass = problem instanceof Obstacle;
      const error =
        causeOf(problem) + (mayPass ? ", so it was left as it is. Run the command again." : "");
      if (!mayPass || tries === TRIES) {
        return { file: map.path, status: "error", written: false, layers: [], error };
      }
    }
    // Partly at random, or two runs could keep giving way to each other.
    await sleep(tries * 100 * (0.5 + Math.random()));
  }
}

function tryOnce(file: string, { command, intent }: Options, context: Context): MapReport {
  const bytes = readBytes(file);
  const { text, encode } = decode(bytes);
  const map = readMap(text, context);
  // A layer that was deleted from a map stays away, unless the default is asked for.
  const defaults = intent.defaults ?? { adds: !map.view.layers.some(isGenerated), applies: false };
  const run = prepareWhole(map.view, { ...intent, defaults });
  const next = command === "generate" ? updatedText(map, run) : undefined;
  const written = next !== undefined;
  if (written) replaceFile(file, bytes, encode(next));
  const layers = run.updates.map((update) => layerReport(update, written));
  const bySeriousness = ["stale", "updated", "fresh"] as const;
  const status = bySeriousness.find((each) => layers.some((layer) => layer.status === each));
  const choices = map.view.layers.filter(canBeSource).map((layer) => quoted(pathOf(layer)));
  return { file, status: status ?? "skipped", written, layers, choices };
}

function layerReport(update: Update, isWritten: boolean): LayerReport {
  return {
    name: update.config.name,
    status: statusOf(update, isWritten),
    summary: summaryOf(update, withFlag),
    colliders: update.plan.colliders.length,
    warnings: warningsOf(update, withFlag).map(({ text }) => text),
  };
}

function statusOf(update: Update, isWritten: boolean): LayerStatus {
  if (makesNoLayer(update.plan)) return "skipped";
  if (isWritten) return isWorthWriting(update) ? "updated" : "fresh";
  return isStale(update) ? "stale" : "fresh";
}
