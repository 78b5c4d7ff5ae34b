import { chmodSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "./editor.ts";

/** One tile layer of a real map, as a corpus's manifest.json lists it. */
interface CorpusEntry {
  file: string;
  /** Its path of names through groups. */
  layer: string;
  kind: string;
  orientation: string;
  width: number;
  height: number;
  /** With `solid` = `all` and `tileShapes` off. Absent for staggered and hexagonal maps. */
  rectangles?: { rows: number; fewest: number };
}

/** Makes a writable scratch copy. The entries' files are absolute paths into it. */
export function copyCorpus(corpus: string): { folder: string; entries: CorpusEntry[] } {
  const folder = scratchFolder();
  copyWritable(corpus, folder);
  const entries = JSON.parse(readFileSync(join(folder, "manifest.json"), "utf8")) as CorpusEntry[];
  return {
    folder,
    entries: entries.map((entry) => ({ ...entry, file: join(folder, entry.file) })),
  };
}

export function copyWritable(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) {
      copyWritable(source, target);
    } else {
      cpSync(source, target);
      chmodSync(target, 0o644);
    }
  }
}
