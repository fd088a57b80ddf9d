import { defaultClientConditions, defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // Our packages are bundled from their sources: they need no build, and `vite` reloads the page when one changes.
  resolve: { conditions: ["@games/source", ...defaultClientConditions] },
  // Only workers import this, so Vite would find it late, and reload the page on the first visit.
  optimizeDeps: { include: ["@exodus/bytes/base64.js"] },
  worker: { format: "es" },
  build: { modulePreload: false },
});
