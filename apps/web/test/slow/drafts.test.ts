import { deflateSync } from "node:zlib";
import { expect } from "vitest";
// What the first release stored, and the links that it made. People hold such bytes, so they must never be changed.
import released from "./first-release.json";
import { GAMES, it, visit } from "./visitor";

const linkTo = (text: string) => `#/pacman/v1/${deflateSync(JSON.stringify({ text })).toString("base64url")}`;

it("keeps the work of two tabs that are both closed at once", async () => {
  const first = await visit("#/pacman");
  const second = await first.newTab("#/pacman");
  for (const [tab, typed] of [
    [first, "Bell,"],
    [second, "Key,"],
  ] as const) {
    await tab.field("Input text").press("ControlOrMeta+Home");
    await tab.page.keyboard.insertText(typed);
    const closed = tab.page.waitForEvent("close");
    await tab.page.close({ runBeforeUnload: true });
    await closed;
  }
  const later = await first.newTab("#/pacman");
  expect(await later.text()).toMatch(/^Key,Dot/);
  await later.reopen("Bell,Dot");
  expect(await later.text()).toMatch(/^Bell,Dot/);
  await expect.poll(later.drafts).toEqual([expect.stringMatching(/^Key,Dot/)]);
});

it("keeps a draft and its options through large links, many other inputs and a reload", async () => {
  const user = await visit("#/pacman");
  await user.write("Melon,Apple");
  await user.field("Starting points").fill("7");
  for (const text of ["Dot\n".repeat(150_000), ...[1, 2, 3, 4, 5].map((count) => "Key,".repeat(count))]) {
    const before = await user.output();
    await user.page.evaluate((hash) => Object.assign(location, { hash }).hash, linkTo(text));
    await expect.poll(user.output).not.toBe(before);
  }
  for (let count = 0; count < 15; count++) await user.press("Random");
  await user.reload();
  await user.reopen("Melon,Apple");
  expect(await user.text()).toBe("Melon,Apple");
  expect(await user.output()).toContain("1707");
});

it("keeps a text that is pasted over, and lists no example and no earlier version of an edit", async () => {
  const user = await visit("#/pacman");
  await user.write("Melon");
  await user.reload();
  await user.field("Input text").press("ControlOrMeta+End");
  await user.page.keyboard.insertText(",Apple");
  await user.write("Key");
  await expect.poll(user.drafts).toEqual([expect.stringMatching(/^Melon,Apple · 1 line/)]);
});

it("takes a file that is dropped on the check as the program's output", async () => {
  const user = await visit("#/pacman");
  const [text, output] = [await user.text(), await user.output()];
  await user.drop("Your program's output", Buffer.from(`\ufeff${output}`, "utf16le"), "as your program's output.");
  await expect.poll(user.verdict).toContain("Right");
  expect(await user.text()).toBe(text);
});

it("undoes and redoes changes of options in order with the text, even after a reload", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot");
  await user.field("Starting points").fill("0");
  await user.write("Key");
  await user.press("Undo");
  await user.reload();
  for (const [button, points] of [
    ["Undo", 5010],
    ["Redo", 10],
    ["Redo", 5000],
  ] as const) {
    await user.press(button);
    await expect.poll(user.output).toContain(`points: ${points}\n`);
  }
});

it("undoes and redoes by keys straight after painting", async () => {
  const user = await visit("#/hoverboards");
  const before = await user.text();
  await user.press("Paint track");
  await user.clickCell(1, 5);
  await expect.poll(user.text).not.toBe(before);
  await user.keys("ControlOrMeta+z");
  await expect.poll(user.text).toBe(before);
  await user.keys("ControlOrMeta+Shift+z");
  await expect.poll(user.text).not.toBe(before);
});

const EARLIER = { hoverboards: "1\n___|\nParticipant Ada\n", platform: " °\n___\nJ\n", pacman: "Dot,Bell" };

it.each(GAMES)("opens a %s draft and a link of the first release whole", async (game) => {
  const saved = released.drafts[game];
  const { doc } = JSON.parse(saved).draft;
  const first = await visit(released.links[game]);
  expect(await first.text()).toBe(doc);
  const output = await first.output();

  const user = await visit(game === "pacman" ? "#/platform" : "#/pacman");
  await user.page.evaluate(
    ([key, json]) =>
      new Promise((resolve) => {
        const opening = indexedDB.open("keyval-store");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("keyval", "readwrite");
          transaction.objectStore("keyval").put(JSON.parse(json), key);
          transaction.oncomplete = () => resolve(sessionStorage.setItem(key, json));
        };
      }),
    [`games/v1/${game}`, saved] as const,
  );
  // This tab has the draft in its own storage, and a new one finds it in IndexedDB.
  await user.page.evaluate((hash) => Object.assign(location, { hash }).hash, `#/${game}`);
  for (const tab of [user, await user.newTab(`#/${game}`)]) {
    await expect.poll(tab.text).toBe(doc);
    await expect.poll(tab.output).toBe(output);
    expect(await tab.field("Your program's output").inputValue()).toBe("5100 0");
  }
  await user.press("Undo");
  await expect.poll(user.text).toBe(EARLIER[game]);
});
