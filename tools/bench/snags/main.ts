// Usage: npm run bench:snags -- <corpus folder> [--engine <name>] [--every <n>].
// docs/performance.md has the method.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { MERGE_METHODS } from "../../../src/core/mesh/meshers.ts";
import { withCommas } from "../../../src/core/model/text.ts";
import { collidersOf } from "../../corpus-colliders.ts";
import { copyCorpus } from "../../corpus-files.ts";
import { newestTiled } from "../../tileds.ts";
import { ENGINES, slide } from "./slide.ts";
import { groundOf, tracksOf } from "./tracks.ts";

const { values, positionals } = parseArgs({
  options: { engine: { type: "string" }, every: { type: "string", default: "1" } },
  allowPositionals: true,
});
const engines = Object.entries(ENGINES).filter(([name]) => (values.engine ?? name) === name);
if (positionals.length !== 1 || engines.length === 0 || !(Number(values.every) >= 1)) {
  const names = Object.keys(ENGINES).join("|");
  console.error(`Usage: npm run bench:snags -- <corpus folder> [--engine ${names}] [--every <n>]`);
  process.exit(2);
}

const corpus = copyCorpus(resolve(process.env.INIT_CWD ?? ".", positionals[0]));
const entries = corpus.entries.filter(({ orientation }) => orientation === "orthogonal");
const variants = MERGE_METHODS.map((merge) => ({ merge, solid: "all" }));
const layers = (await collidersOf(newestTiled(), entries, variants)).map(({ tile, results }) => {
  const grounds = results.map((figures) => groundOf(figures, tile));
  const tracks = tracksOf(grounds[MERGE_METHODS.indexOf("outline")].chains);
  return { grounds, tracks: tracks.filter((_, i) => i % Number(values.every) === 0) };
});
rmSync(corpus.folder, { recursive: true });

const row = (...cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
const columns = ["ideal chain", ...MERGE_METHODS];
const kinds = layers.flatMap(({ tracks }) =>
  tracks.map(
    ({ body, kind, isSteered }) => `${body} | ${kind} | ${isSteered ? "steering" : "gravity"}`,
  ),
);

console.log(`${entries.length} layers. Runs that stuck / that hitched:\n`);
row("engine", "body", "track", "held by", "runs", ...columns);
row(...Array<string>(columns.length + 5).fill("---"));
for (const [name, engine] of engines) {
  const verdicts = columns.map((column, i) =>
    name === "Matter" && column === "outline"
      ? undefined
      : layers.flatMap(({ tracks, grounds }) =>
          slide(engine, tracks, i > 0 ? grounds[i - 1] : undefined),
        ),
  );
  for (const kind of new Set(kinds.toSorted())) {
    const count = (all: string[], wanted: string): string =>
      withCommas(all.filter((each, i) => each === wanted && kinds[i] === kind).length);
    const cells = verdicts.map((all) =>
      all ? `${count(all, "stuck")} / ${count(all, "hitched")}` : "-",
    );
    row(name, kind, count(kinds, kind), ...cells);
  }
}
