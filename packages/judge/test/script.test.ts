import { createRequire } from "node:module";
import { resolve } from "node:path";
import { inspect } from "node:util";
import { runInThisContext } from "node:vm";
import { describe, expect, it, vi } from "vitest";
import { compile, compileNeighbour } from "../src/languages/javascript/compile";
import { JAVASCRIPT_EVALUATOR } from "../src/languages/javascript/environment";

// The first test of TypeScript loads its compiler.
vi.setConfig({ testTimeout: 60_000 });

const evaluator = {};
new Function("exports", JAVASCRIPT_EVALUATOR)(evaluator);

/** Calls `solve` in the first of some files, once for each input. */
async function call(files, inputs = ["{}"], more = {}) {
  const [entry, ...others] = Object.entries(files).map(([name, text]) => ({ name, text }));
  const scripts = [await compile(entry, ["solve"]), ...(await Promise.all(others.map(compileNeighbour)))];
  expect(scripts[0].syntaxError).toBeUndefined();
  const folder = resolve("/no such folder");
  const frames = { isOwn: (file) => file.startsWith(folder), isEntry: (file) => file.endsWith(entry.name), inspect };
  const environment = {
    scripts,
    folder,
    createRequire,
    evaluate: (code, filename) => runInThisContext(code, { filename }),
    waitFor: (loading) => loading,
    parseJson: JSON.parse,
    onCall() {},
    describe: (error) => evaluator.describeError(error, frames),
    ...more,
  };
  return evaluator.callFunction(environment, ["solve"], inputs);
}

describe("a function is found and called", () => {
  it.each([
    "\ufeff#!/usr/bin/env node\nfunction solve() { return 1 } // no line end",
    "with ({ one: 01 }) var solve = () => one; var await, yield; return",
    '"use strict"; function solve() { return this === undefined ? 1 : 0 }',
    "const text = `\n'use strict'`; function solve() { return this === undefined ? 0 : 1 }",
    "exports.solve = () => 1",
    "module.exports = () => 1",
    "export default function () { return 1 }",
    "export default (function other() { return 1 })",
    "export default { solve: () => 1 }",
    "const other = () => Number(import.meta.url.endsWith('/a.js')); export { other as solve }",
    'import { EOL } from "os"; const require = 1, __dirname = await EOL; const solve = () => require',
    'const solve = () => Number("import.meta const require =".length === 27 && /import\\(/.test("import("))',
    'const solve = () => one; const one = Number(basename("/1")); import { basename } from "node:path"',
    'async function solve() { return (await import("path")).default.basename("/1") }',
    "let n = 0; for await (const each of [1]) n += each\nexport const { a: [solve] } = { a: [() => n] }",
    "function solve() { return 1 }\nthrow new Error('its own test fails')",
  ])("in JavaScript: %s", async (text) => {
    expect(await call({ "a.js": text })).toMatchObject({ returned: "1", returnedNothing: false });
  });

  it.each([
    "namespace A.B { export let n = 0; export function add() { n++ } } A.B.add(); const solve = () => A.B.n",
    "namespace A { export const a = 1 } namespace A { export const b = a } export const solve = () => A.b",
    "module A { export class B { static c = 1 } } import B = A.B; const solve = () => B.c",
    "const enum A { b, c } enum D { e = A.c } const solve = <T>(): number => D.e",
    "class A { b = this.c; constructor(private c: number) {} } export = () => new A(1).b",
    'import path = require("path"); import { T } from "./types"; const solve = (): T => path.basename("/1")',
    "const one = () => () => 1; class A { @one b() { return 0 } } const solve = () => new A().b()",
    "const text = `a\n\n1\n`; const solve = () => Number(text === 'a\\n\\n1\\n')",
  ])("in TypeScript: %s", async (text) => {
    expect(await call({ "a.ts": text })).toMatchObject({ returned: "1" });
  });

  it.each([
    {
      "a.js": 'import { n, add } from "./b.js"; add(); const solve = () => n',
      "b.js": "export let n = 0; export const add = () => n++",
    },
    {
      "a.js": 'export * from "./b"',
      "b/index.js": 'export { one as solve } from "../c.js"',
      "c.js": "export const one = await (() => 1)",
    },
    {
      "a.js": 'import { n } from "./b.js"; export function one() { return 1 } const solve = () => n',
      "b.js": 'import { one } from "./a.js"; export const n = one()',
    },
    {
      "a.js": 'import data from "./b.json" assert { type: "json" }; const solve = () => data.n',
      "b.json": '{ "n": 1 }',
    },
    { "a.js": 'const { solve } = require("./b.mjs")', "b.mjs": "export const solve = () => 1", "broken.js": "(" },
    {
      "a.ts": 'import * as b from "./b.js"; import c from "./c"; const solve = () => b.n * c',
      "b.ts": "export const n: 1 = 1",
      "c.cjs": "module.exports = 1",
    },
  ])("with neighbours: %j", async (files) => {
    expect(await call(files)).toMatchObject({ returned: "1" });
  });
});

