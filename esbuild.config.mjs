// Builds the extension into dist/, and the package's command and library into build/.
//   --package  builds only the package, with its types: installing it must not change the committed extension
//   --check    builds nothing, and fails if dist/ is not what the source gives
import { readFileSync, writeFileSync } from "node:fs";
import { format } from "oxfmt";
import { buildPackage, buildTypes } from "./tools/package.mjs";
import { checkScript } from "./tools/engine/check.mjs";
import { bundleForTiled, withCaches } from "./tools/engine/compile.mjs";

const { version } = JSON.parse(readFileSync("package.json", "utf8"));
const check = process.argv.includes("--check");

if (!process.argv.includes("--package")) {
  const outfile = "dist/tiled-colliders.js";
  const banner = `// tiled-colliders ${version}, MIT licence. Built from TypeScript: edit the source, not this file.\n// To install, put this file in Tiled's extensions folder (Edit > Preferences > Plugins).\n// The code is text for Function, because Tiled's engine runs it faster that way.\n`;
  const body = bundleForTiled({ entryPoints: ["src/tiled/main.ts"], format: "esm" });
  const { code } = await format(outfile, body, { objectWrap: "collapse" });
  checkScript(code);
  // As the body of a function, it adds nothing to the globals that extensions share.
  const bundle = `${banner}${withCaches(code)};\n`;
  if (!check) writeFileSync(outfile, bundle);
  else if (bundle !== readFileSync(outfile, "utf8")) {
    console.error(`${outfile} is stale. Run "npm run build" and commit it.`);
    process.exitCode = 1;
  }
}

if (!check) await buildPackage(version);
if (process.argv.includes("--package")) buildTypes();
