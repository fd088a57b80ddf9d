import { defineConfig } from "vitest/config";

/** The browser tests. They drive the built site in `dist`. */
export default defineConfig({
  ssr: { resolve: { conditions: ["@games/source"] } },
  test: {
    include: ["test/slow/**/*.test.ts"],
    globalSetup: "test/slow/site.ts",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
