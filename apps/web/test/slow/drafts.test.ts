import { deflateSync } from "node:zlib";
import { expect } from "vitest";
// What earlier releases stored, and the links that they made. People hold such bytes, so they must never be changed.
import released from "./first-release.json";
import second from "./second-release.json";
import { GAMES, it, SITE, type Visitor, visit } from "./visitor";

const linkTo = (text: string) => `#/pacman/v1/${deflateSync(JSON.stringify({ text })).toString("base64url")}`;
const previews = async (user: Visitor) => (await user.drafts()).map((label) => label.split(" · ")[0]);

it("keeps the work of two tabs that are both closed at once", async () => {
  const first = await visit("#/pacman");
  const second = await first.newTab("#/pacman");
  for (const [tab, typed] of [
    [first, "Bell,"],
    [second, "Key,"],
  ] as const) {
    await tab.field("Input text").press("ControlOrMeta+Home");
    await tab.page.keyboard.insertText(typed);
    await tab.close();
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
  await user.enter("Starting points", "7");
  for (const text of ["Dot\n".repeat(150_000), ...[1, 2, 3, 4, 5].map((count) => "Key,".repeat(count))]) {
    const before = await user.output();
    await user.page.evaluate((hash) => Object.assign(location, { hash }).hash, linkTo(text));
    await expect.poll(user.output).not.toBe(before);
  }
  await user.press("Random");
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

it("keeps a draft that a new text passes through, and replaces one that is opened and edited", async () => {
  const user = await visit("#/pacman");
  await user.write("Key");
  await user.write("Dot,Bell");
  await user.write("Ke");
  await user.field("Input text").press("End");
  for (const typed of ["y", ",Dot"]) {
    await user.page.keyboard.insertText(typed);
    await user.settle();
  }
  await user.write("Dot,Bell");
  await user.field("Input text").press("End");
  await user.page.keyboard.insertText(",Apple");
  await user.reopen("Key,Dot");
  await user.field("Input text").press("End");
  await user.page.keyboard.insertText(",Melon");
  await expect.poll(async () => (await previews(user)).sort()).toEqual(["Dot,Bell", "Dot,Bell,Apple", "Key"]);
});

it("keeps a typed draft through many random inputs that are each changed", async () => {
  const user = await visit("#/pacman");
  await user.write("Melon,Apple");
  for (let seed = 1; seed <= 14; seed++) {
    await user.enter("Seed", String(seed));
    await expect.poll(user.notice).toContain(`seed ${seed}.`);
    if (seed % 2 === 0) await user.enter("Starting points", String(seed));
    else await user.field("Input text").press("Delete");
  }
  await expect.poll(user.drafts).toHaveLength(12);
  expect(await previews(user)).toContain("Melon,Apple");
});

it("shows a tab's own input after a reload, even if it is unedited or large", async () => {
  const user = await visit("#/pacman");
  const [text, other] = [await user.text(), await user.newTab("#/pacman")];
  await other.open("large.txt", "Dot\n".repeat(130_000));
  await expect.poll(user.drafts).toHaveLength(1);
  await user.reload();
  expect(await user.text()).toBe(text);
  await user.write("Key");
  await expect.poll(other.drafts).toHaveLength(1);
  await other.reload();
  expect(await other.output()).toContain("1305000");
});

it("still counts a draft as edited after its own link is opened, and a link as opened after a reload", async () => {
  const user = await visit("#/pacman");
  await user.write("Melon,Apple");
  await user.press("Share");
  await user.page.goto(await user.field("Share link").inputValue());
  await expect.poll(user.notice).toContain("Opened the shared input");
  for (let count = 1; count <= 6; count++) {
    await user.page.goto(SITE + linkTo("Key,".repeat(count)));
    await expect.poll(user.text).toBe("Key,".repeat(count));
    if (count % 2 === 0) await user.reload();
  }
  await expect.poll(() => previews(user)).toEqual([...[5, 4, 3].map((count) => "Key,".repeat(count)), "Melon,Apple"]);
});

it("keeps one tab's text when a second tab types over a part of it", async () => {
  const first = await visit("#/pacman");
  await first.write("Melon\nApple\nCherry");
  await first.reload();
  const second = await first.newTab("#/pacman");
  await second.reload();
  await second.field("Input text").press("ControlOrMeta+End");
  await second.keys("Shift+ArrowUp", "Shift+Home");
  await second.page.keyboard.type("Key");
  await first.close();
  await second.close();
  const later = await first.newTab("#/pacman");
  expect(await later.text()).toBe("Melon\nKey");
  await expect.poll(later.drafts).toEqual([expect.stringMatching(/^Melon Apple Cherry · 3 lines/)]);
});

it("keeps a pasted output when another tab edits the input", async () => {
  const first = await visit("#/pacman");
  const second = await first.newTab("#/pacman");
  await first.field("Your program's output").fill("5010 0");
  await first.close();
  await second.write("Dot");
  await second.close();
  const later = await first.newTab("#/pacman");
  expect([await later.text(), await later.pasted()]).toEqual(["Dot", "5010 0"]);
});

it("undoes a loaded output, and not the input, even after a reload", async () => {
  const user = await visit("#/pacman");
  await user.write("Dot");
  await user.field("Your program's output").pressSequentially("5010 0");
  await user.open("out.txt", "1 2", "Load output");
  await expect.poll(user.pasted).toBe("1 2");
  await user.keys("ControlOrMeta+z");
  expect([await user.text(), await user.pasted()]).toEqual(["Dot", "5010 0"]);
  await user.keys("ControlOrMeta+Shift+z");
  await user.reload();
  await user.press("Undo in the output");
  expect(await user.pasted()).toBe("5010 0");
  await user.field("Your program's output").press("ControlOrMeta+z");
  expect([await user.text(), await user.pasted()]).toEqual(["Dot", ""]);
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
  await user.enter("Starting points", "0");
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

/** Opens a game in a browser that holds some JSON already, by key: in IndexedDB, and in the tab's own storage. */
async function returnTo(game: string, database: object, session: object): Promise<Visitor> {
  const user = await visit(game === "pacman" ? "#/platform" : "#/pacman");
  await user.page.evaluate(
    ({ database, session }) =>
      new Promise((resolve) => {
        Object.assign(sessionStorage, session);
        const opening = indexedDB.open("keyval-store");
        opening.onsuccess = () => {
          const transaction = opening.result.transaction("keyval", "readwrite");
          for (const [key, json] of Object.entries(database))
            transaction.objectStore("keyval").put(JSON.parse(json), key);
          transaction.oncomplete = resolve;
        };
      }),
    { database, session },
  );
  await user.page.evaluate((hash) => Object.assign(location, { hash }).hash, `#/${game}`);
  return user;
}

const EARLIER = { hoverboards: "1\n___|\nParticipant Ada\n", platform: " °\n___\nJ\n", pacman: "Dot,Bell" };

it.each(GAMES)("opens a %s draft and a link of the first release whole", async (game) => {
  const saved = released.drafts[game];
  const { doc } = JSON.parse(saved).draft;
  const first = await visit(released.links[game]);
  expect(await first.text()).toBe(doc);
  const output = await first.output();

  const stored = { [`games/v1/${game}`]: saved };
  const user = await returnTo(game, stored, stored);
  // This tab has the draft in its own storage, and a new one finds it in IndexedDB.
  for (const tab of [user, await user.newTab(`#/${game}`)]) {
    await expect.poll(tab.text).toBe(doc);
    await expect.poll(tab.output).toBe(output);
    expect(await tab.pasted()).toBe("5100 0");
  }
  await user.press("Undo");
  await expect.poll(user.text).toBe(EARLIER[game]);
});

it.each(GAMES)("opens the %s draft, undo steps, recent drafts and link of the second release whole", async (game) => {
  const { database, session, link, versions, drafts } = second[game];
  const user = await returnTo(game, database, session);
  const shows = (tab: Visitor, version: number) =>
    expect.poll(async () => ({ text: await tab.text(), output: await tab.output() })).toEqual(versions[version]);
  await shows(user, 3);
  const other = await user.newTab(`#/${game}`);
  await shows(other, 3);
  expect((await other.drafts()).map((label) => label.replace(/ · [^·]*$/, ""))).toEqual(drafts);
  await other.reopen("mine.txt");
  await shows(other, 1);
  await other.reopen(drafts[1]);
  await shows(other, 0);
  await other.page.goto(SITE + link);
  await shows(other, 3);

  await user.press("Redo");
  await shows(user, 4);
  for (const version of [3, 2, 1, 0]) {
    await user.press("Undo");
    await shows(user, version);
  }
  for (const tab of [user, await user.newTab(`#/${game}`)]) expect(await tab.pasted()).toBe("5100 0");
});
