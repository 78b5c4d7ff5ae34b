// Builds the extension into dist/, and the package's command and library into build/.
//   --package  builds only the package: installing it must not change the committed extension
//   --check    builds nothing, and fails if dist/ is not what the source gives
import { readFileSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleForTiled } from "./tools/engine/compile.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const define = { VERSION: JSON.stringify(version) };
const check = process.argv.includes("--check");

if (!process.argv.includes("--package")) {
  const outfile = "dist/tiled-colliders.js";
  const banner = `// tiled-colliders ${version}, MIT licence. Built from TypeScript: edit the source, not this file.\n// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).\n`;
  const bundle = banner + bundleForTiled({ entryPoints: ["src/tiled/main.ts"], define });
  if (!check) writeFileSync(outfile, bundle);
  else if (bundle !== readFileSync(outfile, "utf8")) {
    console.error(`${outfile} is stale. Run "npm run build" and commit it.`);
    process.exitCode = 1;
  }
}

if (!check) {
  await build({
    entryPoints: { cli: "src/cli/main.ts", index: "src/library/index.ts" },
    outdir: "build",
    bundle: true,
    format: "esm",
    platform: "node",
    target: "es2022",
    define,
  });
}
