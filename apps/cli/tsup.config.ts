import { existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { rawText } from "@games/tooling/raw-text";
import { defineConfig, type Options } from "tsup";
import { engineScript } from "./engine-script";
import { licences } from "./licences";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// The CLI is CommonJS, which Node.js starts faster than modules. The target of each `import("./…")` in src/ is a whole
// bundle of its own beside the executable, so an answer reads two files, and none of another command's code.

const SOURCES = resolve("src");
/** The same goes for the judge's parser and compiler, which most checks never load. */
const JUDGE = resolve("../../packages/judge/src");
const LAZY_FOLDERS = [SOURCES, join(JUDGE, "evaluate")];

/** The name of a module's bundle: `src/games/pacman/answer` is `games-pacman-answer`. */
function bundleName(module: string): string {
  return relative(module.startsWith(JUDGE) ? JUDGE : SOURCES, module).replace(/[\\/]/g, "-");
}

function lazyModules(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => {
    const imports = readFileSync(join(parentPath, name), "utf8").matchAll(/\bimport\("(\.[^"]+)"\)/g);
    return [...imports].map(([, path = ""]) => resolve(parentPath, path));
  });
}

/** Turns the `import()` of such a module into a `require()` of its bundle. Any other `import()` is left alone. */
const lazyBundles: Plugin = {
  name: "lazy-bundles",
  setup(build): void {
    build.onResolve({ filter: /^\./ }, ({ kind, path, importer, namespace }) => {
      if (namespace === "lazy") return { path, external: true };
      if (kind !== "dynamic-import" || !LAZY_FOLDERS.some((folder) => importer.startsWith(folder))) return undefined;
      return { namespace: "lazy", path: bundleName(resolve(dirname(importer), path)) };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({
      contents: `module.exports = require("./${path}.cjs");`,
    }));
  },
};

/** The files of the libraries that are bundled. */
const libraryFiles = new Set<string>();

const findLibraries: Plugin = {
  name: "find-libraries",
  setup(build): void {
    build.onLoad({ filter: /node_modules/ }, ({ path }) => {
      libraryFiles.add(path);
      return undefined;
    });
  },
};

/** The build is written here and then renamed, so that `dist` is whole or absent, however the build ends. */
const STAGING = `dist.${process.pid}`;

async function publish(): Promise<void> {
  writeFileSync(join(STAGING, "THIRD-PARTY-LICENSES.txt"), licences(libraryFiles));
  if (existsSync("dist")) renameSync("dist", `${STAGING}.old`);
  renameSync(STAGING, "dist");
  rmSync(`${STAGING}.old`, { recursive: true, force: true });
}

export default defineConfig({
  entry: {
    games: "src/main.ts",
    ...Object.fromEntries(LAZY_FOLDERS.flatMap(lazyModules).map((module) => [bundleName(module), `${module}.ts`])),
  },
  format: "cjs",
  target: "node20",
  minify: true,
  outDir: STAGING,
  silent: true,
  onSuccess: publish,
  esbuildOptions(options): void {
    // Bundling our libraries from their sources spares a first run the half minute that their types take to build.
    options.conditions = ["@games/source", "module"];
  },
  esbuildPlugins: [rawText, engineScript, lazyBundles, findLibraries],
});
