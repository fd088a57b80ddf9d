import { defineConfig } from "vitest/config";

export default defineConfig({
  // Workspace packages resolve to their sources, so tests need no build.
  ssr: { resolve: { conditions: ["@games/source"] } },
  test: { testTimeout: 60_000 },
});
