// Usage: npm run bench -- [corpus folder] [--only <section>] [--against <bundle>] [--pairs <n>]
// docs/performance.md has the method.
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { countSeams } from "../seams.ts";
import { boxOf, isUpright } from "../../src/core/model/geometry.ts";
import { withCommas } from "../../src/core/model/text.ts";
import { isAtLeast } from "../find-tiled.ts";
import { copyCorpus } from "../corpus-files.ts";
import { BUNDLE, scratchFolder } from "../editor.ts";
import { timeCommand } from "./cli.ts";
import { run, tiled } from "./in-editor.ts";
import { caves, checkerboard, noise, writeCells } from "./maps.ts";
import { benchPaths } from "./paths.ts";
import { updateProject } from "./project.ts";
import type { Input, Outcome, Task } from "./protocol.ts";
import { best, median, pairedRatio, ratio, row, sum, table, whole } from "./report.ts";
import { benchTerrain } from "./terrain.ts";
import { SLOPES, WORKLOADS } from "./workloads.ts";
import { verify } from "./verify.ts";

const METHODS = ["fewest", "rows", "walls", "outline", "convex"];

const { values, positionals } = parseArgs({
  options: {
    only: { type: "string" },
    against: { type: "string" },
    pairs: { type: "string", default: "9" },
  },
  allowPositionals: true,
});
const PAIRS = Number(values.pairs);
const fromCommandLine = (path: string): string => resolve(process.env.INIT_CWD ?? ".", path);
const folder = scratchFolder();
const corpus = positionals.length > 0 ? copyCorpus(fromCommandLine(positionals[0])) : undefined;
const realMaps = corpus?.entries.filter(({ kind }) => kind === "collision-layer") ?? [];

/** The maps on which a first run is compared with a save, and with another bundle. */
function usualCases(): { name: string; inputs: Input[]; settings?: Task["settings"] }[] {
  const cave = [writeCells(folder, "caves", caves(512))];
  return [
    { name: `${realMaps.length} real maps`, inputs: realMaps },
    { name: "512² caves", inputs: cave },
    { name: "the same, `engine` = `excalibur`", inputs: cave, settings: { engine: "excalibur" } },
  ].filter(({ inputs }) => inputs.length > 0);
}

async function race(
  name: string,
  inputs: Input[],
  settings: Task["settings"],
  methods: string[],
): Promise<void> {
  for (const merge of methods) {
    const { times, baselineTimes, megabytes, results, alerts } = await run("race", inputs, {
      ...settings,
      merge,
    });
    if (alerts.length > 0) throw new Error(alerts[0]);
    const mayMiss = inputs === realMaps && (merge === "greedy" || settings.tileShapes !== false);
    for (const result of results) verify(result, { mayOverlap: merge === "walls", mayMiss });
    const seams = results.map(({ figures }) => countSeams(figures.filter(isUpright).map(boxOf)));
    const total = (counts: number[]): string => whole(sum(counts));
    row(
      name,
      merge,
      whole(median(times)),
      ratio(median(times), median(baselineTimes)),
      ratio(times[0], baselineTimes[0]),
      whole(megabytes),
      total(results.map(({ figures }) => figures.length)),
      // Among polygons, rectangles alone would seem to have faces where they have none.
      merge === "convex"
        ? ""
        : (["floors", "ceilings", "walls"] as const)
            .map((face) => total(seams.map((each) => each[face])))
            .join(" / "),
    );
  }
}

/** View > Show Object Names > Never. Tiled otherwise makes a label for each object, even a nameless one. */
const NO_LABELS = "[Interface]\nObjectLabelVisibility=0\n";

async function growthOf(
  { name, kind, settings, write }: (typeof WORKLOADS)[number],
  preferences?: string,
): Promise<{ time: string; growth: string; megabytes: string[] }> {
  const [small, large]: Outcome[][] = [[], []];
  // Ten small maps take turns with one large one, so that both meet the same load on the machine.
  for (let pair = 0; pair < 3; pair++) {
    small.push(await run(kind, [write(folder, 1)], settings, 10, { preferences }));
    large.push(await run(kind, [write(folder, 10)], settings, 1, { preferences }));
  }
  const [alert] = [...small, ...large].flatMap(({ alerts }) => alerts);
  if (alert) throw new Error(`${name}: ${alert}`);
  const [a, b] = [small, large].map((runs) => runs.map(({ times }) => sum(times) / times.length));
  const peaks = [small, large].map((runs) => median(runs.map(({ megabytes }) => megabytes)));
  return { time: whole(median(a)), growth: pairedRatio(b, a), megabytes: peaks.map(whole) };
}

