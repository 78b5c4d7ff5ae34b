// Rewrites the ES2016 that Qt's engines get wrong. esbuild cannot.
import { createRequire } from "node:module";
import { transformSync } from "@babel/core";

const { resolve } = createRequire(import.meta.url);

/** @type {(code: string) => string} */
export function lower(code) {
  const result = transformSync(code, {
    configFile: false,
    babelrc: false,
    sourceType: "script",
    compact: false,
    // `[a, b] = list` becomes `list[0]` and `list[1]`, because iterators are slow in the engine.
    assumptions: { iterableIsArray: true, ignoreFunctionLength: true },
    plugins: [
      resolve("@babel/plugin-transform-parameters"),
      resolve("@babel/plugin-transform-destructuring"),
    ],
  });
  return `${result?.code}\n`;
}
