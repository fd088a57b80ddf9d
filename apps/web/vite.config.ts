import { defineConfig } from "vitest/config";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  worker: { format: "es" },
  build: { modulePreload: false },
  test: {
    globalSetup: "test/slow/site.ts",
    // Each worker runs a browser, beside the other packages' suites.
    maxWorkers: 2,
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
