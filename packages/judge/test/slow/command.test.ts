import { existsSync, mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { compareText } from "@games/core-text/check";
import { plainText } from "@games/core-text/explain";
import { describe, expect, it, vi } from "vitest";
import { check, formatReport } from "../../src";
import { echo, expectAllDead, root, useScratch, write } from "../scratch";

useScratch();

const sh = (script, ...args) => ({ command: ["sh", "-c", script, ...args] });

describe.skipIf(process.platform === "win32")("check", { timeout: 60_000 }, () => {
  it("passes a right program on the examples and the generated cases, and reports progress", async () => {
    const onProgress = vi.fn();
    expect(await check(echo, { command: ["cat"] }, { onProgress })).toMatchObject({
      passed: true,
      cases: 101,
      reading: "",
    });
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
      /Crash.*Standard error\n {2}boom ␛\[2J\n.*signal SIGSEGV/s,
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

  it("blames the case that breaks the likeliest reading, not the one that rules out the last", async () => {
    const answer = (input, reading) => (reading === "loud" ? input.toUpperCase() : input);
    const kata = {
      ...echo,
      readings: [{ name: "quiet" }, { name: "loud" }],
      answer,
      compare: (input, output, { reading }) => compareText(answer(input, reading), output),
    };
    const report = await check(kata, { command: ["tr", "x", "X"] }, { cases: ["x\n", "a\n"] });
    expect(report).toMatchObject({ passed: false, reading: "quiet", failure: { input: "x\n" } });
  });
});

describe.skipIf(process.platform === "win32")("a command", { timeout: 60_000 }, () => {
  const few = { count: 2 };

  it("can open /dev/stdin, /dev/stdout and /dev/stderr, more than once", async () => {
    const program = sh("set -e; echo log > /dev/stderr; tr -d '\\n' < /dev/stdin > /dev/stdout; echo > /dev/stdout");
    expect((await check(echo, program, few)).passed).toBe(true);
  });

  it("may have no time-out", async () => {
    expect((await check(echo, sh("sleep 0.1; cat"), { ...few, timeout: Infinity })).passed).toBe(true);
  });

  it.each([
    ["that holds the output", { stdio: "inherit" }],
    ["that has let go of it", { stdio: "ignore" }],
    ...(process.platform === "linux" ? [["with no environment", { stdio: "inherit", env: {} }]] : []),
  ])("leaves no orphan in a group of its own, even one %s", async (_, options) => {
    const script = `const child = require("child_process").spawn("/bin/sleep", ["100"], { detached: true, ...${JSON.stringify(options)} });
      child.unref(); fs.appendFileSync(process.argv[1], child.pid + "\\n"); fs.writeSync(1, fs.readFileSync(0));`;
    const program = { command: [process.execPath, "-e", script, join(root, "pids")] };
    expect((await check(echo, program, { ...few, timeout: 100_000 })).passed).toBe(true);
    await expectAllDead(join(root, "pids"));
  });

  it("is killed when the check is aborted", async () => {
    const controller = new AbortController();
    const checking = check(echo, sh(`echo $$ >> ${root}/pids; sleep 100`), { signal: controller.signal, jobs: 1 });
    await vi.waitFor(() => expect(readFileSync(join(root, "pids"), "utf8")).toMatch(/\n/), { timeout: 10_000 });
    controller.abort(new Error("stop"));
    await expect(checking).rejects.toThrow("stop");
    await expectAllDead(join(root, "pids"));
  });

  it("writes only to its own copy, even through a link, and may leave it read-only", async () => {
    const cwd = dirname(write({ "out.txt": "mine" }));
    symlinkSync(join(cwd, "out.txt"), join(cwd, "link"));
    symlinkSync(cwd, join(cwd, "loop"));
    const program = sh("cat in; echo x | tee out.txt > link; mkdir -p kept; touch kept/file; chmod 500 kept .");
    expect((await check(echo, { ...program, cwd, inputFile: "in" }, few)).passed).toBe(true);
    expect([readFileSync(join(cwd, "out.txt"), "utf8"), existsSync(join(cwd, "kept"))]).toEqual(["mine", false]);
  });

  it("finds its input above the working folder, without touching the user's file there", async () => {
    const mine = write({ "in.txt": "mine", "bin/Debug/run.sh": "cat ../../in.txt" });
    const program = { command: ["sh", "run.sh"], cwd: join(dirname(mine), "bin/Debug"), inputFile: "../../in.txt" };
    expect((await check(echo, program, few)).passed).toBe(true);
    expect(readFileSync(mine, "utf8")).toBe("mine");
  });

  it.each([".", "src", "other"])("finds its input beside its script, when run from the folder %s", async (from) => {
    const script = write({
      "src/main.cjs": 'process.stdout.write(require("fs").readFileSync(__dirname + "/in.txt"))',
      "src/in.txt": "mine",
      "other/file": "",
    });
    const program = { command: [process.execPath, script], cwd: join(script, "../..", from), inputFile: "in.txt" };
    expect((await check(echo, program, few)).passed).toBe(true);
  });

  it("is told which input file to ask for, if it misses one beside its script", async () => {
    const script = write({ "main.cjs": 'require("fs").readFileSync(__dirname + "/in.txt")' });
    const { failure } = await check(echo, { command: [process.execPath, script] }, { cases: ["\n"] });
    expect(failure.hints.join(" ")).toContain("add --input-file in.txt.");
  });

  it("is refused with an input file if its folder is too large to copy", async () => {
    const video = write({ "video.mp4": "" });
    truncateSync(video, 101e6);
    await expect(check(echo, { command: ["cat", "in"], cwd: dirname(video), inputFile: "in" })).rejects.toMatchObject({
      code: "too-large",
      message: expect.stringContaining("100 MB"),
    });
  });

  it("gets a line end after a case that has none, and no FORCE_COLOR", async () => {
    vi.stubEnv("FORCE_COLOR", "1");
    const program = sh('read line && printf %s "$line$FORCE_COLOR"');
    expect((await check(echo, program, { cases: ["a"] })).passed).toBe(true);
  });

  it.runIf(process.platform === "linux")(
    "is stopped at the cap on memory, which its children count towards",
    { timeout: 300_000 },
    async () => {
      const script = "const kept = Buffer.alloc(3e9, 1); setTimeout(() => kept, 9e4)";
      const program = sh('"$0" -e "$1"; cat', process.execPath, script);
      const { failure } = await check(echo, program, { cases: ["\n"], timeout: Infinity });
      expect([failure.verdict, failure.hints.join(" ")]).toEqual(["crash", expect.stringContaining("2 GiB")]);
    },
  );
});
