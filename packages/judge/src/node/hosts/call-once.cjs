// Calls a function in a JavaScript file once, with the values of the JSON object on standard input.
const { readFileSync } = require("node:fs");
const { createRequire, register } = require("node:module");
const { dirname } = require("node:path");
const { pathToFileURL } = require("node:url");
const { compileFunction } = require("node:vm");

const [file, name] = process.argv.slice(1);
const defined = `typeof ${name} === "function" && ${name}`;
const answer = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/** A module hook. It adds the code in a URL's `append` parameter to that module. */
async function load(url, context, nextLoad) {
  const loaded = await nextLoad(url, context);
  const code = new URL(url).searchParams.get("append");
  return code && loaded.format === "module" ? { ...loaded, source: `${loaded.source}\n${code}` } : loaded;
}

async function findInModule() {
  register(`data:text/javascript,export ${encodeURIComponent(load)}`);
  const append = encodeURIComponent(`export const __defined = ${defined};`);
  const exported = await import(`${pathToFileURL(file)}?append=${append}`);
  return exported.__defined || (exported[name] ?? exported.default?.[name] ?? exported.default);
}

async function findFunction() {
  const source = `${readFileSync(file, "utf8").replace(/^\uFEFF/, "")}\n;return ${defined}`;
  let script;
  try {
    script = compileFunction(source, ["module", "exports", "require", "__filename", "__dirname"], { filename: file });
  } catch {
    return findInModule();
  }
  const own = { exports: {} };
  const found = script(own, own.exports, createRequire(file), file, dirname(file));
  return found || own.exports[name] || own.exports.default || own.exports;
}

const values = Object.values(JSON.parse(readFileSync(0, "utf8")));
findFunction().then(async (solution) => {
  if (typeof solution === "function") return answer(`${await solution(...values)}\n`, () => process.exit(0));
  console.error(`${file} neither defines nor exports a function ${name}`);
  process.exit(1);
});
