// Finds what the tests run in, and says what is skipped. With ALL_TESTS set, nothing may be,
// and each version in TILED_VERSIONS must be there.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isAtLeast, WHERE_TO_GET_TILED } from "../../tools/find-tiled.ts";
import { availableTileds, TILED_MAPS } from "../../tools/tileds.ts";

const pathOf = (program) =>
  spawnSync("sh", ["-c", `command -v ${program}`], { encoding: "utf8" }).stdout?.trim();

export default function setup(project) {
  const isLinux = process.platform === "linux";
  const tileds = isLinux ? availableTileds() : [];
  const hasWindow = ["Xvfb", "openbox", "xdotool"].every(pathOf);
  const chromium =
    process.env.CHROMIUM ||
    ["chromium", "chromium-browser", "google-chrome"].map(pathOf).find(Boolean);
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
  ].filter(Boolean);

  const versions = tileds.map(({ version }) => version);
  if (process.env.ALL_TESTS) {
    const required = process.env.TILED_VERSIONS?.split(" ") ?? [];
    const absent = required.filter((version) => !versions.includes(version));
    const gaps = [...skipped, ...absent.map((version) => `Tiled ${version}`)];
    if (gaps.length > 0) {
      throw new Error(`ALL_TESTS is set, but this would skip ${gaps.join("; ")}`);
    }
  }
  project.provide("tileds", tileds);
  project.provide("hasWindow", hasWindow);
  project.provide("chromium", chromium);

  const scratch = mkdtempSync(join(tmpdir(), "colliders-test-"));
  process.env.TMPDIR = scratch;
  return () => {
    rmSync(scratch, { recursive: true, force: true });
    console.log(`Tested in Tiled: ${versions.join(", ") || "none"}`);
    for (const what of skipped) console.log(`Skipped ${what}`);
  };
}
