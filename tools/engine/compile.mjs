// Compiles for Tiled's script engine. The extension and all that tests send into Tiled come this way.
import { readFileSync } from "node:fs";
import { buildSync, transformSync } from "esbuild";
import { checkScript } from "./check.mjs";
import { lower } from "./lower.mjs";

/** @type {{ version: string }} */
const { version } = JSON.parse(
  readFileSync(new URL("../../package.json", import.meta.url), "utf8"),
);

/**
 * The engine knows ES2016 and has no modules in .js files. Its strict mode has faults of its own,
 * so the output must not say "use strict".
 */
const TARGET = {
  target: "es2016",
  tsconfigRaw: { compilerOptions: { alwaysStrict: false, useDefineForClassFields: false } },
};

/**
 * A module and all that it imports, as one script.
 * @param {import("esbuild").BuildOptions} options The entry point, and anything more for esbuild.
 * @returns {string}
 */
export function bundleForTiled(options) {
  const built = buildSync({
    format: "iife",
    define: { VERSION: JSON.stringify(version) },
    ...options,
    ...TARGET,
    bundle: true,
    write: false,
  });
  return finish(built.outputFiles[0].text);
}

/**
 * @param {string} source JavaScript that imports nothing.
 * @returns {string}
 */
export function scriptForTiled(source) {
  return finish(transformSync(source, TARGET).code);
}

/** @type {(code: string) => string} */
function finish(code) {
  const lowered = lower(code);
  checkScript(lowered);
  return lowered;
}
