import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { kata } from "@games/pacman/check";
import { handout } from "@games/pacman/handout";
import { describe, expect, onTestFinished } from "vitest";
import { it, PHONE, type Visitor, visit } from "./visitor";

const fromRoot = (name: string) => fileURLToPath(new URL(`../../../../${name}`, import.meta.url));
const read = (name: string) => readFile(fromRoot(name), "utf8");
const markedLine = (user: Visitor) => user.page.locator(".marked-line").innerText();
const tried = (user: Visitor) => user.page.getByRole("region", { name: "Try an input" }).innerText();
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };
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

/** A Pac-Man solution that is right if `gained` is the number of extra lives. */
const pacman = (gained: string) => `const text = require("fs").readFileSync(0, "utf8");
const food = { Dot: 10, Cherry: 100, Strawberry: 300, Orange: 500, Apple: 700, Melon: 1000, Galaxian: 2000, Bell: 3000, Key: 5000 };
let [points, lives, ghost] = [5000, 3, 200];
for (const name of text.trim().split(",")) {
  if (name === "InvincibleGhost") lives--;
  else if (name === "VulnerableGhost") [points, ghost] = [points + ghost, Math.min(1600, ghost * 2)];
  else points += food[name] ?? 0;
  if (lives + Math.floor(${gained}) === 0) break;
}
console.log(points, ${gained});`;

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
    expect(await user.run()).toContain("What the function printed or threw\n<b>call 1\n");
  });
});

it.each([
  [
    "javascript",
    'const text = require("fs").readFileSync(0, "utf8");',
    [
      'import fs from "node:fs/promises"; const text = await fs.readFile("KataPacman-seq.txt", "utf8");',
      'import fs from "fs"; const copy = process.stdin.pipe(fs.createWriteStream("copy")); await new Promise((done) => copy.on("finish", done)); const text = fs.readFileSync("copy", "utf8");',
      'let text = ""; for await (const chunk of process.stdin) text += chunk;',
      'import readline from "readline"; let text; for await (const line of readline.createInterface(process.stdin)) text = line;',
      String.raw`const text = require("fs").readFileSync("C:\\kata\\seq.txt", "utf8");`,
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
      'text = open("data/mine.txt").read()',
    ],
    "print('Points:', 5000 + 10 * (text.strip() == 'Dot'))",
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
  ["python", "import time; time.sleep(999)", "Go to line 1"],
  ["python", "sum(range(10**12))", "Time-out"],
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
  await user.drop("Your code", Buffer.from("let dropped;"));
  await expect.poll(user.text).toBe("let dropped;");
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
  expect(await user.text()).toMatch(/^ {2}x\S/);
  await user.keys("Escape", "Tab");
  await expect.poll(isInEditor).toBe(0);
});

it("judges Pac-Man by the statement beside it, and takes no fraction for a number of lives", async () => {
  const user = await visit("#/pacman/solve");
  await user.code("javascript", pacman("Math.min(1, Math.floor(points / 10000))"));
  expect(await user.run()).toMatch(/Wrong answer.*✗\s+extra li/s);
  await user.code("javascript", pacman("points / 10000"));
  expect(await user.run()).toContain("Wrong answer");
  await user.code("javascript", pacman("Math.floor(points / 10000)"));
  expect(await user.run()).toMatch(PASSED);
});

it("names a debug print, and says how to print instead", async () => {
  const user = await visit("#/hoverboards/solve");
  await user.code("javascript", `console.log("here");\n${await read("bench/solutions/hoverboards.cjs")}`);
  expect(await user.run()).toContain("console.error(…)");
});

it("calls a function twice in one load, to find a score that it keeps", async () => {
  const user = await visit("#/platform/solve");
  const right = (await read("bench/programs/platform.cjs")).replaceAll("edaPlatform", "play");
  const keeping = `let kept = 0;
    const edaPlatform = (level, inputs) => play(level, inputs).replace(/\\d+/, (score) => (kept += Number(score)));`;
  await user.code("javascript", `${right.replace(/^module.exports.*/m, "")}\n${keeping}`);
  expect(await user.run()).toMatch(/Wrong answer.*from one call to the next/s);
});

it.each([
  ["javascript", 'require("fs").readFileSync(0); console.log("Points: 1");'],
  ["python", 'open("/dev/stdin").read(); print("Points: 1")'],
  ["python", 'input(); print("Points: 1")'],
])("tells %s that reads its case from one that does not: %s", async (language, source) => {
  const user = await visit("#/pacman/solve");
  await user.code(language, source);
  expect(await user.run()).not.toContain("does not seem to read");
  await user.code(language, source.split("; ")[1]);
  expect(await user.run()).toContain("does not seem to read");
});

it("does not tell Python that had to be killed that it does not read its case", async () => {
  const user = await visit("#/pacman/solve");
  await user.code("python", "input(); sum(range(10**12))");
  const report = await user.run();
  expect(report).toContain("Time-out");
  expect(report).not.toContain("does not seem to read");
});

it("runs on an input of the visitor's own, and shows the output and the log beside the right answer", async () => {
  const user = await visit("#/pacman/solve");
  const input = user.field("Input to try");
  expect(await user.page.getByRole("region", { name: "Code" }).innerText()).toContain("print with console.error(…)");
  expect(await input.inputValue()).toBe(kata().examples[0]);
  await user.code("javascript", `${pacman("0").replace("700", "70")}\nconsole.error("<b>lives", lives);`);
  await user.run();
  expect(await input.inputValue()).toBe("Apple");

  await input.fill("Key,InvincibleGhost");
  await user.press("Try this input");
  await expect
    .poll(() => tried(user))
    .toMatch(/Your output\n10000 0\n+The right answer\nTotal points: 10000\nLives gained: 1\n+Your log\n<b>lives 2/);
  await input.fill("Dot,Kye");
  await user.press("Try this input");
  await expect.poll(() => tried(user)).toMatch(/cannot be used.*Line 1: .*Kye/s);
  await user.reload();
  expect(await input.inputValue()).toBe("Dot,Kye");
  await user.press("Use the example");
  expect(await input.inputValue()).toBe(kata().examples[0]);
});

it("shows what a right function prints, and the line at which a run on one input crashes", async () => {
  const user = await visit("#/platform/solve");
  const right = (await read("bench/programs/platform.cjs")).replaceAll("edaPlatform", "play");
  const logging = "const edaPlatform = (level, inputs) => (console.log('moves', inputs.length), play(level, inputs));";
  await user.code("javascript", `${logging}\n${right}`);
  await user.press("Try this input");
  await expect.poll(() => tried(user)).toMatch(/Your output is right.*Your log\nmoves \d/s);
  await user.code("javascript", "function edaPlatform() {\n  null.x;\n}");
  await user.press("Try this input");
  await user.press("Go to line 2");
});

it("on a phone, brings the verdict and the marked difference into view, and can show the whole statement", async () => {
  const user = await visit("#/hoverboards/solve", SMALL_PHONE);
  const isInView = (selector: string) =>
    user.page
      .locator(selector)
      .first()
      .evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      });
  const spoil =
    'const write = process.stdout.write; process.stdout.write = (text) => write(text.replace(/^(.{70})./m, "$1?"));';
  await user.code("javascript", `${spoil}\n${await read("bench/solutions/hoverboards.cjs")}`);
  await user.page.evaluate(() => scrollTo(0, 0));
  expect(await user.run()).toContain("Wrong answer");
  expect(await isInView(".results .task-verdict b")).toBe(true);
  await user.page.locator(".results pre:has(.bad)").first().scrollIntoViewIfNeeded();
  expect(await isInView(".results pre .bad")).toBe(true);

  const hidden = () => user.page.locator("article").evaluate((each) => each.scrollHeight - each.clientHeight);
  expect(await hidden()).toBeGreaterThan(0);
  await user.press("Show the whole statement");
  expect(await hidden()).toBe(0);
});

