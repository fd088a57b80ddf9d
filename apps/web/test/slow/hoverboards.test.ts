import { readFileSync } from "node:fs";
import { answer } from "@games/hoverboards";
import { generate } from "@games/hoverboards/generate";
import { expect } from "vitest";
import { it, type Visitor, visit } from "./visitor";

const MAP = "3\n         |\n   ___   |\n__/______|\n";
const RACE = `${MAP}Participant Ada\nAction 1 ramp_up\nParticipant Bo\n`;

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
  await user.drag(await user.cell(6, 1), await user.cell(8, 1));
  await expect.poll(user.text).toBe(RACE.replace("   ___   |", "   ______|"));
  await expect.poll(user.standings).toContain("1 Ada 7");
  await user.press("Undo");
  await expect.poll(user.text).toBe(RACE);
});

it("marks a plan that an edit makes illegal, keeps it, and still answers the others", async () => {
  const user = await race();
  await user.press("Erase");
  await user.clickCell(2, 0);
  await expect.poll(user.problems).toContain("input:6:1: Ada cannot ramp_up at column 1");
  await user.press("Paint track");
  await user.clickCell(2, 0);
  await expect.poll(user.standings).toEqual(["1 Bo 0", "– Ada illegal plan"]);
  expect(await user.text()).toBe(RACE.replace("/", "_"));
  expect(await user.page.locator(".marked-line").textContent()).toBe("Action 1 ramp_up");
  expect(await user.page.locator(".pin.illegal").count()).toBe(1);
  expect(await user.output()).toMatch(/^[ _|\n]+Bo score is 0\n$/);
});

it("offers only the legal actions of a cell on a path, and adds and removes one", async () => {
  const user = await race();
  await user.clickCell(4, 1);
  await expect.poll(() => user.page.locator(".choices button").allTextContents()).toEqual(["jump", "Remove action"]);
  await user.enter("Length of the jump", "3");
  await user.press("jump");
  await expect.poll(user.text).toBe(RACE.replace("ramp_up\n", "ramp_up\nAction 4 jump 3\n"));
  await user.press("Remove jump");
  await expect.poll(user.text).toBe(RACE);

  await user.clickCell(4, 0);
  await expect.poll(() => user.page.locator(".choices p").textContent()).toBe("Bo at column 4");
});

it("paints by keyboard alone", async () => {
  const user = await race();
  await user.press("Back to the start");
  await expect.poll(user.step).toBe("");
  await user.button("Paint a falling slope").press("Enter");
  await user.keys("Tab", "Tab", "Tab", "Tab", "Enter", "ArrowUp", "ArrowRight", "Enter");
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
  await user.enter("Seed", "7");
  await expect.poll(user.output).toBe(answer(generate({ seed: 7 })));
});

it("shows a name that holds HTML as text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const user = await race(`${MAP}Participant ${name}\nParticipant <b>Bo</b>\nAction 0 loop\n`);
  expect(await user.standings()).toEqual([`1 ${name} 0`, "– <b>Bo</b> illegal plan"]);
  expect(await user.problems()).toContain("<b>Bo</b> cannot loop");
  expect(await user.output()).toContain(`${name} score is 0`);
  expect(await user.page.locator("main img, .standings b, .problems b").count()).toBe(0);
});

it("finds where a program's drawing goes wrong", async () => {
  const user = await race();
  await user.field("Your program's output").fill(answer(RACE).replace("__/ ", "_/_ "));
  await expect.poll(user.verdict).toContain("The outputs first differ at the ^ below");
  expect(await user.page.getByRole("figure", { name: "Yours" }).innerText()).toContain("\n_/_ ");
  expect(await user.page.getByRole("figure", { name: "Yours" }).innerText()).toContain("|\n ^\n");
  expect(await user.verdict()).not.toMatch(/line \d/);
  expect(await user.verdict()).toContain("A possible cause");
  await user.field("Your program's output").fill(answer(RACE));
  await expect.poll(user.verdict).toContain("Right");
});

const STATEMENT = readFileSync(new URL("../../../../examples/hoverboards-statement-1.txt", import.meta.url), "utf8");
const choices = (user: Visitor) => () => user.page.locator(".choices p").textContent();

it("raises the total cell by cell, in the picture and in the table", async () => {
  const user = await race(STATEMENT);
  await user.page.getByRole("button", { name: /Johnny/ }).click();
  for (const [tick, total] of [
    [25, 47],
    [37, 71],
  ]) {
    await user.field("Timeline").fill(String(tick));
    await expect.poll(user.tags).toContain(`Johnny ${total}`);
    expect(await user.step()).toMatch(new RegExp(`\\|\\+\\d+ of \\d+\\|${total}$`));
  }
});

it("explains an illegal plan up to its fault, and names the fault", async () => {
  const user = await visit("#/hoverboards");
  await user.press("Erase");
  await user.clickCell(12, 5);
  await expect.poll(user.step).toMatch(/^column 12\|Ada cannot loop at column 12, row 3: the loop does not close\|/);
  const [where, , , total] = await user.page.locator("tbody tr").nth(-2).locator("td").allTextContents();
  expect(where).toBe("columns 10-11");
  expect(await user.tags()).toContain(`Ada ${total} ✕`);
});

