import { generate } from "@games/pacman/generate";
import { expect } from "vitest";
import { it, type Visitor, visit } from "./visitor";

const SEQUENCE = "Key,InvincibleGhost,InvincibleGhost,InvincibleGhost,InvincibleGhost,Cherry";

async function sequence(text = SEQUENCE): Promise<Visitor> {
  const user = await visit("#/pacman");
  await user.write(text);
  return user;
}

it("eats through the track, with score, lives and a chart of deaths and extra lives", async () => {
  const user = await sequence();
  expect(await user.tally()).toEqual(["Score 10000 Game over", "Lives 0"]);
  expect(await user.page.locator(".plot .bad").count()).toBe(4);
  expect(await user.page.locator(".plot .good").count()).toBe(1);
  expect(await user.page.locator(".unplayed").count()).toBe(1);
  await user.page.getByText("The game ends at entity 5 of 6, so 1 entity is left unplayed.").waitFor();
  await user.field("Timeline").fill("1");
  await expect.poll(user.step).toBe("entity 1|Key, extra life|+5000|10000|4");
  expect(await user.page.locator(".eaten").count()).toBe(1);
  await user.press("Play");
  await expect.poll(user.step).toContain("game over");
});

it("shows the total that each rule option would give, and applies it", async () => {
  const user = await sequence();
  await user.page.getByRole("radio", { name: /^never 10100/ }).check();
  await expect.poll(user.output).toBe("Total points: 10100\nLives gained: 1\n");
  await user.enter("Starting points", "0");
  await expect.poll(user.output).toBe("Total points: 5100\nLives gained: 0\n");
  await user.enter("Starting lives", "0");
  await user.keys("Escape");
  await expect.poll(() => user.field("Starting lives").inputValue()).toBe("3");
});

it("keeps the options within reach when they make the score too large", async () => {
  const user = await sequence("VulnerableGhost,".repeat(60));
  await user.page.getByRole("radio", { name: "keeps doubling too large" }).check();
  await expect.poll(user.problems).toMatch(/^input:1:\d+: /);
  await user.reload();
  await user.page.getByRole("radio", { name: /^stays at 1600/ }).check();
  await expect.poll(user.problems).toBe("");
});

it("notes a header line", async () => {
  const user = await sequence("Week 3\nDot");
  expect(await user.problems()).toBe('input:1:1: note: skipped "Week 3" as a header line\n  1 | Week 3\n    | ^\n');
  expect(await user.output()).toContain("5010");
});

it("names the reading that a program's output fits", async () => {
  const user = await sequence();
  await user.field("Your program's output").fill("10100 1");
  await expect.poll(user.verdict).toContain("another reading of the rules. The game goes on with no lives left");
  await user.field("Your program's output").fill("10100");
  await user.button("Use these rules").first().click();
  await expect.poll(user.output).toContain("10100");
  await expect.poll(user.verdict).toContain("Right so far under the rules that you have chosen");
  // The button has gone, and its panel has the focus.
  expect(await user.page.evaluate(() => document.activeElement?.ariaLabel)).toBe("Check your program");
});

it("makes a random sequence, and shows its seed", async () => {
  const user = await visit("#/pacman");
  await user.press("Random");
  await expect.poll(user.notice).toContain("Opened the random input");
  expect(await user.text()).toBe(generate({ seed: Number(await user.field("Seed").inputValue()) }));
});

it("says when the rules are not the default, calls no right answer a mistake, and resets them", async () => {
  const user = await sequence("Dot");
  await user.page.getByRole("radio", { name: /^never/ }).check();
  await user.open("kata.txt", SEQUENCE);
  await user.page.getByText("Not the default rules. The game goes on to the last entity").waitFor();
  await user.field("Your program's output").fill("10100 1");
  await expect.poll(user.verdict).toBe("Right under the rules that you have chosen, which are not the default.");
  await user.field("Your program's output").fill("10000 1");
  await expect.poll(user.verdict).toContain("This fits the default rules");
  await user.press("Reset rules");
  await expect.poll(user.verdict).toBe("Right: that is the kata's answer.");
  expect(await user.page.getByRole("radio", { name: /\(default\)/, checked: true }).count()).toBe(4);
  expect(await user.page.locator(".changed-rules").count()).toBe(0);
});

it("offers a mistake only as a possibility, and only if it gives that very total", async () => {
  const user = await sequence("VulnerableGhost,Dot,VulnerableGhost,VulnerableGhost");
  await user.field("Your program's output").fill("5610 0");
  await expect.poll(user.verdict).toContain("A possible cause");
  await user.field("Your program's output").fill("1 0");
  await expect.poll(user.verdict).toContain("output: 1 (number 1 of its line) for the points");
  expect(await user.verdict()).not.toContain("A possible cause");
});

it("keeps the chart clear and totals on one line for 100,000 entities, and goes to a typed step", async () => {
  const user = await visit("#/pacman");
  await user.enter("Starting points", "99000000000");
  await user.open("long.txt", "Key,Key,Dot,InvincibleGhost\n".repeat(25_000));
  await user.page.getByText("of 100000").waitFor();
  const boxes = (selector: string) =>
    user.page.locator(selector).evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const [plot] = await boxes(".plot");
  const markers = await boxes(".plot .good, .plot .bad");
  expect(markers.length).toBeGreaterThan(16);
  expect(markers.filter(({ top }) => top < plot.bottom)).toEqual([]);
  expect(Math.max(...(await boxes(".options b")).map(({ height }) => height))).toBeLessThan(20);
  await user.enter("Go to step", "54321");
  await expect.poll(user.step).toMatch(/^entity 54321\|/);
});
