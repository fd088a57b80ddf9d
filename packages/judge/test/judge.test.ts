import { compareText } from "@games/core-text/check";
import { plainText } from "@games/core-text/explain";
import { describe, expect, it, vi } from "vitest";
import { describeReport, formatReport, judge } from "../src/core";
import { knowing, program, sum, toy } from "./toy";

const HANG = { fault: "time-out" };
const right = (input) => sum(input);
const statuses = ({ checkpoints }) => checkpoints.map(({ status }) => status).join(" ");
const text = (report) => formatReport(report).map(plainText).join("\n");

describe("checkpoints", () => {
  it("run before the examples and the random cases", async () => {
    const [runner, onCheckpointPassed] = [program(right), vi.fn()];
    const report = await judge(toy, runner, { count: 1, firstCase: "bb", onCheckpointPassed });
    expect(runner.runs.map(({ input }) => input).join(" ")).toBe("bb a aa b ac cc ccc abcabc abd1000003");
    expect(onCheckpointPassed.mock.calls.flat()).toEqual(["a", "b", "c", "cc"]);
    expect(report).toMatchObject({ passed: true, score: 100, cases: 9 });
    expect(text(report)).toBe(
      "Toy: 4 of 4 checkpoints\n  ✓ small letters    ✓ large letters\n\nPassed 9 cases. The slowest took 3 ms.",
    );
  });

  it("are left out when the cases are given, and the failing case's index is reported", async () => {
    const report = await judge(
      toy,
      program((input) => sum(input, { b: 0 })),
      { cases: new Set(["a", "c", "ab", "b"]) },
    );
    expect(report).toMatchObject({ cases: 3, checkpoints: [], failure: { caseIndex: 2, input: "b" } });
  });

  it("blame the first that fails, and block those that depend on it", async () => {
    const report = await judge(
      toy,
      program((input) => ({ stdout: `${sum(input, { c: 7 })}`, stderr: "debug" })),
    );
    expect(statuses(report)).toBe("passed passed failed blocked");
    expect(report).toMatchObject({ score: 47, failure: { topic: "large", checkpoint: "c", input: "c" } });
    expect(report.failure.hints).toEqual(["Rule: c is 100 and d is 1000.", "This is our reading."]);
    expect(text(report)).toContain(
      '  ✓ small letters\n  ✗ large letters: c counts\n  – 1 more waits for that one\n\nWrong answer on the checkpoint "c counts".',
    );
    expect(text(report)).toContain("Standard error\n  debug");
  });

  it("name the topic of a crash", async () => {
    const report = await judge(
      toy,
      program((input) => (input.includes("b") ? { fault: "crash" } : sum(input))),
    );
    expect([statuses(report), report.failure.topic]).toEqual(["passed failed passed passed", "small"]);
    expect(text(report)).toContain("b counts (your program crashes)");
  });

  it.each([
    ["its own rule", { a: 0 }, "failed blocked", "small"],
    ["a rule that only helps to test it", { c: 0 }, "passed failed", "large"],
  ])("use their fallbacks to tell a fault in %s", async (_, values, expected, topic) => {
    const checkpoints = [
      { id: "a", topic: "small", title: "a counts", cases: ["ac"], fallbacks: ["ab"] },
      { id: "c", topic: "large", title: "c counts", cases: ["ac"], dependsOn: ["a"] },
    ];
    const [wrong, passing] = [program((input) => sum(input, values)), program(right)];
    const report = await judge({ ...toy, checkpoints }, wrong);
    expect([statuses(report), report.failure.topic]).toEqual([expected, topic]);
    await judge({ ...toy, checkpoints }, passing, { count: 0 });
    expect(passing.runs.map(({ input }) => input)).not.toContain("ab");
  });

  it.each([
    ["crashes on it, and so reads", { fault: "crash" }, "blocked failed", "large"],
    ["does not notice it", 0, "failed blocked", "small"],
  ])("use their malformed case to place the fault of a program that %s", async (_, onMalformed, expected, topic) => {
    const checkpoints = [
      { id: "read", topic: "small", title: "c is read, and counts", cases: ["ac"], malformedCase: "a?" },
      { id: "c", topic: "large", title: "c is worth 100", cases: ["ac"], dependsOn: ["read"] },
    ];
    const wrong = program((input) => (input === "a?" ? onMalformed : sum(input, { c: 0 })));
    const report = await judge({ ...toy, checkpoints }, wrong);
    expect([statuses(report), report.failure.topic]).toEqual([expected, topic]);
    const passing = program(right);
    await judge({ ...toy, checkpoints }, passing, { count: 0 });
    expect(passing.runs.map(({ input }) => input)).not.toContain("a?");
  });

  it("try the fallbacks of one that another's fallback has unblocked", async () => {
    const checkpoints = [
      { id: "a", topic: "small", title: "a counts", cases: ["ac"], fallbacks: ["a"] },
      { id: "b", topic: "small", title: "b counts", cases: ["abc"], fallbacks: ["ab"], dependsOn: ["a"] },
      { id: "c", topic: "large", title: "c counts", cases: ["ac", "abc"], dependsOn: ["b"] },
    ];
    const report = await judge(
      { ...toy, checkpoints },
      program((input) => sum(input, { c: 0 })),
    );
    expect(statuses(report)).toBe("passed passed failed");
  });

  it("name no topic for a way of failing that says nothing about their rule", async () => {
    const checkpoints = [{ ...toy.checkpoints[0], inconclusive: ["time-out"] }];
    const topicOf = async (behave) => (await judge({ ...toy, checkpoints }, program(behave))).failure.topic;
    expect([await topicOf(() => HANG), await topicOf(() => ({ fault: "crash" }))]).toEqual([undefined, "small"]);
  });

  it("name no topic when only a random case fails", async () => {
    const report = await judge(
      toy,
      program((input) => sum(input) + Number(/b.*d/.test(input))),
    );
    expect(report).toMatchObject({ score: 95, failure: { input: "bd", topic: undefined } });
  });

  it("give no tick that only doing nothing has earned", async () => {
    const checkpoints = [
      { id: "x", topic: "small", title: "x is worth nothing", cases: ["x"], earnedBy: ["a", "b"] },
      ...toy.checkpoints.slice(0, 2),
    ];
    const statusesOf = async (values) =>
      statuses(
        await judge(
          { ...toy, checkpoints },
          program((input) => sum(input, values)),
        ),
      );
    expect([await statusesOf({ a: 0, b: 0 }), await statusesOf({ a: 0 })]).toEqual([
      "blocked failed failed",
      "passed failed passed",
    ]);
  });

  it("give a figure only from the case that is shown", async () => {
    const compare = (input, output) =>
      toy.compare(input, output) && { kind: "content", summary: `${sum(input) - output} short`, notes: [] };
    const checkpoints = toy.checkpoints.slice(0, 2).map((each) => ({ ...each, cases: [each.id.repeat(3)] }));
    const report = await judge(
      { ...toy, compare, checkpoints },
      program((input) => sum(input, { a: 0, b: 1 })),
    );
    expect([report.failure.input, ...report.checkpoints.map(({ detail }) => detail)]).toEqual([
      "a",
      "1 short",
      undefined,
    ]);
  });

  it("are all blocked by a compile error", async () => {
    const report = await judge(
      toy,
      program(() => ({ fault: "compile-error", stderr: "x.c:1: oops" })),
    );
    expect(report).toMatchObject({ score: 0, cases: 0, failure: { verdict: "compile-error" } });
    expect([statuses(report), text(report)]).toEqual([
      "blocked blocked blocked blocked",
      expect.stringContaining("x.c:1: oops"),
    ]);
  });
});

