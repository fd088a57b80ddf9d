// What a learner does first, and the habits of programs that depend on the system.
// `.ci/run` runs this under Wine, and the workflows run it on Windows and macOS.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { ROOT } from "@games/tooling/libraries";
import { describe, expect, it, vi } from "vitest";
import { isWindows, learner } from "./machine";
import { PACMAN } from "./programs";

vi.setConfig({ testTimeout: 600_000 });

const read = (path) => readFileSync(join(ROOT, path), "utf8");

/** Under Wine, on a busy machine, a process can take seconds to start. */
const PATIENT = ["--timeout", "30"];

const PYTHON = isWindows ? "python" : "python3";

/** Checks the first of some files on the checkpoints. */
const check = (game, files, options = PATIENT) =>
  learner(files).check(game, Object.keys(files)[0], "--count", "0", ...options);

/** Checks it on one Pac-Man case, which is quicker. */
const checkOnce = (files, input = "Dot,Melon") =>
  learner({ ...files, "../case.in": input }).check(
    "pacman",
    Object.keys(files)[0],
    "--cases",
    "../case.in",
    ...PATIENT,
  );

function expectToPass({ passed, failure }) {
  expect(passed, JSON.stringify(failure, null, 2)).toBe(true);
}

describe("each game", () => {
  it.each([
    ["platform", "examples/platform.txt", "Level completed! Your score: 125!\n"],
    ["hoverboards", "examples/hoverboards-statement-1.txt", read("packages/hoverboards/test/cases/example-1.ans")],
    ["pacman", "examples/pacman.csv", "Total points: 11230\nLives gained: 1\n"],
  ])("%s answers a file that was saved on Windows, and standard input", (game, example, answer) => {
    const input = `\ufeff${read(example).replaceAll("\n", "\r\n")}`;
    const { games } = learner({ "año 1.txt": input });
    for (const result of [games([game, "año 1.txt"]), games([game], input)])
      expect(result).toMatchObject({ status: 0, stdout: expect.stringContaining(answer), stderr: "" });
  });

  it("a right Platform function passes", () => {
    expectToPass(check("platform", { "main.py": read("apps/cli/test/solutions/platform.py") }));
  });

  it("a right Hoverboards program passes", () => {
    expectToPass(check("hoverboards", { "main.js": read("bench/solutions/hoverboards.cjs") }));
  });
});

it("a handout's own check fails its starter, and passes a solution", () => {
  const { games, node, reportOf } = learner(PACMAN.python());
  expect(games(["start", "pacman", "week 1", "--language", "python"]).status).toBe(0);
  const checkWithHandout = (source) =>
    reportOf(
      node(["week 1/.games/games.cjs", "check", "pacman", source, "--json", "--cases", "week 1/examples", ...PATIENT]),
    );
  expect(checkWithHandout("week 1/solution.py").failure.verdict).toBe("wrong-answer");
  expectToPass(checkWithHandout("main.py"));
});

describe.each([
  { language: "javascript", crash: 'throw new Error("año");', loop: "for (;;);", place: "main.js:5" },
  { language: "python", crash: 'raise ValueError("año")', loop: "while True: pass", place: '"main.py", line 6' },
  { language: "java", crash: 'Integer.parseInt("año");', loop: "while (true);", place: "Main.java:11" },
])("a Pac-Man program in $language", ({ language, crash, loop, place }) => {
  it("passes if it is right, in a host", () => {
    const report = check("pacman", PACMAN[language]());
    expectToPass(report);
    expect(report.hosted).toBe(true);
  });

  it("is shown its own error if it crashes, with no library's frames and no path of the check's copy", () => {
    const { failure } = check("pacman", PACMAN[language]({ atMelon: crash }));
    expect(failure).toMatchObject({ verdict: "crash", input: expect.stringMatching(/^Melon\s*$/) });
    for (const part of ["año", place]) expect.soft(failure.stderr).toContain(part);
    expect.soft(failure.stderr).not.toMatch(/Brien|at java\.|node:internal/);
  });

  it("is stopped if it never ends", () => {
    const { failure } = check("pacman", PACMAN[language]({ atMelon: loop }), ["--timeout", "6"]);
    expect(failure).toMatchObject({ verdict: "time-out", input: expect.stringMatching(/^Melon\s*$/) });
  });
});

