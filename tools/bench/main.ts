// Usage: npm run bench -- [corpus folder] [--only <section>]. docs/performance.md has the method.
import { rmSync } from "node:fs";
import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { isAtLeast } from "../find-tiled.ts";
import { boxOf, isUpright } from "../../src/core/model/geometry.ts";
import { countSeams } from "../../src/core/region/seams.ts";
import { withCommas } from "../../src/core/base/text.ts";
import { copyCorpus } from "../corpus-files.ts";
import { createProfile, scratchFolder } from "../editor.ts";
import { ROOT } from "../tileds.ts";
import { buildRelease, RELEASE, timeCommand } from "./cli.ts";
import type { Timing } from "./cli.ts";
import { run, tiled } from "./in-editor.ts";
import { caves, checkerboard, noise, writeCells } from "./maps.ts";
import { updateProject } from "./project.ts";
import type { Input, Task } from "./protocol.ts";
import { best, median, ratio, row, sum, table, whole } from "./report.ts";
import { WORKLOADS } from "./workloads.ts";
import { verify } from "./verify.ts";

const METHODS = ["fewest", "rows", "walls", "outline", "convex"];
const SAVE_ROUNDS = 15;

const { values, positionals } = parseArgs({
  options: { only: { type: "string" } },
  allowPositionals: true,
});
const folder = scratchFolder();
const corpus =
  positionals.length > 0
    ? copyCorpus(resolve(process.env.INIT_CWD ?? ".", positionals[0]))
    : undefined;
const realMaps = corpus?.entries.filter(({ kind }) => kind === "collision-layer") ?? [];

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

const SECTIONS: Record<string, (methods: string[]) => Promise<void>> = {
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
    const real = realMaps.filter(({ width, height }) => width === 128 && height === 128);
    table(
      "input",
      "first run, ms",
      "save after one tile, ms",
      "ratio",
      "with no generated layer, ms",
    );
    const cave = [writeCells(folder, "caves", caves(512))];
    const sets: [string, Task["kind"], Input[]][] = [
      [`${real.length} real maps of 128², each`, "save", real],
      ["512² caves", "save", cave],
      ["the same, with a collider deleted by hand", "editedSave", cave],
      ["384² noise", "save", [writeCells(folder, "noise", noise(384, 0.9))]],
    ];
    for (const [name, kind, inputs] of sets.filter((set) => set[2].length > 0)) {
      const { times, baselineTimes } = await run(kind, inputs, {}, SAVE_ROUNDS);
      const idle = await run("idleSave", inputs);
      const [first, save, none] = [baselineTimes, times, idle.times].map(
        (all) => median(all) / inputs.length,
      );
      // Round by round, since the machine's speed changes between them.
      const share = median(times.map((time, i) => time / baselineTimes[i]));
      row(name, first.toFixed(1), save.toFixed(1), ratio(share, 1), none.toFixed(1));
    }
  },

  async growth() {
    table("work", "ms", "at ten times the size", "growth", "peak MB", "at ten times");
    for (const { name, kind, settings, write } of WORKLOADS) {
      const small = await run(kind, [write(folder, 1)], settings, 3);
      const large = await run(kind, [write(folder, 10)], settings, 3);
      for (const alert of [...small.alerts, ...large.alerts]) throw new Error(`${name}: ${alert}`);
      const [a, b] = [best(small.times), best(large.times)];
      row(
        name,
        whole(a),
        whole(b),
        (b / a).toFixed(1),
        whole(small.megabytes),
        whole(large.megabytes),
      );
    }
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
    const env = { ...createProfile(folder).env, TILED: tiled.path };
    const release = isAtLeast(tiled, 11) ? buildRelease(folder) : undefined;
    const ours = join(ROOT, "build/cli.js");
    table("generate on 128² caves", "seconds", "peak MB");
    const report = (name: string, runs: Timing[]): number => {
      const seconds = median(runs.map((each) => each.seconds));
      row(name, seconds.toFixed(2), whole(median(runs.map((each) => each.megabytes))));
      return seconds;
    };
    const [now, before]: Timing[][] = [[], []];
    for (let round = 0; round < 3; round++) {
      now.push(await timeCommand(ours, 200, folder, env));
      if (release) before.push(await timeCommand(release, 200, folder, env));
    }
    const seconds = report("200 maps", now);
    for (const count of [1000, 3000]) {
      report(`${withCommas(count)} maps`, [await timeCommand(ours, count, folder, env)]);
    }
    if (release) {
      row("200 maps, ratio", ratio(seconds, report(`200 maps with ${RELEASE}`, before)), "");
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
