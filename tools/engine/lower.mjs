// Rewrites the constructs of faults.mjs, which esbuild cannot.
import { createRequire } from "node:module";
import { transformSync } from "@babel/core";
import { FAULTS } from "./faults.mjs";
import { INTEGER_INDICES } from "./indices.mjs";

const { resolve } = createRequire(import.meta.url);

/** @type {import("@babel/core").PluginItem[]} */
const PATTERNS = [
  // As `Object.assign`. The engine is slow to run esbuild's helper, which defines each property.
  [resolve("@babel/plugin-transform-object-rest-spread"), { useBuiltIns: true }],
  resolve("@babel/plugin-transform-parameters"),
  resolve("@babel/plugin-transform-destructuring"),
];

/** @type {import("@babel/core").PluginObj} */
const MENDS = {
  visitor: {
    "Expression|Method": (/** @type {import("./faults.mjs").Path} */ path) => {
      for (const { isAt, mend } of FAULTS) if (mend && isAt(path)) mend(path);
    },
  },
};

/** @type {(code: string) => string} */
export function lower(code) {
  // In two passes, because Babel's own output can hold what the second one mends.
  return transform(transform(code, PATTERNS), [MENDS, INTEGER_INDICES]);
}

/** @type {(code: string, plugins: import("@babel/core").PluginItem[]) => string} */
function transform(code, plugins) {
  const result = transformSync(code, {
    configFile: false,
    babelrc: false,
    browserslistConfigFile: false,
    sourceType: "script",
    compact: false,
    // `[a, b] = list` becomes `list[0]` and `list[1]`, because iterators are slow in the engine.
    assumptions: { iterableIsArray: true, ignoreFunctionLength: true, setSpreadProperties: true },
    plugins,
  });
  return `${result?.code}\n`;
}
