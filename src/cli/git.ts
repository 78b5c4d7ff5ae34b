// The merge driver: the command `merge`, and `install --git`, which makes git call it.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../core/model/text.ts";
import { mergeMaps } from "../formats/merge/merge-maps.ts";
import type { Merged } from "../formats/merge/merge-maps.ts";
import type { Trio } from "../formats/merge/text.ts";
import { decode } from "../formats/parse/encoding.ts";
import { lineEndOf } from "../formats/write/markup.ts";
import { filesOnDisk, readBytes, withSlashes } from "./files.ts";
import { findMaps } from "./find-maps.ts";
import type { Options } from "./options.ts";
import { contextFinder, namedProject } from "./projects.ts";
import { causeOf, complain } from "./terminal.ts";

/** Git calls this with three temporary files. The result replaces ours. */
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
  fs.writeFileSync(ours, merged.content);
  merged.notes.forEach(tell);
  return merged.isClean ? "done" : "conflict";
}

export function mergeTexts(texts: Trio<string>): Merged<string> {
  const merged = mergeLines(texts);
  return { ...merged, content: Buffer.from(merged.content).toString() };
}

/** Git's own merge, with the user's style of conflict markers. */
function mergeLines(versions: Trio<string | Uint8Array>): Merged<Uint8Array> {
  const folder = fs.mkdtempSync(join(tmpdir(), "tiled-colliders-"));
  try {
    const [base, ours, theirs] = versions.map((content, index) => {
      fs.writeFileSync(join(folder, String(index)), content);
      return join(folder, String(index));
    });
    const labels = ["-L", "ours", "-L", "base", "-L", "theirs"];
    const { status, output, complaint } = git(["merge-file", "-p", ...labels, ours, base, theirs]);
    if (status > 127) throw new Refusal(`git cannot merge these files: ${complaint}`);
    return { content: output, isClean: status === 0, notes: [] };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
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

const DRIVER = "tiled-colliders";

/** For the repository around the current folder. Returns the path of its .gitattributes. */
export function installMergeDriver(project?: string): string {
  const root = git(["rev-parse", "--show-toplevel"]).line;
  if (root === "") {
    throw new Refusal("This folder is in no git repository. Run install --git in your game's.");
  }
  const flags = project === undefined ? [] : ["--project", namedProject(project)];
  const settings = { name: "Tiled maps with generated colliders", driver: driverCommand(flags) };
  for (const [key, value] of Object.entries(settings)) {
    const { status, complaint } = git(["config", "--local", `merge.${DRIVER}.${key}`, value]);
    if (status !== 0) throw new Refusal(`Cannot change git's settings: ${complaint}`);
  }

  // Most .json files are no maps, so those that are get a line each.
  const jsonMaps = findMaps([root])
    .filter(({ path, error }) => !error && /\.json$/i.test(path))
    .map(({ path }) => patternFor(withSlashes(relative(root, path))));
  const file = join(root, ".gitattributes");
  const old = fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  const lineEnd = lineEndOf(old);
  const added = ["*.tmx", "*.tmj", ...jsonMaps]
    .map((pattern) => `${pattern} merge=${DRIVER}`)
    .filter((line) => !old.split(lineEnd).includes(line))
    .map((line) => line + lineEnd);
  if (added.length > 0) {
    fs.appendFileSync(file, (/[^\r\n]$/.test(old) ? lineEnd : "") + added.join(""));
  }
  return file;
}

/**
 * Git runs this with sh, on Windows too. A graphical client may have no Node on its PATH. If the
 * driver could not start, git would keep our side unmarked, so then it merges in its own way.
 */
function driverCommand(flags: string[]): string {
  const quote = (word: string): string =>
    `'${withSlashes(word).replaceAll("'", "'\\''").replaceAll("%", "%%")}'`;
  const [node, script] = [process.execPath, fileURLToPath(import.meta.url)].map(quote);
  return [
    `node=$(command -v ${node} || command -v node)`,
    `if test -n "$node" && test -f ${script}`,
    `then ${['"$node"', script, "merge", ...flags.map(quote)].join(" ")} -- %O %A %B %P`,
    "else echo 'tiled-colliders has moved. Run its install --git again.' >&2",
    "git merge-file -L ours -L base -L theirs %A %O %B",
    "fi",
  ].join("; ");
}

/** A pattern can hold no white space, and `?` stands for any one byte. */
function patternFor(path: string): string {
  return `/${path.replace(/[*?[\\]/g, "\\$&").replace(/[ \t\r\n]/g, "?")}`;
}

interface GitResult {
  status: number;
  output: Buffer;
  /** The output as one line of text, or "" if git failed. */
  line: string;
  complaint: string;
}

function git(args: string[]): GitResult {
  const { status, stdout, stderr, error } = spawnSync("git", args, { maxBuffer: 2 ** 30 });
  if (error) throw new Refusal(`Cannot run git: ${error.message}. Install it, or put it on PATH.`);
  const line = status === 0 ? stdout.toString().replace(/\r?\n$/, "") : "";
  return { status: status ?? 255, output: stdout, line, complaint: stderr.toString().trim() };
}
