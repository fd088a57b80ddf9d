import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their sources, so tests need no build.
  ssr: { resolve: { conditions: ["@games/source"] } },
  test: {
    testTimeout: 60_000,
    // Loading the sources anew for each file would double the time. So a helper must not add hooks when it is imported.
    isolate: false,
    restoreMocks: true,
  },
});
