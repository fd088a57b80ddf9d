import { expect } from "vitest";
import { it, PHONE, type Visitor, visit } from "./visitor";

const banner = (user: Visitor) => user.page.locator(".banner").innerText();
const score = async (user: Visitor) => Number(await user.page.locator(".tally b").first().innerText());
const column = async (user: Visitor) =>
  Number(/\((\S+)/.exec((await user.page.locator(".playfield .pacman").getAttribute("transform")) ?? "")?.[1]);

it("waits, plays by keys under the chosen rules, and opens the game in the replay without losing the input", async () => {
  const user = await visit("#/pacman");
  await user.write("Key,Bell");
  await user.field("Starting points").fill("100");
  await expect.poll(user.output).toContain("8100");
  await user.page.getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(() => banner(user)).toBe("Steer to start");
  const start = await column(user);
  await user.keys("d");
  await expect.poll(() => score(user)).toBeGreaterThan(100);
  await user.keys("p");
  await expect.poll(() => banner(user)).toBe("Paused");
  expect(await column(user)).toBeGreaterThan(start);

  const points = await score(user);
  await user.press("Open in the replay");
  await expect.poll(user.output).toContain(`Total points: ${points}\n`);
  await user.reopen("Key,Bell");
  expect(await user.text()).toBe("Key,Bell");
});

it("starts and steers by a swipe, and pauses when the tab is hidden", async () => {
  const user = await visit("#/pacman/play", PHONE);
  const start = await column(user);
  const touch = await user.page.context().newCDPSession(user.page);
  const { x, y } = await user.page.locator(".playfield").boundingBox();
  const at = (right: number) => [{ x: x + 100 + right, y: y + 100 }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(60) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(() => column(user)).toBeGreaterThan(start);
  await user.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(() => banner(user)).toBe("Paused");
});

it.each([
  ["reduce", "none"],
  ["no-preference", "recover"],
] as const)("with the motion setting %s, a recovering ghost's animation is %s", async (reducedMotion, animation) => {
  const user = await visit("#/pacman/play", { reducedMotion });
  await user.press("Start");
  const body = user.page.locator(".running .ghost path").first();
  const name = await body.evaluate((path) => {
    path.parentElement?.classList.add("recovering");
    return getComputedStyle(path).animationName;
  });
  expect(name).toBe(animation);
});
