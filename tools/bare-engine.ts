// Runs a script in Qt's script engine with no Tiled around it. The official Tiled has Qt 6.10,
// and no package registry has such a build, but conda-forge has that Qt.
import { spawn, spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { resultOf, scratchFolder } from "./editor.ts";
import { scriptForTiled } from "./engine/compile.mjs";
import { CACHE } from "./tileds.ts";

export interface BareEngine {
  path: string;
  version: string;
}

const ENV = { QT_QPA_PLATFORM: "offscreen", QT_FORCE_STDERR_LOGGING: "1", LC_ALL: "C.UTF-8" };

const MAIN = `import QtQml
import "script.js" as Script
QtObject { Component.onCompleted: Qt.quit() }`;

/** The `qml` program that `npm run fetch-engines` installed, if it did. */
export function findBareEngine(): BareEngine | undefined {
  const path = join(CACHE, "qt6/lib/qt6/bin/qml");
  const { stdout } = spawnSync(path, ["--version"], { env: ENV, encoding: "utf8" });
  const version = /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
  return version ? { path, version } : undefined;
}

/** Calls `script(input)` and returns its result. `script` is the source text of a function. */
export async function runInBareEngine<Result>(
  engine: BareEngine,
  script: string,
  input: unknown,
): Promise<Result> {
  const folder = scratchFolder();
  const call = scriptForTiled(`
    try {
      console.log("RESULT " + JSON.stringify((${script})(input) ?? null));
    } catch (error) {
      console.log("FAILED " + error + "\\n" + error.stack);
    }`);
  writeFileSync(join(folder, "script.js"), `var input = ${JSON.stringify(input)};\n${call}`);
  writeFileSync(join(folder, "main.qml"), MAIN);
  const qml = spawn(engine.path, ["--apptype", "core", join(folder, "main.qml")], {
    env: { ...ENV, QML_DISABLE_DISK_CACHE: "1" },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 170_000,
    killSignal: "SIGKILL",
  });
  return resultOf<Result>(qml, `Qt ${engine.version}`).finally(() =>
    rmSync(folder, { recursive: true }),
  );
}
