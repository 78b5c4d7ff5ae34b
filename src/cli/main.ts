#!/usr/bin/env node
import { counted, messageOf } from "../core/base/text.ts";
import { install } from "./install.ts";
import { HELP, parseOptions } from "./options.ts";
import type { Options } from "./options.ts";
import { updateMaps } from "./update-maps.ts";
import type { MapReport } from "./update-maps.ts";

/** Filled in by the build. */
declare const VERSION: string;

const EXIT = { done: 0, stale: 1, error: 2 };

async function run(options: Options): Promise<number> {
  const { command, json } = options;
  if (command === "generate" || command === "check") return runOnMaps(command, options);
  if (command === "install") {
    const installed = install(options.project);
    const trust = options.project ? " When Tiled asks, enable the project's extensions." : "";
    console.log(json ? JSON.stringify({ installed }) : `Installed ${installed}.${trust}`);
  } else {
    console.log(command === "help" ? HELP : VERSION);
  }
  return EXIT.done;
}

async function runOnMaps(command: "generate" | "check", options: Options): Promise<number> {
  const maps: MapReport[] = [];
  for await (const map of updateMaps(command, options)) {
    maps.push(map);
    if (!options.json) printMap(map);
  }
  const count = (status: MapReport["status"]): number =>
    maps.filter((map) => map.status === status).length;
  if (options.json) {
    console.log(JSON.stringify({ maps }, null, 2));
  } else {
    const statuses = (["fresh", "updated", "skipped", "stale", "error"] as const).filter(count);
    const remedy =
      command === "check" && count("stale") > 0
        ? ". Run generate to update, with --force for edits by hand."
        : "";
    console.log(
      `${counted(maps.length, "map")}: ${statuses.map((each) => `${count(each)} ${each}`).join(", ")}${remedy}`,
    );
  }
  if (count("error") > 0) return EXIT.error;
  return count("stale") > 0 ? EXIT.stale : EXIT.done;
}

function printMap({ file, status, layers, error }: MapReport): void {
  const start = `${status.padEnd(7)} ${file}:`;
  if (error) {
    console.error(oneLine(`${start} ${error}`));
    return;
  }
  const summaries = layers.map((layer) =>
    layer.status === status ? layer.summary : `[${layer.status}] ${layer.summary}`,
  );
  console.log(
    oneLine(
      `${start} ${summaries.join(" | ") || "no generated layer (generate --layer NAME makes one)"}`,
    ),
  );
  for (const { name, warnings } of layers) {
    for (const warning of warnings) console.error(oneLine(`warning ${file}: ${name}: ${warning}`));
  }
}

/** Spells out control characters, which a name could use to break the line or steer the terminal. */
function oneLine(text: string): string {
  return text.replace(/\p{Cc}/gu, (character) => JSON.stringify(character).slice(1, -1));
}

// Leaving through `exit` stops Tiled and removes its drafts.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(EXIT.error));
process.stdout.on("error", () => process.exit(EXIT.error));

const args = process.argv.slice(2);
try {
  process.exitCode = await run(parseOptions(args));
} catch (error) {
  if (args.includes("--json")) console.log(JSON.stringify({ maps: [], error: messageOf(error) }));
  console.error(messageOf(error));
  process.exitCode = EXIT.error;
}
