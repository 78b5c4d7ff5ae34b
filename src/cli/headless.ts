// Runs the bundle in a Tiled without an editor, and passes on each map's result as it comes.
import { spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { Tiled } from "./find-tiled.ts";
import type { Job, MapJob, MapResult } from "./protocol.ts";

/** Relative to build/cli.js. */
export const BUNDLE = fileURLToPath(new URL("../dist/tiled-colliders.js", import.meta.url));

/** Tiled never frees a map's objects and tilesets, so a fresh process takes over after this many. */
const MAPS_PER_PROCESS = 50;
const POLL_MS = 20;
const PATIENCE_MINUTES = 10;

type Work = Omit<Job, "resultFile">;

/** Gives one result for each map, in order. A crash costs only the map that Tiled was on. */
export async function* runHeadless(tiled: Tiled, work: Work): AsyncGenerator<MapResult> {
  for (let done = 0; done < work.maps.length;) {
    const maps = work.maps.slice(done, done + MAPS_PER_PROCESS);
    for await (const result of runProcess(tiled, { ...work, maps })) {
      done++;
      yield result;
    }
  }
}

async function* runProcess(tiled: Tiled, work: Work): AsyncGenerator<MapResult> {
  const folder = mkdtempSync(join(tmpdir(), "tiled-colliders-"));
  const jobFile = join(folder, "job.json");
  const resultFile = join(folder, "results");
  writeFileSync(jobFile, JSON.stringify({ ...work, resultFile } satisfies Job));
  writeFileSync(resultFile, "");

  const project = work.project ? ["--project", work.project] : [];
  const child = spawn(
    tiled.path,
    [...project, "--evaluate", BUNDLE, "tiled-colliders-job", jobFile],
    {
      env: { ...process.env, ...tiled.env },
      stdio: ["ignore", "ignore", "pipe"],
    },
  );
  const cleanUp = (): void => {
    child.kill("SIGKILL");
    removeDrafts(work.maps);
    rmSync(folder, { recursive: true, force: true });
  };
  process.once("exit", cleanUp);

  let log = "";
  let ending: string | undefined;
  child.stderr.setEncoding("utf8").on("data", (text: string) => (log = (log + text).slice(-1000)));
  child.on("error", (error) => (ending ??= `did not start (${error.message})`));
  child.on(
    "close",
    (code, signal) => (ending ??= `stopped on this map (${signal ?? `exit code ${code}`})`),
  );

  try {
    let count = 0;
    for (let lastNews = Date.now(), isOver = false; !isOver;) {
      await sleep(POLL_MS);
      isOver = ending !== undefined;
      for (const line of readFileSync(resultFile, "utf8").split("\n").slice(count, -1)) {
        count++;
        lastNews = Date.now();
        yield JSON.parse(line) as MapResult;
      }
      if (Date.now() - lastNews > PATIENCE_MINUTES * 60_000) {
        ending = `gave no answer in ${PATIENCE_MINUTES} minutes`;
      }
    }
    if (count < work.maps.length) {
      const lastWords = log.trim().split("\n").at(-1);
      const error = `Tiled ${ending}. The file is unchanged; see whether Tiled can open it.`;
      yield {
        layers: [],
        wroteDraft: false,
        error: lastWords ? `${error} Tiled last said: ${lastWords}` : error,
      };
    }
  } finally {
    process.off("exit", cleanUp);
    cleanUp();
  }
}

function removeDrafts(maps: MapJob[]): void {
  for (const { draft } of maps) {
    try {
      rmSync(draft, { force: true });
    } catch {
      // A draft cannot have been written where it cannot be removed.
    }
  }
}
