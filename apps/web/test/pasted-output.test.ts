import { plainText } from "@games/core-text/explain";
import { kata as hoverboards } from "@games/hoverboards/check";
import { kata as pacman } from "@games/pacman/check";
import { kata as platform } from "@games/platform/check";
import { expect, it } from "vitest";
import { checkOutput } from "../src/worker/verdict";

const IDE = "\nProcess finished with exit code 0\n";
const RACE = `12\n${"    |\n".repeat(11)}____|\nParticipant Ada\n`;
const LEVEL = `___\n${"J\n".repeat(12)}`;

function pasted(kata, input: string, change: (answer: string) => string) {
  const answer = kata.answer(input);
  const analysis = { kata, errors: [], notes: [], output: () => [answer], timeline: undefined };
  return checkOutput(analysis, input, answer, change(answer));
}

it.each([
  ["a blank", hoverboards, RACE, (answer) => answer.replace("____|", "_ __|"), "____|", "_·__|⏎"],
  ["a missing line", hoverboards, RACE, (answer) => answer.replace(/Ada.*\n/, ""), "Ada score is 0", "(no more lines)"],
  ["a line's end", platform, LEVEL, (answer) => answer.slice(0, -2), "score: 0!", "score:·0⏎"],
  ["an extra line", platform, LEVEL, (answer) => `${answer}^\n${IDE}`, "(no more lines)", "^"],
])("puts a caret under a first difference that is at %s", (_, kata, input, change, expected, yours) => {
  const { excerpts } = pasted(kata(), input, change);
  const marked = excerpts.map(({ lines }) => {
    const caret = lines.findIndex((line) => line.some((span) => typeof span !== "string" && span.tone === "bad"));
    return plainText(lines[caret - 1]);
  });
  expect(marked).toEqual([expect.stringContaining(expected), expect.stringContaining(yours)]);
});

it.each([
  [hoverboards, RACE],
  [platform, LEVEL],
  [pacman, "Dot,Cherry"],
])("leaves out an IDE's closing line (%#)", (kata, input) => {
  expect(pasted(kata(), input, (answer) => answer + IDE).tone).toBe("good");
});

it.each([`5110 1\n${IDE}`, "0 5110", "Points: 0, lives gained: 5110"])("does not call %j right", (output) => {
  expect(pasted(pacman(), "Dot,Cherry", () => output).tone).not.toBe("good");
});

it("does not blame a wrong number at game over on the lives left", () => {
  const input = "Dot,InvincibleGhost,InvincibleGhost,InvincibleGhost";
  for (const output of ["5011 0", "5010 7"]) {
    const { tone, mistakes } = pasted(pacman(), input, () => output);
    expect(tone).toBe("bad");
    expect(mistakes.join()).not.toContain("lives left");
  }
});
