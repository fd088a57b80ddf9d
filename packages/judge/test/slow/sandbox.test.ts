import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, it, vi } from "vitest";
import { check, languageOf, whyNoSandbox } from "../../src";
import { echo, root, skipWithout, useScratch, write } from "../scratch";

useScratch();

const refusal = await whyNoSandbox();
const options = { cases: ["a\n", "b\n"], timeout: 30_000 };
const confined = (files, more) => check(echo, { source: write(files), sandbox: true }, { ...options, ...more });
const ECHO = "process.stdin.pipe(process.stdout);";

describe.skipIf(refusal && !process.env.GAMES_REQUIRE_TOOLS)("a confined source", { timeout: 120_000 }, () => {
  it.for([
    ["a.ts", ECHO],
    ["a.py", "print(input())"],
    [
      "a.java",
      "class A { public static void main(String[] a) throws Exception { System.in.transferTo(System.out); } }",
    ],
    ["a.c", "#include <stdio.h>\nint main() { for (int c; (c = getchar()) != EOF;) putchar(c); }"],
    ["a.cs", String.raw`Console.Write(File.ReadAllText(@"C:\in.txt"));`],
    ["a.rb", "puts gets"],
    ["a.go", 'package main\nimport ("io"; "os")\nfunc main() { io.Copy(os.Stdout, os.Stdin) }'],
    ["a.rs", "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }"],
  ])("runs: %s", async ([name, text], { expect, skip }) => {
    skipWithout(languageOf(name).id, skip);
    expect((await confined({ [name]: text })).failure).toBeUndefined();
  });

  it("sees no file, variable or server of ours, and has no capabilities", async ({ expect, onTestFinished }) => {
    const secret = join(root, "secret");
    writeFileSync(secret, "mine");
    vi.stubEnv("TEACHERS_SECRET", "mine");
    const server = createServer((socket) => socket.destroy());
    await new Promise((ready) => server.listen(0, "127.0.0.1", ready));
    onTestFinished(() => server.close());
    const source = write({
      "a.js": `const fs = require("fs");
        const found = [fs.existsSync(${JSON.stringify(secret)}), "TEACHERS_SECRET" in process.env];
        const hasNoCapabilities = /CapEff:\\s+0+\\n/.test(fs.readFileSync("/proc/self/status", "utf8"));
        const end = (hasConnected) => { console.log(...found, hasConnected, hasNoCapabilities); process.exit(); };
        require("net").connect(${server.address().port}, "127.0.0.1", () => end(true)).on("error", () => end(false));`,
    });
    const printed = async (sandbox) =>
      (await check(echo, { source, sandbox }, { ...options, cases: ["\n"] })).failure.actual;
    expect(await printed(false)).toMatch(/^true true true /);
    expect(await printed(true)).toBe("false false false true\n");
  });

  it("cannot make the judge write through a link", async ({ expect }) => {
    const victim = join(root, "victim");
    writeFileSync(victim, "mine");
    const links = `const fs = require("fs"); fs.rmSync("data", { recursive: true }); fs.symlinkSync(${JSON.stringify(root)}, "data");
      fs.rmSync("own"); fs.symlinkSync(${JSON.stringify(victim)}, "own");`;
    expect((await confined({ "a.js": links + ECHO, own: "theirs", "data/new": "theirs" })).passed).toBe(true);
    expect([readFileSync(victim, "utf8"), existsSync(join(root, "new"))]).toEqual(["mine", false]);
  });

  it("is stopped when it has too many processes", async ({ expect }) => {
    const program = 'require("child_process").execSync("for n in $(seq 300); do sleep 60 & done; wait")';
    const { failure } = await confined({ "a.js": program }, { cases: ["\n"] });
    expect(failure.hints.join(" ")).toContain("256 processes");
  });

  it("has a user name", async ({ expect }) => {
    const program = 'console.log(require("os").userInfo().username, process.env.USER)';
    const { failure } = await confined({ "a.js": program }, { cases: ["\n"] });
    expect(failure.actual).toBe("student student\n");
  });

  it("is stopped when it has written too many files, wherever they are", async ({ expect }) => {
    const program = `for (let n = 0; n < 10_500; n++) require("fs").writeFileSync([".", "/tmp", "/dev/shm"][n % 3] + "/" + n, "");
      setInterval(() => {}, 1000);`;
    const { failure } = await confined({ "a.js": program }, { cases: ["\n"] });
    expect(failure.hints.join(" ")).toContain("10,000 files");
  });

  it("is not blamed when bubblewrap fails in the middle of the check", async ({ expect }) => {
    const real = execFileSync("which", ["bwrap"], { encoding: "utf8" }).trim();
    const script = `#!/bin/sh\n[ -e ${root}/broken ] && printf 'in pieces, ' >&2 && sleep 0.1 && set -- --bind /no/such/folder /x "$@"\nexec ${real} "$@"`;
    writeFileSync(join(root, "bwrap"), script, { mode: 0o755 });
    vi.stubEnv("PATH", `${root}:${process.env.PATH}`);
    const onProgress = (text) => text.startsWith("Case") && writeFileSync(join(root, "broken"), "");
    await expect(confined({ "a.js": ECHO }, { cases: [..."abcdef"], jobs: 1, onProgress })).rejects.toMatchObject({
      code: "no-sandbox",
      message: expect.stringMatching(/in pieces, .*\/no\/such\/folder/),
    });
  });

  it("ends with the signal that it got", async ({ expect }) => {
    const { failure } = await confined({ "a.js": 'process.kill(process.pid, "SIGSEGV")' }, { cases: ["\n"] });
    expect(failure.hints.join(" ")).toContain("signal SIGSEGV");
  });
});

it("runs nothing where it cannot be confined", async ({ expect }) => {
  vi.stubEnv("PATH", root);
  await expect(confined({ "a.js": ECHO })).rejects.toMatchObject({ code: "no-sandbox" });
});

it.runIf(process.platform === "linux")("says why bubblewrap does not start", async ({ expect }) => {
  vi.stubEnv("PATH", root);
  expect((await whyNoSandbox()).message).toContain("not installed");
  writeFileSync(join(root, "bwrap"), "", { mode: 0o644 });
  expect((await whyNoSandbox()).message).toMatch(/did not start.*EACCES/);
});
