import { basename } from "node:path";
import { defineConfig } from "tsup";
import { entriesOf } from "./libraries.ts";
import { rawText } from "./raw-text/esbuild.js";

/** Every library builds alike: the export `./solve` comes from `src/solve.ts`, and `.` from `src/index.ts`. */
export default defineConfig({
  entry: entriesOf(basename(process.cwd())).map(({ file }) => `src/${file}.ts`),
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
