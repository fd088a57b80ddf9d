import { describe, expect, it } from "vitest";
import { defineKata, judge } from "../src/core";
import { setUp } from "../src/setup/set-up";
import { proposeWays } from "../src/setup/ways";
import { sum, toy } from "./toy";

const kata = defineKata(toy);
const statuses = ({ checkpoints }) => checkpoints.map(({ status }) => status).join(" ");

/**
 * Checks a whole program that has a host, after its trial. `behave` gives its answer, or an outcome's fields, among which
 * `milliseconds` is the time that it needs.
 */
async function check(behave, options = {}, definition = kata) {
  const runs = [];
  async function run(_, input = "", limits, _signal, mode = {}) {
    runs.push({ input, limit: limits.milliseconds, ...mode });
    const result = behave(input, mode);
    const fields = typeof result === "object" ? result : { stdout: `${result}\n` };
    const outcome = { exit: "exit status 1", stdout: `${sum(input)}\n`, stderr: "", milliseconds: 3, ...fields };
    if (outcome.milliseconds < limits.milliseconds) return outcome;
    return { ...outcome, fault: "time-out", stdout: "", milliseconds: limits.milliseconds };
  }
  const program = { name: "a.py", ways: proposeWays(definition, [], false), jobs: 2, hasHost: true, run };
  const { runner } = await setUp(definition, program, { signal: new AbortController().signal });
  const trial = runs.splice(0);
  const report = await judge(definition, runner, options);
  const inputs = (test) => runs.filter(test).map(({ input }) => input);
  const inNewProcesses = inputs(({ inHost }) => !inHost);
  return {
    ...report,
    trial,
    runs,
    inNewProcesses,
    withFullTime: inputs(({ limit, inHost }) => limit === 5000 && !inHost),
  };
}

describe("a host", () => {
  it("runs a right program, and five new processes confirm that, on the example and the largest case too", async () => {
    const { passed, runs, inNewProcesses } = await check((input) => sum(input));
    const longest = Math.max(...runs.map(({ input }) => input.length));
    expect([passed, inNewProcesses.length, inNewProcesses[0].length]).toEqual([true, 5, longest]);
    expect(inNewProcesses).toContain("abcabc");
  });

  it("has one new process for each topic that fails, and the report shows a new process's run", async () => {
    const { failure, inNewProcesses } = await check((input, { inHost }) => ({
      stdout: `${sum(input, { b: 0, c: 0 })}\n`,
      stderr: inHost ? "host" : "process",
    }));
    expect([inNewProcesses, failure.stderr]).toEqual([["b", "ac"], "process"]);
  });

  it("is not used if it differs from the trial", async () => {
    const { passed, runs } = await check((input, { inHost }) => (inHost && input === "aa" ? 0 : sum(input)));
    expect([passed, runs.filter(({ inHost }) => inHost).length]).toEqual([true, 2]);
  });

  it("is not used if the check says so", async () => {
    const { runs } = await check((input) => sum(input), { hosts: false });
    expect(runs.filter(({ inHost }) => inHost)).toEqual([]);
  });

  it.each([
    ["a wrong answer", { stdout: "0\n" }],
    ["a crash", { fault: "crash" }],
    ["a hang", { milliseconds: Infinity }],
  ])("does not fail a right program by %s of its own", async (_, failure) => {
    const report = await check((input, { inHost }) => (inHost && input.includes("d") ? failure : sum(input)));
    expect(report).toMatchObject({ passed: true, cases: 107, wentSerial: false });
  });

  it("does not pass a program that is right only there, even on cases that can be read only once", async () => {
    const cases = ["c", "ab", "abd"].values();
    const { failure } = await check((input, { inHost }) => sum(input, inHost ? {} : { d: 0 }), { cases });
    expect(failure).toMatchObject({ input: "d", caseIndex: 2 });
  });

  it("loses all its findings if it is wrong about one topic", async () => {
    const report = await check((input, { inHost }) => sum(input, inHost ? { b: 0, c: 0 } : { b: 0 }));
    expect(statuses(report)).toBe("passed failed passed passed");
  });
});

describe("a run that is cut off", () => {
  const taking = (times) => (input) => ({ milliseconds: Math.max(3, ...[...input].map((each) => times[each] ?? 0)) });

  it("is not called a hang because a later one hangs", async () => {
    const report = await check(taking({ b: 500, c: Infinity }));
    expect([statuses(report), report.failure.input]).toEqual(["passed passed failed blocked", "c"]);
  });

  it("is not judged after an earlier one has hung", async () => {
    const report = await check(taking({ b: Infinity, c: 500 }));
    expect([statuses(report), report.wasCutOff, report.withFullTime]).toEqual([
      "passed failed blocked blocked",
      true,
      ["b"],
    ]);
  });

  it.each([
    [500, "passed failed passed passed"],
    [Infinity, "passed failed failed blocked"],
  ])("gets the full time-out if the check asks for that: %d ms", async (c, expected) => {
    const report = await check(taking({ b: Infinity, c }), { fullTimeouts: true, hosts: false });
    expect([statuses(report), report.wasCutOff]).toEqual([expected, false]);
    expect(report.withFullTime).not.toContain("cc");
    expect(report.withFullTime.filter((input) => input === "b")).toHaveLength(1);
  });
});

it("blames the machine, and not the program, for a run that hardly got a processor", async () => {
  const starved = (input) => (input === "b" ? { milliseconds: Infinity, wasStarved: true } : {});
  await expect(check(starved)).rejects.toMatchObject({ code: "busy-machine" });
});

describe("sleeps", () => {
  const needsSleep =
    (isNeeded) =>
    (input, { realSleeps }) =>
      realSleeps ? {} : { skippedSleep: true, ...(isNeeded(input) && { stdout: "" }) };

  it("are real for a program that fails only without them", async () => {
    expect((await check(needsSleep((input) => input.includes("c")))).passed).toBe(true);
  });

  it("are real from the trial on, for one that prints nothing without them", async () => {
    const { passed, runs } = await check(needsSleep(() => true));
    expect([passed, runs.every(({ realSleeps }) => realSleeps)]).toEqual([true, true]);
  });

  it("are real only once for a program that is wrong anyway", async () => {
    const { runs } = await check((input, { realSleeps }) => ({
      stdout: `${sum(input, { c: 0 })}`,
      skippedSleep: !realSleeps,
    }));
    expect(runs.filter(({ realSleeps }) => realSleeps).map(({ input }) => input)).toEqual(["c"]);
  });

  const waitsAtC = (input) => (input.includes("c") ? { milliseconds: Infinity, wasWaiting: true } : {});

  it("that last until the time-out fail the format, and no rule", async () => {
    const checkpoints = kata.checkpoints.map((each) => (each.id === "b" ? { ...each, topic: "format" } : each));
    const report = await check(waitsAtC, {}, { ...kata, checkpoints });
    expect([statuses(report), report.failure.topic]).toEqual(["passed failed blocked blocked", "format"]);
  });

  it("that do so fail their own checkpoint if the kata has no such topic, and its rule is not quoted", async () => {
    const { failure } = await check(waitsAtC);
    expect([failure.checkpoint, failure.notes.filter(({ kind }) => kind === "rule")]).toEqual(["c", []]);
  });
});

it("runs a problem package with no trial and no host, and with real sleeps", async () => {
  const { trial, runs } = await check((input) => sum(input), {}, { ...kata, asOnlineJudge: true });
  expect([trial, runs.every(({ realSleeps, inHost }) => realSleeps && !inHost)]).toEqual([[], true]);
});
