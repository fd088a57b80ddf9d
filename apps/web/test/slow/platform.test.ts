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
  await user.enter("Seed", "7");
  await expect.poll(user.output).toBe(answer(generate({ seed: 7 })));
  await user.enter("Seed", "99999999999");
  await expect.poll(user.notice).toContain("the seed must be a whole number from 0 to 4294967295");
});

const call = (inputs: string, coin = "°") =>
  `edaPlatform([[" ", "${coin}", " ", " "], ["_", "_", "_", "_"]], "${inputs}")\n`;

it("keeps a call and its level when its only move is taken back", async () => {
  const user = await level(call("J") + call("JF", "%"));
  await user.press("1 J in progress");
  await user.press("Undo move");
  await expect.poll(user.text).toBe(call("") + call("JF", "%"));
  await expect.poll(user.output).toMatch(/^In progress: tile 1 of 4, score 0\n/);
  expect(await user.selected()).toBe("1 no moves yet in progress");
});

it.each([
  ["My level\n °\n____\nJF\n", 2],
  ['{"note": 1, "level": [[" ", "°", " ", " "], ["_", "_", "_", "_"]], "inputs": "JF"}\n', 3],
])("keeps all that an edit does not change in %j", async (text, clicks) => {
  const user = await level(text);
  for (let click = 0; click < clicks; click++) {
    const before = await user.text();
    await user.page.mouse.click(...(await user.onBoard(3.5, -0.5)));
    await expect.poll(user.text).not.toBe(before);
  }
  expect(await user.text()).toBe(text);
});

it("gives a play in progress a line of output, and no error", async () => {
  const user = await level(`${LEVEL}J\nJJ\n`);
  expect(await user.output()).toBe("In progress: tile 3 of 5, score 25\nLevel completed! Your score: 75!\n");
  expect(await user.problems()).toBe("");
  await user.field("Your program's output").fill("Game over! Your score: 0");
  await expect.poll(user.verdict).toBe("Finish play 1 first: it is still in progress.");
});

it("takes keys while a list has the focus", async () => {
  const user = await visit("#/platform");
  await user.field("Example").selectOption("An empty level to build on");
  await user.field("Example").press("f");
  await user.field("Speed").press("j");
  await expect.poll(user.standings).toEqual(["1 FJ in progress"]);
});

it("starts no new play while a key is held past the end", async () => {
  const user = await level("___\n");
  for (let repeat = 0; repeat < 8; repeat++) await user.page.keyboard.down("f");
  await user.page.keyboard.up("f");
  await user.button("Jump").focus();
  for (let repeat = 0; repeat < 8; repeat++) await user.page.keyboard.down("Enter");
  await user.page.keyboard.up("Enter");
  await user.keys("u");
  await expect.poll(user.text).toBe("___\nFF\nJ\nU\n");
});

it("shows a pasted call, whichever play was selected", async () => {
  const user = await visit("#/platform");
  await user.page.locator(".standings button").nth(2).click();
  await user.write(call("JF"));
  await expect.poll(user.selected).toBe("1 JF completed 25");
});

it("goes on with the selected play after a reload, an undo and a redo", async () => {
  const user = await visit("#/platform");
  const before = await user.text();
  await user.keys("f", "u", "j");
  await expect.poll(user.selected).toBe("4 FUJ in progress");
  await user.reload();
  await user.keys("u");
  await expect.poll(user.text).toBe(`${before}FUJU\n`);
  for (const button of ["Undo", "Redo"]) {
    for (let count = 0; count < 4; count++) await user.press(button);
    await user.reload();
  }
  await user.keys("j");
  await expect.poll(user.text).toBe(`${before}FUJUJ\n`);

  await user.field("Example").selectOption("The statement's level");
  await user.press("Undo");
  await expect.poll(user.selected).toBe("4 FUJUJ in progress");
  await user.page.locator(".standings button").nth(1).click();
  await user.reload();
  expect(await user.selected()).toMatch(/^2 /);
});

it("sets a level's length, and says what that cuts", async () => {
  const user = await level(`${LEVEL}JJ\n`);
  await user.enter("Length", "8");
  await expect.poll(user.text).toBe(" ° %\n_!______\nJJ\n");
  await user.enter("Length", "3");
  await expect.poll(user.text).toBe(" °\n_!_\nJJ\n");
  expect(await user.notice()).toContain("Cut off 5 tiles");
});

it("changes the tile whose soil or flag is clicked", async () => {
  const user = await level("____\n");
  await user.page.mouse.click(...(await user.onBoard(1.5, 0.1)));
  await expect.poll(user.text).toBe("_ __\n");
  await user.page.mouse.click(...(await user.onBoard(3.95, -1.57)));
  await expect.poll(user.text).toBe("_ _!\n");
});
