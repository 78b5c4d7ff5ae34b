// Runs a script inside a real Tiled editor that has the built extension and a profile of its own.
import { spawn } from "node:child_process";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Tiled } from "./find-tiled.ts";
import { bundleForTiled, scriptForTiled, withCaches } from "./engine/compile.mjs";
import { ROOT } from "./tileds.ts";

export const BUNDLE = join(ROOT, "dist/tiled-colliders.js");

export function scratchFolder(): string {
  return fs.realpathSync(fs.mkdtempSync(join(tmpdir(), "tiled-colliders-")));
}

interface Profile {
  env: NodeJS.ProcessEnv;
  extensions: string;
}

/** Settings that keep Tiled off the network and out of the user's own. Linux only. */
export function createProfile(folder: string, moreSettings = ""): Profile {
  const config = join(folder, "config");
  const extensions = join(config, "tiled/extensions");
  const runtime = join(folder, "run");
  for (const path of [extensions, join(config, "mapeditor.org"), runtime]) {
    fs.mkdirSync(path, { recursive: true, mode: 0o700 });
  }
  const settings = `[Install]\nCheckForUpdates=false\nDisplayNews=false\n${moreSettings}`;
  fs.writeFileSync(join(config, "mapeditor.org/tiled.conf"), settings);
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: config,
    XDG_DATA_HOME: join(folder, "data"),
    XDG_CACHE_HOME: join(folder, "cache"),
    XDG_RUNTIME_DIR: runtime,
  };
  return { env, extensions };
}

/** The argument that makes the editor load a project, which it only does through a session. */
export function projectArgument(project: string): string {
  const session = project.replace(/project$/, "session");
  if (!fs.existsSync(session)) fs.writeFileSync(session, JSON.stringify({ project }));
  return session;
}

interface EditorOptions {
  /** The extension's file, if it is not the one that was built here. */
  bundle?: string;
  project?: string;
  /** Lines for Tiled's settings file. */
  preferences?: string;
  timeout?: number;
  onStart?: (editor: ChildProcess) => void;
}

const RESULT = "RESULT ";
let driver: string | undefined;

/**
 * Calls `script(driver, input)` in an offscreen editor and returns its result. `script` is the
 * source text of a function; tools/driver/driver.ts describes `driver`.
 */
export async function runInEditor<Result>(
  tiled: Tiled,
  script: string,
  input: unknown,
  options: EditorOptions = {},
): Promise<Result> {
  const folder = scratchFolder();
  const { env, extensions } = createProfile(folder, options.preferences);
  fs.copyFileSync(options.bundle ?? BUNDLE, join(extensions, "tiled-colliders.js"));
  driver ??= bundle("tools/driver/driver.ts", "Driver");
  const call = scriptForTiled(`Driver.run(${script}, driverInput);`);
  // Extensions load in name order, and the driver must come first.
  fs.writeFileSync(
    join(extensions, "a-driver.js"),
    `var sharedGlobal = this, driverInput = ${JSON.stringify(input)};\n${driver}${call}`,
  );
  const args = ["--new-instance", ...(options.project ? [projectArgument(options.project)] : [])];
  const editor = spawn(tiled.path, args, {
    env: { ...env, QT_QPA_PLATFORM: "offscreen", QT_FORCE_STDERR_LOGGING: "1" },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: options.timeout ?? 170_000,
    killSignal: "SIGKILL",
  });
  options.onStart?.(editor);
  return resultOf<Result>(editor, "Tiled").finally(() => fs.rmSync(folder, { recursive: true }));
}

/** Waits for a program to end, and returns the result that its script logged. */
export async function resultOf<Result>(program: ChildProcess, name: string): Promise<Result> {
  let log = "";
  program.stderr?.setEncoding("utf8").on("data", (text: string) => (log += text));
  await once(program, "close");
  const line = log.split("\n").find((text) => text.includes(RESULT));
  if (!line || program.exitCode !== 0) {
    const lines = [...new Set(log.split("\n"))].join("\n");
    throw new Error(`${name} ended with ${program.exitCode ?? program.signalCode}:\n${lines}`);
  }
  return JSON.parse(line.slice(line.indexOf(RESULT) + RESULT.length)) as Result;
}

/** The `script` for `runInEditor` that a file of tools/driver exports. It runs as any .js script does. */
export function driverScript(file: string, name = file): string {
  return `(() => { ${returning(`tools/driver/${file}.ts`, name)} })()`;
}

/** The `script` for `runInEditor` that a module exports as `name`. It runs as the extension does. */
export function exportedScript(entry: string, name: string): string {
  return withCaches(returning(entry, name));
}

function returning(entry: string, name: string): string {
  return `${bundle(entry, "Script")}; return Script.${name};`;
}

/** A TypeScript module as a script for Tiled's engine, with its exports under `globalName`. */
function bundle(entry: string, globalName: string): string {
  return bundleForTiled({ entryPoints: [join(ROOT, entry)], globalName });
}
