// Finds what the tests run in, and says what is skipped. With ALL_TESTS set, nothing may be,
// and each version in TILED_VERSIONS must be there. "1.12" stands for any 1.12.x.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findBareEngine } from "../../tools/bare-engine.ts";
import { isAtLeast, WHERE_TO_GET_TILED } from "../../tools/find-tiled.ts";
import { availableTileds, TILED_MAPS } from "../../tools/tileds.ts";
import { findEngines } from "./find-engines.ts";

const pathOf = (program) =>
  spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout?.trim();

export default function setup(project) {
  const isLinux = process.platform === "linux";
  const tileds = isLinux ? availableTileds() : [];
  const hasWindow = ["Xvfb", "openbox", "xdotool"].every(pathOf);
  const chromium =
    process.env.CHROMIUM ||
    ["chromium", "chromium-browser", "google-chrome"].map(pathOf).find(Boolean);
  const bareEngine = findBareEngine();
  const { engines, lacking, lackingLoaders } = findEngines();
  const noTiled = isLinux
    ? `there is no Tiled. ${WHERE_TO_GET_TILED}`
    : "only on Linux can they give Tiled a profile of its own.";
  const skipped = [
    tileds.length === 0 && `all tests in Tiled, since ${noTiled}`,
    !tileds.some((tiled) => isAtLeast(tiled, 11)) &&
      "the dialog and project tests, which need Tiled 1.11 (on Debian: npm run fetch-tiled -- trixie)",
    !existsSync(join(TILED_MAPS, "tests")) &&
      "the tests on Tiled's own maps (on Debian: npm run fetch-tiled -- trixie)",
    !hasWindow && "the tests in a window, which need Xvfb, openbox and xdotool",
    !chromium && "the tests in a browser, which need Chromium on PATH or in CHROMIUM",
    !bareEngine && "the tests in Qt 6.10's engine (with micromamba: npm run fetch-engines)",
    ...lacking,
  ].filter(Boolean);

  const versions = tileds.map(({ version }) => version);
  if (process.env.ALL_TESTS) {
    const required = process.env.TILED_VERSIONS?.split(" ") ?? [];
    const absent = required.filter(
      (wanted) => !versions.some((has) => `${has}.`.startsWith(`${wanted}.`)),
    );
    const gaps = [...skipped, ...absent.map((version) => `Tiled ${version}`)];
    if (gaps.length > 0) {
      throw new Error(`ALL_TESTS is set, but this would skip ${gaps.join("; ")}`);
    }
  }
  project.provide("tileds", tileds);
  project.provide("bareEngine", bareEngine);
  project.provide("engines", engines);
  project.provide("hasWindow", hasWindow);
  project.provide("chromium", chromium);

  const scratch = mkdtempSync(join(tmpdir(), "colliders-test-"));
  process.env.TMPDIR = scratch;
  return () => {
    rmSync(scratch, { recursive: true, force: true });
    console.log(`Tested in Tiled: ${versions.join(", ") || "none"}`);
    if (bareEngine) console.log(`Tested in the bare engine of Qt ${bareEngine.version}`);
    for (const what of skipped) console.log(`Skipped ${what}`);
    for (const what of lackingLoaders) console.log(`Not run: ${what}`);
  };
}
