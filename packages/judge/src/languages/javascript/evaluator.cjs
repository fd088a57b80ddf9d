// Runs a program's scripts from fresh state, and calls the kata's function. The hosts in Node.js and the page's worker
// both load this text, so it requires nothing. environment.ts has its types.

const EXTENSIONS = ["", ".ts", ".js", ".mts", ".mjs", ".cts", ".cjs", ".json"];

/** One evaluation of a program's files. */
class Program {
  modules = new Map();

  constructor(environment, isMain) {
    this.environment = environment;
    [this.path, this.url] = ["path", "url"].map(environment.createRequire(`${environment.folder}/`));
    this.scripts = new Map(
      environment.scripts.map((script) => [this.path.resolve(environment.folder, script.name), script]),
    );
    [this.entry] = this.scripts.keys();
    this.main = { exports: {}, filename: this.entry, parent: isMain ? null : {} };
  }

  /** The program's own file that an import means, if any. In TypeScript, `./rules.js` means `./rules.ts`. */
  find(from, specifier) {
    if (!/^(\.|\/|\w:)/.test(specifier)) return undefined;
    const path = this.path.resolve(this.path.dirname(from), specifier);
    const bases = [path.replace(/\.([cm]?)js$/, ".$1ts"), path, this.path.join(path, "index")];
    return bases.flatMap((base) => EXTENSIONS.map((end) => base + end)).find((file) => this.scripts.has(file));
  }

  /** Evaluates a file, unless that has begun. Gives a promise only if it, or a file that it imports, has to wait. */
  start(file) {
    if (file === undefined || this.modules.has(file)) return undefined;
    const module = file === this.entry ? this.main : { exports: {}, filename: file, parent: this.main };
    this.modules.set(file, module);
    const script = this.scripts.get(file);
    const [require, dirname] = [this.requireIn(file), this.path.dirname(file)];
    const __file = {
      meta: { url: this.url.pathToFileURL(file).href, filename: file, dirname, main: module.parent === null },
      imported: Object.create(null),
      define(getters, candidates) {
        for (const [name, get] of Object.entries(getters)) addGetter(module.exports, name, get);
        if (Object.keys(getters).length > 0) markAsModule(module.exports);
        Object.defineProperty(module, "candidates", { value: candidates });
      },
      import: async (specifier) => {
        const own = this.find(file, specifier);
        await (this.start(own) ?? this.modules.get(own)?.finished);
        return namespaceOf(require(specifier));
      },
    };
    const commonJs = { exports: module.exports, require, module, __filename: file, __dirname: dirname };
    const scope = script.isModule && this.environment.hasPureModules ? { __file } : { __file, ...commonJs };
    const wrapper = this.environment.evaluate(`(function (${Object.keys(scope)}) { ${script.code}\n})`, file);
    const steps = wrapper(...Object.values(scope)).call(script.isModule ? undefined : module.exports);
    if (script.isModule) module.finished = this.runModule(steps, module, __file.imported, require);
    return module.finished;
  }

  /** An ES module's first step defines its exports. Then come its imports, in order, and then the rest of it. */
  runModule(steps, module, imported, require) {
    const { imports } = this.scripts.get(module.filename);
    for (const { specifier, bindings } of imports) {
      let namespace;
      for (const binding of bindings) {
        addGetter(imported, binding.local, () => {
          namespace ??= namespaceOf(require(specifier));
          return binding.imported === "*" ? namespace : namespace[binding.imported];
        });
      }
    }
    const runFrom = (index) => {
      if (index === imports.length) {
        const end = steps.next();
        return "then" in end ? end : undefined;
      }
      const { specifier, exportsAll } = imports[index];
      const goOn = () => {
        const exports = require(specifier);
        if (exportsAll) exportAll(exports, module.exports);
        return runFrom(index + 1);
      };
      return this.start(this.find(module.filename, specifier))?.then(goOn) ?? goOn();
    };
    steps.next();
    return runFrom(0);
  }