describe("a hang", () => {
  it("waits out the time-out only on the reported case, and skips what depends on it", async () => {
    const runner = program((input) => (input.includes("c") ? HANG : sum(input)), 1);
    const report = await judge(toy, runner);
    expect(runner.runs.filter(({ limit }) => limit === 5000).map(({ input }) => input)).toEqual(["a", "c"]);
    expect(runner.runs.map(({ input }) => input)).not.toContain("cc");
    expect(report.failure.hints[0]).toMatch(/after 5 s.*probably in an endless loop/);
    expect([statuses(report), report.failure.verdict]).toEqual(["passed passed failed blocked", "time-out"]);
  });

  it("that prints without end costs no more, whichever limit it meets first", async () => {
    const runner = program((_, { limit }) => (limit < 5000 ? HANG : { fault: "output-limit", milliseconds: 4000 }), 1);
    expect((await judge(toy, runner)).failure.verdict).toBe("output-limit");
    expect(runner.runs.filter(({ limit }) => limit === 5000)).toHaveLength(1);
  });

  it("is not confused with a run that is only slow", async () => {
    const slowOn = (slow, values) =>
      program((input, { limit }) =>
        input !== slow ? sum(input, values) : limit < 2000 ? HANG : { stdout: `${sum(input)}`, milliseconds: 2000 },
      );
    expect(await judge(toy, slowOn("ac"))).toMatchObject({ passed: true, wentSerial: false });
    expect(statuses(await judge(toy, slowOn("ac", { b: 0 })))).toBe("passed failed blocked blocked");
  });

  it("is not waited out again after the trial has done so", async () => {
    const runner = {
      ...program(() => HANG),
      trialRuns: [{ input: "a", ...HANG, stdout: "so far", stderr: "" }],
    };
    expect((await judge(toy, runner)).failure).toMatchObject({ verdict: "time-out", actual: "so far" });
    expect(runner.runs.filter(({ limit }) => limit === 5000)).toEqual([]);
  });

  it("is reported as it is when the runner cannot go on", async () => {
    const runner = program(() => ({ ...HANG, endsCheck: true }), 1);
    expect((await judge(toy, runner)).failure).toMatchObject({ verdict: "time-out", input: "a" });
    expect(runner.runs).toHaveLength(1);
  });
});

