import { attempt } from "@games/core-text";
import { expect, it } from "vitest";
import { kata } from "../src/check";

const INPUT = "Key,Dot";

it.each([
  "Total points: 10010\nLives gained: 1\n",
  "Lives gained: 1\r\nScore: 10,010",
  "Score: 10000, lives gained: 0\nScore: 10010, lives gained: 1, lives left: 4",
  "points=10010 extra_lives=1 ghosts=0",
  "You scored 10010 points and gained 1 life in 2 moves.",
  "Step 2\nGained 1 lives, 10010 points",
  "Level 1\nTotal score:\n10010\nLives earned:\n1",
  '{"totalPoints":10010,"livesGained":1,"lives":4}',
  "10010 1",
  "10010,1",
  "Lives: 1\nPoints: 10010",
])("finds the totals in %j", (output) => expect(kata().compare(INPUT, output)).toBeUndefined());

it("shows what it took", () => {
  expect(kata().compare(INPUT, "10010 4").notes[0]).toBe(
    "Taken from the output: 10010 points and 4 lives gained (the only two integers).",
  );
});

it.each(["", "10010", "10010 1 4", "Points: 10010\nLives: 4\nDots: 1"])(
  "cannot read %j, and offers a pattern",
  (output) => {
    expect(kata().compare(INPUT, output)).toMatchObject({
      kind: "unreadable",
      notes: [expect.any(String), expect.stringContaining("--pattern")],
    });
  },
);

it.each([String.raw`(\d+) (\d+) \d+$`, String.raw`(?=.* (?<lives>\d+) )^(?<points>\d+)`])(
  "takes the pattern %s",
  (pattern) => {
    expect(kata({ pattern }).compare(INPUT, "10010 1 4")).toBeUndefined();
  },
);

it.each(["(", "(one)"])("refuses the pattern %s", (pattern) => {
  expect(attempt(() => kata({ pattern }))).toMatchObject({ code: "bad-option" });
});

it("offers all 36 readings, or only the one that is asked for", () => {
  expect(kata().readings).toHaveLength(36);
  expect(kata({ rules: { lives: 1 } }).readings).toEqual([`${kata().readings[0]} --lives 1`]);
});
