import { defineConfig } from "vitest/config";

/** `npm run test:core`: what needs no Tiled and no build, with fewer random cases. */
const CORE = {
  include: ["test/{core,edits}/**/*.test.ts"],
  exclude: ["**/tiled.test.ts"],
  env: { RUNS: process.env.RUNS ?? "30", STEPS: process.env.STEPS ?? "200" },
  provide: { tileds: [] },
};

const ALL = {
  // The corpus is not part of the project: tools/corpus.ts runs its checks.
  include: [process.env.CORPUS ? "test/corpus/*.check.ts" : "test/**/*.test.ts"],
  globalSetup: "test/support/global-setup.ts",
};

export default defineConfig(({ mode }) => ({
  test: {
    ...(mode === "core" ? CORE : ALL),
    setupFiles: "test/support/seed.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    // A worker loads the source, and compiles the driver for Tiled, once for all its test files.
    isolate: false,
    restoreMocks: true,
    unstubGlobals: true,
  },
}));
