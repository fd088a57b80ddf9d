import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished } from "vitest";
import { it, sharedVisit, type Visitor } from "./visitor";

const fromRoot = (name: string) => fileURLToPath(new URL(`../../../../${name}`, import.meta.url));
const read = (name: string) => readFile(fromRoot(name), "utf8");
const markedLine = (user: Visitor) => user.page.locator(".marked-line").innerText();
const PASSED = /(\d+) of \1 checkpoints\s+Passed \d+ cases/;

const LANGUAGES = [
  {
    language: "javascript",
    file: "pacman-dev-stdin.cjs",
    crash: "null.x;",
    broken: "let a; let a;",
    readings: {
      ways: [
        'const text = require("fs").readFileSync(0, "utf8");',
        'import fs from "node:fs/promises"; const text = await fs.readFile("KataPacman-seq.txt", "utf8");',
        'import fs from "fs"; const copy = process.stdin.pipe(fs.createWriteStream("copy")); await new Promise((done) => copy.on("finish", done)); const text = fs.readFileSync("copy", "utf8");',
        'let text = ""; for await (const chunk of process.stdin) text += chunk;',
        'import readline from "readline"; let text; for await (const line of readline.createInterface(process.stdin)) text = line;',
        String.raw`const text = require("fs").readFileSync("C:\\kata\\seq.txt", "utf8");`,
        'import { createInterface } from "readline/promises"; const text = await createInterface(process.stdin).question("");',
      ],
      answer: "console.log('Points:', 5000 + 10 * (text.trim() === 'Dot'), 'Lives gained:', 0);",
      unused: ['require("fs").readFileSync(0);'],
      constant: 'console.log("Points: 1");',
    },
    runaways: [
      ["for (;;);", "Time-out"],
      ['for (;;) console.log("x".repeat(999));', "Too much output"],
      ["function f() { f(); } f();", "Maximum call stack"],
      ['import "fs"; require("fs");', "is not defined"],
    ],
  },
  // Once it is compiled, it runs as JavaScript does.
  { language: "typescript", file: "pacman.ts", crash: "(null as any).x;", broken: "let a: = 1;", runaways: [] },
  {
    language: "python",
    file: "pacman.py",
    crash: "1 / 0",
    broken: "def (",
    readings: {
      ways: [
        "text = input()",
        "import sys; text = sys.stdin.read()",
        "text = open(0).read()",
        'from pathlib import Path; text = (Path(__file__).parent / "KataPacman-seq.txt").read_text()',
        "import fileinput; text = next(fileinput.input())",
        'text = open("data/mine.txt").read()',
      ],
      answer: "print('Points:', 5000 + 10 * (text.strip() == 'Dot'), 'Lives gained:', 0)",
      unused: ['open("/dev/stdin").read()', "input()"],
      constant: 'print("Points: 1")',
    },
    runaways: [
      ["while True: pass", /Time-out.*Go to line 1/s],
      ['while True: print("x" * 999)', "Too much output"],
      ["import sys; sys.setrecursionlimit(10**6); f = lambda: f(); f()", "RecursionError"],
      ['while True: __import__("time").sleep(999)', "Go to line 1"],
      // Its worker is killed before it can say that it has read its case.
      ["input(); sum(range(10**12))", /^(?!.*does not seem to read).*Time-out/s],
    ],
  },
];

/** Downloads the solution, and gives the report of the command that the page then offers. */
async function checkDownload(user: Visitor) {
  const folder = await mkdtemp(join(tmpdir(), "games-web-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Download")]);
  await download.saveAs(join(folder, download.suggestedFilename()));
  const [, ...words] = (await user.field("Command").inputValue()).split(" ");
  expect(words).toContain("--strict");
  await user.press("Dismiss");
  const command = [fromRoot("apps/cli/dist/games.cjs"), ...words, "--json", "--count", "0"];
  return JSON.parse(
    await new Promise((resolve) => execFile(process.execPath, command, { cwd: folder }, (_, out) => resolve(out))),
  );
}

describe.each(LANGUAGES)("a solution in $language", ({ language, file, crash, broken, readings, runaways }) => {
  const visit = sharedVisit();

  it("passes if it is right, and else fails the same checkpoints as on the command line", async () => {
    const user = await visit("#/pacman/solve");
    const source = await read(`apps/cli/test/solutions/${file}`);
    await user.code(language, source);
    expect(await user.run()).toMatch(PASSED);

    await user.code(language, source.replace("700", "70"));
    const report = await user.run();
    expect(report).toMatch(/found\nApple\n+Expected\nTotal points: 5700\n +\^.*Actual.*Rule: .*counted as 70 points/s);
    const shown = await user.page
      .locator(".checkpoints li")
      .evaluateAll((items) => items.map((item) => item.className));
    const { checkpoints } = await checkDownload(user);
    expect(shown).toEqual(checkpoints.map(({ status }) => status));
    expect(report).toContain(`${shown.filter((status) => status === "passed").length} of ${shown.length} checkpoints`);
  });

  it("gets a verdict and a line if it crashes or does not compile", async () => {
    const user = await visit("#/pacman/solve");
    for (const [line, verdict] of [
      [crash, "Crash"],
      [broken, "Compile error"],
    ]) {
      await user.code(language, `\n\n${line}\n`);
      expect(await user.run()).toContain(verdict);
      expect(await markedLine(user)).toBe(line);
      await user.press("Go to line 3");
    }
  });

  it("as Platform's function starts each case afresh, and shows what it logs", async () => {
    const user = await visit("#/platform/solve");
    const extension = { javascript: "cjs", typescript: "ts", python: "py" }[language];
    await user.code(language, await read(`bench/programs/platform.${extension}`));
    expect(await user.run()).toMatch(PASSED);
    const counting =
      language === "python"
        ? "calls = []\ndef eda_platform(level, inputs):\n    calls.append(1)\n    print('<b>call', len(calls))"
        : "function edaPlatform() { Array.prototype.calls = ([].calls ?? 0) + 1; console.log('<b>call', [].calls); }";
    await user.code(language, counting);
    expect(await user.run()).toContain("What the function printed or threw\n<b>call 1\n");
  });

  it.each(readings ? [readings] : [])(
    "reads the input in the usual ways, and is told only if it does not",
    async (readings) => {
      const user = await visit("#/pacman/solve");
      await user.field("Input to try").fill("Dot");
      for (const reading of readings.ways) {
        await user.code(language, `${reading}\n${readings.answer}`);
        expect(await user.try(), reading).toContain("Your output is right");
      }
      for (const reading of readings.unused) {
        await user.code(language, `${reading}\n${readings.constant}`);
        expect(await user.try(), reading).not.toContain("does not seem to read");
      }
      await user.code(language, readings.constant);
      expect(await user.try()).toContain("does not seem to read");
    },
  );

  it.each(runaways)("gets a verdict for %s, and the next run works", async (source, verdict) => {
    const user = await visit("#/pacman/solve");
    await user.code(language, source);
    expect(await user.run()).toMatch(verdict);
    await user.press("Starter");
    await user.field("Input to try").fill("Dot");
    expect(await user.try()).toContain("Your answer is wrong");
  });
});
