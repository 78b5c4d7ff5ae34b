// `install --git`.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { Refusal } from "../core/base/text.ts";
import { isMapName } from "../core/sync/map-files.ts";
import { lineEndOf } from "../formats/write/splice.ts";
import { withSlashes } from "./files.ts";
import { findMaps } from "./find-maps.ts";
import { git } from "./git.ts";
import { namedProject } from "./projects.ts";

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
    .filter(({ path, error }) => !error && isMapName(path) === "maybe")
    .map(({ path }) => patternFor(withSlashes(relative(root, path))));
  const file = join(root, ".gitattributes");
  const old = existsSync(file) ? readFileSync(file, "utf8") : "";
  const lineEnd = lineEndOf(old);
  const added = ["*.tmx", "*.tmj", ...jsonMaps]
    .map((pattern) => `${pattern} merge=${DRIVER}`)
    .filter((line) => !old.split(lineEnd).includes(line))
    .map((line) => line + lineEnd);
  if (added.length > 0) {
    appendFileSync(file, (/[^\r\n]$/.test(old) ? lineEnd : "") + added.join(""));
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
