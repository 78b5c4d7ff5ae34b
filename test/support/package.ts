// Installs the package outside the checkout, as its users do.
import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../../tools/editor.ts";
import { ROOT } from "../../tools/tileds.ts";
import { bareEnv } from "./cli.ts";

// npm hands its own settings down to scripts, and they would steer the npm that we start.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_(local|global)_prefix)/.test(name),
  ),
);

export const runIn = (cwd, program, ...args) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

let sources;

/** What to give to `npm install`. Both are made from the files as they are, committed or not. */
export function packageSources() {
  if (sources) return sources;
  const repository = scratchFolder();
  const listed = runIn(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of listed.split("\0").filter((name) => name && existsSync(join(ROOT, name)))) {
    cpSync(join(ROOT, file), join(repository, file));
  }
  const git = (...args) =>
    runIn(repository, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", ...args);
  git("init");
  git("add", ".");
  git("commit", "-m", "Test");
  // As in a fresh clone, nothing is installed yet.
  const tarball = runIn(repository, "npm", "pack", "--silent").trim().split("\n").at(-1);
  return (sources = {
    "a git URL": `git+${pathToFileURL(repository).href}`,
    "a tarball": join(repository, tarball),
  });
}

/** `command` runs the installed command with nothing but Node on PATH. */
export function installPackage(source) {
  const [game, programs] = [scratchFolder(), scratchFolder()];
  writeFileSync(join(game, "package.json"), '{"name":"game","type":"module"}');
  runIn(game, "npm", "install", source);
  symlinkSync(process.execPath, join(programs, "node"));
  const command = (args) => {
    const options = { env: { ...bareEnv(), PATH: programs }, encoding: "utf8" };
    const program = join(game, "node_modules/.bin/tiled-colliders");
    const { status, stdout, stderr } = spawnSync(program, args, options);
    return { status, stdout, output: stdout + stderr };
  };
  return { game, command };
}
