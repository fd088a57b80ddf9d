import { readFile } from "node:fs/promises";
import { resolve } from "node:path";

const RAW = /\?raw$/;

/**
 * Lets tsup and esbuild bundle `import text from "./file?raw"`.
 *
 * @type {NonNullable<import("tsup").Options["esbuildPlugins"]>[number]}
 */
export const rawText = {
  name: "raw-text",
  setup(build) {
    // The path keeps its `?raw`, because esbuild treats any path that ends in `.cjs` as a CommonJS module.
    build.onResolve({ filter: RAW }, ({ path, resolveDir }) => ({ path: resolve(resolveDir, path) }));
    build.onLoad({ filter: RAW }, async ({ path }) => ({
      contents: await readFile(path.replace(RAW, "")),
      loader: "text",
    }));
  },
};
