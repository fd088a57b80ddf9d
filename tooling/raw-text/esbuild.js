import { readFile } from "node:fs/promises";

/**
 * Lets tsup and esbuild bundle `import text from "./file?raw"`.
 *
 * @type {NonNullable<import("tsup").Options["esbuildPlugins"]>[number]}
 */
export const rawText = {
  name: "raw-text",
  setup(build) {
    build.onLoad({ filter: /./, namespace: "file" }, async ({ path, suffix }) =>
      suffix === "?raw" ? { contents: await readFile(path), loader: "text" } : undefined,
    );
  },
};
