import { deflateSync } from "node:zlib";
import { expect } from "vitest";
import { it, SITE, visit } from "./visitor";

/** People hold links like this one. It must open for ever, so it must never be changed. */
const VERSION_1 =
  "#/pacman/v1/eJyrVipJrShRslJyzkgtKqrU8U6tjMlT0lHKLyjJzM8rVrKqVirIz8wrKVayMtBRSk_MTfUvSy1SslLKSwXRtbUA3E0WSQ";

const linkTo = (json: string) => `#/pacman/v1/${deflateSync(json).toString("base64url")}`;

it("opens a link of version 1", async () => {
  const user = await visit(VERSION_1);
  expect(await user.text()).toBe("Cherry,Key\n");
  expect(await user.output()).toBe("Total points: 5100\nLives gained: 0\n");
  expect(await user.page.getByRole("radio", { name: /^never/ }).isChecked()).toBe(true);
});

it("carries a whole input to someone else", async () => {
  const text = "1\n___|\nParticipant Zoë 李 🛹\n";
  const sender = await visit("#/hoverboards");
  await sender.write(text);
  await sender.press("Share");
  const link = await sender.field("Share link").inputValue();
  expect(await sender.page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  expect(await (await visit(link)).text()).toBe(text);
});

it("can undo a link, options and all, and does not open it again on a reload", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot");
  await user.page.goto(SITE + VERSION_1);
  await expect.poll(user.output).toContain("5100");
  await user.press("Undo");
  await user.reload();
  expect(await user.output()).toContain("5010");
});

it("says what is wrong with a link, and leaves the input alone", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot");
  for (const [link, message] of [
    [VERSION_1.slice(0, -3), "damaged"],
    [`${VERSION_1.slice(0, 30)}AAAA${VERSION_1.slice(34)}`, "damaged"],
    ["#/pacman/v1/%%%", "damaged"],
    ["#/pacman/v1", "damaged"],
    [linkTo('{"text":7}'), "damaged"],
    [linkTo('{"text":"Key","options":{"lives":0}}'), "damaged"],
    [linkTo('{"text":"Key","options":null}'), "damaged"],
    [linkTo(`{"text":"${" ".repeat(70e6)}"}`), "damaged"],
    [VERSION_1.replace("v1", "v2"), "format v2"],
  ] as const) {
    await user.page.goto(SITE + link);
    await expect.poll(user.notice).toContain(message);
    expect(await user.text()).toBe("Dot");
    await user.press("Dismiss");
  }
  await user.page.goto(`${SITE}#/pacmn/v1/x`);
  await expect.poll(user.notice).toContain("none of the games");
});