describe("a right program passes", () => {
  it("as a Python command that reads a degree sign", () => {
    const main = `${read("apps/cli/test/solutions/platform.py").replace(/^print.*/m, "")}
import json
case = json.loads(input())
print(eda_platform(case["level"], case["inputs"]))`;
    const { check } = learner({ "main.py": main, "case.in": '{"level": [["°", " "], ["_", "_"]], "inputs": "UF"}' });
    expectToPass(check("platform", "--cases", "case.in", ...PATIENT, "--", PYTHON, "main.py"));
  });

  it("if it reads /dev/stdin in JavaScript", () => {
    expectToPass(checkOnce(PACMAN.javascript({ input: '"/dev/stdin"' })));
  });

  it("if it opens a path on drive C, between single quotes", () => {
    expectToPass(checkOnce(PACMAN.python({ input: String.raw`open('C:\\katas\\moves.txt').read()` })));
  });

  it("if it adds a path with backslashes to its own folder's", () => {
    expectToPass(checkOnce(PACMAN.javascript({ input: String.raw`__dirname + "\\data\\in.txt"` })));
  });

  it("if it waits for Enter with msvcrt.getch()", () => {
    expectToPass(checkOnce(PACMAN.python({ atEnd: "import msvcrt\nwhile msvcrt.getch() != b'\\r': pass" })));
  });

  it("in C, if it waits for Enter with getch()", () => {
    const source = `#include <conio.h>\n${read("apps/cli/test/solutions/pacman.c").replace(/\}\s*$/, "while (getch() != 13); }")}`;
    expectToPass(checkOnce({ "main.c": source }));
  });
});

describe("a report", () => {
  it("quotes a line that Java cannot compile as it was written", () => {
    const { failure } = checkOnce(PACMAN.java({ atMelon: 'int year = "año";' }));
    expect(failure).toMatchObject({
      verdict: "compile-error",
      stderr: expect.stringMatching(/^Main\.java:11.*"año"/ms),
    });
    expect(failure.stderr).not.toContain("Brien");
  });

  it("puts the crash of a null pointer in C++ into words", () => {
    const { failure } = checkOnce({ "main.cpp": "int main() { int *volatile nowhere = 0; return *nowhere; }" });
    expect(failure.verdict).toBe("crash");
    expect(failure.hints.join("\n")).toMatch(/SIGSEGV|memory|access violation/i);
  });

  it.runIf(isWindows)("quotes the command that repeats it for Windows' shells", () => {
    const { check } = learner({ "wrong.js": "console.log(1)", "case.in": "__\nF" });
    const { failure } = check("platform", "--cases", "case.in", ...PATIENT, "--", "node", "wrong.js", "{}");
    expect(failure.repeat).toMatch(/ "--" node wrong.js "\{\}"$/);
  });

  it("suggests a class path for Maven with this system's separator", () => {
    const { games } = learner({
      "pom.xml": "<project><dependencies><dependency>org.json</dependency></dependencies></project>",
      "src/main/java/Main.java": "import org.json.JSONObject; class Main { public static void main(String[] a) {} }",
    });
    expect(games(["check", "pacman", "."])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(`classes${isWindows ? ";" : ":"}target`),
    });
  });
});

/** Answers when asked, for as long as it lives. */
const LINGERER = `import os, time
home = os.environ["LEARNER_HOME"]
open(os.path.join(home, "started"), "w").close()
for _ in range(3000):
    time.sleep(0.1)
    if os.path.exists(os.path.join(home, "asked")):
        os.rename(os.path.join(home, "asked"), os.path.join(home, "answered"))`;
const START_LINGERER = `
const { existsSync } = require("fs");
require("child_process").spawn("${PYTHON}", ["lingerer"], { detached: true, stdio: "ignore" }).unref();
while (!existsSync(process.env.LEARNER_HOME + "/started"));`;

async function expectNoLingerer(home) {
  writeFileSync(join(home, "asked"), "");
  await setTimeout(1000);
  expect(readdirSync(home)).toContain("started");
  expect(readdirSync(home)).not.toContain("answered");
}

describe("a process that a program leaves behind", () => {
  const files = (atEnd = "") => ({
    "main.js": PACMAN.javascript()["main.js"] + START_LINGERER + atEnd,
    lingerer: LINGERER,
    "../case.in": "Dot",
  });
  const words = ["pacman", "--cases", "../case.in", ...PATIENT];

  it.each(["main.js", "-- node main.js"])("ends with the check of %s", async (program) => {
    const { check, home } = learner(files());
    expectToPass(check(...words, ...program.split(" ")));
    await expectNoLingerer(home);
  });

  it("ends if the check is killed, and the check's folder goes too", async () => {
    const { games, home } = learner(files('process.kill(process.ppid, "SIGKILL"); for (;;);'));
    expect(games(["check", ...words, "main.js"]).stdout).toBe("");
    await vi.waitFor(() => expect(readdirSync(join(home, "Temp"))).toEqual([]), { timeout: 30_000 });
    await expectNoLingerer(home);
  });
});
