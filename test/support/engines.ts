// Qt's script engines: the one in each Tiled, and the bare one of Qt 6.10.
import { join } from "node:path";
import { describe, inject } from "vitest";
import { runInBareEngine } from "../../tools/bare-engine.ts";
import { runInEditor } from "../../tools/editor.ts";
import { bundleForTiled, withCaches } from "../../tools/engine/compile.mjs";
import { ROOT } from "../../tools/tileds.ts";
import { tileds } from "./tiled.ts";

export const bareEngine = inject("bareEngine");

/** `run(script, input)` calls the source text of a function, and returns its result. */
const engines = [
  ...tileds.map((tiled) => ({
    name: `Tiled ${tiled.version}`,
    run: (script, input = null) => runInEditor(tiled, `(_, input) => (${script})(input)`, input),
  })),
  bareEngine && {
    name: `Qt ${bareEngine.version}`,
    run: (script, input = null) => runInBareEngine(bareEngine, script, input),
  },
].filter(Boolean);

/**
 * Declares the tests once for each engine. `await call("test/x.ts", "name", input)` calls that
 * export of that module in the engine, compiled as the extension is. The input and the result
 * travel as JSON. The module cannot use Node, Vitest, fast-check or Tiled's API.
 */
export function inEachEngine(declare) {
  if (engines.length === 0) describe.skip("Qt's engine", () => declare(undefined, {}));
  for (const engine of engines) {
    const call = (module, name, input?) => engine.run(exportOf(module, name), input);
    describe(engine.name, () => declare(call, engine));
  }
}

const compiled = {};

function exportOf(module, name) {
  compiled[module] ??= compile({ entryPoints: [join(ROOT, module)] });
  return `${compiled[module]}.${name}`;
}

/** An expression for the exports of a module of the tests, with the built-ins that those use. */
export function compile(options) {
  const builtIns = join(import.meta.dirname, "built-ins.ts");
  const code = bundleForTiled({ ...options, inject: [builtIns], globalName: "Module" });
  return withCaches(`${code}; return Module;`);
}
