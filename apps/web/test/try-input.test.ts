import { plainText } from "@games/core-text/explain";
import * as hoverboards from "@games/hoverboards/check";
import { problem as hoverboardsProblem } from "@games/hoverboards/handout";
import { tryInput } from "@games/judge/browser/try-input";
import * as pacman from "@games/pacman/check";
import { problem as pacmanProblem } from "@games/pacman/handout";
import * as platform from "@games/platform/check";
import { problem as platformProblem } from "@games/platform/handout";
import { expect, it } from "vitest";

const GAMES = {
  platform: { ...platform, format: platformProblem.inputFormat },
  hoverboards: { ...hoverboards, format: hoverboardsProblem.inputFormat },
  pacman: { ...pacman, format: pacmanProblem.inputFormat },
};

/** Tries a text on a program that prints the right answer, or what `print` makes of it. */
async function tried(game: keyof typeof GAMES, text: string, print = (answer: string) => answer) {
  const [kata, { statedCases }] = [GAMES[game].kata(), GAMES[game]];
  const inputs: string[] = [];
  const run = async (input: string) => {
    inputs.push(input);
    return { fault: undefined, exit: "exit status 0", stdout: print(kata.answer(input)), stderr: "", milliseconds: 1 };
  };
  const runner = { jobs: 1, inputHint: "", debugPrint: "console.error(…)", run };
  const { description, isRight } = await tryInput(kata, { text, statedCases }, async () => runner);
  const { headline, remark, sections } = description;
  const parts = sections.flatMap(({ title, sentences = [], lines = [] }) => [title, sentences, lines.map(plainText)]);
  return { inputs, isRight, shown: [headline, remark, ...parts.flat()].join("\n") };
}

const RAMP = "2\n  __|\n_/  |\n";
const flat = (rows: number, columns: number) =>
  `${rows}\n${`${"_".repeat(columns - 1)}|\n`.repeat(rows)}Participant Ada\n`;

it.each([
  ["pacman", "Dot, Cherry"],
  ["pacman", "Week 3\ndot\nVulnerable Ghost\n"],
  ["pacman", "Dot;".repeat(1000)],
  ["hoverboards", `${RAMP}participant Ada 1\nAction 0 ramp-up`],
  ["hoverboards", `${flat(99, 500)}participant ${"a".repeat(30)}\nAction 0 jump 9999`],
  ["platform", " °\n_!________\nf"],
  ["platform", " °\n__________\nJJJJJJJJJJJJJJ"],
] as const)("puts an input of %s into the statement's form, and shows that (%#)", async (game, text) => {
  const { inputs, isRight, shown } = await tried(game, text);
  expect(inputs).toHaveLength(1);
  expect(inputs[0].replace(/\n?$/, "\n")).toMatch(GAMES[game].format);
  expect(GAMES[game].kata().answer(inputs[0])).toBe(GAMES[game].kata().answer(text));
  expect(isRight).toBe(true);
  expect(shown).toContain(`in the statement's form\n${inputs[0].trimEnd()}`);
});

it.each(["platform", "hoverboards", "pacman"] as const)("leaves every case of a check of %s as it is", (game) => {
  const { examples, checkpoints, generate } = GAMES[game].kata();
  const random = [0, 0.5, 1].map((growth, seed) => generate(seed, growth));
  for (const input of [...examples, ...random, ...checkpoints.flatMap(({ cases }) => cases)])
    expect(GAMES[game].statedCases(input)).toEqual([input]);
});

it.each([
  [
    "pacman",
    "Dot,PowerPellet",
    "the statement has no PowerPellet.\nRemove each PowerPellet.\nWhere\nDot,PowerPellet\n    ^",
  ],
  ["pacman", "Dot,".repeat(1001), "there are 1001 entities"],
  ["pacman", "Dot,Kye", "Key"],
  ["platform", "____\nJJ", "This level has 4 tiles, and the statement promises 10."],
  ["platform", "__________\nUUUUUUJJJJJ", "Line 2: this game takes more than 10 inputs"],
  ["platform", "__________\nF", "the inputs run out"],
  ["hoverboards", `${RAMP}Participant Ada King\nAction 0 ramp_up`, 'Line 4: this name is "Ada King"'],
  ["hoverboards", `${flat(2, 5)}Participant ${"a".repeat(31)}`, "one word of at most 30 characters"],
  ["hoverboards", `${flat(2, 5)}Action 0 jump 10000`, "Line 5: this jump covers 10000 cells"],
  ["hoverboards", `${flat(2, 5)}Action 0 loop`, "cannot loop"],
  ["hoverboards", flat(100, 5), "100 rows"],
  ["hoverboards", flat(1, 501), "501 columns"],
] as const)("does not run code on an input of %s that the statement forbids (%#)", async (game, text, reason) => {
  const { inputs, isRight, shown } = await tried(game, text);
  expect([inputs, isRight]).toEqual([[], undefined]);
  expect(shown).toContain(reason);
});

it("names a debug print, and judges the answer inside", async () => {
  const right = await tried("hoverboards", flat(1, 5), (answer) => `here\n${answer}`);
  expect(right.isRight).toBe(false);
  expect(right.shown).toMatch(/^Your answer is right, but.*such as "here".*console\.error.*Your output\nhere\n/s);
  const wrong = await tried("hoverboards", flat(1, 5), (answer) => `here\n${answer.replace("is 0", "is 1")}`);
  expect(wrong.shown).toMatch(/^Your answer is wrong\..*such as "here"/s);
});

it.each([
  ["Total points: 5110\nLives gained: 0\n", true],
  ["5110 0\n", true],
  ["Total points: 5111\nLives gained: 0\n", false],
  ["5110 1\n", false],
  ["Well done\n", undefined],
])("gives Pac-Man's output %j a verdict, or says that it cannot", async (output, isRight) => {
  expect((await tried("pacman", "Dot,Cherry", () => output)).isRight).toBe(isRight);
});

it("learns a format of Pac-Man's that one output cannot show, as a check does", async () => {
  const print = (extra: number) => (answer: string) =>
    answer.replace(/Total points: (\d+)\nLives gained/, (_, points) => `Wynik: ${Number(points) + extra}\nLives`);
  expect((await tried("pacman", "Dot,Key", print(0))).shown).toMatch(/^Your output is right.*Taken from the output/s);
  expect((await tried("pacman", "Dot,Key", print(1))).isRight).toBe(false);
});
