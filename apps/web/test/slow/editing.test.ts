import { readFileSync } from "node:fs";
import { ROW_HEIGHT } from "@games/hoverboards/svg";
import { expect } from "vitest";
import { it, type Visitor, visit } from "./visitor";

const STATEMENT = readFileSync(new URL("../../../../examples/hoverboards-statement-1.txt", import.meta.url), "utf8");

const choices = (user: Visitor) => () => user.page.locator(".choices p").textContent();
const shownIn = (user: Visitor, label: string) => () => user.field(label).inputValue();

/** The point some pixels below the middle of a track's line. */
async function belowTrack(user: Visitor, column: number, row: number, pixels: number): Promise<[number, number]> {
  const [x, y] = await user.onBoard(column + 0.5, -row * ROW_HEIGHT);
  return [x, y + pixels];
}

it("acts on the track whose line is clicked, with every tool", async () => {
  const user = await visit("#/hoverboards");
  await user.write(STATEMENT);
  for (const [tool, glyph] of [
    ["Erase", " "],
    ["Paint a rising slope", "/"],
    ["Paint a falling slope", "\\"],
  ]) {
    await user.press(tool);
    await user.page.mouse.click(...(await belowTrack(user, 6, 2, 1)));
    await expect.poll(user.text).toBe(STATEMENT.replace("     _____  ", `     _${glyph}___  `));
    await user.press("Undo");
    await user.settle();
  }
  await user.press("Erase");
  await user.page.mouse.dblclick(...(await belowTrack(user, 5, 2, 1)), { delay: 60 });
  await expect.poll(user.text).toBe(STATEMENT.replace("     _____  ", "      ____  "));
  await user.press("Undo");
  // Just under the ground's line are the markers, and this column has one.
  await user.page.mouse.click(...(await belowTrack(user, 1, 0, 1)));
  await expect.poll(user.text).toBe(STATEMENT.replace("\n__/", "\n_ /"));
  await user.press("Undo");
  await user.press("Actions");
  await user.page.mouse.click(...(await belowTrack(user, 6, 2, 1)));
  await expect.poll(choices(user)).toBe("Johnny at column 6");
  await user.page.locator(".tag").getByText("Sakura").click();
  await expect.poll(user.selected).toContain("Sakura");
});

it("paints a straight line, however the pointer wobbles", async () => {
  const user = await visit("#/hoverboards");
  await user.write(`4\n${"            |\n".repeat(3)}____________|\nParticipant Ada\n`);
  await user.press("Paint a rising slope");
  const [from, to] = [await user.cell(4, 0), await user.cell(7, 3)];
  await user.drag([from[0] + 2, from[1] + 2], [to[0] + 2, to[1] + 1]);
  await expect.poll(user.text).toContain("       /    |\n      /     |\n     /      |\n____/_______|\n");
  await user.press("Paint track");
  await user.drag(await belowTrack(user, 0, 2, -2), await belowTrack(user, 1, 2, 2), await belowTrack(user, 3, 2, 2));
  await expect.poll(user.text).toContain("       /    |\n____  /     |\n     /      |\n____/_______|\n");
});

it("paints both of two neighbouring cells that are clicked quickly near their border", async () => {
  const user = await visit("#/hoverboards");
  await user.write("2\n        |\n________|\nParticipant Ada\n");
  await user.press("Paint track");
  const [x, y] = await user.cell(2.5, 1);
  await user.page.mouse.click(x - 2, y);
  await user.page.mouse.click(x + 2, y);
  await expect.poll(user.text).toContain("  __    |");
});

it("counts a step that has scored nothing so far as 0 of its points", async () => {
  const user = await visit("#/hoverboards");
  await user.write("3\n   __|\n  /  |\n_/   |\nParticipant Ada\nAction 0 ramp_up\n");
  await user.field("Timeline").fill("2");
  await expect.poll(user.step).toMatch(/\|0 of 1\|0$/);
});

it("applies a number on Enter or on leaving its field, and never half typed", async () => {
  const user = await visit("#/hoverboards");
  const before = await user.text();
  await user.clickCell(35, 2);
  await user.field("Length of the jump").selectText();
  await user.keys("2", "5", "Enter");
  await user.page.getByText("Use a whole number from 1 to 6.").waitFor();
  await user.field("Height").focus();
  await user.keys("ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "Tab");
  await user.field("Width").fill("2");
  await user.keys("Escape", "Tab", "3", "ControlOrMeta+z", "Tab");
  await user.field("Length of the jump").fill("4");
  await user.press("jump");
  await expect.poll(user.text).toBe(before.replace("35 jump 3", "35 jump 4"));
});

it("says when a size cuts terrain, and undoes that from inside the field", async () => {
  const user = await visit("#/hoverboards");
  const before = await user.text();
  await user.enter("Height", "5");
  await expect.poll(user.notice).toContain("Cut off 2 cells of terrain. Undo brings back what was there.");
  await user.keys("ControlOrMeta+z");
  await user.enter("Width", "20");
  await expect.poll(user.notice).toContain("Cut off");
  await user.keys("ControlOrMeta+z");
  await expect.poll(shownIn(user, "Width")).toBe("43");
  await user.keys("Tab");
  await user.settle();
  expect(await user.text()).toBe(before);
});

it("has a marker for each action past the finish, however far", async () => {
  const user = await visit("#/hoverboards");
  await user.write((await user.text()).replace("35 jump 3\n", "35 jump 3\nAction 9000 loop\n"));
  await user.enter("Width", "20");
  await expect.poll(() => user.page.locator(".pin.illegal").count()).toBe(3);
  await user.field("Look left or right").press("End");
  await user.page.locator(".pin").last().click();
  await expect.poll(choices(user)).toBe("Ada cannot act at column 9000");
  await user.press("Remove loop");
  await user.press("Erase");
  for (const count of [6, 5]) {
    await expect.poll(() => user.page.locator(".pin").count()).toBe(count);
    // Each marker in turn is at the picture's right edge, and two quick clicks there would be a double click.
    await user.page.waitForTimeout(600);
    await user.page.locator(".pin").last().click();
  }
  await expect.poll(user.text).toContain("Action 16 ramp_down\nParticipant Grace");
});

it("removes one rider on a double click, says so, and selects them again on Undo", async () => {
  const user = await visit("#/hoverboards");
  await user.page.getByRole("button", { name: /Alan/ }).click();
  await expect.poll(shownIn(user, "Name of the selected rider")).toBe("Alan");
  await user.button("Remove rider").dblclick({ delay: 100 });
  await expect.poll(user.notice).toContain("Removed Alan.");
  await user.settle();
  expect(await user.standings()).toHaveLength(2);
  await user.press("Undo");
  await expect.poll(user.selected).toContain("Alan");
});
