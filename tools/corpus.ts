// Usage: npm run corpus -- <folder with manifest.json>
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { ROOT } from "./tileds.ts";

const corpus = resolve(process.env.INIT_CWD ?? ".", process.argv[2] ?? "");
if (!existsSync(join(corpus, "manifest.json"))) {
  console.error(`There is no manifest.json in ${corpus}. Usage: npm run corpus -- <folder>`);
  process.exit(2);
}
const vitest = [
  join(ROOT, "node_modules/vitest/vitest.mjs"),
  "run",
  "--config",
  "test/vitest.config.ts",
];
const env = { ...process.env, CORPUS: corpus };
process.exit(spawnSync(process.execPath, vitest, { cwd: ROOT, env, stdio: "inherit" }).status ?? 1);
