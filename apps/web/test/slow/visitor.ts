import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROW_HEIGHT } from "@games/hoverboards/svg";
import { type Browser, type BrowserContextOptions, chromium, type Locator, type Page } from "playwright-core";
import { afterAll, expect, inject, onTestFinished, test } from "vitest";

export const SITE = inject("site");
export const PHONE: BrowserContextOptions = { viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true };
export const GAMES = ["hoverboards", "platform", "pacman"] as const;

/** A test that needs the browser. */
export const it = test.skipIf(inject("chromium") === null);

let launching: Promise<Browser> | undefined;
afterAll(async () => (await launching)?.close());

const DESKTOP = { viewport: { width: 1280, height: 900 }, reducedMotion: "reduce", colorScheme: "light" } as const;

/** Tabs that earlier tests have left empty, by their options. A new one would double what a visit costs. */
const spareTabs = new Map<string, Page>();

async function takeTab(options: BrowserContextOptions): Promise<Page> {
  const spare = spareTabs.get(JSON.stringify(options));
  spareTabs.delete(JSON.stringify(options));
  if (spare) return spare;
  launching ??= chromium.launch({
    executablePath: inject("chromium") as string,
    // Chromium would otherwise load two pages of its own address bar for each visitor.
    args: ["--disable-gpu", "--disable-quic", "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"],
  });
  const context = await (await launching).newContext({
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  context.setDefaultTimeout(60_000);
  return context.newPage();
}

/** Removes all that a visitor has left in a tab and its browser, and keeps it for the next. */
async function handOnTab(page: Page, options: BrowserContextOptions): Promise<void> {
  const context = page.context();
  if (page.isClosed() || context.pages().length > 1 || spareTabs.has(JSON.stringify(options))) return context.close();
  await context.unrouteAll();
  await page.goto(`${SITE}icon.svg`);
  await page.evaluate(() => {
    sessionStorage.clear();
    localStorage.clear();
    return new Promise((resolve) => indexedDB.deleteDatabase("keyval-store").addEventListener("success", resolve));
  });
  await page.setViewportSize(options.viewport);
  await page.emulateMedia({ colorScheme: options.colorScheme });
  spareTabs.set(JSON.stringify(options), page);
}

/**
 * Opens an address as a new visitor. The test fails if the page logs an error or asks for anything but its own files.
 * Motion is reduced unless the options say otherwise, so that nothing moves by itself.
 *
 * @param atEnd - Takes what must be done when the visit ends. By default it ends with the test.
 */
export async function visit(
  address: string,
  given: BrowserContextOptions = {},
  atEnd: (leave: () => Promise<void>) => void = onTestFinished,
): Promise<Visitor> {
  const options = { ...DESKTOP, ...given };
  const visitor = new Visitor(await takeTab(options));
  const context = visitor.page.context();
  const errors: string[] = [];
  const onConsole = (message) => message.type() === "error" && errors.push(message.text());
  const onError = (error) => errors.push(error.error().message);
  const onRequest = (request) => visitor.requests.push(request.url());
  context.on("console", onConsole).on("weberror", onError).on("request", onRequest);
  atEnd(async () => {
    context.off("console", onConsole).off("weberror", onError).off("request", onRequest);
    await handOnTab(visitor.page, options);
    expect(errors).toEqual([]);
    expect(visitor.requests.filter((url) => !url.startsWith(SITE))).toEqual([]);
  });
  await visitor.page.goto(new URL(address, SITE).href);
  await visitor.settle();
  return visitor;
}

/** Like `visit`, but a group's tests share one visitor and one load of the page, so that a language is loaded once. */
export function sharedVisit(): (address: string) => Promise<Visitor> {
  let visitor: Visitor | undefined;
  let leave: (() => Promise<void>) | undefined;
  afterAll(() => leave?.());
  return async (address) => {
    visitor ??= await visit(address, {}, (end) => (leave = end));
    await visitor.page.goto(SITE + address);
    await visitor.page.locator(`[data-game=${address.split("/")[1]}] main[aria-busy=false]`).waitFor();
    return visitor;
  };
}

/** Writes a file that lasts until the end of the test, and gives its path. */
async function saved(name: string, content: string | Buffer): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "games-web-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(join(folder, name), content);
  return join(folder, name);
}

/** What a user does on the page, and what they read there. */
export class Visitor {
  readonly requests: string[] = [];

  constructor(readonly page: Page) {}

  settle = () => this.page.locator("main[aria-busy=false]").waitFor();
  field = (label: string): Locator => this.page.getByLabel(label, { exact: true });
  button = (name: string): Locator => this.page.getByRole("button", { name, exact: true });
  press = (name: string) => this.button(name).click();

  text = async () => (await this.page.locator(".cm-line").allTextContents()).join("\n");
  output = () => this.field("The kata's output").inputValue();
  pasted = () => this.field("Your program's output").inputValue();
  notice = () => this.page.getByRole("status").innerText();
  problems = async () => (await this.page.locator(".problem").allTextContents()).join("");
  verdict = async () => (await this.page.locator(".verdict").allInnerTexts()).join("");
  results = () => this.page.getByRole("region", { name: "Results" }).innerText();
  step = async () => (await this.page.locator("tr[aria-current] td").allTextContents()).join("|");
  tick = async () => Number(await this.field("Timeline").inputValue());
  drafts = () => this.words(".recent option:enabled");
  tags = () => this.words(".tag");
  selected = async () => (await this.words(".standings [aria-pressed=true]")).join();
  tally = () => this.words(".tally");
  standings = () => this.words(".standings li");

  /** Replaces the whole input, as by selecting all and pasting. */
  async write(text: string): Promise<void> {
    await this.field("Input text").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
    // The editor draws only the lines near those that can be seen.
    if (text.split("\n").length < 30) await expect.poll(this.text).toBe(text);
    await this.field("Input text").blur();
    await this.settle();
  }

  /** Types a value into a field, and presses Enter. */
  async enter(label: string, value: string): Promise<void> {
    await this.field(label).fill(value);
    await this.keys("Enter");
  }

  /** Chooses a language in the Solve view, and replaces its code. */
  async code(language: string, text: string): Promise<void> {
    await this.field("Language").selectOption(language);
    await this.field("Your code").focus();
    await this.page.keyboard.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Presses Run, and waits for the report. */
  async run(): Promise<string> {
    await this.press("Run");
    await this.page.locator(".headline [aria-live] p").waitFor();
    return this.results();
  }

  /** Presses Try, and waits for the verdict. */
  async try(): Promise<string> {
    await this.press("Try this input");
    await this.page.locator(".try [aria-live] p").waitFor();
    return this.page.getByRole("region", { name: "Try an input" }).innerText();
  }

  /** Chooses the entry of the recent drafts whose label holds a text. */
  async reopen(label: string): Promise<void> {
    const option = this.field("Recent drafts").locator("option", { hasText: label });
    await this.field("Recent drafts").selectOption(await option.getAttribute("value"));
    await expect.poll(this.notice).toContain("Opened the draft");
    await this.settle();
  }

  /** Opens an address in another tab of the same browser. */
  async newTab(address: string): Promise<Visitor> {
    const other = new Visitor(await this.page.context().newPage());
    await other.page.goto(SITE + address);
    await other.settle();
    return other;
  }

  /** Closes the tab, as its button does. */
  async close(): Promise<void> {
    const closed = this.page.waitForEvent("close");
    await this.page.close({ runBeforeUnload: true });
    await closed;
  }

  /** Drags the mouse through some points. */
  async drag(...[start, ...points]: [x: number, y: number][]): Promise<void> {
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    for (const point of points) await this.page.mouse.move(...point, { steps: 12 });
    await this.page.mouse.up();
  }

  /** Drags one finger over the screen, with the browser's own touch input. */
  async swipe(from: number[], to: number[]): Promise<void> {
    const session = await this.page.context().newCDPSession(this.page);
    // The events state their own times, so that the swipe is a quick one even on a busy machine.
    const start = Date.now() / 1000;
    const send = (type: "touchStart" | "touchMove" | "touchEnd", share: number) => {
      const [x = 0, y = 0] = from.map((first, axis) => first + ((to[axis] as number) - first) * share);
      const touchPoints = type === "touchEnd" ? [] : [{ x, y }];
      return session.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: start + 0.06 * share });
    };
    await send("touchStart", 0);
    for (let step = 1; step <= 6; step++) await send("touchMove", step / 6);
    await send("touchEnd", 1);
  }

  /** Drags a file over a field with the browser's own input, waits for the invitation, and drops it. */
  async drop(label: string, content: Buffer, invitation?: string): Promise<void> {
    await this.field(label).scrollIntoViewIfNeeded();
    const box = await this.field(label).boundingBox();
    const data = { items: [], files: [await saved("dropped.txt", content)], dragOperationsMask: 1 };
    const session = await this.page.context().newCDPSession(this.page);
    const send = (type: "dragEnter" | "dragOver" | "drop") =>
      session.send("Input.dispatchDragEvent", { type, x: box.x + 20, y: box.y + 20, data });
    await send("dragEnter");
    await send("dragOver");
    if (invitation) await this.page.getByText(invitation).waitFor();
    await send("drop");
  }

  async keys(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async open(name: string, content: string | Buffer, button = "Open"): Promise<void> {
    const file = await saved(name, content);
    const chooser = this.page.waitForEvent("filechooser");
    await this.press(button);
    await (await chooser).setFiles(file);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.settle();
  }

  /** Where a point of the board's own coordinates is on the screen. */
  onBoard(x: number, y: number): Promise<[x: number, y: number]> {
    return this.page.locator(".window svg").evaluate(
      (svg: SVGSVGElement, point) => {
        const { x, y } = DOMPoint.fromPoint(point).matrixTransform(svg.getScreenCTM() as DOMMatrix);
        return [x, y];
      },
      { x, y },
    );
  }

  /** Where a cell of a Hoverboards course is on the screen. Row -1 holds the markers. */
  cell = (column: number, row: number) => this.onBoard(column + 0.5, -(row + 0.5) * ROW_HEIGHT);
  clickCell = async (column: number, row: number) => this.page.mouse.click(...(await this.cell(column, row)));

  private async words(selector: string): Promise<string[]> {
    return (await this.page.locator(selector).allTextContents()).map((text) => text.replace(/\s+/g, " ").trim());
  }
}
