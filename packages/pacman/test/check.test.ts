import { attempt } from "@games/core-text";
import { compareAlone } from "@games/core-text/check";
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
  "Total points: \x1b[32m10010\x1b[0m\nLives gained: \x1b[1;31m1\x1b(B\x1b[m",
  "Total points: 10010\nLives gained: 1 (1 for every 10000 points)",
  "Score: 10.010\nLives gained: 1",
  "Score: 10 010\nLives gained: 1",
  "Score: 10\u202f010,00\nLives gained: 1.0",
  "Total points: 10010\nLives gained: 1\nPoints to next life: 9990\nHigh score: 50000",
  "Your score is 10010 and you gained 1 life.",
  "Score: 10010 (1 extra life)",
])("finds the totals in %j", (output) => expect(kata().compare(INPUT, output)).toBeUndefined());

it("reads across any number of blank lines, and past a long log", () => {
  const [blank, log] = ["\n".repeat(300_000), "Ate a dot for 10 points\n".repeat(20_000)];
  expect(kata().compare(INPUT, `${log}Score:${blank}10010\nLives gained: 1${blank}`)).toBeUndefined();
});

it("takes a long log's last value, wherever its middle is cut out", () => {
  const logOf = (dots, ending) => ({
    input: Array(dots).fill("Dot").join(),
    output:
      Array.from({ length: dots }, (_, n) => `Dot score ${5010 + 10 * n} gained ${Number(n >= 499)}\n`).join("") +
      ending,
  });
  for (let length = 0; length < 26; length++) {
    const samples = [1, 2, 3, 800].map((dots) => logOf(dots, "!".repeat(length)));
    const { input, output } = samples.at(-1);
    expect(kata().output.adapt(samples).compare(input, output)).toBeUndefined();
  }
});

it("shows what it took", () => {
  expect(kata().compare(INPUT, "10010 4").notes[0]).toBe(
    "Taken from the output: 10010 (number 1 of its line) for the points, and 4 (number 2 of its line) for the lives gained.",
  );
});

it.each(["10010 1 4", "Pac-Man 2024\n10010 1", "A 10010 B 1 C 4"])(
  "cannot read %j alone, and offers a pattern",
  (output) => {
    expect(kata().compare(INPUT, output)).toMatchObject({
      kind: "unreadable",
      advice: { option: "pattern" },
    });
  },
);

it.each([
  ["", "printed nothing"],
  [" \n\n", "printed nothing"],
  ["File not found", "has no number"],
  ["Total points: NaN\nLives gained: 1", "has NaN"],
])("says what %j lacks, and offers no pattern", (output, words) => {
  const { kind, notes, advice } = kata().compare(INPUT, output);
  expect([kind, notes.join()]).toEqual(["unreadable", expect.stringContaining(words)]);
  expect(advice).toBeUndefined();
});

it.each(["10010", "Score: 10010", "Points: 10010\nLives left: 4\nDots: 1", "Player 1\nScore: 10010"])(
  "finds only the points in %j",
  (output) => {
    expect(kata().compare(INPUT, output, { part: "points" })).toBeUndefined();
    expect(kata().compare(INPUT, output)).toMatchObject({
      kind: "incomplete",
      notes: expect.arrayContaining([expect.stringContaining("The lives gained cannot be found")]),
    });
  },
);

it.each([
  ["Points: 10010\nLives: 4", "The 4 may be the lives left"],
  ["Points: 10010\nLives: 1", "The 1 may be the lives left"],
  ["You have 10010 points and one extra life", "in digits"],
])("says what is unclear about the lives in %j", (output, words) => {
  expect(kata().compare(INPUT, output)).toMatchObject({
    kind: "incomplete",
    notes: [expect.anything(), expect.stringContaining(words)],
  });
});

it.each([
  ["5110 0\n\nProcess finished with exit code 0\n", undefined],
  ["5110 1\n\nProcess finished with exit code 0\n", "1 life too many"],
  [
    "5110\r\n\r\nC:\\a\\Pac.exe (process 1234) exited with code 0.\r\nPress any key to close this window . . .",
    "not found in the output",
  ],
  ["0 5110", "5110 points short"],
])("reads the pasted output %j by itself, without what an IDE adds", (output, summary) => {
  expect(compareAlone(kata(), { input: "Dot,Cherry", output })?.summary).toBe(summary);
});

it("counts one point and one life in the singular", () => {
  expect(kata().compare("Dot", "5010 1").summary).toBe("1 life too many");
  expect(kata().compare("Dot", "5009 0").summary).toBe("1 point short");
});

it.each([String.raw`(\d+) (\d+) \d+$`, String.raw`(?=.* (?<lives>\d+) )^(?<points>\d+)`])(
  "takes the pattern %s",
  (pattern) => {
    expect(kata({ pattern }).compare(INPUT, "10010 1 4")).toBeUndefined();
  },
);

it.each(["(", "(one)"])("refuses the pattern %s", (pattern) => {
  expect(attempt(() => kata({ pattern }))).toMatchObject({ code: "bad-option" });
});

it.each(["Lives gained: 1.001", "Lives gained: 1,001", "Lives gained: 1.7", "1,5"])(
  "never takes the 1 of %j",
  (line) => {
    const output = `Total points: 10010\n${line}\n`;
    expect(
      kata()
        .output.adapt([{ input: INPUT, output }])
        .compare(INPUT, output),
    ).toBeDefined();
  },
);

it("takes a pasted output's final score, and not the right one in its log", () => {
  const output = "Key: score 10000\nDot: score 10010\nFinal score: 15010\nLives gained: 1\n";
  expect(
    kata()
      .output.adapt([{ input: INPUT, output }])
      .compare(INPUT, output).summary,
  ).toBe("5000 points too many");
});

it("says which numbers it took only if the labels are not the kata's own", () => {
  const outputs = ["Hi\nTotal points: 10010\nLives gained: 1", "Score: 10010\nLives gained: 1"];
  expect(outputs.map(kata().output.describe)).toEqual([
    undefined,
    'Taken from the output: 10010 (labelled "score") for the points.',
  ]);
});

it("offers the eight readings that the original statement allows, or only the one that is asked for", () => {
  expect(kata().readings).toHaveLength(8);
  expect(
    kata()
      .readings.map(({ name }) => name)
      .join(),
  ).not.toMatch(/below-zero|never|double/);
  expect(kata({ rules: { lives: 1 } }).readings).toMatchObject([{ name: `${kata().readings[0].name} --lives 1` }]);
});

it("describes a reading only where it differs from the default, and says when the statement disagrees", () => {
  const departures = (rules) => kata({ rules }).readings[0].departures;
  expect(departures({})).toEqual([]);
  expect(departures({ ghostChain: "reset-on-death" })).toMatchObject([
    { description: "Losing a life starts a new succession of ghosts.", contradictsStatement: false },
  ]);
  expect(departures({ gameOver: "never" })).toMatchObject([{ contradictsStatement: true }]);
});

it("quotes each rule under the options in force", () => {
  const rule = (topic, rules) => kata({ rules }).topics[topic].rule();
  expect(rule("game-over", {})).toContain("not played");
  expect(rule("game-over", { gameOver: "never" })).toBe(
    "The game goes on to the last entity, even with no lives left.",
  );
  expect(rule("extra-life", { extraLife: "once" })).not.toContain("every");
});
