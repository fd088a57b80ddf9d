import { answer } from "@games/platform";
import { generate } from "@games/platform/generate";
import { expect } from "vitest";
import { it, type Visitor, visit } from "./visitor";

const LEVEL = " ° %\n_!___\n";

async function level(text: string): Promise<Visitor> {
  const user = await visit("#/platform");
  await user.write(text);
  return user;
}

it("replays a play, with its score and the current step", async () => {
  const user = await level(`${LEVEL}JFUF\nF\n`);
  expect(await user.standings()).toEqual(["1 JFUF completed 75", "2 F game over 0"]);
  await user.press("Back to the start");
  await user.press("Step forward");
  await expect.poll(user.step).toBe("tile 1 to 3|J jump, takes a coin|+25|25");
  expect(await user.tally()).toEqual(["Score 25"]);
  expect(await user.page.locator(".coin.taken").count()).toBe(1);
  await user.press("Play");
  await expect.poll(user.tally).toEqual(["Score 75 Level completed"]);
});

it("is played by keys and buttons, with undo", async () => {
  const user = await level(LEVEL);
  await user.keys("j", "f", "f", "Backspace");
  await user.press("Up");
  await expect.poll(user.standings).toEqual(["1 JFU in progress"]);
  await user.press("Forward");
  await expect.poll(user.output).toBe("Level completed! Your score: 75!\n");

  await user.keys("f");
  await expect.poll(user.text).toBe(`${LEVEL}JFUF\nF\n`);
  await user.press("Undo move");
  await user.press("Undo move");
  await user.keys("u");
  await expect.poll(user.text).toBe(`${LEVEL}JFUF\nU\n`);
});

it("leaves keys that are typed in a field to that field", async () => {
  const user = await level(LEVEL);
  await user.field("Your program's output").pressSequentially("fuj");
  await user.press("Jump");
  await expect.poll(user.text).toBe(`${LEVEL}J\n`);
});

it("changes a cell by pointer or keyboard, but never the first tile", async () => {
  const user = await level(`${LEVEL}JJ\n`);
  await user.page.mouse.click(...(await user.onBoard(1.5, -2.2)));
  await expect.poll(user.output).toBe("Level completed! Your score: 100!\n");
  await user.keys("ArrowDown", "Enter");
  await expect.poll(user.text).toBe(" % %\n_____\nJJ\n");
  await user.keys("ArrowLeft", "Enter");
  await expect.poll(user.notice).toContain("the player would start on a pit");
});

it("shows the solver's inputs, or why there are none", async () => {
  const user = await level(`${LEVEL}F\n`);
  await user.press("Best play");
  await expect.poll(user.standings).toEqual(["1 F game over 0", "2 JJ completed 75"]);
  await user.write("_!!_\n");
  await user.press("Best play");
  await expect.poll(user.notice).toContain("cannot get past tile 1");
});

it("makes the generator's level for a seed, and refuses a seed that is none", async () => {
  const user = await visit("#/platform");
  await user.field("Seed").fill("7");
  await user.keys("Enter");
  await expect.poll(user.output).toBe(answer(generate({ seed: 7 })));
  await user.field("Seed").fill("99999999999");
  await user.keys("Enter");
  await expect.poll(user.notice).toContain("the seed must be a whole number from 0 to 4294967295");
});
