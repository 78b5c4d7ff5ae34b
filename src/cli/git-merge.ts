// `merge`, which git calls with three temporary files. The result replaces ours.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { Refusal } from "../core/base/text.ts";
import { mergeMaps } from "../formats/merge/merge-maps.ts";
import type { Merged } from "../formats/merge/merge-maps.ts";
import type { Trio } from "../formats/merge/trio.ts";
import { decode } from "../formats/parse/encoding.ts";
import { filesOnDisk, readBytes, withSlashes } from "./files.ts";
import { git } from "./git.ts";
import type { Options } from "./options.ts";
import { contextFinder } from "./projects.ts";
import { causeOf, complain } from "./terminal.ts";
import { layerReport } from "./update-map.ts";

export function mergeCommand({ paths, project }: Options): "done" | "conflict" {
  const [base, ours, theirs, path] = paths;
  const versions: Trio<Uint8Array> = [readBytes(base), readBytes(ours), readBytes(theirs)];
  const tell = (text: string): void => complain(`tiled-colliders: ${path}: ${text}`);
  let merged: Merged<Uint8Array>;
  try {
    const [a, b, c] = versions.map(decode);
    const context = contextFinder(filesOnDisk(readAsMerged), project)(resolve(path));
    const result = mergeMaps([a.text, b.text, c.text], context, mergeTexts);
    merged = { ...result, content: b.encode(result.content) };
  } catch (error) {
    merged = mergeLines(versions);
    merged.notes.push(`Merged as plain text, so run generate afterwards. ${causeOf(error)}`);
  }
  writeFileSync(ours, merged.content);
  merged.notes.forEach(tell);
  for (const { name, warnings } of merged.updates.map((update) => layerReport(update, true))) {
    warnings.forEach((warning) => tell(`${name}: ${warning}`));
  }
  return merged.isClean ? "done" : "conflict";
}

export function mergeTexts(texts: Trio<string>): Merged<string> {
  const merged = mergeLines(texts);
  return { ...merged, content: Buffer.from(merged.content).toString() };
}

/** Git's own merge, with the user's style of conflict markers. */
function mergeLines(versions: Trio<string | Uint8Array>): Merged<Uint8Array> {
  const folder = mkdtempSync(join(tmpdir(), "tiled-colliders-"));
  try {
    const [base, ours, theirs] = versions.map((content, index) => {
      writeFileSync(join(folder, String(index)), content);
      return join(folder, String(index));
    });
    const labels = ["-L", "ours", "-L", "base", "-L", "theirs"];
    const { status, output, complaint } = git(["merge-file", "-p", ...labels, ours, base, theirs]);
    if (status > 127) throw new Refusal(`git cannot merge these files: ${complaint}`);
    return { content: output, isClean: status === 0, notes: [], updates: [] };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Git calls the driver before it updates the work tree, so a tileset that only they have changed is
 * read from their commit. `git merge` names that in a variable; a rebase does not.
 */
function readAsMerged(file: string): Uint8Array {
  const heads = Object.keys(process.env).filter((name) => /^GITHEAD_[\da-f]+$/.test(name));
  const path = withSlashes(relative(".", file));
  if (heads.length !== 1 || path.startsWith("../") || isAbsolute(path)) return readBytes(file);
  const theirs = heads[0].slice("GITHEAD_".length);
  const base = git(["merge-base", "HEAD", theirs]).line;
  const blobs = [base, "HEAD", theirs].map(
    (commit) => git(["rev-parse", "--verify", `${commit}:${path}`]).line,
  );
  if (base === "" || blobs[2] === "" || blobs[2] === blobs[0]) return readBytes(file);
  const [old, our, their] = blobs.map((blob) => git(["cat-file", "blob", blob]).output);
  return blobs[1] === blobs[0] ? their : mergeLines([old, our, their]).content;
}
