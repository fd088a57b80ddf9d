import { readFileSync } from "node:fs";
import { handout as hoverboards } from "@games/hoverboards/handout";
import { handout as pacman } from "@games/pacman/handout";
import { handout as platform } from "@games/platform/handout";
import { describe, expect, it } from "vitest";
import { findStarter } from "../src/handout/files";
import { fingerprint, isStarter } from "../src/handout/starters";

describe("isStarter", () => {
  const starters = [platform, hoverboards, pacman].flatMap((handout) => Object.values(handout.starters));

  it("knows every starter, however it was saved", () => {
    for (const { file, source } of starters) {
      for (const text of [source, `\ufeff${source.replaceAll("\n", "\r\n")}`, source.trimEnd()]) {
        expect(isStarter(text), `add "${fingerprint(source)}" for ${file}`).toBe(true);
      }
    }
  });

  it("knows a starter of an earlier release", () => {
    expect(isStarter(readFileSync(new URL("cases/earlier-starter.txt", import.meta.url), "utf8"))).toBe(true);
  });

  it("takes a starter with any change for a solution", () => {
    for (const { source } of starters) expect(isStarter(source.replace("= 0", "= 5"))).toBe(false);
  });
});

it.each([
  ["python", "solution.py"],
  ["py", "solution.py"],
  ["C++", "solution.cpp"],
  ["cjs", "solution.js"],
  ["csharp", "Program.cs"],
  ["ruby", undefined],
  ["constructor", undefined],
])("finds the starter for %s", (typed, file) => {
  expect(findStarter(pacman, typed)?.file).toBe(file);
});
