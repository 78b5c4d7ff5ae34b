#!/usr/bin/env node
import { installMergeDriver, mergeCommand } from "./git.ts";
import { install } from "./install.ts";
import { HELP, parseOptions } from "./options.ts";
import type { Options } from "./options.ts";
import { causeOf, complain, say, sayJson, showProgress } from "./terminal.ts";
import { updateMaps } from "./update-maps.ts";

const EXIT = { done: 0, stale: 1, conflict: 1, error: 2 };

async function run(options: Options): Promise<keyof typeof EXIT> {
  const { command, json, git, project } = options;
  if (command === "generate" || command === "check") return updateMaps(options);
  if (command === "merge") return mergeCommand(options);
  if (command === "install") {
    const installed = git ? installMergeDriver(project) : install(project);
    const trust = project ? " When Tiled asks, enable the project's extensions." : "";
    if (json) sayJson({ installed }, 0);
    else if (git) {
      say(`Registered the merge driver. Commit ${installed}; each clone runs this once.`);
    } else say(`Installed ${installed}.${trust}`);
  } else {
    console.log(command === "help" ? HELP : VERSION);
  }
  return "done";
}

// A handler runs only between two maps, so a signal never leaves a draft.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => process.exit(EXIT.error));
}
process.stdout.on("error", () => process.exit(EXIT.error));
process.on("exit", () => showProgress(""));

const args = process.argv.slice(2);
try {
  process.exitCode = EXIT[await run(parseOptions(args))];
} catch (error) {
  if (args.includes("--json")) sayJson({ maps: [], error: causeOf(error) }, 0);
  complain(causeOf(error));
  process.exitCode = EXIT.error;
}