  requireIn(file) {
    const native = this.environment.createRequire(file);
    const require = (specifier) => {
      const own = this.find(file, specifier);
      this.start(own);
      return own === undefined ? native(specifier) : this.modules.get(own).exports;
    };
    return Object.assign(require, native, { main: this.main.parent === null ? this.main : undefined });
  }

  async run() {
    await this.start(this.entry);
  }

  /** The function that the entry defines or exports under one of these names, or else its default export. */
  findFunction(names) {
    const { exports, candidates = [] } = this.main;
    const exported = names.flatMap((name) => [() => exports[name], () => exports.default[name]]);
    for (const get of [...candidates, ...exported, () => exports.default, () => exports]) {
      try {
        if (typeof get() === "function") return get();
      } catch {
        // There is no such variable, or the file stopped before it.
      }
    }
    return undefined;
  }
}

function addGetter(object, name, get) {
  Object.defineProperty(object, name, { get, enumerable: true, configurable: true });
}

function markAsModule(exports) {
  Object.defineProperty(exports, "__esModule", { value: true });
}

function exportAll(from, to) {
  const names = Object.keys(from).filter((name) => name !== "default" && !Object.hasOwn(to, name));
  for (const name of names) addGetter(to, name, () => from[name]);
  markAsModule(to);
}

/** What `import * as` gives. All that a CommonJS module exports is also its default export. */
function namespaceOf(exports) {
  return exports?.__esModule ? exports : Object.create(Object(exports), { default: { value: exports } });
}

/** Runs the entry as a whole program. */
function runProgram(environment) {
  return new Program(environment, true).run();
}

/** Loads the entry once, and calls its function with the values of each JSON object. Gives the last call's result. */
async function callFunction(environment, names, inputs) {
  const program = new Program(environment, false);
  let loadError;
  // The file's own tests may fail or exit, and its main part may wait for input that never comes.
  const loading = program.run().catch((error) => {
    loadError = error;
  });
  await environment.waitFor(loading);
  const solution = program.findFunction(names);
  let result = {};
  for (const input of solution === undefined ? [] : inputs) {
    const values = Object.values(environment.parseJson(input));
    environment.onCall();
    try {
      const returned = await solution(...values);
      result = { returned: String(returned), returnedNothing: returned === undefined };
    } catch (error) {
      result = environment.describe(error);
      // The call may have failed only because the file stopped before its end.
      if (loadError !== undefined && error?.name === "ReferenceError") {
        result.error += `\nBefore that, loading the file gave this error:\n${environment.describe(loadError).error}`;
      }
    }
  }
  return result;
}

// V8 writes a frame as "    at ride (solution.js:3:9)", and the other engines as "ride@solution.js:3:9".
const FRAME = /^(?:\s+at (?:async )?(?:(.*?) \()?|([^@\n]*)@)(.+):(\d+):\d+\)?$/gm;

/** What was thrown, with only the program's own frames of its stack, and the line of the entry that it came from. */
function describeError(error, { isOwn, isEntry, inspect }) {
  if (typeof error?.stack !== "string")
    return { error: `Uncaught ${typeof error === "string" ? error : inspect(error)}\n` };
  const frames = Array.from(error.stack.matchAll(FRAME), ([, v8Name, otherName, file, line]) => ({
    name: /^(?!eval$)[\w$]+$/.exec((v8Name ?? otherName)?.split(/[. ]/).at(-1) ?? "")?.[0],
    file,
    line: Number(line),
  })).filter(({ file }) => isOwn(file));
  const places = frames.map(({ name, file, line }) => (name ? `${name} (${file}:${line})` : `${file}:${line}`));
  return {
    error: `${error.name}: ${error.message}\n${places.map((place) => `    at ${place}\n`).join("")}`,
    errorLine: frames.find(({ file }) => isEntry(file))?.line,
  };
}

Object.assign(exports, { runProgram, callFunction, describeError });
