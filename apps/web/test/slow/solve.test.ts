import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { handout } from "@games/pacman/handout";
import { describe, expect, onTestFinished } from "vitest";
import { it, type Visitor, visit } from "./visitor";

const fromRoot = (name: string) => fileURLToPath(new URL(`../../../../${name}`, import.meta.url));
const read = (name: string) => readFile(fromRoot(name), "utf8");
const markedLine = (user: Visitor) => user.page.locator(".marked-line").innerText();
const PASSED = /(\d+) of \1 checkpoints\s+Passed \d+ cases/;

const LANGUAGES = [
  {
    language: "javascript",
    file: "pacman-dev-stdin.cjs",
    crash: "null.x;",
    hang: "for (;;);",
    broken: "let a; let a;",
  },
  { language: "typescript", file: "pacman.ts", crash: "(null as any).x;", hang: "for (;;);", broken: "let a: = 1;" },
  { language: "python", file: "pacman.py", crash: "1 / 0", hang: "while True: pass", broken: "def (" },
];

/** Downloads the solution, and gives what `games check` says of that file. */
async function checkDownload(user: Visitor, game: string) {
  const folder = await mkdtemp(join(tmpdir(), "games-web-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [download] = await Promise.all([user.page.waitForEvent("download"), user.press("Download")]);
  const file = join(folder, download.suggestedFilename());
  await download.saveAs(file);
  const command = [fromRoot("apps/cli/dist/games.cjs"), "check", game, file, "--json", "--count", "0"];
  return JSON.parse(await new Promise((resolve) => execFile(process.execPath, command, (_, out) => resolve(out))));
}

describe.each(LANGUAGES)("a solution in $language", ({ language, file, crash, hang, broken }) => {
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
    const { checkpoints } = await checkDownload(user, "pacman");
    expect(shown).toEqual(checkpoints.map(({ status }) => status));
    expect(report).toContain(`${shown.filter((status) => status === "passed").length} of ${shown.length} checkpoints`);
  });

  it("gets a verdict and a line if it crashes or does not compile, and a verdict if it hangs", async () => {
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
    await user.code(language, hang);
    expect(await user.run()).toContain("Time-out");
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
    expect(await user.run()).toContain("Standard error\n<b>call 1\n");
  });
});

it.each([
  [
    "javascript",
    'const text = require("fs").readFileSync(0, "utf8");',
    [
      'import fs from "node:fs/promises"; const text = await fs.readFile("KataPacman-seq.txt", "utf8");',
      'let text = ""; for await (const chunk of process.stdin) text += chunk;',
      'import readline from "readline"; let text; for await (const line of readline.createInterface(process.stdin)) text = line;',
      'import { createInterface } from "readline/promises"; const text = await createInterface(process.stdin).question("");',
    ],
    "console.log('Points:', 5000 + 10 * (text.trim() === 'Dot'));",
  ],
  [
    "python",
    "text = input()",
    [
      "import sys; text = sys.stdin.read()",
      "text = open(0).read()",
      'from pathlib import Path; text = (Path(__file__).parent / "KataPacman-seq.txt").read_text()',
      "import fileinput; text = next(fileinput.input())",
    ],
    "print('Points:', 5000 + 10 * (text == 'Dot'))",
  ],
])("reads the input in the usual ways of %s", async (language, first, others, rest) => {
  const user = await visit("#/pacman/solve");
  for (const reading of [first, ...others]) {
    await user.code(language, `${reading}\n${rest}`);
    expect(await user.run(), reading).toMatch(/✓\s+food: Dot is worth/);
  }
});