it("undoes Starter with one Ctrl+Z, also after a double click", async () => {
  const user = await visit("#/pacman/solve");
  await user.code("javascript", "let mine;");
  await user.button("Starter").dblclick();
  expect(await user.notice()).toContain("Opened the starter");
  await user.keys("ControlOrMeta+z");
  expect(await user.text()).toBe("let mine;");
  await user.keys("ControlOrMeta+Shift+z");
  expect(await user.text()).toBe(handout.starters.javascript.source);
});

it("can undo opening two large files after a reload", async () => {
  const user = await visit("#/pacman/solve");
  await user.code("javascript", "let mine;");
  for (const name of ["a", "b"]) {
    await user.open(`${name}.js`, `// ${name.repeat(66)}\n`.repeat(4000));
    await expect.poll(user.notice).toContain(`Opened ${name}.js`);
  }
  await user.reload();
  expect(await user.text()).toMatch(/^\/\/ bbb/);
  await user.press("Undo");
  await user.press("Undo");
  expect(await user.text()).toBe("let mine;");
});

it("opens code that the first release has stored, with its history or without", async () => {
  const user = await visit("#/pacman");
  const selection = { ranges: [{ anchor: 0, head: 0 }], main: 0 };
  const history = { done: [{ changes: [[4, "before"]], startSelection: selection, selectionsAfter: [] }], undone: [] };
  await user.page.evaluate((stored) => Object.assign(localStorage, stored) && undefined, {
    "games/v1/pacman/code/javascript": JSON.stringify({ doc: "mine", selection, history }),
    "games/v1/pacman/code/typescript": JSON.stringify({ doc: "long", selection }),
  });
  await user.page.getByRole("link", { name: "Solve" }).click();
  await expect.poll(user.text).toBe("mine");
  await user.press("Undo");
  expect(await user.text()).toBe("before");
  await user.field("Language").selectOption("typescript");
  expect(await user.text()).toBe("long");
});
