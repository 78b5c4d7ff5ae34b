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
  // Spreading is left to `lower`. The engine declares the variables of a function twice if it
  // stands in a template literal, and then refuses the whole script.
  supported: { "object-rest-spread": true, "template-literal": false },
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

/**
 * An expression that runs `body` as a function. Qt evaluates a .js file with its caches for property
 * look-ups switched off, but leaves them on in what `Function` compiles, as it does in modules.
 * @param {string} body A finished script.
 * @returns {string}
 */
export function withCaches(body) {
  return `Function(\`\n${body.replace(/[`\\]|\$(?=\{)/g, "\\$&")}\`)()`;
}

/** @type {(code: string) => string} */
function finish(code) {
  const lowered = lower(code);
  checkScript(lowered);
  return lowered;
}
