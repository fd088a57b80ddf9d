import { describe, expect, it } from "vitest";
import { defineKata } from "../src/core/define-kata";
import { fileLiterals, replaceLiteral } from "../src/setup/literals";
import { setUp } from "../src/setup/set-up";
import { proposeWays } from "../src/setup/ways";

const double = defineKata({
  examples: ["1", "2", "30"],
  answer: (input) => `${2 * input}\n`,
  input: { functionNames: ["solve"] },
});
const kata = { ...double, output: { adapt: () => double } };
const SOURCE = 'solve(); open("log.txt"); open("in.txt")';
const ways = proposeWays(kata, [{ name: "a.py", text: SOURCE }], true);
const NAMES = ["function", "stdin", "stdin-then-enter", "argument", "asked-path", "log.txt", "named-file in.txt"];
const nameOf = (way) => NAMES[ways.indexOf(way)];
const HANG = { fault: "time-out" };
const CRASH = { fault: "crash" };

/** A trial of a program that is a function of what it is given. It says how it ends, and whether it read its input. */
async function tryOut(program) {
  const limits = [];
  const run = async (way, input, { milliseconds }) => {
    limits.push(milliseconds);
    const file = way.files.includes("in.txt") ? input : undefined;
    const given = { way: nameOf(way), input, file, stdin: way.stdin(input), milliseconds };
    const ending = way.callsFunction ? (program.call?.(given) ?? { wasCalled: false }) : program.run?.(given);
    return { exit: "", stdout: "", stderr: "", milliseconds: 1, ...ending };
  };
  const options = { timeout: 5000, signal: new AbortController().signal };
  const setup = await setUp(kata, { name: "a.py", ways, jobs: 1, run }, options);
  const choice = `${nameOf(setup.way)} ${setup.evidence}`;
  return { ...setup, choice, fullWaits: limits.filter((limit) => limit === 5000).length };
}

const times = (factor, text) => ({ stdout: `${factor * Number.parseInt(text, 10)}\n` });
const pauses =
  (factor) =>
  ({ stdin }) => ({ ...times(factor, stdin), ...(!stdin.endsWith("\n\n") && CRASH), readStdin: true });

const readsFileOrStdin =
  (answer) =>
  ({ way, input, stdin }) => ({ ...answer(way === "argument" ? input : stdin, way), readStdin: way !== "argument" });

describe("the trial", () => {
  let clock = 0;
  it.each([
    ["function right", { call: ({ input }) => times(2, input), run: ({ stdin }) => times(2, stdin) }],
    ["stdin right", { call: () => CRASH, run: ({ stdin }) => times(2, stdin) }],
    ["stdin varies", { run: readsFileOrStdin((text) => times(text.endsWith("\n") ? 3 : 2, text)) }],
    ["argument right", { run: readsFileOrStdin((text, way) => times(way === "argument" ? 2 : 3, text)) }],
    [
      "asked-path right",
      { run: ({ stdin, input }) => (stdin.startsWith("games-case.txt\n") ? times(2, input) : CRASH) },
    ],
    [
      "asked-path varies",
      {
        run: ({ stdin, input }) =>
          stdin.startsWith("games-case.txt\n")
            ? times(3, input)
            : { stdout: `No such file: ${stdin}`, notes: [{ kind: "warning", text: "It could not find a file." }] },
      },
    ],
    ["stdin-then-enter right", { run: pauses(2) }],
    ["stdin-then-enter varies", { run: pauses(3) }],
    ["named-file in.txt right", { run: ({ file }) => times(2, file ?? "7") }],
    ["named-file in.txt varies", { run: ({ file }) => ({ stdout: `${3 * (file ?? 7)} in ${clock++} ms` }) }],
    [
      "named-file in.txt reached",
      { run: ({ file }) => ({ ...CRASH, stderr: file ? "NameError" : "no file", readStdin: true }) },
    ],
    ["function reached", { call: () => CRASH }],
    ["function reached", { call: () => ({ ...HANG, wasCalled: false }), run: () => HANG }],
    ["stdin reached", { run: ({ stdin }) => ({ ...times(2, stdin), ...HANG }) }],
    ["stdin reached", { run: () => ({ stdout: "0", readStdin: true }) }],
    ["stdin reached", { run: ({ stdin }) => ({ stdout: String(stdin.startsWith("30")) }) }],
    ["stdin none", { run: () => ({ stdout: `14 in ${clock++} ms` }) }],
    ["stdin right", { run: ({ stdin, milliseconds }) => (milliseconds < 5000 ? HANG : times(2, stdin)) }],
  ])("takes the way: %s (%#)", async (expected, program) => {
    expect((await tryOut(program)).choice).toBe(expected);
  });

  it("waits for one hang only, and tells the judge of it", async () => {
    const { choice, fullWaits, runner } = await tryOut({ call: () => HANG, run: () => HANG });
    expect([choice, fullWaits, runner.trialRuns[0].input]).toEqual(["function reached", 1, "1"]);
  });

  it("gives a cause for a program that no way reaches, and for no other", async () => {
    expect((await tryOut({})).runner.notes[0]).toEqual({
      kind: "cause",
      text: expect.stringContaining("does not seem to read"),
    });
    expect((await tryOut({ run: pauses(3) })).runner.notes).toEqual([]);
  });

  it("names the line that opens the file", async () => {
    const { unexpectedWay } = await tryOut({ run: ({ file }) => times(2, file) });
    expect(unexpectedWay).toBe("a.py, line 1, opens in.txt. In the check's copy, that is each case.");
  });
});

describe("a literal that names a data file", () => {
  const text = String.raw`// open("old.txt")
    print("Cannot open a.txt"); f("it's", 'B.CSV', "x.json"); g(@"C:\O'Brien\c.dat", R"(D:\d.in)", 'B.CSV')`;
  const literals = fileLiterals([{ name: "a", text }]);

  it("is found in any quotes, likeliest first", () => {
    const texts = ["B.CSV", String.raw`C:\O'Brien\c.dat`, String.raw`D:\d.in`, "Cannot open a.txt", "old.txt"];
    expect(literals.map((each) => each.text)).toEqual(texts);
  });

  it("is changed with all that equal it, and no other", () => {
    expect(replaceLiteral(text, literals[0], "$&")).toBe(text.split("B.CSV").join("$&"));
  });

  it("gets other quotes if the new path holds its own", () => {
    const source = String.raw`open(r'C:\in.txt')`;
    const [literal] = fileLiterals([{ name: "a", text: source }]);
    expect(replaceLiteral(source, literal, "/O'Brien/case.txt")).toBe(`open(r"/O'Brien/case.txt")`);
  });
});

it("does not take a later way because a slow start was cut off", async () => {
  let starts = 0;
  const { choice, fullWaits } = await tryOut({ run: ({ input }) => (starts++ < 2 ? HANG : times(2, input)) });
  expect([choice, fullWaits]).toEqual(["stdin right", 0]);
});
