import { copyFileSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, relative, resolve } from "node:path";
import { rawText } from "@games/tooling/raw-text";
import { defineConfig, type Options } from "tsup";
import { engineScript } from "./engine-script";
import { licences } from "./licences";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

// The CLI is CommonJS, which Node.js starts faster than modules. The target of each `import("./…")` in src/ is a whole
// bundle of its own beside the executable, so an answer reads two files, and none of another command's code. Node.js
// scans all of a file that it loads, so a game's commands.ts is split further, into one bundle for each export.

const SOURCES = resolve("src");
/** The same goes for the judge's parser and compiler, which most checks never load. */
const JUDGE = resolve("../../packages/judge/src");
const LAZY_FOLDERS = [SOURCES, join(JUDGE, "languages/javascript")];

/** The name of a module's bundle: `src/games/pacman/answer` is `games-pacman-answer`. The judge's start with `judge-`. */
function bundleName(module: string): string {
  const path = module.startsWith(JUDGE) ? join("judge", relative(JUDGE, module)) : relative(SOURCES, module);
  return path.replace(/[\\/]/g, "-");
}

function lazyModules(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  return files.flatMap(({ parentPath, name }) => {
    const imports = readFileSync(join(parentPath, name), "utf8").matchAll(/\bimport\("(\.[^"]+)"\)/g);
    return [...imports].map(([, path = ""]) => resolve(parentPath, path));
  });
}

/** The exports that get a bundle each. There are none if the module is bundled whole. */
function splitExports(module: string): string[] {
  if (!/^games-.+-commands$/.test(bundleName(module))) return [];
  const exports = readFileSync(`${module}.ts`, "utf8").matchAll(/^export (?:(?:async )?(?:function|const) (\w+))?/gm);
  return [...exports].map(([, name]) => {
    if (name === undefined) throw new Error(`${module}.ts may export only functions and constants that it declares`);
    return name;
  });
}

/** The bundles of a module, each with its entry point. `MODULE?export=NAME` stands for one export of a module. */
function entryPoints(module: string): [bundle: string, entry: string][] {
  const [bundle, names] = [bundleName(module), splitExports(module)];
  if (names.length === 0) return [[bundle, `${module}.ts`]];
  return names.map((name) => [`${bundle}-${name}`, `${module}?export=${name}`]);
}

/** The code that takes a module's place in its importer. An export with a bundle of its own is loaded when it is read. */
function loaderOf(module: string): string {
  const [bundle, names] = [bundleName(module), splitExports(module)];
  if (names.length === 0) return `module.exports = require("./${bundle}.cjs");`;
  return `for (const name of ${JSON.stringify(names)}) {
    const file = "./${bundle}-" + name + ".cjs";
    Object.defineProperty(exports, name, { enumerable: true, get: () => require(file)[name] });
  }`;
}

/** Turns the `import()` of such a module into a `require()` of its bundle. Any other `import()` is left alone. */
const lazyBundles: Plugin = {
  name: "lazy-bundles",
  setup(build): void {
    build.onResolve({ filter: /^\./ }, ({ kind, path, importer, namespace }) => {
      if (namespace === "lazy") return { path, external: true };
      if (kind !== "dynamic-import" || !LAZY_FOLDERS.some((folder) => importer.startsWith(folder))) return undefined;
      return { namespace: "lazy", path: resolve(dirname(importer), path) };
    });
    build.onLoad({ filter: /./, namespace: "lazy" }, ({ path }) => ({ contents: loaderOf(path) }));
    build.onResolve({ filter: /\?export=/ }, ({ path }) => ({ namespace: "export", path }));
    build.onLoad({ filter: /./, namespace: "export" }, ({ path }) => {
      const [module, name] = path.split("?export=");
      return { contents: `export { ${name} } from ${JSON.stringify(module)};`, resolveDir: SOURCES };
    });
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

/** A handout that is made on any system may be used on Windows, so every build has koffi's binary for that, and no other. */
const KOFFI = "node_modules/@koromix/koffi-win32-x64/win32_x64/koffi.node";

const koffiBinary: Plugin = {
  name: "koffi-binary",
  setup(build): void {
    build.onResolve({ filter: /^koffi$/ }, ({ importer }) => {
      libraryFiles.add(createRequire(importer).resolve("koffi"));
      return { path: "./koffi.node", external: true };
    });
  },
};

/** The build is written here and then renamed, so that `dist` is whole or absent, however the build ends. */
const STAGING = `dist.${process.pid}`;

async function publish(): Promise<void> {
  copyFileSync(KOFFI, join(STAGING, "koffi.node"));
  writeFileSync(join(STAGING, "THIRD-PARTY-LICENSES.txt"), licences(libraryFiles));
  if (existsSync("dist")) renameSync("dist", `${STAGING}.old`);
  renameSync(STAGING, "dist");
  rmSync(`${STAGING}.old`, { recursive: true, force: true });
}

export default defineConfig({
  entry: { games: "src/main.ts" },
  format: "cjs",
  target: "node20",
  minify: true,
  outDir: STAGING,
  silent: true,
  onSuccess: publish,
  esbuildOptions(options): void {
    // Bundling our libraries from their sources spares a first run the half minute that their types take to build.
    options.conditions = ["@games/source", "module"];
    // These are added here, because tsup accepts only files as entries.
    Object.assign(
      options.entryPoints ?? {},
      Object.fromEntries(LAZY_FOLDERS.flatMap(lazyModules).flatMap(entryPoints)),
    );
  },
  esbuildPlugins: [rawText, engineScript, lazyBundles, koffiBinary, findLibraries],
});
