import { expect } from "vitest";
import { it, visit } from "./visitor";

const LOOP = "3\n  __  |\n /  \\ |\n_\\__/_|\n";

it.each([
  ["hoverboards", `${LOOP}${"Participant Ada\nAction 2 loop\n".repeat(170_000)}`, "1–6 of 170000"],
  ["platform", ` °\n____\n${"FUJ FFFFFFFFFFFFFFFFFFFF\n".repeat(200_000)}`, "1–6 of 200000"],
  ["pacman", "Dot,Strawberry,".repeat(340_000), "679901–680000 of 680000"],
])("draws only what is visible of 5 MB of %s", async (game, text, paging) => {
  const user = await visit(`#/${game}`);
  await user.open("large.txt", text);
  await user.page.getByText(paging).waitFor();
  expect(await user.page.locator("*").count()).toBeLessThan(2500);
  await user.field("Input text").press("ControlOrMeta+End");
  await user.page.keyboard.type("?");
  await expect.poll(user.problems).toMatch(/^large\.txt:\d+:\d+: .*"\?"/);
});

it("keeps a large input for a new tab", async () => {
  const user = await visit("#/pacman");
  await user.open("large.txt", "Dot\n".repeat(200_000));
  await expect.poll(user.output).toContain("2005000");
  const wouldWarn = () => user.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await expect.poll(wouldWarn).toBe(false);
  expect(await (await user.newTab("#/pacman")).output()).toContain("2005000");
});

it("replays thousands of laps of a long loop without tracing them all", async () => {
  const floor = "_".repeat(20_000);
  const laps = Array.from(floor, (_, index) => `Action ${index + 2} loop\n`).join("");
  const user = await visit("#/hoverboards");
  await user.open(
    "laps.txt",
    `3\n  ${floor}  |\n /${" ".repeat(floor.length)}\\ |\n_\\${floor}/_|\nParticipant Ada\n${laps}`,
  );
  await expect.poll(user.standings).toEqual(["1 Ada 800040000"]);
  await user.field("Timeline").fill("400000000");
  await expect.poll(user.step).toContain("laps a loop of 40004 cells");
});

it("points to the command line past its limit, and keeps the input", async () => {
  const user = await visit("#/pacman");
  const before = await user.text();
  await user.open("huge.csv", Buffer.alloc(10 * 2 ** 20 + 1, "Dot,"));
  await expect.poll(user.notice).toContain("limit of 10 MiB. Use the command line: games pacman FILE");
  expect(await user.text()).toBe(before);
});
