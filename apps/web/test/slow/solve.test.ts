import { readFile } from "node:fs/promises";
import { kata } from "@games/pacman/check";
import { handout } from "@games/pacman/handout";
import { expect } from "vitest";
import { it, PHONE, type Visitor, visit } from "./visitor";

const read = (name: string) => readFile(new URL(`../../../../${name}`, import.meta.url), "utf8");
const tried = (user: Visitor) => user.page.getByRole("region", { name: "Try an input" }).innerText();
const cutOff = (user: Visitor) =>
  user.page.locator(".try pre").evaluateAll((boxes) => boxes.map((box) => box.scrollWidth - box.clientWidth));
const SMALL_PHONE = { ...PHONE, viewport: { width: 375, height: 667 } };
const PASSED = /(\d+) of \1 checkpoints\s+Passed \d+ cases/;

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

it("tries by Ctrl+Enter in the box, shows both sentences whole, and drops the result with its input", async () => {
  const user = await visit("#/platform/solve");
  await user.code("javascript", await read("examples/platform-solution.js"));
  await user.field("Input to try").press("ControlOrMeta+Enter");
  await expect.poll(() => tried(user)).toContain("Your output is right for this input.");
  expect(await user.results()).toContain("Press Run");
  expect(await cutOff(user)).toEqual([0, 0]);
  expect(await user.run()).toContain("Wrong answer");
  expect(await tried(user)).not.toContain("Your output");
});

it("shows the whole width of a drawing that it tries", async () => {
  const user = await visit("#/hoverboards/solve");
  await user.field("Input to try").fill(`1\n${"_".repeat(79)}|\nParticipant Ada\n`);
  await user.press("Try this input");
  await expect.poll(() => cutOff(user)).toEqual([0, 0]);
});

it("keeps both ends of a long log, and says what is left out", async () => {
  const user = await visit("#/pacman/solve");
  await user.code("javascript", "for (let line = 1; line <= 9000; line++) console.error('line', line);");
  expect(await user.try()).toMatch(/Your log\nline 1\n.*left out here: [\d,]+.*line 9000\s*$/s);
});

it("says in plain words that a compiler cannot be fetched", async () => {
  const user = await visit("#/pacman/solve");
  await user.page
    .context()
    .route(/\/typescript-[^/]*$/, (route) => route.fulfill({ contentType: "text/javascript", body: "(" }));
  await user.field("Language").selectOption("typescript");
  expect(await user.run()).toContain("the compiler could not be loaded. Reload the page to try again.");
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
