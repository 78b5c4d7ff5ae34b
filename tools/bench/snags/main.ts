// Usage: npm run bench:snags -- <corpus folder> [--engine <name>] [--every <n>].
// docs/engines/box2d.md has the method.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { withCommas } from "../../../src/core/base/text.ts";
import { MERGE_METHODS } from "../../../src/core/merge/meshers.ts";
import { collidersOf } from "../../corpus-colliders.ts";
import { copyCorpus } from "../../corpus-files.ts";
import { newestTiled } from "../../tileds.ts";
import { BODIES } from "./scene.ts";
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
const tracks = layers.flatMap((layer) => layer.tracks);
console.log(`${entries.length} layers. Runs that stuck / that hitched:\n`);
row("engine", "body", "track", "runs", ...columns);
row(...Array<string>(columns.length + 4).fill("---"));
for (const [name, engine] of engines) {
  const verdicts = columns.map((column, i) =>
    name === "Matter" && column === "outline"
      ? undefined
      : layers.flatMap((layer) => slide(engine, layer.tracks, layer.grounds[i - 1])),
  );
  for (const kind of ["face", "ledge"]) {
    for (const body of Object.keys(BODIES)) {
      const counts = (i: number): boolean => tracks[i].kind === kind && tracks[i].body === body;
      const cells = verdicts.map((all) =>
        ["stuck", "hitched"]
          .map((bad) =>
            all ? withCommas(all.filter((each, i) => each === bad && counts(i)).length) : "-",
          )
          .join(" / "),
      );
      row(name, body, kind, withCommas(tracks.filter((_, i) => counts(i)).length), ...cells);
    }
  }
}