it.each([
  ["javascript", 'for (;;) console.log("x".repeat(999));', "Too much output"],
  ["javascript", "function f() { f(); } f();", "Maximum call stack"],
  ["javascript", 'import "fs"; require("fs");', "is not defined"],
  ["python", 'while True: print("x" * 999)', "Too much output"],
  ["python", "import sys; sys.setrecursionlimit(10**6); f = lambda: f(); f()", "RecursionError"],
  ["python", "import time; time.sleep(999)", "Time-out"],
])("survives %s that does %s", async (language, source, verdict) => {
  const user = await visit("#/pacman/solve");
  await user.code(language, source);
  expect(await user.run()).toContain(verdict);
  await user.press("Starter");
  expect(await user.run()).toContain("Wrong answer");
});

it("lets the visitor type while code hangs, and stop it", async () => {
  const user = await visit("#/hoverboards/solve");
  await user.code("javascript", "for (;;);");
  await user.keys("ControlOrMeta+Enter");
  await user.page.keyboard.type(" // more");
  await user.press("Stop");
  await expect.poll(user.results).toMatch(/Stopped\.\s+The code has changed/);
  expect(await user.text()).toBe("for (;;); // more");
  await user.code("javascript", await read("bench/solutions/hoverboards.cjs"));
  expect(await user.run()).toMatch(PASSED);
});

it("opens the failing case in the replay at its step, and keeps the visitor's input", async () => {
  const user = await visit("#/platform");
  await user.write("_!_\nJ");
  await user.page.getByRole("link", { name: "Solve" }).click();
  await user.code("javascript", await read("examples/platform-solution.js"));
  await user.run();
  await user.press("Open in the replay");
  await expect.poll(user.step).toContain("the coin is already taken");
  await user.reopen("J");
  expect(await user.text()).toBe("_!_\nJ");
});

it("keeps code for each language across reloads and tabs, and can undo going back to the starter", async () => {
  const user = await visit("#/pacman/solve");
  expect(await user.text()).toBe(handout.starters.javascript.source);
  await user.code("typescript", "let mine;");
  const other = await user.newTab("#/pacman/solve");
  expect(await other.text()).toBe("let mine;");
  await other.press("Starter");
  await expect.poll(user.text).toBe(handout.starters.typescript.source);
  await user.reload();
  await user.press("Undo");
  expect(await user.text()).toBe("let mine;");
  await user.field("Language").selectOption("javascript");
  expect(await user.text()).toBe(handout.starters.javascript.source);
  expect(await user.results()).toContain("Press Run");
});

it("opens a file in the language of its name, and refuses one that it cannot run", async () => {
  const user = await visit("#/pacman/solve");
  await user.open("mine.ts", Buffer.from("\ufefflet a: 1;\r\n", "utf16le"));
  await expect.poll(user.text).toBe("let a: 1;\n");
  expect(await user.field("Language").inputValue()).toBe("typescript");
  await user.open("Main.java", "class Main {}");
  await expect.poll(user.notice).toContain("cannot run Java");
  expect(await user.text()).toBe("let a: 1;\n");
});

it("fetches Python only when it is chosen, and can try again", async () => {
  const user = await visit("#/pacman/solve");
  await user.run();
  expect(user.requests.filter((url) => /pyodide|python/.test(url))).toEqual([]);
  await user.page.context().route(/\.wasm$/, (route) => route.fulfill({ contentType: "text/html" }), { times: 1 });
  await user.field("Language").selectOption("python");
  await user.press("Retry");
  await user.page.getByRole("progressbar").waitFor();
  expect(await user.run()).toContain("Wrong answer");
});

it("lets Tab pass through the editor, and indent once the visitor types", async () => {
  const user = await visit("#/pacman/solve");
  const isInEditor = () => user.page.locator(".cm-focused").count();
  await user.button("Stop").press("Tab");
  await expect.poll(isInEditor).toBe(1);
  await user.keys("Tab");
  await expect.poll(isInEditor).toBe(0);
  await user.keys("Shift+Tab", "x", "Tab");
  expect(await user.text()).toMatch(/^ {2}xconst/);
  await user.keys("Escape", "Tab");
  await expect.poll(isInEditor).toBe(0);
});
