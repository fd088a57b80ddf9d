import { createLogger, defaultClientConditions, defineConfig } from "vite";

const logger = createLogger();

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // Our packages are bundled from their sources: they need no build, and `vite` reloads the page when one changes.
  resolve: { conditions: ["@games/source", ...defaultClientConditions] },
  // Only workers import this, so Vite would find it late, and reload the page on the first visit.
  optimizeDeps: { include: ["@exodus/bytes/base64.js"] },
  worker: { format: "es" },
  // Pyodide also has code for Node.js, which draws warnings but never runs here.
  customLogger: { ...logger, warn: (message, options) => message.includes("pyodide") || logger.warn(message, options) },
  build: { modulePreload: false },
});
