import { expect } from "vitest";
import { GAMES, it, PHONE, type Visitor, visit } from "./visitor";

const boxOf = (user: Visitor, selector: string) =>
  user.page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

/** Drags one finger over the screen, with the browser's own touch input. */
async function swipe({ page }: Visitor, from: number[], to: number[]): Promise<void> {
  const session = await page.context().newCDPSession(page);
  const at = (share: number) => {
    const [x = 0, y = 0] = from.map((start, axis) => start + ((to[axis] as number) - start) * share);
    return [{ x, y }];
  };
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(share) });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

it.each([375, 700])("scrolls the editor at %i px, and puts no error over a line", async (width) => {
  const user = await visit("#/hoverboards", { viewport: { width, height: 700 } });
  await user.page.locator(".editor").hover();
  await user.page.mouse.wheel(0, 2000);
  const hidden = async () => (await boxOf(user, ".cm-content")).bottom - (await boxOf(user, ".editor")).bottom;
  await expect.poll(hidden).toBeLessThan(1);

  await user.page.getByText("Action 12 loop").click();
  await user.page.locator(".editor").evaluate((editor) => editor.scrollIntoView({ block: "end" }));
  await user.page.keyboard.type("x");
  await expect.poll(user.problems).toContain("input:12:");
  expect((await boxOf(user, ".problems")).top).toBeGreaterThanOrEqual((await boxOf(user, ".editor")).bottom);
});

it.each(GAMES)("has controls of at least 44 px for touch in %s", async (game) => {
  const user = await visit(`#/${game}`, PHONE);
  const small = await user.page
    .locator("button, select, a, input:not([hidden])")
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44,
        )
        .map((control) => control.outerHTML),
    );
  expect(small).toEqual([]);
});

it.each(["platform", "pacman"])("shows the answer of %s without scrolling at 1280×800", async (game) => {
  const user = await visit(`#/${game}`, { viewport: { width: 1280, height: 800 } });
  const { top } = await boxOf(user, ".output textarea");
  expect(top + 4 * 17).toBeLessThan(800);
});

it("paints by touch, and the page holds still", async () => {
  const user = await visit("#/hoverboards", PHONE);
  await user.write("3\n         |\n         |\n_________|\nParticipant Ada\n");
  await user.button("Paint track").tap();
  const before = await user.page.evaluate(() => scrollY);
  await swipe(user, await user.cell(2, 1), await user.cell(6, 1));
  await swipe(user, await user.cell(8, 1), await user.cell(8, 2));
  await expect.poll(user.text).toContain("        _|\n  _____ _|\n");
  expect(await user.page.evaluate(() => scrollY)).toBe(before);
});

it("pans by a sideways swipe, presses by a tap, and scrolls the page by an upward swipe", async () => {
  const user = await visit("#/platform", PHONE);
  await user.write(`${"_".repeat(40)}\n`);
  await user.page.evaluate(() => scrollTo(0, 0));
  const place = async () => Number(await user.field("Look left or right").inputValue());
  const start = await place();
  const [, y] = await user.onBoard(0, -0.7);
  await swipe(user, [300, y], [60, y]);
  await expect.poll(place).toBeGreaterThan(start + 4);
  await user.page.touchscreen.tap(...(await user.onBoard(10.5, -0.7)));
  await expect.poll(user.text).toBe(`${"_".repeat(10)} ${"_".repeat(29)}\n`);
  await swipe(user, [200, y], [200, y - 150]);
  await expect.poll(() => user.page.evaluate(() => scrollY)).toBeGreaterThan(0);
});
