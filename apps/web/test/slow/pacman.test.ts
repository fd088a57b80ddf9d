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
  await user.field("Starting points").fill("0");
  await expect.poll(user.output).toBe("Total points: 5100\nLives gained: 0\n");
  await user.field("Starting lives").fill("0");
  await user.keys("Tab");
  await expect.poll(() => user.field("Starting lives").inputValue()).toBe("3");
});

it("keeps the options within reach when they make the score too large", async () => {
  const user = await sequence("VulnerableGhost,".repeat(60));
  await user.page.getByRole("radio", { name: "double too large" }).check();
  await expect.poll(user.problems).toMatch(/^input:1:\d+: /);
  await user.reload();
  await user.page.getByRole("radio", { name: /^cap/ }).check();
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
  await expect.poll(user.verdict).toContain("This fits another reading of the rules: --game-over below-zero");
});

it("makes a random sequence, and shows its seed", async () => {
  const user = await visit("#/pacman");
  await user.press("Random");
  await expect.poll(user.notice).toContain("Opened the random input");
  expect(await user.text()).toBe(generate({ seed: Number(await user.field("Seed").inputValue()) }));
});
