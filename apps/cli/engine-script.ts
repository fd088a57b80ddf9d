import { resolve } from "node:path";
import type { Options } from "tsup";

const ENGINE = /\?engine$/;

/**
 * Lets the CLI bundle `import engine from "@games/GAME?engine"`: the text of one readable script that defines
 * `engine.answer`. `games export` makes its accepted solution from that, so the rules are not written a second time.
 */
export const engineScript: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "engine-script",
  setup(build): void {
    build.onResolve({ filter: ENGINE }, ({ path }) => ({ namespace: "engine", path: path.replace(ENGINE, "") }));
    build.onLoad({ filter: /./, namespace: "engine" }, async ({ path }) => {
      const { outputFiles } = await build.esbuild.build({
        stdin: { contents: `export { answer } from "${path}";`, resolveDir: resolve(".") },
        // The script's comments name each source file by its path from here.
        absWorkingDir: resolve("../.."),
        conditions: ["@games/source"],
        bundle: true,
        globalName: "engine",
        target: "es2020",
        write: false,
      });
      return { contents: outputFiles[0]?.text ?? "", loader: "text" };
    });
  },
};
