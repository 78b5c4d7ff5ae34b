// A real repository with the merge driver, and none of the user's git settings.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../tools/editor.ts";
import { cli } from "./cli.ts";

/** `files` maps paths to texts. They are committed on the branch `base`. */
export function repository(files) {
  const folder = join(scratchFolder(), "it's 100% a game");
  mkdirSync(folder);
  const env = { PATH: process.env.PATH, HOME: scratchFolder(), GIT_CONFIG_NOSYSTEM: "1" };
  const git = (...args) => {
    const identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"];
    const options = { cwd: folder, env, encoding: "utf8" };
    const { status, stdout, stderr } = spawnSync("git", [...identity, ...args], options);
    return { status, output: stdout + stderr };
  };
  const write = (texts) => {
    for (const [path, text] of Object.entries(texts)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  };
  const commit = (branch, texts) => {
    git("checkout", "-b", branch, ...(branch === "base" ? [] : ["base"]));
    write(texts);
    git("add", "-A");
    git("commit", "-m", branch);
  };
  const run = (...args) => cli(args, { cwd: folder, env });
  git("init");
  write(files);
  run("install", "--git");
  commit("base", {});
  return {
    folder,
    git,
    run,
    /** Commits each side's texts on a branch from `base`, and merges theirs into ours. */
    merge: (ours, theirs, how = "merge") => {
      commit("theirs", theirs);
      commit("ours", ours);
      return git(how, "theirs");
    },
  };
}
