import { gzipSync } from "node:zlib";
import axe from "axe-core";
import { expect } from "vitest";
import { GAMES, it, type Visitor, visit } from "./visitor";

async function seriousFindings({ page }: Visitor): Promise<string[]> {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  return violations
    .filter(({ impact }) => impact === "serious" || impact === "critical")
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

it.each(GAMES)("has no serious finding from axe-core in %s, in either theme, and fits 375 px", async (game) => {
  const user = await visit(`#/${game}`);
  await user.field("Your program's output").fill("1 2");
  await expect.poll(user.verdict).not.toBe("");
  await user.press("Share");
  await user.field("Share link").waitFor();
  expect(await seriousFindings(user)).toEqual([]);
  await user.page.emulateMedia({ colorScheme: "dark" });
  expect(await seriousFindings(user)).toEqual([]);

  await user.page.setViewportSize({ width: 375, height: 700 });
  await user.field("Input text").press("ControlOrMeta+End");
  await user.page.keyboard.type("?");
  await expect.poll(user.problems).not.toBe("");
  expect(await seriousFindings(user)).toEqual([]);
  expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
});

it.each([...GAMES.map((game) => `${game}/solve`), "pacman/play"])(
  "has no serious finding from axe-core in %s, in either theme, and fits 375 px",
  async (view) => {
    const user = await visit(`#/${view}`);
    if (view.endsWith("solve")) await user.run();
    expect(await seriousFindings(user)).toEqual([]);
    await user.page.emulateMedia({ colorScheme: "dark" });
    await user.page.setViewportSize({ width: 375, height: 700 });
    expect(await seriousFindings(user)).toEqual([]);
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(375);
  },
);

it("does not start by itself when motion is reduced", async () => {
  const user = await visit("");
  expect(await user.button("Play").count()).toBe(1);
  expect(await user.step()).toContain("finishes");
});

it("lets Tab pass through the editor", async () => {
  const user = await visit("");
  await user.field("Input text").press("Tab");
  expect(await user.page.locator(":focus").textContent()).toContain("Copy");
});

it("loads at most 200 kB, gzipped, for the first view", async () => {
  const { requests } = await visit("");
  expect(requests.filter((url) => url.includes("/worker-"))).toHaveLength(1);
  const sizes = [...new Set(requests)].map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length);
  expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(200_000);
});
