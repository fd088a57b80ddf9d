import { readFileSync } from "node:fs";
import { defineConfig } from "tsup";
import { rawText } from "./raw-text/esbuild.js";

const manifest: { exports: Record<string, unknown> } = JSON.parse(readFileSync("package.json", "utf8"));

/** Every library builds alike: the export `./solve` comes from `src/solve.ts`, and `.` from `src/index.ts`. */
export default defineConfig({
  entry: Object.keys(manifest.exports)
    .filter((path) => path !== "./package.json")
    .map((path) => `src/${path === "." ? "index" : path.slice(2)}.ts`),
  format: ["esm", "cjs"],
  target: "es2022",
  // Entries share chunks in CommonJS too, so that there is one copy of each class.
  splitting: true,
  // With this, Rollup writes the CommonJS; without it, Sucrase does, and turns every `?.` into a slow call.
  treeshake: { moduleSideEffects: false },
  esbuildPlugins: [rawText],
  dts: true,
  clean: true,
  silent: true,
});
