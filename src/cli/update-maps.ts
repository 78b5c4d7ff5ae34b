// `generate` and `check`: all the maps, and what is printed about them.
import { setImmediate as yieldToSignals } from "node:timers/promises";
import { counted } from "../core/base/text.ts";
import { filesOnDisk } from "./files.ts";
import { findMaps } from "./find-maps.ts";
import type { Options } from "./options.ts";
import { contextFinder } from "./projects.ts";
import { complain, say, sayJson, showProgress } from "./terminal.ts";
import { updateMap } from "./update-map.ts";
import type { MapReport } from "./update-map.ts";

export async function updateMaps(options: Options): Promise<"done" | "stale" | "error"> {
  const contextOf = contextFinder(filesOnDisk(), options.project);
  const found = findMaps(options.paths);
  const counts = { fresh: 0, updated: 0, skipped: 0, stale: 0, error: 0 };
  const maps: MapReport[] = [];
  for (const [index, map] of found.entries()) {
    showProgress(`${index + 1}/${found.length} ${map.path}`);
    const report = await updateMap(map, options, contextOf);
    showProgress("");
    counts[report.status]++;
    if (options.json) maps.push(report);
    else printMap(report);
    await yieldToSignals();
  }

  const isCheck = options.command === "check";
  if (options.json) {
    sayJson({ maps });
  } else {
    const totals = Object.entries(counts).flatMap(([status, n]) => (n ? `${n} ${status}` : []));
    const remedy =
      isCheck && counts.stale > 0
        ? ". Run generate to update, with --force for edits by hand."
        : "";
    say(`${counted(found.length, "map")}: ${totals.join(", ")}${remedy}`);
  }
  if (isCheck && counts.skipped === found.length) {
    complain(
      "warning: Nothing was checked, as no map has a generated layer. Run generate --layer NAME to make one.",
    );
  }
  return counts.error > 0 ? "error" : counts.stale > 0 ? "stale" : "done";
}

function printMap({ file, status, layers, error }: MapReport): void {
  const start = `${status.padEnd(7)} ${file}:`;
  if (error) return complain(`${start} ${error}`);
  const summaries = layers.map((layer) =>
    layer.status === status ? layer.summary : `[${layer.status}] ${layer.summary}`,
  );
  say(
    `${start} ${summaries.join(" | ") || "no generated layer (generate --layer NAME makes one)"}`,
  );
  for (const { name, warnings } of layers) {
    for (const warning of warnings) complain(`warning ${file}: ${name}: ${warning}`);
  }
}
