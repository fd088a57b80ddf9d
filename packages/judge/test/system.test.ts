import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { describeExit } from "../src/system/exit";
import { remove } from "../src/system/remove";
import { root, useScratch, write } from "./scratch";

useScratch();

it.each([
  [3, null, false, "exit status 3"],
  [null, "SIGSEGV", false, "signal SIGSEGV"],
  [139, null, false, "exit status 139"],
  [139, null, true, "signal SIGSEGV"],
  [3221225477, null, false, "an access violation, as from a null pointer (0xC0000005)"],
])("puts the exit %s, %s into words", (status, signal, isSandboxed, words) => {
  expect(describeExit(status, signal, isSandboxed)).toBe(words);
});

it("removes a folder whatever its names are, and follows no link", () => {
  const folder = dirname(write({ "José/a.txt": "" }));
  const mine = write({ "mine/b.txt": "mine" });
  symlinkSync(dirname(mine), join(folder, "link"), "junction");
  if (process.platform === "linux") writeFileSync(Buffer.concat([Buffer.from(`${folder}/`), Buffer.of(0xff)]), "");
  remove(folder);
  remove(join(root, "missing"));
  expect([existsSync(folder), readFileSync(mine, "utf8")]).toEqual([false, "mine"]);
});
