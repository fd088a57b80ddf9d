import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { folder, games } from "./games";

describe("a bad kata module gets a clear error", () => {
  it.each([
    ["export const = 1", /kata\.mjs\S*: the module cannot be loaded: /],
    ['import "./missing.mjs"', /kata\.mjs\S*: the module cannot be loaded: /],
    ['throw new Error("oops")', /cannot be loaded: Error: oops/],
    ["export const other = 1", /kata\.mjs: the kata has no answer function/],
    ["export default { answer: String }", /kata\.mjs: the kata has no examples and no generate/],
    ["export const kata = { examples: [1], answer: String }", /examples must be a list of strings/],
    ['export const examples = ["1"]; export function answer() {}', /answer must return text, but returned undefined/],
    ['export default () => ({ examples: ["1"], answer: async () => "1" })', /but returned a promise/],
    ["export default { generate: () => [1], answer: String }", /generate must return text, but returned an object/],
    ['export default { examples: ["1"], answer: (x) => x.y.z }', /kata\.mjs\S*: the check stopped .*TypeError/],
  ])("%s", async (source, message) => {
    const module = join(folder({ "kata.mjs": source }), "kata.mjs");
    const { status, stdout, stderr } = await games(["check", module, "--", "true"]);
    expect([status, stdout, stderr]).toEqual([2, "", expect.stringMatching(message)]);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

it.each([[[]], [["pacman"]]])("does not run a solution that stands in the game's place: %j", async (rest) => {
  const solution = join(folder({ "solution.mjs": 'throw new Error("it ran")' }), "solution.mjs");
  expect((await games(["check", solution, ...rest])).stderr).toMatch(/check has no game.*\nExpected platform/);
});
