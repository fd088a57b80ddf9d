import { expect } from "vitest";
import { it, PHONE, type Visitor, visit } from "./visitor";

const banner = (user: Visitor) => user.page.locator(".banner").innerText();
const score = async (user: Visitor) => Number(await user.page.locator(".tally b").first().innerText());
const column = async (user: Visitor) =>
  Number(/\((\S+)/.exec((await user.page.locator(".playfield .pacman").getAttribute("transform")) ?? "")?.[1]);

it("waits, plays by keys under the chosen rules, and opens the game in the replay without losing the input", async () => {
  const user = await visit("#/pacman");
  await user.write("Key,Bell");
  await user.enter("Starting points", "100");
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
  const { x, y } = await user.page.locator(".playfield").boundingBox();
  await user.swipe([x + 100, y + 100], [x + 160, y + 100]);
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

it("pauses on the first tap after a quick swipe", async () => {
  const user = await visit("#/pacman/play", PHONE);
  const { x, y } = await user.page.locator(".playfield").boundingBox();
  const button = await user.button("Start").boundingBox();
  await user.swipe([x + 60, y + 100], [x + 300, y + 100]);
  await user.page.touchscreen.tap(button.x + button.width / 2, button.y + button.height / 2);
  await expect.poll(() => banner(user)).toBe("Paused");
});

it("starts a new game by a key after Game over, but not by a late turn", async () => {
  const user = await visit("#/pacman");
  await user.enter("Starting lives", "1");
  await user.page.getByRole("link", { name: "Play", exact: true }).click();
  await expect.poll(() => banner(user)).toBe("Steer to start");
  // Each frame then counts for as long as a frame may, so the ghosts soon arrive.
  await user.page.evaluate(() => {
    let now = 0;
    window.requestAnimationFrame = (onFrame) => {
      now += 100;
      return window.setTimeout(onFrame, 0, now);
    };
  });
  await user.keys("ArrowLeft");
  await expect.poll(() => banner(user)).toContain("Game over");
  await user.keys("ArrowUp");
  expect(await banner(user)).toContain("Game over");
  await user.keys("Enter");
  await expect.poll(() => banner(user)).toBe("Steer to start");
});