const SECTIONS: Record<string, (methods: string[]) => Promise<void> | void> = {
  async race(methods) {
    table(
      "input",
      "method",
      "ms",
      "over baseline",
      "first run",
      "peak MB",
      "colliders",
      "seams: floor / ceiling / wall",
    );
    if (realMaps.length > 0) {
      await race(`${realMaps.length} real maps`, realMaps, {}, ["fewest", "convex"]);
      await race("the same, plain cells", realMaps, { solid: "all", tileShapes: false }, methods);
    }
    await race("512² caves", [writeCells(folder, "caves", caves(512))], {}, methods);
    await race(
      "the same, flagged tiles",
      [writeCells(folder, "flagged", caves(512), { flagged: true })],
      {},
      ["fewest"],
    );
    await race("384² noise", [writeCells(folder, "noise", noise(384, 0.9))], {}, methods);
  },

  async save() {
    table("input", "first run, ms", "save after one tile, ms", "ratio");
    for (const { name, inputs, settings } of usualCases()) {
      const { times, baselineTimes, alerts } = await run("save", inputs, settings, PAIRS);
      if (alerts.length > 0) throw new Error(alerts[0]);
      row(
        name,
        whole(median(baselineTimes)),
        whole(median(times)),
        pairedRatio(times, baselineTimes),
      );
    }
  },

  async against() {
    if (!values.against) return;
    const other = fromCommandLine(values.against);
    table("a first run", "ours, ms", `${basename(other)}, ms`, "ratio");
    for (const { name, inputs, settings } of usualCases()) {
      // Two bundles would register the same actions, so each gets a Tiled of its own.
      const timeOf = async (bundle: string): Promise<number> => {
        const { times, alerts } = await run("action", inputs, settings, 3, { bundle });
        if (alerts.length > 0) throw new Error(alerts[0]);
        return best(times);
      };
      const [ours, theirs]: number[][] = [[], []];
      for (let pair = 0; pair < PAIRS; pair++) {
        ours.push(await timeOf(BUNDLE));
        theirs.push(await timeOf(other));
      }
      row(name, whole(median(ours)), whole(median(theirs)), pairedRatio(ours, theirs));
    }
  },

  async growth() {
    table("work", "ms", "growth", "without labels", "added MB", "at ten times the size");
    for (const workload of WORKLOADS) {
      const usual = await growthOf(workload);
      const { growth } = await growthOf(workload, NO_LABELS);
      row(workload.name, usual.time, usual.growth, growth, ...usual.megabytes);
    }
  },

  terrain: benchTerrain,

  async walkable() {
    table("input", "`convex`, ms", "walkable area, ms", "ratio");
    const slopes = { name: "162² caves with slopes", inputs: [SLOPES(folder, 1)] };
    for (const { name, inputs } of [...usualCases().slice(0, -1), slopes]) {
      const settings = { merge: "convex", clearance: "4" };
      const { times, baselineTimes, alerts } = await run("walkable", inputs, settings, PAIRS);
      if (alerts.length > 0) throw new Error(alerts[0]);
      row(
        name,
        whole(median(baselineTimes)),
        whole(median(times)),
        pairedRatio(times, baselineTimes),
      );
    }
    if (realMaps.length > 0) benchPaths(realMaps);
  },

  async islands() {
    const near = writeCells(folder, "near", caves(128), { secondIsland: [144, 0] });
    const far = writeCells(folder, "far", caves(128), { secondIsland: [100_000, 100_000] });
    table("two 128² islands", "side by side, ms", "100,000 cells apart, ms", "ratio");
    for (const merge of METHODS) {
      const a = best((await run("action", [near], { merge }, 15)).times);
      const b = best((await run("action", [far], { merge }, 15)).times);
      row(merge, whole(a), whole(b), ratio(b, a));
    }
  },

  async cli() {
    table("generate on 128² caves", "seconds", "peak MB");
    for (const count of [200, 1000, 3000]) {
      const { seconds, megabytes } = await timeCommand(count, folder);
      row(`${withCommas(count)} maps`, seconds.toFixed(2), whole(megabytes));
    }
  },

  async project() {
    if (!isAtLeast(tiled, 11)) return;
    table("all maps, 128² caves", "CPU seconds", "ms a map", "peak MB of Tiled");
    for (const count of [30, 300]) {
      const { milliseconds, megabytes } = await updateProject(tiled, folder, count);
      row(count, (milliseconds / 1000).toFixed(1), whole(milliseconds / count), whole(megabytes));
    }
  },

  async limits() {
    table("refused", "ms", "peak MB", "limit");
    const vast = writeCells(folder, "vast", caves(16), { secondIsland: [100_000, 100_000] });
    const cases: [string, Input, Task["settings"]][] = [
      ["2048² checkerboard", writeCells(folder, "2048", checkerboard(2048)), {}],
      ["768² checkerboard", writeCells(folder, "768", checkerboard(768)), {}],
      ["`empty` between the far islands", vast, { solid: "empty" }],
    ];
    for (const [name, input, settings] of cases) {
      const { times, megabytes, alerts, addedLayers } = await run("action", [input], settings, 1);
      const limit = /limit of ([^.]*)/.exec(alerts[0] ?? "")?.[1];
      if (!limit || addedLayers > 0) throw new Error(`${name} was not refused.`);
      row(name, whole(times[0]), whole(megabytes), limit);
    }
  },
};

console.log(`Tiled ${tiled.version}, ${cpus().length} cores of ${cpus()[0].model}`);
try {
  const [only, method] = values.only?.split(":") ?? [];
  if (only && !(only in SECTIONS)) {
    throw new Error(`--only takes one of ${Object.keys(SECTIONS).join(", ")}.`);
  }
  for (const [name, section] of Object.entries(SECTIONS)) {
    if (!only || only === name) await section(method ? [method] : [...METHODS, "greedy"]);
  }
} finally {
  for (const path of [folder, corpus?.folder]) if (path) rmSync(path, { recursive: true });
}
