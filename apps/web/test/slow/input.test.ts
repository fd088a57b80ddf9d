import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { GAMES, it, PHONE, visit } from "./visitor";

it("marks an error at its place in the command line's words, and keeps the last good picture", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot,Bell");
  await user.write("Dot,\nBell,Galaxin");
  expect(await user.problems()).toBe(
    'input:2:6: "Galaxin" is not an entity\n  2 | Bell,Galaxin\n    |      ^\nDid you mean Galaxian?\n',
  );
  expect(await user.page.locator(".marked-line .marked").textContent()).toBe("G");
  expect(await user.page.locator(".entity").count()).toBe(2);
  await user.page.locator(".problem").click();
  await user.page.keyboard.type("Key,");
  await expect.poll(user.problems).toContain("input:2:10:");
});

it("decodes a dropped file as the command line does, and can undo it", async () => {
  const user = await visit("#/platform");
  const before = await user.text();
  await user.drop("Input text", Buffer.from("\ufeff °\r\n___\r\nJ\r\n", "utf16le"), "open it as the input");
  await expect.poll(user.output).toBe("Level completed! Your score: 25!\n");
  expect(await user.text()).toBe(" °\n___\nJ\n");
  await user.press("Undo");
  await expect.poll(user.text).toBe(before);
});

it("names an opened file in its errors", async () => {
  const user = await visit("#/platform");
  await user.open("old.txt", Buffer.from(" °\n___\nJ\n", "latin1"));
  await expect.poll(user.problems).toContain("old.txt:1:2: the bytes here are not UTF-8");
});

it("loses nothing on a reload, not even the way back from an example", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot,Bel");
  await user.field("Example").selectOption("Exactly 10,000");
  await user.enter("Starting lives", "9");
  await user.field("Your program's output").fill("1 2");
  await user.reload();
  expect(await user.text()).toContain("Galaxian,Bell");
  expect(await user.field("Starting lives").inputValue()).toBe("9");
  expect(await user.field("Your program's output").inputValue()).toBe("1 2");
  await user.press("Undo");
  await expect.poll(() => user.field("Starting lives").inputValue()).toBe("3");
  await user.press("Undo");
  await expect.poll(user.text).toBe("Dot,Bel");
});

it("keeps each game's input while another is shown", async () => {
  const user = await visit("#/pacman");
  await user.write("Key");
  await user.page.getByRole("link", { name: "Platform" }).click();
  await expect.poll(user.output).toContain("Level completed");
  await user.page.goBack();
  await expect.poll(user.text).toBe("Key");
});

it.each(GAMES)("has examples of %s with no error", async (game) => {
  const user = await visit(`#/${game}`);
  const names = await user.page.locator("[aria-label=Example] option:enabled").allTextContents();
  expect(names.length).toBeGreaterThan(2);
  for (const name of names) {
    await user.field("Example").selectOption(name);
    await user.settle();
    expect(await user.page.locator(".problem.error").count()).toBe(0);
  }
});

it("copies and downloads the exact output", async () => {
  const user = await visit("#/hoverboards");
  await user.press("Copy");
  await expect.poll(user.notice).toContain("Copied");
  expect(await user.page.evaluate(() => navigator.clipboard.readText())).toBe(await user.output());
  const download = user.page.waitForEvent("download");
  await user.press("Download");
  expect(await readFile(await (await download).path(), "utf8")).toBe(await user.output());
});

it("asks for the clipboard in the click itself, as Safari requires", async () => {
  const user = await visit("#/platform");
  await user.page.evaluate(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : Promise.reject());
  });
  await user.press("Share");
  await expect.poll(user.notice).toContain("Copied. This link");
  await user.press("Copy");
  await expect.poll(user.notice).toContain("Copied the output");
});

it("shows a message only as long as its cause", async () => {
  const user = await visit("#/platform");
  await user.write("_!!_\n");
  await user.press("Best play");
  await expect.poll(user.notice).toContain("cannot get past tile 1");
  await user.write("____\n");
  expect(await user.notice()).toBe("");

  await user.press("Share");
  await user.field("Share link").waitFor();
  await user.press("Forward");
  await expect.poll(user.notice).toBe("");
});

it("stops naming a file in errors once all its text is replaced", async () => {
  const user = await visit("#/pacman");
  await user.open("mine.txt", "Dot,Bel");
  await expect.poll(user.problems).toMatch(/^mine\.txt:1:5/);
  await user.write("Ky");
  expect(await user.problems()).toMatch(/^input:1:1/);
  await user.press("Undo");
  await expect.poll(user.problems).toMatch(/^mine\.txt:1:5/);
});

it.each([false, true])("opens nothing from a list by a key until an entry is chosen (touch: %s)", async (isTouch) => {
  const user = await visit("#/pacman", isTouch ? PHONE : {});
  await user.write("Melon");
  await user.write("Key");
  for (const list of ["Example", "Recent drafts"]) {
    await user.field(list).press("ArrowDown");
    await expect.poll(() => user.page.locator("select:open").count()).toBe(1);
    await user.keys("ArrowDown", "Escape");
    await expect.poll(() => user.page.locator("select:open").count()).toBe(0);
  }
  expect(await user.text()).toBe("Key");
  await user.field("Recent drafts").click();
  await user.page.getByRole("option", { name: /^Melon/ }).click();
  await expect.poll(user.text).toBe("Melon");
});

it("closes the share notice on Escape", async () => {
  const user = await visit("#/pacman");
  await user.press("Share");
  await user.field("Share link").waitFor();
  await user.keys("Escape");
  await expect.poll(user.notice).toBe("");
});

it("says why it checks no output while the input has an error", async () => {
  const user = await visit("#/pacman");
  await user.field("Your program's output").fill("5010 0");
  await user.write("Dt");
  await expect.poll(user.verdict).toBe('Fix the input first: "Dt" is not an entity.');
  await user.write("Dot");
  await expect.poll(user.verdict).toContain("Right");
});
