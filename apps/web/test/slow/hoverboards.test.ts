import { answer } from "@games/hoverboards";
import { generate } from "@games/hoverboards/generate";
import { expect } from "vitest";
import { ROW_HEIGHT } from "../../src/games/hoverboards/lane";
import { it, type Visitor, visit } from "./visitor";

const MAP = "3\n         |\n   ___   |\n__/______|\n";
const RACE = `${MAP}Participant Ada\nAction 1 ramp_up\nParticipant Bo\n`;

const cell = (user: Visitor, column: number, row: number) => user.onBoard(column + 0.5, -(row + 0.5) * ROW_HEIGHT);

async function race(text = RACE): Promise<Visitor> {
  const user = await visit("#/hoverboards");
  await user.write(text);
  return user;
}

it("opens on a race that is already running, and pauses", async () => {
  const user = await visit("", { reducedMotion: "no-preference" });
  expect(user.page.url()).toMatch(/#\/hoverboards$/);
  await expect.poll(user.tick).toBeGreaterThan(2);
  expect(await user.page.locator(".rider").count()).toBe(3);
  expect(await user.output()).toBe(answer(await user.text()));
  await user.press("Pause");
  expect(await user.button("Play").count()).toBe(1);
});

it("ranks the riders, and steps through the selected one's ride", async () => {
  const user = await race();
  expect(await user.standings()).toEqual(["1 Ada 3", "2 Bo 0"]);
  expect(
    await user.page.locator(".marks i").evaluateAll((marks: HTMLElement[]) => marks.map(({ title }) => title)),
  ).toEqual(["ramp_up, column 2", "fall, column 6"]);
  await user.press("Back to the start");
  for (let count = 0; count < 3; count++) await user.press("Step forward");
  await expect.poll(user.step).toBe("columns 3-5|rides 3 cells on row 1|+3|3");
  await user.press("Step back");
  await expect.poll(user.step).toContain("ramps up");
  await user.field("Speed").selectOption("16");
  await user.press("Play");
  await expect.poll(user.step).toContain("finishes");
  await user.press("2 Bo 0");
  await user.field("Timeline").fill("1");
  await expect.poll(user.step).toContain("rides 9 cells on row 0");
});

it("paints a stroke into the text, as one step to undo", async () => {
  const user = await race();
  await user.press("Paint track");
  await user.page.mouse.move(...(await cell(user, 6, 1)));
  await user.page.mouse.down();
  await user.page.mouse.move(...(await cell(user, 8, 1)));
  await user.page.mouse.up();
  await expect.poll(user.text).toBe(RACE.replace("   ___   |", "   ______|"));
  await expect.poll(user.standings).toContain("1 Ada 7");
  await user.press("Undo");
  await expect.poll(user.text).toBe(RACE);
});

it("marks a plan that an edit makes illegal, keeps it, and still answers the others", async () => {
  const user = await race();
  await user.press("Erase");
  await user.page.mouse.click(...(await cell(user, 2, 0)));
  await expect.poll(user.problems).toContain("input:6:1: Ada cannot ramp_up at column 1");
  await user.press("Paint track");
  await user.page.mouse.click(...(await cell(user, 2, 0)));
  await expect.poll(user.standings).toEqual(["1 Bo 0", "2 Ada illegal plan"]);
  expect(await user.text()).toBe(RACE.replace("/", "_"));
  expect(await user.page.locator(".marked-line").textContent()).toBe("Action 1 ramp_up");
  expect(await user.page.locator(".pin.illegal").count()).toBe(1);
  expect(await user.output()).toMatch(/^[ _|\n]+Bo score is 0\n$/);
});

it("offers only the legal actions of a cell on a path, and adds and removes one", async () => {
  const user = await race();
  await user.page.mouse.click(...(await cell(user, 4, 1)));
  await expect.poll(() => user.page.locator(".choices button").allTextContents()).toEqual(["jump", "Remove action"]);
  await user.field("Length of the jump").fill("3");
  await user.press("jump");
  await expect.poll(user.text).toBe(RACE.replace("ramp_up\n", "ramp_up\nAction 4 jump 3\n"));
  await user.press("Remove jump");
  await expect.poll(user.text).toBe(RACE);

  await user.page.mouse.click(...(await cell(user, 4, 0)));
  await expect.poll(() => user.page.locator(".choices p").textContent()).toBe("Bo at column 4");
});

it("paints by keyboard alone", async () => {
  const user = await race();
  await user.press("Back to the start");
  await expect.poll(user.step).toBe("");
  await user.button("Paint a falling slope").press("Enter");
  await user.keys("Tab", "Tab", "Tab", "Enter", "ArrowUp", "ArrowRight", "Enter");
  await expect.poll(user.text).toBe(RACE.replace("   ___", " \\ ___"));
});

it("adds the solver's rider once, even to a map that has nobody", async () => {
  const user = await race(MAP);
  await user.press("Best run");
  await expect.poll(user.standings).toEqual(["1 Best 15"]);
  const solved = await user.text();
  await user.press("Dismiss");
  await user.press("Best run");
  await expect.poll(user.notice).toContain("The best score on this course is 15.");
  expect(await user.text()).toBe(solved);
});

it("makes the generator's race for a seed", async () => {
  const user = await visit("#/hoverboards");
  await user.field("Seed").fill("7");
  await user.keys("Enter");
  await expect.poll(user.output).toBe(answer(generate({ seed: 7 })));
});

it("shows a name that holds HTML as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const user = await race(`${MAP}Participant ${name}\nParticipant <b>Bo</b>\nAction 0 loop\n`);
  expect(await user.standings()).toEqual([`1 ${name} 0`, "2 <b>Bo</b> illegal plan"]);
  expect(await user.problems()).toContain("<b>Bo</b> cannot loop");
  expect(await user.output()).toContain(`${name} score is 0`);
  expect(await user.page.locator("main img, .standings b, .problems b").count()).toBe(0);
});

it("finds where a program's drawing goes wrong", async () => {
  const user = await race();
  await user.field("Your program's output").fill(answer(RACE).replace("__/ ", "_/_ "));
  await expect.poll(user.verdict).toContain("First difference: line 3, column 2");
  expect(await user.verdict()).toContain("This fits a known mistake. A ramp is begun a column early.");
  await user.field("Your program's output").fill(answer(RACE));
  await expect.poll(user.verdict).toContain("Right");
});
