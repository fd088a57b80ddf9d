import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compareText, cuts } from "@games/core-text/check";
import { plainText } from "@games/core-text/explain";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { check, formatReport } from "../src";

/** A kata of the tests' own: print the input back. */
const echo = {
  examples: ["a\n"],
  readings: [""],
  generate: (seed, growth) => `${"ab".repeat(1 + Math.round(growth * 9))}${seed}\n`,
  cases: (text) => [text],
  answer: (input) => input,
  compare: compareText,
  diagnose: () => [],
  *shrink(input) {
    for (const [start, end] of cuts(input.length - 1)) yield input.slice(0, start) + input.slice(end);
  },
};

const sh = (script, ...args) => ({ command: ["sh", "-c", script, ...args] });

let root = "";
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), "judge-test-"));
  mkdirSync(join(root, "tmp"));
  vi.stubEnv("TMPDIR", join(root, "tmp"));
});
afterEach(() => {
  vi.unstubAllEnvs();
  const leftBehind = readdirSync(join(root, "tmp"));
  rmSync(root, { recursive: true });
  expect(leftBehind).toEqual([]);
});

async function expectAllDead(file) {
  const pids = readFileSync(file, "utf8").trim().split("\n");
  const alive = () =>
    spawnSync("ps", ["-o", "stat=", "-p", pids.join(",")], { encoding: "utf8" }).stdout.replace(/^Z.*\n/gm, "");
  await vi.waitFor(() => expect(alive()).toBe(""), { timeout: 10_000 });
}

describe.skipIf(process.platform === "win32")("check", { timeout: 60_000 }, () => {
  it("passes a right program on the examples and the generated cases, and reports progress", async () => {
    const onProgress = vi.fn();
    expect(await check(echo, { command: ["cat"] }, { onProgress })).toEqual({ passed: true, cases: 101, reading: "" });
    expect(onProgress).toHaveBeenLastCalledWith("Case 101 of 101");
  });

  it("reports the first failure in the cases' order, however late it finishes, and shrinks it", async () => {
    const program = sh('read line; case $line in slow*) sleep 1;; esac; echo "$line" | tr xy __');
    const { cases, failure } = await check(echo, program, { cases: ["fine\n", "slow x\n", "quick y\n"] });
    expect([cases, failure.verdict, failure.input, failure.actual]).toEqual([2, "wrong-answer", "x\n", "_\n"]);
  });

  it("shrinks only to inputs that fail in the same way", async () => {
    const { failure } = await check(echo, sh("read line; case $line in *x*y*) exit 3;; *x*) exit 4;; esac; echo no"), {
      cases: ["axbyc\n"],
    });
    expect([failure.input, failure.hints]).toEqual(["xy\n", ["The program ended with exit status 3."]]);
  });

  it("shows a crash's standard error, as text", async () => {
    const report = await check(echo, sh(String.raw`printf 'boom \033[2J' >&2; kill -SEGV $$`));
    expect(formatReport(report).map(plainText).join("\n")).toMatch(
      /^Crash.*Standard error\n {2}boom ␛\[2J\n.*signal SIGSEGV/s,
    );
  });

  it("kills the whole tree on a time-out, even a child that has left the group", async () => {
    const script = `const { pid } = require("child_process").spawn("sleep", ["100"], { detached: true, stdio: "inherit" });
      require("fs").appendFileSync(process.argv[1], pid + "\\n" + process.pid + "\\n");`;
    const { failure } = await check(
      echo,
      { command: [process.execPath, "-e", script, join(root, "pids"), "{}"] },
      { cases: ["\n"], timeout: 3000 },
    );
    expect(failure.verdict).toBe("time-out");
    await expectAllDead(join(root, "pids"));
  });

  it("does not wait for, or leave, what a finished program left running", async () => {
    expect(
      (await check(echo, sh(`sleep 100 & echo $! >> ${root}/pids; cat`), { count: 3, timeout: 100_000 })).passed,
    ).toBe(true);
    await expectAllDead(join(root, "pids"));
  });

  it("cuts off endless output", async () => {
    const { failure } = await check(echo, { command: ["yes"] }, { timeout: 50_000 });
    expect([failure.verdict, failure.actual.length]).toEqual(["output-limit", 2000]);
  });

  it("is not troubled by a program that never reads its input", async () => {
    expect((await check(echo, { command: ["true"] }, { cases: [`${"a".repeat(1_000_000)}\n`] })).failure.verdict).toBe(
      "wrong-answer",
    );
  });

  it("gives arguments as they are, with no shell", async () => {
    expect((await check(echo, { command: ["echo", "$HOME; *"] }, { cases: ["$HOME; *\n"] })).passed).toBe(true);
  });

  it.each(["data.txt", "data/in.txt"])(
    "puts the input in %s, keeps relative paths, and touches no file of the user's",
    async (inputFile) => {
      const cwd = join(root, "project");
      mkdirSync(join(cwd, "data"), { recursive: true });
      writeFileSync(join(cwd, inputFile), "mine");
      writeFileSync(join(cwd, "data", "name"), inputFile);
      writeFileSync(join(root, "run.sh"), 'cat "$(cat data/name)"; rm "$(cat data/name)"');
      expect((await check(echo, { command: ["sh", "../run.sh"], inputFile, cwd }, { count: 3 })).passed).toBe(true);
      expect(readFileSync(join(cwd, inputFile), "utf8")).toBe("mine");
    },
  );

  it("refuses a command that does not exist", async () => {
    await expect(check(echo, { command: ["no-such-command", "{}"] })).rejects.toMatchObject({ code: "bad-command" });
  });

  it("names a mistake only if the program passes its control", async () => {
    const mistakes = [
      { id: "real", hint: "It trips on x.", control: "a\n" },
      { id: "chance", hint: "It trips on y.", control: "x\n" },
    ];
    const { failure } = await check(
      { ...echo, diagnose: () => mistakes },
      { command: ["tr", "x", "_"] },
      { cases: ["xy\n"] },
    );
    expect([failure.mistakes, failure.hints.at(-1)]).toEqual([["real"], "It trips on x."]);
  });

  it("blames the case that breaks the likeliest reading, not the one that rules out the last", async () => {
    const answer = (input, reading) => (reading === "loud" ? input.toUpperCase() : input);
    const kata = {
      ...echo,
      readings: ["quiet", "loud"],
      answer,
      compare: (input, output, { reading }) => compareText(answer(input, reading), output),
    };
    const report = await check(kata, { command: ["tr", "x", "X"] }, { cases: ["x\n", "a\n"] });
    expect(report).toMatchObject({ passed: false, reading: "quiet", failure: { input: "x\n" } });
  });
});
