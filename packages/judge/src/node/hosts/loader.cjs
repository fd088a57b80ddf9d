// Runs a program whose files were converted to scripts. Each call of `load` evaluates them all afresh.
const { createRequire } = require("node:module");
const { dirname, join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");
const scripts = require("./program.json");

const sources = new Map(scripts.map(([name, code]) => [resolve(name), code]));
const [entry] = sources.keys();
const compiled = new Map();
const EXTENSIONS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

/** The program's file that an import means. In TypeScript, `./rules.js` means `./rules.ts`. */
function find(from, specifier) {
  if (!/^(\.|\/|\w:)/.test(specifier)) return undefined;
  const path = resolve(dirname(from), specifier);
  const bases = [path.replace(/\.([cm]?)js$/, ".$1ts"), path, join(path, "index")];
  return bases.flatMap((base) => EXTENSIONS.map((extension) => base + extension)).find((file) => sources.has(file));
}

/**
 * Starts the entry, and gives its module and a promise of its end. `evaluate` runs a compiled script, and `replacements`
 * holds stand-ins for built-in modules.
 */
function load({ evaluate, isMain, replacements = {} }) {
  const main = { exports: {}, filename: entry, parent: isMain ? null : {} };
  const modules = new Map();
  // `require` cannot wait. So the modules that use `await` at their top level run first, in the order of their imports.
  async function runAsyncImports(file, seen = new Set([entry])) {
    for (const [, specifier] of sources.get(file).matchAll(/= require\('(.+?)'\)/g)) {
      const own = find(file, specifier);
      if (own === undefined || seen.has(own)) continue;
      await runAsyncImports(own, seen.add(own));
      if (sources.get(own).startsWith("(async")) await start(own);
    }
  }
  function start(file) {
    const module = file === entry ? main : { exports: {}, filename: file, parent: main };
    modules.set(file, module);
    const native = createRequire(file);
    const requireFile = (specifier) => {
      const own = find(file, specifier);
      if (own === undefined) return replacements[specifier.replace(/^node:/, "")] ?? native(specifier);
      if (!modules.has(own)) start(own);
      return modules.get(own).exports;
    };
    Object.assign(requireFile, native, { main: isMain ? main : undefined });
    const meta = {
      url: pathToFileURL(file).href,
      filename: file,
      dirname: dirname(file),
      main: module.parent === null,
    };
    if (!compiled.has(file)) compiled.set(file, new Script(sources.get(file), { filename: file }));
    const body = evaluate(compiled.get(file));
    return body.call(module.exports, module.exports, requireFile, module, file, dirname(file), meta);
  }
  return { module: main, finished: runAsyncImports(entry).then(() => start(entry)) };
}

/** An error as Node.js would print it, without the frames that are not the program's. */
function describe(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isForeign = (line) => /^\s+at /.test(line) && (line.includes(__dirname) || /[( ]node:/.test(line));
  return `${lines.filter((line) => !isForeign(line)).join("\n")}\n`;
}

module.exports = { entry, load, describe };
