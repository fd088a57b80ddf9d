import { expect } from "vitest";
import { GAMES, it, PHONE, type Visitor, visit } from "./visitor";

const boxOf = (user: Visitor, selector: string) =>
  user.page.locator(selector).evaluate((element) => element.getBoundingClientRect().toJSON() as DOMRect);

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

it("shows the caret of an error far along a line", async () => {
  const user = await visit("#/pacman", PHONE);
  await user.write(`${"Dot,".repeat(15)}Kye,${"Dot,".repeat(15)}`);
  const caret = await user.page.locator(".quoted:has-text('^')").evaluate((line) => {
    const [range, text] = [document.createRange(), line.firstChild as Text];
    range.setStart(text, text.data.indexOf("^"));
    range.setEnd(text, range.startOffset + 1);
    return range.getBoundingClientRect().toJSON() as DOMRect;
  });
  const box = await boxOf(user, ".problems");
  expect([caret.left > box.left, caret.right < box.right, caret.bottom < box.bottom]).toEqual([true, true, true]);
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
  await user.swipe(await user.cell(2, 1), await user.cell(6, 1));
  await user.swipe(await user.cell(8, 1), await user.cell(8, 2));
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
  await user.swipe([300, y], [60, y]);
  await expect.poll(place).toBeGreaterThan(start + 4);
  await user.page.touchscreen.tap(...(await user.onBoard(10.5, -0.7)));
  await expect.poll(user.text).toBe(`${"_".repeat(10)} ${"_".repeat(29)}\n`);
  await user.swipe([200, y], [200, y - 150]);
  await expect.poll(() => user.page.evaluate(() => scrollY)).toBeGreaterThan(0);
});

it("paints and erases a slope by touch, and takes the very next tap", async () => {
  const user = await visit("#/hoverboards", PHONE);
  const flat = `4\n${"         |\n".repeat(3)}_________|\nParticipant Ada\n`;
  await user.write(flat);
  await user.button("Paint a rising slope").tap();
  const [[x, y], end] = [await user.cell(2, 0), await user.cell(5, 3)];
  const erase = await user.button("Erase").boundingBox();
  await user.swipe([x + 2, y + 2], [end[0] + 2, end[1] + 2]);
  await user.page.touchscreen.tap(erase.x + 20, erase.y + 20);
  await expect.poll(user.text).toContain("     /   |\n    /    |\n   /     |\n__/______|\n");
  await expect.poll(() => user.button("Erase").getAttribute("aria-pressed")).toBe("true");
  await user.swipe(end, await user.cell(3, 1));
  await expect.poll(user.text).toBe(flat.replace("___", "__/"));
});

it("keeps the row numbers, and the ^ under a difference, in sight on a wide map", async () => {
  const user = await visit("#/hoverboards", PHONE);
  await user.write(`2\n${" ".repeat(200)}|\n${"_".repeat(200)}|\nParticipant Ada\n`);
  await user.field("Look left or right").fill("100");
  const rowNumber = user.page.locator(".ruler").getByText("1", { exact: true });
  await expect.poll(async () => Math.abs((await rowNumber.boundingBox()).x - 20)).toBeLessThan(10);

  await user.field("Your program's output").fill((await user.output()).replace(/(_{65})_/, "$1."));
  for (const name of ["Expected", "Yours"]) {
    const excerpt = user.page.getByRole("figure", { name });
    const [box, caret] = [await excerpt.boundingBox(), await excerpt.getByText("^", { exact: true }).boundingBox()];
    expect(caret.x).toBeGreaterThan(box.x);
    expect(caret.x + caret.width).toBeLessThan(box.x + box.width);
  }
});
