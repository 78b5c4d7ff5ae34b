import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    // The corpus is not part of the project: tools/corpus.ts runs its checks.
    include: [process.env.CORPUS ? "test/corpus/*.check.ts" : "test/**/*.test.ts"],
    globalSetup: "test/support/global-setup.ts",
    setupFiles: "test/support/seed.ts",
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