it("finds nothing in a whole program", async () => {
  expect(await call({ "a.js": "const solve = 1; module.exports = { solve }" })).toEqual({});
});

it("keeps state within one load, parses each input anew, and gives the last call's result", async () => {
  const files = {
    "a.js": "let n = 0; function solve(list) { n += list.pop(); if (n === 3) throw n; return n } solve([1])",
  };
  expect(await call(files, ['{"list":[2]}', '{"list":[2]}', '{"list":[2]}'])).toMatchObject({ returned: "7" });
});

it("can keep `require` from an ES module, as Node.js does", async () => {
  const files = { "a.js": "export const solve = () => typeof require" };
  expect((await call(files)).returned).toBe("function");
  expect((await call(files, ["{}"], { hasPureModules: true })).returned).toBe("undefined");
});

it.each([
  ["a.js", 'import {\n  EOL,\n} from "os";\nexport default\nfunction solve() {\n  [0].map(() => null.x);\n}', 6],
  [
    "a.ts",
    "interface B {\n}\nenum E { a, b, c }\n/*\n*/\nnamespace C\n{\n  export const d = `\n`;\n}\nconst solve = () => {\n  let a; let b;\n\n  null.x;\n}",
    14,
  ],
])("keeps the lines of %s, and only its own stack frames", async (name, text, line) => {
  const { error, errorLine } = await call({ [name]: text });
  expect(errorLine).toBe(line);
  expect(error).toMatch(/^TypeError: .*\n( {4}at .*a\.[jt]s:\d+\)?\n)+$/);
});

it.each([
  ["a.js", "let a;\nlet b = ;", 2, "Unexpected ';'\nlet b = ;\n        ^"],
  ["a.js", 'let a = "b;\nlet c;\nlet d = "e";', 1, "Unterminated string"],
  ["a.js", 'import "a";\nlet a = "b;\nlet d = "e";', 2, "Unterminated string"],
  ["a.js", "function f() {\n  if (a) {\n}\n\n", 3, "the { on line 1 is not closed"],
  ["a.js", "f(1, g(2)\n\nlet a;", 1, "the ( on line 1 is still open"],
  ["a.js", "f(() => {\n  g();\n);", 3, "the { on line 1 is still open"],
  ["a.js", "await a;\nlet b;\r\nlet b;", 3, "already been declared"],
  ["a.js", "function f() {\n  await g();\n}", 2, "async function"],
  ["a.ts", 'let a: string = "b;\nlet c;\nlet d = "e";', 1, "Unterminated string"],
  ["a.ts", "function f(): void {\n  if (a) {\n}\n\n", 3, "'}' expected. Line 1:"],
  ["a.ts", "type A = 1;\n\nlet b: A;\nlet b;", 4, "already been declared"],
])("says where the syntax error is in %s: %j", async (name, text, line, message) => {
  const { syntaxError } = await compile({ name, text }, []);
  expect(syntaxError).toEqual({ line, text: expect.stringMatching(`^${name}:${line}: SyntaxError: `) });
  expect(syntaxError.text).toContain(message);
});
