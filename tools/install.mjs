// Installs the npm packages of a folder (default: the project) unless they match its lockfile.
// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";

const folder = process.argv[2] ?? ".";

/** @type {(file: string) => number} */
const changedAt = (file) => statSync(join(folder, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  console.log("Installing npm packages…");
  // A shell, because npm is a batch file on Windows.
  const npm = spawnSync("npm ci --include=dev", { cwd: folder, shell: true, stdio: "inherit" });
  process.exitCode = npm.status ?? 1;
}
