/**
 * How esbuild must compile for Tiled's engine. It knows ES2016, has no modules in .js files, and
 * on Qt 5 breaks on minified names. In strict mode it takes `return a = f()` for a tail call and
 * drops the assignment, so the output must not say "use strict".
 * @satisfies {import("esbuild").BuildOptions}
 */
export const TILED_TARGET = {
  format: /** @type {const} */ ("iife"),
  target: "es2016",
  tsconfigRaw: { compilerOptions: { alwaysStrict: false } },
};
