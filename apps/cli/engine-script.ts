import { resolve } from "node:path";
import type { Options } from "tsup";
import { licences } from "./licences";

const ROOT = resolve("../..");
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
      const { outputFiles, metafile } = await build.esbuild.build({
        stdin: { contents: `export { answer } from "${path}";`, resolveDir: resolve(".") },
        // The script's comments name each source file by its path from here.
        absWorkingDir: ROOT,
        conditions: ["@games/source"],
        bundle: true,
        globalName: "engine",
        target: "es2020",
        write: false,
        metafile: true,
      });
      const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
      const notices = licences(bundled.map((file) => resolve(ROOT, file))).replaceAll("\r", "");
      const banner = notices === "" ? "" : `/* It includes code from:\n\n${notices}\n*/\n`;
      return { contents: banner + outputFiles[0]?.text, loader: "text" };
    });
  },
};
