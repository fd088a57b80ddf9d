import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { parseArguments } from "../src/arguments/parse";
import { check } from "../src/commands/check/command";
import { followsAssignment, readOperands } from "../src/commands/check/in-handout";
import { chooseStandard } from "../src/commands/check/standard";
import { pacman } from "../src/games/pacman/adapter";
import { folder, games } from "./games";

// These are assignments as handouts have stored them, so they must keep working unchanged.
const OF_GAME = { format: 1, game: "pacman", options: { points: "0", count: "7", "ignore-trailing-space": true } };
const OF_PACKAGE = {
  format: 1,
  samples: {
    title: "Halves",
    limits: { seconds: 2 },
    cases: [{ name: "sample/1", input: "1\n", answer: "0.5\n", comparison: { absoluteTolerance: 0.1 } }],
  },
  options: {},
};
const OF_MODULE = {
  format: 1,
  module: { title: "Twice", input: { functionNames: ["twice"] }, examples: [{ input: '{"n":2}', answer: "4" }] },
  options: {},
};

function handout(assignment) {
  const stored = typeof assignment === "string" ? assignment : JSON.stringify(assignment);
  return folder({ ".games/assignment.json": stored, "src/solution.py": "" });
}

/** What `games check` would judge by. */
async function standardOf(...argv) {
  const args = parseArguments({ ...check, options: [...check.options, ...pacman.check.options] }, true, argv);
  const { handout, sources } = readOperands(args, {});
  return { ...(await chooseStandard(args, "check", handout)), sources };
}

describe("a check follows the assignment", () => {
  it.each([
    ["of the handout that the source lies in", (_, source) => [["pacman", source], source]],
    ["with no GAME", (_, source) => [[source], source]],
    ["with the handout alone, which is then the program", (root) => [[root], root]],
    ["of the handout that is GAME", (root) => [[root, "elsewhere.py"], "elsewhere.py"]],
  ])("%s", async (_, make) => {
    const root = handout(OF_GAME);
    const [operands, source] = make(root, join(root, "src/solution.py"));
    const { kata, options, args, sources } = await standardOf(...operands);
    expect(kata.answer("Dot")).toContain("points: 10\n");
    expect(options).toMatchObject({ strict: true, count: 7, ignoreTrailingSpace: true });
    expect([sources, followsAssignment(args)]).toEqual([[source], true]);
  });

  it("unless an option is typed, and then it gives no score", async () => {
    const root = handout(OF_GAME);
    const { kata, args } = await standardOf(root, "--points", "20");
    expect([kata.answer("Dot"), followsAssignment(args)]).toEqual([expect.stringContaining("points: 30\n"), false]);
    expect(followsAssignment((await standardOf(root, "--points", "0", "--watch")).args)).toBe(true);
    expect(followsAssignment((await standardOf(root, "--", "php")).args)).toBe(false);
  });

  it("only if it is of the same game", async () => {
    const { options } = await standardOf("platform", handout(OF_GAME));
    expect(options).toMatchObject({ strict: false, count: undefined });
  });

  it("of a package, with its comparison and its limits", async () => {
    const { kata, options, notes } = await standardOf(handout(OF_PACKAGE));
    expect(["0.55", "0.7"].map((output) => kata.compare("1\n", output) === undefined)).toEqual([true, false]);
    expect([options.timeout, notes.at(-1)]).toEqual([2000, expect.stringContaining("Only the samples were run")]);
  });

  it("of a module, with its function", async () => {
    const { kata } = await standardOf(handout(OF_MODULE));
    expect([kata.input?.functionNames, kata.answer(kata.examples[0])]).toEqual([["twice"], "4"]);
    const lenient = { ...OF_MODULE, module: { ...OF_MODULE.module, acceptsOtherOutputs: true } };
    expect((await standardOf(handout(lenient))).notes[0]).toContain("may also accept other forms");
  });
});

it.each([
  [{ ...OF_GAME, format: 2 }, "assignment.json: this assignment has format 2, which is from a later release"],
  ['{"format": 1', "assignment.json: this assignment is damaged"],
  [{ ...OF_PACKAGE, samples: { title: "x" } }, "assignment.json: this assignment is damaged"],
  [{ ...OF_GAME, game: "tetris" }, 'assignment.json: there is no game "tetris"'],
  [{ ...OF_GAME, options: { save: "x" } }, 'assignment.json: this assignment cannot have the option "save"'],
  [{ ...OF_GAME, options: { lives: "0" } }, "assignment.json must be a whole number from 1"],
])("names the file of a bad assignment: %j", async (assignment, message) => {
  const result = await games(["check", handout(assignment)]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

it.each([OF_PACKAGE, OF_MODULE])("does not grade by a handout that has only samples", async (assignment) => {
  const result = await games(["grade", handout(assignment), "class", "--no-sandbox"]);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining("has no secret cases") });
});

it.each([
  [["start", "pacman", "--language", "python", "--language", "java"], '--language is given twice, as "python" and'],
  [["start", "platform", "--language", "python", "--lives", "5"], "--lives is for pacman alone"],
  [["start", "pacman", "KATA", "--language", "c", "--input-file", "/in.txt"], "must be a relative path"],
  [["start", "KATA", "--language", "python"], "has no starter"],
  [["start", "KATA", "KATA"], "which is secret"],
  [["start", "KATA"], "has no samples to hand out"],
  [["check", "KATA", "solution.py", "--count", "5"], "--count does not apply to a folder of cases"],
  [["check", "KATA", "solution.py", "--lives", "5"], "--lives is for pacman alone"],
])("refuses %j", async (argv, message) => {
  const kata = folder({ "data/secret/1.in": "1", "data/secret/1.ans": "1" });
  const result = await games(argv.map((word) => (word === "KATA" ? kata : word)));
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
