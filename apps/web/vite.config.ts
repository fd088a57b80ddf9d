import { createLogger, defaultClientConditions, defineConfig } from "vite";

const logger = createLogger();

export default defineConfig({
  // Relative addresses let the site work from any sub-path.
  base: "./",
  // Our packages are bundled from their sources: they need no build, and `vite` reloads the page when one changes.
  resolve: { conditions: ["@games/source", ...defaultClientConditions] },
  // Vite does not look into workers by itself. It would find their imports late, and reload the page on the first visit.
  optimizeDeps: { entries: ["index.html", "src/**/*worker.ts", "../../packages/judge/src/languages/*/page/worker.ts"] },
  worker: { format: "es" },
  // Pyodide also has code for Node.js, which draws warnings but never runs here.
  customLogger: { ...logger, warn: (message, options) => message.includes("pyodide") || logger.warn(message, options) },
  build: { modulePreload: false },
});
