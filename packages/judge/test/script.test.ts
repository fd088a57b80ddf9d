import { expect, it } from "vitest";
import { SCRIPT_PARAMETERS, toScript } from "../src/evaluate";

const AsyncFunction = (async () => {}).constructor;

async function find(source, isTypeScript = false) {
  const module = { exports: {} };
  const body = toScript(source, { isTypeScript, functionNames: ["solve"] });
  await new AsyncFunction(...SCRIPT_PARAMETERS, body)(module.exports, () => ({ one: 1 }), module, "", "", { url: 1 });
  return module.findFunction();
}

it.each([
  "\ufeff#!/usr/bin/env node\nfunction solve() { return 1 } // no line end",
  "with ({ one: 01 }) var solve = () => one",
  '"use strict"; function solve() { return this === undefined ? 1 : 0 }',
  "exports.solve = () => 1",
  "module.exports = () => 1",
  "export default function () { return 1 }",
  "export default { solve: () => 1 }",
  "const other = () => import.meta.url; export { other as solve }",
  'import { one } from "x"; const require = 0, value = await one; const solve = () => value',
])("finds the function in: %s", async (source) => {
  expect((await find(source))()).toBe(1);
});

it("finds nothing in a whole program", async () => {
  expect(await find("const solve = 1; module.exports = { solve }")).toBeUndefined();
});

it("keeps TypeScript's lines where they were", () => {
  const source = 'import a from "a";\ninterface B {\n}\nnamespace C\n{\n  export const d: B = a;\n}\nthrow 1;';
  expect(toScript(source, { isTypeScript: true, functionNames: ["solve"] }).split("\n")[7]).toBe("throw 1;");
});

it("says where a syntax error is", () => {
  expect(() => toScript("let a;\nlet b = ;")).toThrow(expect.objectContaining({ line: 2, column: 9 }));
});
