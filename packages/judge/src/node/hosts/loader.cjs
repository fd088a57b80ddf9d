// Runs a program whose files were converted to scripts. Each call of `load` evaluates them all afresh.
const { createRequire } = require("node:module");
const { dirname, join, resolve } = require("node:path");
const { pathToFileURL } = require("node:url");
const { Script } = require("node:vm");
const program = require("./program.json");

const sources = new Map(program.scripts.map(([name, code]) => [resolve(name), code]));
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
  const modules = new Map();
  function start(file) {
    const module = { exports: {}, filename: file, parent: isMain && file === entry ? null : {} };
    modules.set(file, module);
    const native = createRequire(file);
    const requireFile = (specifier) => {
      const own = find(file, specifier);
      if (own === undefined) return replacements[specifier.replace(/^node:/, "")] ?? native(specifier);
      return (modules.get(own) ?? start(own).module).exports;
    };
    Object.assign(requireFile, native, { main: isMain ? modules.get(entry) : undefined });
    const meta = {
      url: pathToFileURL(file).href,
      filename: file,
      dirname: dirname(file),
      main: module.parent === null,
    };
    if (!compiled.has(file)) compiled.set(file, new Script(sources.get(file), { filename: file }));
    const body = evaluate(compiled.get(file));
    return {
      module,
      finished: body.call(module.exports, module.exports, requireFile, module, file, dirname(file), meta),
    };
  }
  return start(entry);
}

/** An error as Node.js would print it, without the frames that are not the program's. */
function describe(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const isForeign = (line) => /^\s+at /.test(line) && (line.includes(__dirname) || /[( ]node:/.test(line));
  return `${lines.filter((line) => !isForeign(line)).join("\n")}\n`;
}

module.exports = { entry, load, describe };
