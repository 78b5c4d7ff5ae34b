// Builds the extension into dist/, and the package's command and library into build/.
//   --package  builds only the package: installing it must not change the committed extension
//   --check    builds nothing, and fails if dist/ is not what the source gives
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { TILED_TARGET } from "./tools/tiled-target.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const check = process.argv.includes("--check");

if (!process.argv.includes("--package")) {
  const outfile = "dist/tiled-colliders.js";
  const { outputFiles } = await build({
    entryPoints: ["src/tiled/main.ts"],
    outfile,
    bundle: true,
    ...TILED_TARGET,
    banner: {
      js: `// tiled-colliders ${version}, MIT licence. Built from TypeScript: edit the source, not this file.\n// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).`,
    },
    write: !check,
  });
  if (outputFiles && outputFiles[0].text !== readFileSync(outfile, "utf8")) {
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
    define: { VERSION: JSON.stringify(version) },
  });
}