it("lets a marker act on its own action, with any tool", async () => {
  const user = await visit("#/hoverboards");
  const output = await user.output();
  await user.press("Paint track");
  await user.clickCell(35, -1);
  await expect.poll(choices(user)).toBe("Ada at column 35");
  expect(await user.output()).toBe(output);
  await user.press("Erase");
  await user.clickCell(34, -1);
  await user.clickCell(35, -1);
  await expect.poll(() => user.page.locator(".pin").count()).toBe(5);
  expect(await user.problems()).toBe("");
  await user.press("Undo");
  await expect.poll(user.output).toBe(output);
});

it("shows a jump's own length, applies a typed one, and refuses one that is too long", async () => {
  const user = await visit("#/hoverboards");
  await user.clickCell(35, 2);
  await expect.poll(() => user.field("Length of the jump").inputValue()).toBe("3");
  await user.enter("Length of the jump", "5");
  await expect.poll(user.text).toContain("Action 35 jump 5");
  await user.enter("Length of the jump", "99");
  await user.page.getByText("Use a whole number from 1 to 6.").waitFor();
  expect(await user.text()).toContain("Action 35 jump 5");

  await user.press("Remove jump");
  await expect.poll(user.text).not.toContain("Action 35");
  await user.field("Length of the jump").fill("99");
  await user.button("jump").click({ force: true });
  await user.page.getByText("Use a whole number from 1 to 6.").waitFor();
  await user.field("Length of the jump").fill("4");
  await user.press("jump");
  await expect.poll(user.text).toContain("Action 35 jump 4");
  await user.press("Undo");
  await expect.poll(user.text).not.toContain("Action 35");
});

it("limits the jumps of the best run, and makes none while its limit is refused", async () => {
  const user = await race(STATEMENT);
  await user.field("Max jump").fill("-1");
  await user.button("Best run").click({ force: true });
  await user.page.getByText("Use a whole number from 0.").waitFor();
  await user.settle();
  expect(await user.text()).toBe(STATEMENT);
  await user.enter("Max jump", "");
  await user.page.getByText("Use a whole number from 0.").waitFor({ state: "detached" });
  await user.field("Max jump").fill("3");
  await user.press("Best run");
  await expect.poll(user.selected).toBe("1 Best 194");
});

it("builds a race from an empty editor: its size, and riders added, renamed and removed", async () => {
  const user = await visit("#/hoverboards");
  await user.field("Input text").press("ControlOrMeta+a");
  await user.keys("Delete");
  await user.press("Start drawing");
  await user.enter("Width", "5");
  await user.enter("Height", "2");
  await user.press("Add rider");
  await expect.poll(user.selected).toContain("Rider2");
  await user.enter("Name of the selected rider", "Zoë B");
  await expect.poll(user.text).toBe("2\n    |\n____|\nParticipant Ada\nParticipant Zoë B\n");
  await user.press("1 Ada 0");
  await expect.poll(() => user.field("Name of the selected rider").inputValue()).toBe("Ada");
  await user.press("Remove rider");
  await expect.poll(user.text).toBe("2\n    |\n____|\nParticipant Zoë B\n");
});

it("stays with one rider of a crowd, finds one by name, and scrolls the text to an edit", async () => {
  const crowd = Array.from({ length: 29 }, (_, index) => `Participant R${index}x\nAction 4 jump 1\n`).join("");
  const user = await race(`${MAP}${crowd}Participant Maximiliana Longname\nAction 1 ramp_up\n`);
  expect(await user.selected()).toBe("1 Maximiliana Longname 3");
  expect(await user.tags()).toContain("Maximiliana … 3");

  const isShown = (line: string) => async () => {
    const [box, place] = await Promise.all(
      [user.page.locator(".editor"), user.page.getByText(line, { exact: true })].map((each) => each.boundingBox()),
    );
    return !!box && !!place && place.y >= box.y && place.y + place.height <= box.y + box.height;
  };
  await user.page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await user.press("Erase");
  await user.clickCell(1, -1);
  await expect.poll(user.selected).toBe("30 Maximiliana Longname 0");
  await expect.poll(isShown("Participant Maximiliana Longname")).toBe(true);
  expect(await user.page.evaluate(() => scrollY)).toBe(0);

  await user.field("Find a rider").fill("r17");
  await expect.poll(user.selected).toBe("1 R17x 1");
  await user.field("Input text").press("ControlOrMeta+Home");
  await user.keys("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown");
  await user.page.keyboard.insertText("Participant First\n");
  await user.page.getByText("of 31").waitFor();
  expect(await user.selected()).toBe("1 R17x 1");
  await user.field("Find a rider").fill("nobody");
  await user.page.getByText("No name matches.").waitFor();
});