describe("a failure is made again, alone", () => {
  it.each([
    ["a wrong answer", 0],
    ["a hang", HANG],
  ])("so that %s beside other runs is forgiven", async (_, failure) => {
    const report = await judge(
      toy,
      program((input, { isAlone }) => (isAlone ? sum(input) : failure)),
      { count: 5 },
    );
    expect(report).toMatchObject({ passed: true, wentSerial: true, cases: 12 });
    expect(text(report)).toContain("one run at a time");
  });

  it("without losing the cases that were under way", async () => {
    const runner = program((input, { isAlone }) => sum(input, { b: isAlone ? 10 : 0, c: 0 }));
    const { failure } = await judge(toy, runner, { cases: ["b", "c", "a"].values() });
    expect(failure).toMatchObject({ input: "c", caseIndex: 1 });
  });

  it("and is flaky if two such runs differ", async () => {
    let clock = 0;
    const report = await judge(
      toy,
      program(() => clock++),
    );
    expect(report).toMatchObject({ wentSerial: false, failure: { verdict: "flaky" } });
    expect(text(report)).toContain(`Actual, in another run\n  ${report.failure.otherActual.trim()}`);
    expect(report.failure.otherActual).not.toBe(report.failure.actual);
  });
});

describe("a cause outside the rules", () => {
  const suspicious = { ...toy, diagnostics: knowing([{ id: "any", topic: "small", hint: "Any.", avoid: () => [] }]) };
  it.each([
    ["the same output for every input", () => 1, /same for every input.*It is on standard input/],
    [
      "a wait after the right answer",
      (input) => ({ ...HANG, stdout: `${sum(input)}` }),
      /right answer.*waits for a key/,
    ],
    [
      "the runner's own finding",
      () => ({ fault: "crash", notes: [{ kind: "cause", text: "No such file." }] }),
      /No such file/,
    ],
  ])("%s is named, and no rule or mistake is", async (_, behave, hint) => {
    const { failure } = await judge(suspicious, program(behave));
    expect([failure.hints.join(" "), failure.topic, failure.mistakes]).toEqual([
      expect.stringMatching(hint),
      undefined,
      [],
    ]);
  });

  it("a warning is shown, and the rule is named all the same", async () => {
    const notes = [{ kind: "warning", text: "Careful." }];
    const { failure } = await judge(toy, { ...program((input) => sum(input, { b: 0 })), notes });
    expect([failure.topic, failure.hints[0]]).toEqual(["small", "Careful."]);
  });

  it("advice on an option is for the command line alone", async () => {
    const report = await judge(
      toy,
      program((input) => `${sum(input)} `),
    );
    expect(text(report)).toContain("To accept that, add --ignore-trailing-space.");
    expect(JSON.stringify(describeReport(report))).not.toContain("--ignore");
  });

  it("no output is called that", async () => {
    const { failure } = await judge(
      toy,
      program(() => ({})),
    );
    expect([failure.verdict, failure.hints[0]]).toEqual(["wrong-answer", "The program printed nothing."]);
  });

  it("a missing part of the answer is reported only if all else is right", async () => {
    const answer = (input) => `${sum(input)} in all`;
    const compare = (input, output) =>
      output === answer(input)
        ? undefined
        : (toy.compare(input, output) ?? { kind: "incomplete", notes: ["Only the sum."] });
    const report = await judge({ ...toy, answer, compare }, program(right));
    expect([report.passed, report.cases, report.failure.hints[0]]).toEqual([false, 107, "Only the sum."]);
    const { failure } = await judge(
      { ...toy, answer, compare },
      program((input) => sum(input, { d: 0 })),
    );
    expect([failure.input, failure.difference.kind]).toEqual(["d", "content"]);
  });
});

