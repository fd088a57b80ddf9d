import { defineConfig } from "tsup";

// One CommonJS file, which Node.js starts faster than a module. Each command's code is set up only when it is imported.
export default defineConfig({
  entry: { games: "src/main.ts" },
  format: "cjs",
  target: "node20",
  minify: true,
  clean: true,
  silent: true,
});
