import { answer } from "@games/hoverboards";
import { afterAll, beforeAll, describe, expect, inject, it } from "vitest";
import { type Driver, startFirefox, startWebKit } from "./drivers";
import released from "./first-release.json";

const SITE = inject("site");

describe.for([
  { name: "Firefox", path: inject("firefox"), start: startFirefox },
  { name: "WebKit", path: inject("webkitDriver"), start: startWebKit },
])("in $name", ({ path, start }) => {
  describe.skipIf(path === null)("the page", () => {
    let browser: Driver;
    beforeAll(async () => {
      browser = await start(path as string);
    });
    afterAll(() => browser?.close());

    const find = (selector: string) => `document.querySelector(${JSON.stringify(selector)})`;
    const read = (selector: string, property: string) => () =>
      browser.evaluate<string>(`${find(selector)}?.${property}`);
    const text = () =>
      browser.evaluate<string>(
        `[...document.querySelectorAll(".cm-line")].map((line) => line.textContent).join("\\n")`,
      );
    const output = read(".output textarea", "value");
    const notice = read(".notices", "textContent");
    const click = async (element: string) => {
      await browser.evaluate(`${element}.scrollIntoView({ block: "center" })`);
      const { x, y, width, height } = await browser.evaluate<DOMRect>(`${element}.getBoundingClientRect().toJSON()`);
      await browser.click(x + width / 2, y + height / 2);
    };
    const press = (name: string) =>
      click(`[...document.querySelectorAll("button")].find((each) => (each.title || each.textContent) === "${name}")`);
    const open = async (address: string, game: string) => {
      await browser.goto(SITE + address);
      await expect.poll(read(`[data-game=${game}] main`, 'getAttribute("aria-busy")')).toBe("false");
    };

    it("runs a race, paints its course, and undoes that", async () => {
      await open("", "hoverboards");
      const before = await text();
      expect(await output()).toBe(answer(before));
      await expect.poll(async () => Number(await read("[aria-label=Timeline]", "value")())).toBeGreaterThan(2);
      await press("Paint a rising slope");
      await click(find(".window"));
      await expect.poll(text).not.toBe(before);
      await press("Undo");
      await expect.poll(text).toBe(before);
    });

    it("plays Platform by keys, and keeps the play over a reload", async () => {
      await open("#/platform", "platform");
      await browser.type("fj");
      await expect.poll(output).toMatch(/In progress: tile 4 of 14, score 50\n$/);
      await browser.reload();
      await expect.poll(text).toMatch(/\nFJ\n$/);
    });

    it("opens a link with its options, and keeps the replaced draft", async () => {
      await open("#/pacman", "pacman");
      await click(find(".cm-content"));
      await browser.type("dot,");
      await expect.poll(text).toContain("dot,");
      await open(released.links.pacman, "pacman");
      await expect.poll(output).toBe("Total points: 5100\nLives gained: 0\n");
      await expect.poll(read(".recent", "textContent")).toContain("Recent drafts (1)");
    });

    const solve = async (game: string, language: string, code?: string) => {
      await open(`#/${game}/solve`, game);
      const list = find("[aria-label=Language]");
      await expect.poll(read("[aria-label=Language]", "value")).toBeTruthy();
      await browser.evaluate(`(${list}.value = "${language}", ${list}.dispatchEvent(new Event("change")))`);
      if (code !== undefined) {
        // As if another tab had typed it.
        const key = `games/v1/${game}/code/${language}`;
        const stored = JSON.stringify({ doc: code, selection: { ranges: [{ anchor: 0, head: 0 }], main: 0 } });
        await browser.evaluate(`localStorage.setItem("${key}", ${JSON.stringify(stored)})`);
        await browser.evaluate(`dispatchEvent(new StorageEvent("storage", { key: "${key}" }))`);
        await expect.poll(text).toBe(code);
      }
      await press("Run");
    };
    const results = () => expect.poll(read(".results", "textContent"), { timeout: 90_000 });

    it.each(["javascript", "python"])("checks the starter in %s", async (language) => {
      await solve("pacman", language);
      await results().toContain("Wrong answer");
    });

    it.each([
      ["pacman", "javascript", "function f() {\n  null.x;\n}\nf();", 2],
      ["pacman", "javascript", 'import "fs";\nawait 0;\nthrow new Error("mine");', 3],
      ["pacman", "javascript", 'let a;\nlet b;\nlet c;\nlet d = "e;\nlet f = "g";', 4],
      [
        "platform",
        "typescript",
        "namespace A {\n  export enum B { c, d }\n}\nexport function edaPlatform() {\n  let e: any;\n  e.f;\n}",
        6,
      ],
    ])("gives the line of an error in %s, in %s: %j", async (game, language, code, line) => {
      await solve(game, language, code);
      await results().toContain(`Go to line ${line}`);
    });

    it("copies a share link and the output", async () => {
      await open("#/platform", "platform");
      await press("Share");
      await expect.poll(notice).toContain("Copied. This link");
      await press("Copy");
      await expect.poll(notice).toContain("Copied the output");
    });
  });
});