describe("a known mistake", () => {
  const worth = (letter, value, topic) => ({
    id: `${letter}-is-${value}`,
    topic,
    hint: `${letter} is ${value}.`,
    variant: { [letter]: value },
  });
  const kata = {
    ...toy,
    diagnostics: knowing([worth("a", 2, "small"), worth("a", 3, "small"), worth("c", 7, "large")]),
  };
  const check = (behave, options) => judge(kata, program(behave), options);

  it("is named, and fails one checkpoint", async () => {
    const report = await check((input) => sum(input, { a: 2 }));
    expect([statuses(report), report.failure.mistakes, report.failure.expected]).toEqual([
      "failed passed passed passed",
      ["a-is-2"],
      "1\n",
    ]);
  });

  it("does not hide the next fault, whether that is known or not", async () => {
    const [known, unknown] = [
      await check((input) => sum(input, { a: 3, c: 7 })),
      await check((input) => sum(input, { a: 3, c: 8 })),
    ];
    expect([statuses(known), statuses(unknown)]).toEqual(Array(2).fill("failed passed failed blocked"));
    expect(known.failure.notes.slice(-2)).toEqual([
      { kind: "mistake", text: "a is 3." },
      { kind: "other-mistake", text: "c is 7." },
    ]);
  });

  it.each([
    ["fits one case by chance", (input) => sum(input) + 1],
    ["is contradicted by a right answer", (input) => sum(input, input === "ac" ? {} : { a: 2 })],
  ])("is not named if it %s", async (_, behave) => expect((await check(behave)).failure.mistakes).toEqual([]));

  it("is found on the user's own cases too", async () => {
    const { failure } = await check((input) => sum(input, { c: 7 }), { cases: ["abcd"] });
    expect([failure.topic, failure.mistakes]).toEqual(["large", ["c-is-7"]]);
  });
});

describe("readings", () => {
  const answer = (input, reading) => `${sum(input, reading === "free" ? { d: 0 } : {})}`;
  const kata = {
    ...{ ...toy, answer, compare: undefined },
    readings: [
      { name: "paid" },
      { name: "free", departures: [{ description: "d is free.", contradictsStatement: false }] },
    ],
  };

  it("are described in words, and only where they differ from the default", async () => {
    expect(text(await judge(kata, program(right)))).not.toContain("reading");
    const report = await judge(
      kata,
      program((input) => sum(input, { d: 0 })),
    );
    expect([report.passed, report.reading]).toEqual([true, "free"]);
    expect(text(report)).toMatch(/d is free.\s+The original statement allows that. But a handout/);
  });

  it("never make a right answer wrong, and never change what is expected", async () => {
    const behave = (input) => sum(input, input.length > 1 ? { d: 0 } : {});
    const { failure, reading } = await judge(kata, program(behave), { cases: ["ad", "bd", "cd", "d"] });
    expect([reading, failure.expected]).toEqual(["paid", `${sum(failure.input)}`]);
  });

  it("are only the first when strict", async () => {
    expect(
      (
        await judge(
          kata,
          program((input) => sum(input, { d: 0 })),
          { strict: true },
        )
      ).passed,
    ).toBe(false);
  });

  it("let a kata adapt to the program's format", async () => {
    const adapt = (samples) => ({
      readings: [],
      ...toy,
      compare: (input, each) => compareText(samples[0].output[0] + sum(input), each),
    });
    expect(
      (
        await judge(
          { ...toy, output: { adapt } },
          program((input) => `=${sum(input)}`),
        )
      ).passed,
    ).toBe(true);
  });
});

describe("a kata's defaults", () => {
  it("need only examples and an answer", async () => {
    const kata = { examples: ["abab", "ab", "a"], answer: (input) => sum(input), readings: [] };
    expect(await judge(kata, program(right))).toMatchObject({ passed: true, cases: 3, reading: "" });
    expect(
      (
        await judge(
          kata,
          program((input) => sum(input, { b: 0 })),
        )
      ).failure.input,
    ).toBe("ab");
  });

  it("or a generator, in a class", async () => {
    class Letters {
      #letter = "a";
      generate(_, growth) {
        return this.#letter.repeat(1 + Math.round(growth * 20));
      }
      answer(input) {
        return `${input.length}`;
      }
    }
    expect((await judge(new Letters(), program(right), { count: 7 })).passed).toBe(true);
  });

  it.each([
    [undefined, /no answer function/],
    [{ answer: String }, /no examples and no generate/],
    [{ answer: String, examples: [1] }, /list of strings/],
    [{ answer: async () => "1", examples: ["1"] }, /must return text, but returned a promise/],
    [{ answer: String, generate: [] }, /generate must be a function/],
    [{ ...toy, checkpoints: [{ id: "a" }] }, /needs an id, a topic/],
    [{ ...toy, checkpoints: [{ ...toy.checkpoints[0], weight: 2 }] }, /"a" has an unknown field, "weight"/],
    [{ ...toy, answer: (input) => sum(input, { a: 2 }) }, /rejects the kata's own answer to "a"/],
    [{ ...toy, answer: (input) => sum(input, { d: 2 }) }, /rejects the kata's own answer to "abd/],
    [{ ...toy, checkpoints: toy.checkpoints.toReversed() }, /does not come before/],
  ])("refuse a bad kata: %#", async (kata, message) => {
    await expect(judge(kata, program(right))).rejects.toMatchObject({
      code: "bad-kata",
      message: expect.stringMatching(message),
    });
  });
});
